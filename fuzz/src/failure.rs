//! The report of a difference, which fits on a screen.

use std::fmt;
use std::io::Write;
use std::path::PathBuf;

use snake_core::Game;

use crate::Difference;
use crate::case::{MOST_PRINTED, describe};

/// A game that a solver gets wrong, shrunk. It displays the game and both answers.
pub struct Failure(Box<Details>);

struct Details {
    game: Game,
    difference: Difference,
    fails_alone: bool,
    /// Where a game too long to print has been saved.
    file: Option<PathBuf>,
}

impl Failure {
    pub(crate) fn new(game: Game, difference: Difference, fails_alone: bool) -> Self {
        let text = game.to_string();
        let save = || {
            let mut file =
                tempfile::Builder::new().prefix("snake-failure-").suffix(".txt").tempfile().ok()?;
            file.write_all(text.as_bytes()).ok()?;
            Some(file.keep().ok()?.1)
        };
        let file = if text.len() > MOST_PRINTED { save() } else { None };
        Self(Box::new(Details { game, difference, fails_alone, file }))
    }

    /// The shrunk game.
    pub fn game(&self) -> &Game {
        &self.0.game
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Details { game, difference: Difference { solver, right, given }, fails_alone, file } =
            &*self.0;
        let when = if *fails_alone { "" } else { ", but only after the games before it" };
        writeln!(f, "{solver} is wrong on this game{when}:\n\n{}", describe(game))?;
        if let Some(file) = file {
            writeln!(f, "It is saved as {}\n", file.display())?;
        }
        // Long boards are shown from just before they part.
        let shared = right.chars().zip(given.chars()).take_while(|(a, b)| a == b).count();
        let skipped = if right.len() > 200 { shared.saturating_sub(40) } else { 0 };
        let part = |text: &str| String::from_iter(text.chars().skip(skipped).take(300));
        writeln!(f, "right: {}\ngiven: {}\n", part(right), part(given))?;
        write!(f, "`snake show` draws the game. To keep it, put it in a file in fuzz/regressions.")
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
pub fn end_on_failure(result: Result<(), impl fmt::Display>) {
    if let Err(failure) = result {
        // Written directly, since the test harness would print captured output only at its end.
        let mut errors = std::io::stderr().lock();
        let _ = writeln!(
            errors,
            "\n\n{failure}\nSNAKE_SEED={} repeats this run.\n",
            crate::series::seed()
        );
        std::process::exit(101);
    }
}
