//! Text to games.
//!
//! Text flows one way, and each part sees only what it needs:
//!
//! - `words` splits the bytes of the `source`.
//! - `between` passes the lines up to a game. `lookahead` tells it which lines are data, `note` and
//!   `answer` what each other line is, and `header` whether a game has lost its first lines.
//!   `plain_start` is its short cut.
//! - `fields` reads the game, and knows nothing of notes. `bulk` and `long_seconds` are its short cuts
//!   through plain text.

mod answer;
mod audit;
mod between;
mod bulk;
mod error;
mod fields;
mod header;
mod long_seconds;
mod lookahead;
mod note;
mod plain_start;
mod source;
mod words;

use std::fmt;
use std::io::Read;
use std::str::FromStr;

pub use self::audit::Breach;
use self::audit::{Audit, Strict, Watcher};
use self::between::Between;
pub use self::error::{Expected, Fault, ReadError};
use self::fields::Fields;
use self::source::TextSource;
use crate::{Game, Vectors};

/// Reads games one after another, in memory bounded by one game. It buffers its source itself.
///
/// Inside a game, whitespace and comments are skipped. Between games, a line that is not game data
/// is a note, and a lone or labelled number after a game is its posted answer. A byte order mark
/// selects UTF-16. As an iterator, it yields a copy of each game.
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
    fields: Fields<TextSource<R>>,
    between: Between,
    next: Next,
}

enum Next {
    First,
    Game {
        line: u64,
    },
    /// The input has ended, or had an error.
    Nothing,
}

/// A game as it stands in its file.
#[derive(Clone, Copy, Debug)]
pub struct Entry<'reader> {
    /// The game. The reader reuses its memory, so clone it to keep it.
    pub game: &'reader Game,
    /// The answer written after it, if there is one.
    pub posted: Option<PostedAnswer>,
}

/// A number after a game, alone or with an answer's label.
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
        Self::with_vectors(source, Vectors::widest())
    }

    /// A reader that uses these vectors.
    pub fn with_vectors(source: R, vectors: Vectors) -> Self {
        Self {
            fields: Fields::new(TextSource::new(source), vectors),
            between: Between::new(),
            next: Next::First,
        }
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
        self.read(watcher).map_err(|error| *error)
    }

    #[inline(always)]
    fn read(&mut self, watcher: &mut impl Watcher) -> Result<Option<Entry<'_>>, Box<ReadError>> {
        match std::mem::replace(&mut self.next, Next::Nothing) {
            Next::First => self.find_first_game()?,
            Next::Game { .. } => {}
            Next::Nothing => return Ok(None),
        }
        let turns = self.fields.read_game(watcher)?;
        let gap = self.between.pass_after_game(&mut self.fields.words, turns)?;
        self.next = gap.next_game.map_or(Next::Nothing, |line| Next::Game { line });
        Ok(Some(Entry { game: &self.fields.game, posted: gap.posted }))
    }

    /// An input without a game is read once more, with the lines behind `#` and `//` switched on.
    #[cold]
    fn find_first_game(&mut self) -> Result<(), Box<ReadError>> {
        let has_game = self.between.pass(&mut self.fields.words)?.next_game.is_some();
        let copy = self.fields.words.source.take_copy();
        if has_game {
            return Ok(());
        }
        let text = copy.ok_or_else(|| Fault::TooManyNotes.at(1))?;
        self.fields = Fields::new(TextSource::switched_on(text), self.fields.vectors);
        self.between = Between::new();
        match self.between.pass(&mut self.fields.words)?.next_game {
            Some(_) => Ok(()),
            None => Err(Fault::NoGame.at(1)),
        }
    }

    /// The line on which the next game starts, once a game has been read and another follows.
    fn line_of_next_game(&self) -> Option<u64> {
        if let Next::Game { line } = self.next { Some(line) } else { None }
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Game, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.next_game().map(|entry| entry.map(|entry| entry.game.clone())).transpose()
    }
}

impl<R: Read> fmt::Debug for Reader<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let next = self.line_of_next_game();
        f.debug_struct("Reader").field("line_of_next_game", &next).finish_non_exhaustive()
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
