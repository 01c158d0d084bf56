//! From the end of one game to the start of the next: passing notes, and finding the posted answer.

use std::io::Read;

use super::answer::{Reading, Sureness};
use super::header::Passed;
use super::lookahead::{Line, LineShape};
use super::note::{self, Note, NoteKind};
use super::words::Words;
use super::{Fault, PostedAnswer, ReadError, plain_start};

/// An answer belongs to a game only if at most so many other notes stand between them.
const REACH: u32 = 3;

/// Whether a number would be the answer of the game above.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    BeforeFirstGame,
    NearGame {
        other_notes: u32,
    },
    /// The line before was a label.
    UnderLabel {
        sureness: Sureness,
        other_notes: u32,
    },
    FarFromGame,
}

/// What stands after a game, or before the first.
pub struct Gap {
    pub posted: Option<PostedAnswer>,
    /// The line on which the next game starts, if there is one.
    pub next_game: Option<u64>,
}

pub struct Between {
    state: Stage,
    /// The L of the game above, and whether that game is quoted.
    turns: usize,
    is_quoted: bool,
    posted: Option<PostedAnswer>,
    sureness: Option<Sureness>,
    /// After one number that stands alone, another must be an N.
    has_passed_lone_number: bool,
    passed: Passed,
}

impl Between {
    pub fn new() -> Self {
        Self {
            state: Stage::BeforeFirstGame,
            turns: 0,
            is_quoted: false,
            posted: None,
            sureness: None,
            has_passed_lone_number: true,
            passed: Passed::default(),
        }
    }

    /// Takes the lines after a game with so many turns, up to the next game or the end.
    #[inline(always)]
    pub fn pass_after_game<R: Read>(
        &mut self,
        words: &mut Words<R>,
        turns: usize,
    ) -> Result<Gap, Box<ReadError>> {
        if plain_start::is_next(words.unread()) {
            self.is_quoted = false;
            words.consume_line(1);
            return Ok(Gap { posted: None, next_game: Some(words.line()) });
        }
        self.state = Stage::NearGame { other_notes: 0 };
        self.turns = turns;
        self.posted = None;
        self.sureness = None;
        self.has_passed_lone_number = false;
        self.passed.clear();
        self.pass(words)
    }

    /// Takes the lines up to the next game, or to the end.
    #[inline(never)]
    pub fn pass<R: Read>(&mut self, words: &mut Words<R>) -> Result<Gap, Box<ReadError>> {
        loop {
            let line = Line::at(words, 0)?;
            match line.shape {
                LineShape::End => return Ok(Gap { posted: self.posted, next_game: None }),
                LineShape::Blank => {}
                LineShape::Comment | LineShape::Note => {
                    let number = words.line();
                    self.note(&Note::new(&note::decode(words.rest_of_line(0)?)), number)?;
                }
                LineShape::Lone(value)
                    if self.may_be_answer(line, value, words.line()) && !line.is_size(words)? =>
                {
                    self.passed.add_number(value, words.line());
                    self.lone_number(value, line.is_quoted, words.line());
                }
                LineShape::Lone(_) | LineShape::Numbers { .. } => {
                    if self.passed.has_note() {
                        self.passed.check_start_of_game(words)?;
                    }
                    self.is_quoted = line.is_quoted;
                    return Ok(Gap { posted: self.posted, next_game: Some(words.line()) });
                }
            }
            let end = line.end(words)?;
            words.consume_line(end);
        }
    }

    /// A 0 just below a note with a number is more likely the rest of a game than an answer.
    #[inline(always)]
    fn may_be_answer(&self, line: Line, value: u64, number: u64) -> bool {
        let is_labelled = matches!(self.state, Stage::UnderLabel { .. });
        let is_expected = is_labelled || line.is_quoted || !self.has_passed_lone_number;
        is_expected && (value > 0 || !self.passed.has_note_just_above(number))
    }

    fn lone_number(&mut self, second: u64, is_quoted: bool, line: u64) {
        let answer = PostedAnswer { second, line };
        match self.state {
            Stage::UnderLabel { sureness, other_notes } => {
                self.offer(answer, sureness);
                self.state = Stage::NearGame { other_notes };
            }
            Stage::NearGame { .. } if self.is_quoted || !is_quoted => {
                self.offer(answer, Sureness::Unlabelled)
            }
            _ => {}
        }
        self.has_passed_lone_number |= !is_quoted;
    }

    #[inline(always)]
    fn offer(&mut self, answer: PostedAnswer, sureness: Sureness) {
        if self.sureness <= Some(sureness) {
            self.posted = Some(answer);
            self.sureness = Some(sureness);
        }
    }

    fn note(&mut self, note: &Note<'_>, line: u64) -> Result<(), Box<ReadError>> {
        self.passed.add_note(note, line);
        let other_notes = match (note.kind(), self.state) {
            (NoteKind::Turn, Stage::BeforeFirstGame) | (NoteKind::HidesGame, _) => {
                return Err(Fault::DataInNote { found: note.excerpt() }.at(line));
            }
            (NoteKind::Turn, _) => {
                return Err(Fault::Leftover { found: note.excerpt(), turns: self.turns }.at(line));
            }
            (_, Stage::BeforeFirstGame | Stage::FarFromGame) => return Ok(()),
            // What follows belongs to that game.
            (NoteKind::SwitchedOff, _) => REACH + 1,
            (
                NoteKind::Prose,
                Stage::NearGame { other_notes } | Stage::UnderLabel { other_notes, .. },
            ) => other_notes + 1,
            (
                NoteKind::Answer(reading),
                Stage::NearGame { other_notes } | Stage::UnderLabel { other_notes, .. },
            ) => {
                self.state = self.answer(reading, note, line, other_notes);
                return Ok(());
            }
        };
        self.state = match self.state {
            _ if other_notes > REACH => Stage::FarFromGame,
            // A code fence or a rule may stand between a label and its number.
            Stage::UnderLabel { sureness, .. } if note.pieces.is_empty() => {
                Stage::UnderLabel { sureness, other_notes }
            }
            _ => Stage::NearGame { other_notes },
        };
        Ok(())
    }

    /// Returns the state after it.
    fn answer(&mut self, reading: Reading, note: &Note<'_>, line: u64, other_notes: u32) -> Stage {
        match reading {
            Reading::Heading(sureness) => return Stage::UnderLabel { sureness, other_notes },
            Reading::Number { value, sureness: Sureness::Unlabelled, .. } => {
                if note.is_switched_off() && !matches!(self.state, Stage::UnderLabel { .. }) {
                    return self.state;
                }
                self.lone_number(value, !note.marks.is_empty(), line);
            }
            Reading::Number { value, sureness, may_be_heading } => {
                self.offer(PostedAnswer { second: value, line }, sureness);
                if may_be_heading {
                    return Stage::UnderLabel { sureness, other_notes };
                }
            }
        }
        Stage::NearGame { other_notes }
    }
}
