//! Refusing a game whose first lines have just been passed as notes.
//!
//! `N = 10` and `K = 2` look like any other note, and without them the first apple would be read as
//! N and K. So a game must not start as only the rest of a game would.

use std::collections::VecDeque;
use std::io::Read;

use super::lookahead::{Line, LineShape};
use super::note::Note;
use super::words::Words;
use super::{Fault, ReadError};

/// Lines of one game are at most so far apart.
const NEAR: u64 = 4;
const MOST_LINES: usize = 1_000;
/// Longer notes are prose, whatever numbers they hold.
const LONGEST: usize = 200;

enum Content {
    Note(String),
    Number(u64),
}

struct PassedLine {
    number: u64,
    content: Content,
}

/// The latest lines with numbers that have been passed, as long as they stand close together.
#[derive(Default)]
pub struct Passed(VecDeque<PassedLine>);

impl Passed {
    #[inline(always)]
    pub fn clear(&mut self) {
        if !self.0.is_empty() {
            self.0.clear();
        }
    }

    pub fn add_note(&mut self, note: &Note<'_>, line: u64) {
        if note.numbers().next().is_some() && note.line.len() <= LONGEST {
            self.add(Content::Note(note.line.into()), line);
        }
    }

    pub fn add_number(&mut self, value: u64, line: u64) {
        self.add(Content::Number(value), line);
    }

    fn add(&mut self, content: Content, number: u64) {
        if self.just_above(number).is_none() {
            self.0.clear();
        } else if self.0.len() == MOST_LINES {
            self.0.pop_front();
        }
        self.0.push_back(PassedLine { number, content });
    }

    #[inline(always)]
    fn just_above(&self, line: u64) -> Option<&PassedLine> {
        self.0.back().filter(|last| line - last.number <= NEAR)
    }

    pub fn has_note_just_above(&self, line: u64) -> bool {
        self.just_above(line).is_some_and(|last| matches!(last.content, Content::Note(_)))
    }

    #[inline(always)]
    pub fn has_note(&self) -> bool {
        self.0.iter().any(|line| matches!(line.content, Content::Note(_)))
    }

    /// The game starts on the next line.
    #[inline(never)]
    pub fn check_start_of_game<R: Read>(&self, words: &mut Words<R>) -> Result<(), Box<ReadError>> {
        if self.just_above(words.line()).is_none() {
            return Ok(());
        }
        let first = Line::at(words, 0)?;
        let last = self.0.len() - 1;
        let start = match (first.shape, first.as_apple(words)?) {
            // It is a K, and the N has been passed.
            (LineShape::Lone(0), _) | (LineShape::Lone(_), Some(_)) => Some(last),
            (_, Some(column)) => self.size_that_fits(column),
            _ => None,
        };
        let notes = self.0.iter().skip(start.unwrap_or(self.0.len()));
        notes.filter_map(PassedLine::blame).next().map_or(Ok(()), Err)
    }

    /// The place of an N, if the K after it counts the passed apples, the next line and so many more.
    fn size_that_fits(&self, more: u64) -> Option<usize> {
        let mut apples = more.checked_add(1)?;
        for (place, line) in self.0.iter().enumerate().rev() {
            let numbers = line.numbers();
            // The first number of all has no N before it.
            if numbers[usize::from(place == 0)..].contains(&apples) {
                return Some(place.saturating_sub(1));
            }
            if numbers.len() < 2 {
                break;
            }
            apples = apples.checked_add(1)?;
        }
        None
    }
}

impl PassedLine {
    fn numbers(&self) -> Vec<u64> {
        match &self.content {
            Content::Note(text) => Note::new(text).numbers().collect(),
            Content::Number(value) => vec![*value],
        }
    }

    fn blame(&self) -> Option<Box<ReadError>> {
        let Content::Note(text) = &self.content else { return None };
        Some(Fault::DataInNote { found: Note::new(text).excerpt() }.at(self.number))
    }
}
