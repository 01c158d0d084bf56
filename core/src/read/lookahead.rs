//! Telling game data from notes by looking ahead. Nothing here takes any text.

use std::io::Read;

use super::ReadError;
use super::note::{self, Note};
use super::words::{LONGEST_NOTE, Token, Word, Words};

/// Quoted numbers that go on for more lines than this are taken for a game without waiting for its turns.
const MOST_QUOTED_LINES: usize = 256;

/// What a line is, going by its first words.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shape {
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
    pub shape: Shape,
    pub is_quoted: bool,
    /// Where it starts among the unread bytes, and the last word that was looked at.
    start: usize,
    last: Word,
}

impl Line {
    /// The line that starts so many bytes ahead. Behind a quote mark, numbers are data only in a game.
    #[inline(always)]
    pub fn at<R: Read>(words: &mut Words<R>, start: usize) -> Result<Self, Box<ReadError>> {
        let line = Self::by_first_words(words, start)?;
        if line.is_quoted && line.is_data() && !line.leads_to_end_of_game(words)? {
            return Ok(Self { shape: Shape::Note, ..line });
        }
        Ok(line)
    }

    // Not in the tests, whose build it would slow.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn by_first_words<R: Read>(words: &mut Words<R>, start: usize) -> Result<Self, Box<ReadError>> {
        let mut first = words.peek_from(start)?;
        let mut is_quoted = false;
        while first.token == Token::Text
            && first.end - start < LONGEST_NOTE
            && let Some(offset) = words.after_quote_mark(first)
        {
            first = words.peek_from(offset)?;
            is_quoted = true;
        }
        let mut last = first;
        let shape = match first.token {
            Token::End => Shape::End,
            Token::LineEnd => Shape::Blank,
            Token::Comment => Shape::Comment,
            Token::Text | Token::Letter(_) => Shape::Note,
            Token::Number(_) | Token::BadNumber => {
                last = words.peek_from(first.end)?;
                match (first.token, last.token) {
                    (_, Token::Text | Token::Letter(_)) => Shape::Note,
                    (Token::Number(number), Token::LineEnd | Token::Comment | Token::End) => {
                        Shape::Lone(number)
                    }
                    _ => Shape::Numbers { starts_with_zero: first.token == Token::Number(0) },
                }
            }
        };
        Ok(Self { shape, is_quoted, start, last })
    }

    /// Apart, to keep the code for plain text small.
    #[cold]
    fn quoted_at<R: Read>(words: &mut Words<R>, start: usize) -> Result<Self, Box<ReadError>> {
        Self::by_first_words(words, start)
    }

    fn is_data(self) -> bool {
        matches!(self.shape, Shape::Lone(_) | Shape::Numbers { .. })
    }

    /// Where the line after it starts, or where the input ends.
    #[inline(always)]
    pub fn end<R: Read>(self, words: &mut Words<R>) -> Result<usize, Box<ReadError>> {
        if self.last.token == Token::LineEnd {
            return Ok(self.last.end);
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
            if !matches!(self.shape, Shape::Blank | Shape::Comment) || start > LONGEST_NOTE {
                return Ok(self);
            }
        }
    }

    /// Whether a lone number is an N: a K of 0 follows it, or a K and then an apple.
    #[inline(always)]
    pub fn is_size<R: Read>(self, words: &mut Words<R>) -> Result<bool, Box<ReadError>> {
        let second = self.next(words)?;
        Ok(match second.shape {
            Shape::Lone(0) => true,
            Shape::Numbers { starts_with_zero } => starts_with_zero,
            Shape::Lone(_) => !matches!(
                second.next(words)?.shape,
                Shape::Lone(_) | Shape::Numbers { starts_with_zero: true }
            ),
            _ => false,
        })
    }

    /// The column of the apple that this line could be, or the line after it if this is a lone number.
    pub fn as_apple<R: Read>(self, words: &mut Words<R>) -> Result<Option<u64>, Box<ReadError>> {
        let line = if let Shape::Lone(_) = self.shape { self.next(words)? } else { self };
        let (Shape::Numbers { starts_with_zero: false }, Token::Number(column @ 1..)) =
            (line.shape, line.last.token)
        else {
            return Ok(None);
        };
        let after = words.peek_from(line.last.end)?.token;
        Ok(matches!(after, Token::LineEnd | Token::Comment | Token::End).then_some(column))
    }

    /// Whether quoted numbers go on from here to a turn, or to the L of a game without turns.
    #[cold]
    fn leads_to_end_of_game<R: Read>(
        mut self,
        words: &mut Words<R>,
    ) -> Result<bool, Box<ReadError>> {
        let first = self.start;
        let mut lines_of_data = 0;
        for _ in 0..MOST_QUOTED_LINES {
            if self.is_quoted && self.shape != Shape::Comment {
                let is_turn_count = self.shape == Shape::Lone(0) && lines_of_data >= 2;
                if is_turn_count
                    || Note::new(&note::decode(words.rest_of_line(self.start)?)).ends_a_game()
                {
                    return Ok(true);
                }
            }
            if self.is_quoted && self.is_data() {
                lines_of_data += 1;
            } else if !matches!(self.shape, Shape::Blank | Shape::Comment) {
                return Ok(false);
            }
            let start = self.end(words)?;
            if start - first > LONGEST_NOTE {
                break;
            }
            self = Self::quoted_at(words, start)?;
        }
        Ok(lines_of_data > 2)
    }
}
