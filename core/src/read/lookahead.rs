//! Telling game data from notes by looking ahead. Nothing here takes any text.

use std::io::Read;

use super::ReadError;
use super::note::{self, Note};
use super::words::{LONGEST_NOTE, Token, Word, Words};

/// Quoted numbers that go on for more lines than this are taken for a game without waiting for its turns.
const MOST_QUOTED_LINES: usize = 256;

/// What a line is, going by its first words.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum LineShape {
    Blank,
    /// One number.
    Lone(u64),
    /// Two numbers and perhaps more, or one that no game admits. It may start with 0.
    Numbers {
        starts_with_zero: bool,
    },
    Comment,
    Note,
    End,
}

#[derive(Clone, Copy)]
pub struct Line {
    pub shape: LineShape,
    pub is_quoted: bool,
    /// Where it starts among the unread bytes, and how far it has been looked at.
    start: usize,
    seen: usize,
    is_seen_whole: bool,
}

impl Line {
    /// The line that starts so many bytes ahead. Behind a quote mark, numbers are data only in a game.
    #[inline(always)]
    pub fn at<R: Read>(words: &mut Words<R>, start: usize) -> Result<Self, Box<ReadError>> {
        let first = words.peek_from(start)?;
        if first.token != Token::Text || words.after_quote_mark(first).is_none() {
            return Self::starting_with(first, words, start);
        }
        let line = Self::quoted_at(words, start)?;
        let is_note = line.is_data() && !Self::leads_to_end_of_game(words, start)?;
        Ok(Self { shape: if is_note { LineShape::Note } else { line.shape }, ..line })
    }

    #[inline(always)]
    fn starting_with<R: Read>(
        first: Word,
        words: &mut Words<R>,
        start: usize,
    ) -> Result<Self, Box<ReadError>> {
        let line = |shape: LineShape, last: Word| Self {
            shape,
            is_quoted: false,
            start,
            seen: last.end,
            is_seen_whole: last.token == Token::LineEnd,
        };
        let number = match first.token {
            Token::End => return Ok(line(LineShape::End, first)),
            Token::LineEnd => return Ok(line(LineShape::Blank, first)),
            Token::Comment => return Ok(line(LineShape::Comment, first)),
            Token::Text | Token::Left | Token::Right => return Ok(line(LineShape::Note, first)),
            Token::Number(number) => Some(number),
            Token::BadNumber => None,
        };
        let second = words.peek_from(first.end)?;
        let shape = match (number, second.token) {
            (_, Token::Text | Token::Left | Token::Right) => LineShape::Note,
            (Some(number), Token::LineEnd | Token::Comment | Token::End) => LineShape::Lone(number),
            _ => LineShape::Numbers { starts_with_zero: number == Some(0) },
        };
        Ok(line(shape, second))
    }

    /// The line's shape behind any quote marks.
    #[inline(never)]
    fn quoted_at<R: Read>(words: &mut Words<R>, start: usize) -> Result<Self, Box<ReadError>> {
        let mut first = words.peek_from(start)?;
        let mut is_quoted = false;
        while first.token == Token::Text
            && first.end - start < LONGEST_NOTE
            && let Some(offset) = words.after_quote_mark(first)
        {
            first = words.peek_from(offset)?;
            is_quoted = true;
        }
        Ok(Self { is_quoted, ..Self::starting_with(first, words, start)? })
    }

    fn is_data(self) -> bool {
        matches!(self.shape, LineShape::Lone(_) | LineShape::Numbers { .. })
    }

    /// Where the line after it starts, or where the input ends.
    #[inline(always)]
    pub fn end<R: Read>(self, words: &mut Words<R>) -> Result<usize, Box<ReadError>> {
        if self.is_seen_whole {
            return Ok(self.seen);
        }
        let line_break = self.start + words.length_to_line_end(self.start)?;
        Ok(words.peek_from(line_break)?.end)
    }

    /// The next line that holds more than a comment.
    #[inline(always)]
    fn next<R: Read>(mut self, words: &mut Words<R>) -> Result<Self, Box<ReadError>> {
        // Quoted data is known to lead to a game already.
        let is_in_quoted_game = self.is_quoted;
        loop {
            let start = self.end(words)?;
            self = if is_in_quoted_game {
                Self::quoted_at(words, start)?
            } else {
                Self::at(words, start)?
            };
            // What has been looked at stays in memory, so the look ahead is bounded.
            if !matches!(self.shape, LineShape::Blank | LineShape::Comment) || start > LONGEST_NOTE
            {
                return Ok(self);
            }
        }
    }

    /// Whether a lone number is an N: a K of 0 follows it, or a K and then an apple.
    #[inline(always)]
    pub fn is_size<R: Read>(self, words: &mut Words<R>) -> Result<bool, Box<ReadError>> {
        let second = self.next(words)?;
        Ok(match second.shape {
            LineShape::Lone(0) => true,
            LineShape::Numbers { starts_with_zero } => starts_with_zero,
            LineShape::Lone(_) => !matches!(
                second.next(words)?.shape,
                LineShape::Lone(_) | LineShape::Numbers { starts_with_zero: true }
            ),
            _ => false,
        })
    }

    /// The column of the apple that this line could be, or the line after it if this is a lone number.
    pub fn as_apple<R: Read>(self, words: &mut Words<R>) -> Result<Option<u64>, Box<ReadError>> {
        let line = if let LineShape::Lone(_) = self.shape { self.next(words)? } else { self };
        if line.shape != (LineShape::Numbers { starts_with_zero: false }) {
            return Ok(None);
        }
        let ends_line = matches!(
            words.peek_from(line.seen)?.token,
            Token::LineEnd | Token::Comment | Token::End
        );
        if !ends_line {
            return Ok(None);
        }
        let text = note::decode(words.rest_of_line(line.start)?);
        Ok(Note::new(&text).numbers().nth(1).filter(|&column| column > 0))
    }

    /// Whether quoted numbers go on from here to a turn, or to the L of a game without turns.
    #[cold]
    fn leads_to_end_of_game<R: Read>(
        words: &mut Words<R>,
        first: usize,
    ) -> Result<bool, Box<ReadError>> {
        let mut start = first;
        let mut lines_of_data = 0;
        for _ in 0..MOST_QUOTED_LINES {
            let line = Self::quoted_at(words, start)?;
            if line.is_quoted && line.shape != LineShape::Comment {
                let is_turn_count = line.shape == LineShape::Lone(0) && lines_of_data >= 2;
                if is_turn_count
                    || Note::new(&note::decode(words.rest_of_line(start)?)).ends_a_game()
                {
                    return Ok(true);
                }
            }
            if line.is_quoted && line.is_data() {
                lines_of_data += 1;
            } else if !matches!(line.shape, LineShape::Blank | LineShape::Comment) {
                return Ok(false);
            }
            start = line.end(words)?;
            if start - first > LONGEST_NOTE {
                break;
            }
        }
        Ok(lines_of_data > 2)
    }
}
