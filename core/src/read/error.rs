//! What the reader says when it cannot go on.

use std::error::Error;
use std::{fmt, io};

use crate::{GameError, Side};

/// A fault in the input, and its line. Its message holds the fault's. Its source is the [`io::Error`] or
/// the [`GameError`] behind the fault, if there is one.
#[derive(Debug)]
pub struct ReadError {
    /// The line, counted from 1.
    pub line: u64,
    /// What is wrong there.
    pub fault: Fault,
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}: {}", self.line, self.fault)
    }
}

impl Error for ReadError {
    fn source(&self) -> Option<&(dyn Error + 'static)> {
        match &self.fault {
            Fault::Invalid(error) => Some(error),
            Fault::Io(error) => Some(error),
            _ => None,
        }
    }
}

/// What is wrong with the input. Text from the input is displayed with control characters escaped.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Fault {
    /// The numbers were read, but make no valid game.
    #[error(transparent)]
    Invalid(#[from] GameError),
    /// A word stands where another kind belongs.
    #[error("found {found:?} in place of {expected}; {}", cure(.found, .expected))]
    Unexpected {
        /// What belongs here.
        expected: Expected,
        /// The word, cut short if it is long.
        found: String,
    },
    /// The input ends inside a game.
    #[error("the input ends before {expected}; {}", shortfall(.expected))]
    CutShort {
        /// What is missing first.
        expected: Expected,
    },
    /// A turn, or a piece of one, follows a complete game.
    #[error(
        "{found:?} is left over: the game's number of turns is {turns}; remove it, or correct that number"
    )]
    Leftover {
        /// The words that are left over.
        found: String,
        /// The game's L.
        turns: usize,
    },
    /// A line that would be skipped as a note may be part of a game.
    #[error(
        "{found:?} may be part of a game; leave only the game's numbers and letters, with any remark after #, or make it plainly a note"
    )]
    DataInNote {
        /// The start of the line.
        found: String,
    },
    /// The input holds over 16 MiB of notes, and no game outside them.
    #[error("no game found outside the notes, which are too long to search: the limit is 16 MiB")]
    TooManyNotes,
    /// The input holds only notes, or nothing.
    #[error(
        "no game found: the input is empty, or every line is a note; a game starts with a line that holds the board's size"
    )]
    NoGame,
    /// [`str::parse`] was given more than one game.
    #[error("a second game starts here; use a `Reader` for several games")]
    SecondGame,
    /// A note, or a stretch of blanks, is longer than 1 MiB.
    #[error("the line runs on for over 1 MiB without game data; check that this is the right file")]
    LineTooLong,
    /// The input could not be read.
    #[error("{0}")]
    Io(io::Error),
}

impl Fault {
    /// Boxed, so that the results on the reader's hot path stay small.
    #[cold]
    pub(super) fn at(self, line: u64) -> Box<ReadError> {
        Box::new(ReadError { line, fault: self })
    }
}

/// A place in a game. Apples and turns are numbered from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the fields say what they are")]
pub enum Expected {
    /// N.
    Size,
    /// K.
    AppleCount,
    /// An apple's row or column.
    Apple { number: usize, apples: usize },
    /// L.
    TurnCount { apples: usize },
    /// A turn's X.
    Second { number: usize, turns: usize },
    /// A turn's letter.
    Side { number: usize, turns: usize, apples: usize },
}

impl fmt::Display for Expected {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Size => write!(f, "the board's size"),
            Self::AppleCount => write!(f, "the number of apples"),
            Self::Apple { number, .. } => write!(f, "the row and column of apple {number}"),
            Self::TurnCount { .. } => write!(f, "the number of turns"),
            Self::Second { number, .. } => write!(f, "the second of turn {number}"),
            Self::Side { number, .. } => write!(f, "the letter of turn {number}"),
        }
    }
}

fn cure(found: &str, expected: &Expected) -> String {
    let is_digits = found.bytes().all(|byte| byte.is_ascii_digit());
    let is_letter = Side::from_word(found).is_some();
    match *expected {
        _ if found.contains('\0') => {
            "save the file as UTF-8, or as UTF-16 with a byte order mark".into()
        }
        Expected::Side { number: 1, apples, .. } if is_digits => apple_mismatch(apples),
        Expected::Side { .. } if found.eq_ignore_ascii_case("R") => "right is written D".into(),
        Expected::Side { .. } if is_digits => shortfall(expected),
        Expected::Side { .. } => "write L for left or D for right, with a space after it".into(),
        Expected::Apple { apples, .. } | Expected::TurnCount { apples } if is_letter => {
            apple_mismatch(apples)
        }
        _ if is_digits => "that number is too large".into(),
        Expected::Second { number: 2.., .. }
            if !found.starts_with(|c: char| c.is_ascii_digit()) =>
        {
            format!("{}; a remark goes after #", shortfall(expected))
        }
        _ => "write plain digits with spaces between them, and any remark after #".into(),
    }
}

fn apple_mismatch(apples: usize) -> String {
    format!("the apples do not match their count, {apples}: correct the count or the list")
}

fn shortfall(expected: &Expected) -> String {
    let (things, promised, number) = match *expected {
        Expected::Apple { number, apples } => ("apples", apples, number),
        Expected::Second { number, turns } | Expected::Side { number, turns, .. } => {
            ("turns", turns, number)
        }
        _ => return "finish the game, or remove what there is of it".into(),
    };
    format!("{promised} {things} promised, {} found: add the rest or correct the count", number - 1)
}
