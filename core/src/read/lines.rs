//! What stands between games: notes, a posted answer, and the first words of the next game.

use std::collections::VecDeque;
use std::io::Read;

use super::words::{Token, Word, Words};
use super::{Fault, PostedAnswer, ReadError};

/// What a line is, going by its first two words.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Line {
    /// A number alone.
    Lone,
    /// Two numbers, and perhaps more.
    Numbers,
    /// A number and a letter, or a piece of that alone.
    Turn,
    Note,
    /// There are no more lines.
    End,
}

/// The words of the input, with those that were looked at ahead of time put back in front.
pub struct Lines<R> {
    pub words: Words<R>,
    seen: VecDeque<Word>,
}

impl<R: Read> Lines<R> {
    pub fn new(source: R) -> Self {
        Self { words: Words::new(source), seen: VecDeque::new() }
    }

    #[inline(always)]
    pub fn next_word(&mut self) -> Result<Word, Box<ReadError>> {
        match self.seen.pop_front() {
            Some(word) => Ok(word),
            None => self.words.next_word(),
        }
    }

    /// The next word, if it has been looked at already.
    #[inline(always)]
    pub fn seen(&self) -> Option<&Word> {
        self.seen.front()
    }

    /// Skips the notes before the first game.
    pub fn find_first_game(&mut self) -> Result<(), Box<ReadError>> {
        match self.skip_notes()? {
            Line::End => Err(Fault::NoGame.at(1)),
            _ => Ok(()),
        }
    }

    /// Reads from the end of a game with so many turns to the start of the next, or the end.
    pub fn finish_game(&mut self, turns: usize) -> Result<Option<PostedAnswer>, Box<ReadError>> {
        let mut line = self.skip_notes()?;
        let mut posted = None;
        if line == Line::Lone
            && let Word { token: Token::Number(second), line: number } = self.seen[0]
            && let Some(after) = self.line_after_answer()?
        {
            posted = Some(PostedAnswer { second, line: number });
            self.seen.pop_front();
            line = if after == Line::Note { self.skip_notes()? } else { after };
        }
        if line == Line::Turn {
            let found = Vec::from_iter(self.seen.iter().map(Word::text)).join(" ");
            return Err(Fault::Leftover { found, turns }.at(self.seen[0].line));
        }
        Ok(posted)
    }

    /// After a lone number: `None` if it is the size of the next game, else the line that follows.
    ///
    /// A size is followed by a count of 0, or by a count and a line with an apple.
    fn line_after_answer(&mut self) -> Result<Option<Line>, Box<ReadError>> {
        let next = self.look_at_line()?;
        let is_size = match next {
            Line::Lone | Line::Numbers if matches!(self.seen[1].token, Token::Number(0)) => true,
            Line::Lone => self.look_at_line()? != Line::Lone,
            _ => false,
        };
        Ok((!is_size).then_some(next))
    }

    /// Looks at lines until one is not a note. Forgets all that was seen before.
    fn skip_notes(&mut self) -> Result<Line, Box<ReadError>> {
        loop {
            self.seen.clear();
            match self.look_at_line()? {
                Line::Note => {}
                line => return Ok(line),
            }
        }
    }

    /// Looks at up to two words of the next line that has any. Skips the rest of a note.
    fn look_at_line(&mut self) -> Result<Line, Box<ReadError>> {
        let first = self.words.next_word()?;
        let is_alone = self.words.is_at_line_end()?;
        let second = if is_alone { None } else { Some(self.words.next_word()?) };
        let line = match (&first.token, second.as_ref().map(|word| &word.token)) {
            (Token::End, _) => Line::End,
            (first, None) if is_numeric(first) => Line::Lone,
            (first, None) if is_piece_of_turn(first) => Line::Turn,
            (first, Some(second)) if is_numeric(first) && is_numeric(second) => Line::Numbers,
            (first, Some(second)) if is_numeric(first) && is_letter(second) => Line::Turn,
            _ => Line::Note,
        };
        self.seen.push_back(first);
        if let Some(second) = second {
            self.seen.push_back(second);
        }
        if line == Line::Note {
            self.words.skip_rest_of_line()?;
        }
        Ok(line)
    }
}

/// A number, even one that no game admits: signed, too long, or UTF-16 without its mark. Taking it
/// for a note would drop game data in silence.
#[inline]
fn is_numeric(token: &Token) -> bool {
    match token {
        Token::Number(_) => true,
        Token::Text(text) => {
            let unsigned = text.strip_prefix(['+', '-']).unwrap_or(text).trim_matches('\0');
            !unsigned.is_empty() && unsigned.bytes().all(|byte| matches!(byte, b'0'..=b'9' | 0))
        }
        _ => false,
    }
}

fn is_letter(token: &Token) -> bool {
    match token {
        Token::Text(text) => matches!(text.as_bytes(), [b'A'..=b'Z' | b'a'..=b'z']),
        token => matches!(token, Token::Side(_)),
    }
}

/// `D`, or `21D`.
fn is_piece_of_turn(token: &Token) -> bool {
    match token {
        Token::Text(text) => {
            matches!(text.trim_start_matches(|c: char| c.is_ascii_digit()), "L" | "D" | "l" | "d")
        }
        token => matches!(token, Token::Side(_)),
    }
}
