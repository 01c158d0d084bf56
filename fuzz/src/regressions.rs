//! Failures that have been kept, and replaying them.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use snake_core::{Game, PostedAnswer, Reader};

use crate::{Case, Engines, Text, Truth, check};

/// The folder of games, with their answers.
pub const GAMES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/regressions");
/// The folder of texts for the reader.
pub const TEXTS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/seeds/reader");

/// A game in a file of regressions.
pub struct Kept {
    /// The game.
    pub game: Game,
    /// The answer written after it.
    pub posted: Option<PostedAnswer>,
}

/// In order of name. Hidden files, which editors and file managers leave, are no regressions.
pub fn files_in(folder: &Path) -> Vec<PathBuf> {
    let entries =
        fs::read_dir(folder).unwrap_or_else(|error| panic!("{}: {error}", folder.display()));
    let visible =
        entries.flatten().filter(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."));
    let mut paths = Vec::from_iter(visible.map(|entry| entry.path()));
    paths.sort();
    paths
}

fn named(path: &Path, fault: impl std::fmt::Display) -> String {
    format!("{}: {fault}", path.display())
}

/// The games of a file, in order.
pub fn read(path: &Path) -> Result<Vec<Kept>, String> {
    let mut reader = Reader::new(File::open(path).map_err(|error| named(path, error))?);
    let mut games = Vec::new();
    while let Some(entry) = reader.next_game().map_err(|error| named(path, error))? {
        games.push(Kept { game: entry.game.clone(), posted: entry.posted });
    }
    Ok(games)
}

/// Holds the oracles to each posted answer of a file, and new engines to the oracles. The games come
/// in order, since one may fail only after another. Returns how many there were.
pub fn replay_games(path: &Path) -> Result<usize, String> {
    let mut cases = Vec::new();
    for (Kept { game, posted }, number) in read(path)?.into_iter().zip(1..) {
        let truth = Truth::of(&game)
            .ok_or_else(|| named(path, format!("game {number} is too long for the oracles")))?;
        let right = truth.outcome.second;
        if let Some(PostedAnswer { second, line }) = posted.filter(|posted| posted.second != right)
        {
            return Err(named(
                path,
                format!("line {line}: the posted answer is {second}, but the oracles give {right}"),
            ));
        }
        cases.push(Case::with_truth(game, truth));
    }
    check(&cases, &mut Engines::default()).map_err(|failure| named(path, failure))?;
    Ok(cases.len())
}

/// Checks the reader on a file.
pub fn replay_text(path: &Path) -> Result<(), String> {
    let bytes = fs::read(path).map_err(|error| named(path, error))?;
    Text(bytes).check().map_err(|failure| named(path, failure))
}
