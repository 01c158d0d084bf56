//! The report of a difference, which fits on a screen, and the file that goes with it.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{self, Write};
use std::{env, fmt};

use snake_core::Game;

use crate::case::describe;
use crate::reduce::Wrong;
use crate::{Difference, settings};

/// A game that a solver gets wrong, shrunk and saved. It displays the game, both answers and the file.
pub struct Failure {
    report: String,
    game: Option<Box<Game>>,
}

/// What must come before a game for a solver to get it wrong.
pub(crate) enum Needs {
    Nothing,
    Earlier(Vec<Game>),
    /// It did not happen again, even after these games that had come before it.
    Unknown(Vec<Game>),
}

impl Failure {
    pub(crate) fn new(wrong: Wrong, needs: Needs, how_to_keep: Option<&str>) -> Self {
        let Wrong { game, truth, difference } = wrong;
        let (when, earlier) = match needs {
            Needs::Nothing => ("", Vec::new()),
            Needs::Earlier(games) => (", but only after the games before it in the file", games),
            Needs::Unknown(games) => {
                (", but only after the games before it, and not a second time", games)
            }
        };
        let mut text = String::from_iter(earlier.iter().map(|game| format!("{game}\n")));
        text += &format!("{game}answer: {}\n", truth.outcome.second);

        let mut report =
            format!("{} is wrong on this game{when}:\n\n{}\n", difference.solver, describe(&game));
        report += &format!(
            "{}\n\n{}\n`snake show FILE` draws it.",
            both_sides(&difference),
            save(text.as_bytes())
        );
        report.extend(how_to_keep.map(|advice| format!(" {advice}")));
        Self { report, game: Some(Box::new(game)) }
    }

    pub(crate) fn no_games() -> Self {
        Self { report: "No game was checked: none lies within the limits.".into(), game: None }
    }

    pub(crate) fn with_note(mut self, note: String) -> Self {
        self.report += &format!("\n{note}");
        self
    }

    /// The shrunk game.
    ///
    /// # Panics
    ///
    /// If the failure is that there was no game to check.
    pub fn game(&self) -> &Game {
        self.game.as_ref().expect("a game was checked")
    }
}

/// Long boards are shown from just before they part.
fn both_sides(Difference { right, given, .. }: &Difference) -> String {
    let shared = right.chars().zip(given.chars()).take_while(|(a, b)| a == b).count();
    let skipped = if right.len() > 200 { shared.saturating_sub(40) } else { 0 };
    let part = |text: &str| String::from_iter(text.chars().skip(skipped).take(300));
    format!("right: {}\ngiven: {}", part(right), part(given))
}

/// Writes a temporary file, and returns a sentence that says where. The same text gets the same name.
pub(crate) fn save(text: &[u8]) -> String {
    let mut hasher = DefaultHasher::new();
    text.hash(&mut hasher);
    let path = env::temp_dir().join(format!("snake-failure-{:016x}.txt", hasher.finish()));
    let write = || -> io::Result<()> {
        let mut file = tempfile::NamedTempFile::new()?;
        file.write_all(text)?;
        Ok(file.into_temp_path().persist(&path)?)
    };
    match write() {
        Ok(()) => format!("It is saved as {}", path.display()),
        Err(error) => format!("It could not be saved as {}: {error}", path.display()),
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.report)
    }
}

/// As `Display`, so that `unwrap` and `?` show the report.
impl fmt::Debug for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\n{self}")
    }
}

impl std::error::Error for Failure {}

/// Prints a failure and ends the whole test program. One bug fails many tests, and one report is
/// easier to read than all of theirs.
pub fn end_on_failure<T>(result: Result<T, impl fmt::Display>) -> T {
    result.unwrap_or_else(|failure| {
        // Written directly, since the test harness would print captured output only at its end.
        let _ = writeln!(io::stderr(), "\n\n{failure}\n{}\n", settings::how_to_repeat());
        std::process::exit(101)
    })
}
