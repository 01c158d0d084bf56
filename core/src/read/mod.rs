//! Text to games.
//!
//! `words` splits the bytes, `lines` decides what stands between games, and `fields` reads what is
//! inside one, taking the short cuts of `bulk` and `late_turns` through plain text.

mod audit;
mod bulk;
mod error;
mod fields;
mod late_turns;
mod lines;
mod words;

use std::io::Read;
use std::str::FromStr;

pub use self::audit::Breach;
use self::audit::{Audit, Strict, Watcher};
pub use self::error::{Expected, Fault, ReadError};
use self::fields::Fields;
use self::words::{Token, Word};
use crate::Game;

/// Reads games one after another, in memory bounded by one game. It buffers its source itself.
///
/// Inside a game only whitespace is skipped. Between games, a line that is not game data is a
/// note, and a lone number after a game is its posted answer. A byte order mark selects UTF-16.
///
/// ```
/// use snake_core::Reader;
///
/// let mut reader = Reader::new("first try\n5\n0\n1\n3 d\n8\n\n5\n0\n1\n3 R\n".as_bytes());
/// let entry = reader.next_game()?.unwrap();
/// assert_eq!((entry.game.size(), entry.posted.unwrap().second), (5, 8));
/// assert_eq!(reader.next_game().unwrap_err().line, 11);
/// # Ok::<(), snake_core::ReadError>(())
/// ```
pub struct Reader<R> {
    fields: Fields<R>,
    has_failed: bool,
}

/// A game as it stands in its file.
#[derive(Clone, Copy, Debug)]
pub struct Entry<'reader> {
    /// The game. The reader reuses its memory, so clone it to keep it.
    pub game: &'reader Game,
    /// The answer written after it, if there is one.
    pub posted: Option<PostedAnswer>,
}

/// A lone number after a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PostedAnswer {
    /// The number.
    pub second: u64,
    /// Its line.
    pub line: u64,
}

impl<R: Read> Reader<R> {
    /// A reader at the start of `source`.
    pub fn new(source: R) -> Self {
        Self { fields: Fields::new(source), has_failed: false }
    }

    /// The next game, or `None` after the last one and after an error.
    ///
    /// It reads on to the start of the following game, so that a game with a turn too many is
    /// never returned. Input without any game is an error.
    pub fn next_game(&mut self) -> Result<Option<Entry<'_>>, ReadError> {
        self.next_watched(&mut Strict)
    }

    /// Like [`next_game`](Self::next_game), but gives `report` each breach of the contest's limits
    /// with its line, and reads on past invalid apples and turns.
    pub fn audit_game(
        &mut self,
        report: impl FnMut(u64, Breach),
    ) -> Result<Option<Entry<'_>>, ReadError> {
        self.next_watched(&mut Audit::new(report))
    }

    fn next_watched(&mut self, watcher: &mut impl Watcher) -> Result<Option<Entry<'_>>, ReadError> {
        if self.has_failed || self.line_of_next_game().is_none() && self.has_started() {
            return Ok(None);
        }
        let posted = self.read(watcher).map_err(|error| {
            self.has_failed = true;
            *error
        })?;
        Ok(Some(Entry { game: &self.fields.game, posted }))
    }

    fn read(&mut self, watcher: &mut impl Watcher) -> Result<Option<PostedAnswer>, Box<ReadError>> {
        if !self.has_started() {
            self.fields.lines.find_first_game()?;
        }
        let turns = self.fields.read_game(watcher)?;
        self.fields.lines.finish_game(turns)
    }

    /// Between games, the reader has always looked at the next game's first word, or at the end.
    fn has_started(&self) -> bool {
        self.fields.lines.seen().is_some()
    }

    fn line_of_next_game(&self) -> Option<u64> {
        match self.fields.lines.seen()? {
            Word { token: Token::End, .. } => None,
            word => Some(word.line),
        }
    }
}

impl FromStr for Game {
    type Err = ReadError;

    /// Reads exactly one game.
    fn from_str(text: &str) -> Result<Self, ReadError> {
        let mut reader = Reader::new(text.as_bytes());
        reader.next_game()?;
        match reader.line_of_next_game() {
            Some(line) => Err(ReadError { line, fault: Fault::SecondGame }),
            None => Ok(reader.fields.game),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::generate::{Shape, seeded};

    /// The other tests see only this processor's widest vectors.
    #[test]
    fn every_vector_width_reads_the_same_games() {
        let games = Vec::from_iter((0..500).map(|index| seeded(Shape::Steered, 2, index)));
        let text = String::from_iter(games.iter().map(Game::to_string));
        for level in crate::vector_levels() {
            let mut reader = Reader::new(text.as_bytes());
            reader.fields.level = level;
            for game in &games {
                assert_eq!(reader.next_game().unwrap().unwrap().game, game, "{level:?}");
            }
        }
    }
}
