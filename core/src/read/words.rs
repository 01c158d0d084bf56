//! Bytes to words and lines, through a buffer that holds at most one long line.

use std::io::{ErrorKind, Read};

use super::bulk::CONTEXT;
use super::{Fault, ReadError};
use crate::Side;

/// No number needs more bytes than this. The rest of a longer word is not read.
const LONGEST_WORD: usize = 40;
/// Enough to see a whole word and the blank after it.
const LOOKAHEAD: usize = 64;
pub const LONGEST_NOTE: usize = 1 << 20;
/// The buffer starts small, for the sake of a single game, and grows as reads fill it.
const BUFFER: std::ops::RangeInclusive<usize> = 4 << 10..=128 << 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token {
    Number(u64),
    // Not one variant with a `Side`, whose odd bytes would slow every copy of a token.
    Left,
    Right,
    /// Digits that no game admits: signed, too many, or UTF-16 without its mark.
    BadNumber,
    Text,
    /// `#`, `//`, or the `*/` that ends a comment round a game.
    Comment,
    LineEnd,
    /// The end of the input.
    End,
}

#[derive(Clone, Copy, Debug)]
pub struct Word {
    pub token: Token,
    pub line: u64,
    /// Where it lies among the unread bytes.
    start: usize,
    pub end: usize,
}

pub struct Words<R> {
    pub source: R,
    /// `buffer[next..filled]` is unread. `next` is never less than `CONTEXT`.
    buffer: Vec<u8>,
    next: usize,
    filled: usize,
    source_is_dry: bool,
    line: u64,
    /// The line of the last word that was taken.
    line_in_use: u64,
}

impl<R: Read> Words<R> {
    pub fn new(source: R) -> Self {
        let buffer = vec![0; *BUFFER.start()];
        Self {
            source,
            buffer,
            next: CONTEXT,
            filled: CONTEXT,
            source_is_dry: false,
            line: 1,
            line_in_use: 0,
        }
    }

    pub fn line(&self) -> u64 {
        self.line
    }

    #[inline(always)]
    pub fn unread(&self) -> &[u8] {
        &self.buffer[self.next..self.filled]
    }

    /// The unread bytes, after the `CONTEXT` bytes that come before them.
    #[inline(always)]
    pub fn unread_in_context(&self) -> &[u8] {
        &self.buffer[self.next - CONTEXT..self.filled]
    }

    /// Takes bytes that end with a word.
    #[inline(always)]
    pub fn consume(&mut self, bytes: usize, line_breaks: u64) {
        self.next += bytes;
        self.line += line_breaks;
        self.line_in_use = self.line;
    }

    /// Takes bytes that end with their only line break.
    #[inline(always)]
    pub fn consume_line(&mut self, bytes: usize) {
        self.next += bytes;
        self.line += 1;
    }

    /// The unread bytes from `offset` on: enough for any word, unless the line or the input ends first.
    #[inline(always)]
    fn ahead(&mut self, offset: usize) -> Result<&[u8], Box<ReadError>> {
        if self.filled - self.next < offset + LOOKAHEAD {
            self.refill(offset)?;
        }
        Ok(&self.buffer[self.next + offset..self.filled])
    }

    /// It never waits for more than the current line, which may be all that has been typed.
    #[cold]
    fn refill(&mut self, offset: usize) -> Result<(), Box<ReadError>> {
        while self.filled - self.next < offset + LOOKAHEAD
            && !self.source_is_dry
            && !self.buffer[self.next + offset..self.filled].contains(&b'\n')
        {
            let was_full = self.filled == self.buffer.len();
            if self.next > CONTEXT {
                self.buffer.copy_within(self.next..self.filled, CONTEXT);
                self.filled = CONTEXT + self.filled - self.next;
                self.next = CONTEXT;
            }
            if was_full && self.buffer.len() < (2 * self.filled).max(*BUFFER.end()) {
                self.buffer.resize(2 * self.buffer.len(), 0);
            }
            match self.source.read(&mut self.buffer[self.filled..]) {
                Ok(0) => self.source_is_dry = true,
                Ok(count) => self.filled += count,
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => return Err(Fault::Io(error).at(self.line)),
            }
        }
        Ok(())
    }

    /// Looks at what comes next on this line, from so many bytes ahead.
    #[inline(always)]
    pub fn peek_from(&mut self, from: usize) -> Result<Word, Box<ReadError>> {
        let unread = &self.buffer[self.next + from..self.filled];
        if let Some(word) =
            unread.first_chunk().and_then(|bytes| plain_word(bytes, from, self.line))
        {
            return Ok(word);
        }
        let Word { token, line, start, end } = self.any_word(from)?;
        Ok(Word { token, line, start, end })
    }

    #[inline(never)]
    fn any_word(&mut self, from: usize) -> Result<Word, Box<ReadError>> {
        let mut start = from;
        loop {
            let (token, length) = match self.ahead(start)? {
                [] => (Token::End, 0),
                [b'\r', b'\n', ..] => (Token::LineEnd, 2),
                [b'\r' | b'\n', ..] => (Token::LineEnd, 1),
                bytes if blank_length(bytes) == 0 => token_at(bytes),
                bytes => {
                    start += blank_length(bytes);
                    self.limit(start - from)?;
                    continue;
                }
            };
            return Ok(Word { token, line: self.line, start, end: start + length });
        }
    }

    #[inline(always)]
    fn limit(&self, skipped: usize) -> Result<(), Box<ReadError>> {
        if skipped > LONGEST_NOTE { Err(Fault::LineTooLong.at(self.line)) } else { Ok(()) }
    }

    /// Looks at the next word of a game, past line breaks, comments and the marks that quote a line.
    #[inline(always)]
    pub fn peek(&mut self) -> Result<Word, Box<ReadError>> {
        loop {
            let word = self.peek_from(0)?;
            match word.token {
                Token::LineEnd => self.consume_line(word.end),
                Token::Comment => self.next += self.length_to_line_end(0)?,
                Token::End => return Ok(Word { line: self.line_in_use.max(1), ..word }),
                Token::Text if self.line > self.line_in_use => match self.after_quote_mark(word) {
                    Some(offset) => self.next += offset,
                    None => return Ok(word),
                },
                _ => return Ok(word),
            }
        }
    }

    /// Where the text goes on, if a word that has only been looked at starts with a quote mark.
    #[cold]
    pub fn after_quote_mark(&self, word: Word) -> Option<usize> {
        Some(word.start + quote_mark_length(&self.buffer[self.next + word.start..self.filled])?)
    }

    #[inline(always)]
    pub fn take(&mut self, word: Word) {
        self.consume(word.end, 0);
    }

    /// The text of a word that has only been looked at.
    pub fn text(&self, word: Word) -> String {
        String::from_utf8_lossy(&self.buffer[self.next..][word.start..word.end]).into()
    }

    /// The bytes from `offset` to the end of their line.
    pub fn rest_of_line(&mut self, offset: usize) -> Result<&[u8], Box<ReadError>> {
        let length = self.length_to_line_end(offset)?;
        Ok(&self.buffer[self.next + offset..][..length])
    }

    pub fn length_to_line_end(&mut self, offset: usize) -> Result<usize, Box<ReadError>> {
        let mut length = 0;
        loop {
            let bytes = self.ahead(offset + length)?;
            let line_end = memchr::memchr2(b'\n', b'\r', bytes);
            let has_ended = line_end.is_some() || bytes.is_empty();
            length += line_end.unwrap_or(bytes.len());
            self.limit(length)?;
            if has_ended {
                return Ok(length);
            }
        }
    }
}

/// A short cut for the commonest words: a line feed, or a number of up to seven digits after at most
/// one space. It has no branch on the number's length.
#[inline(always)]
fn plain_word(bytes: &[u8; 16], from: usize, line: u64) -> Option<Word> {
    if bytes[0] == b'\n' {
        return Some(Word { token: Token::LineEnd, line, start: from, end: from + 1 });
    }
    let spaces = usize::from(bytes[0] == b' ');
    let values = u64::from_le_bytes(*bytes[spaces..].first_chunk()?) ^ 0x3030_3030_3030_3030;
    // A byte of 10 or more gets its top bit set. A carry spoils only the bytes after such a one.
    let others = (values | values.wrapping_add(0x7676_7676_7676_7676)) & 0x8080_8080_8080_8080;
    let digits = others.trailing_zeros() as usize / 8;
    if !(1..8).contains(&digits) || !matches!(bytes[spaces + digits], b'\n' | b' ' | b'\r') {
        return None;
    }
    let number = eight_digits(values << (64 - 8 * digits));
    Some(Word {
        token: Token::Number(number),
        line,
        start: from + spaces,
        end: from + spaces + digits,
    })
}

/// Eight digits' values, the first in the lowest byte, as a number. Neighbours are joined into twos,
/// then fours, then eights.
#[inline(always)]
pub fn eight_digits(ones: u64) -> u64 {
    let twos = (ones.wrapping_mul(10 << 8 | 1) >> 8) & 0x00ff_00ff_00ff_00ff;
    let fours = (twos.wrapping_mul(100 << 16 | 1) >> 16) & 0x0000_ffff_0000_ffff;
    fours.wrapping_mul(10_000 << 32 | 1) >> 32
}

/// The length of a mark of a Markdown quotation or list, or of a block comment.
pub fn quote_mark_length(bytes: &[u8]) -> Option<usize> {
    match bytes {
        [b'>' | b'*', ..] => Some(1),
        [b'/', b'*', ..] => Some(2),
        // Without a blank it is a sign, or part of a rule.
        [b'-' | b'+', rest @ ..] if blank_length(rest) > 0 => Some(1),
        _ => None,
    }
}

/// Web pages add zero-width spaces, and joined files keep their byte order marks.
pub fn is_blank(character: char) -> bool {
    character.is_whitespace() || matches!(character, '\u{200b}' | '\u{feff}')
}

/// The length in bytes of the whitespace character that `bytes` starts with, or 0.
#[inline(always)]
fn blank_length(bytes: &[u8]) -> usize {
    match bytes {
        [b' ' | b'\t'..=b'\r', ..] => 1,
        // The other blanks start with these bytes, and Korean letters do not.
        [0xc2 | 0xe1..=0xe3 | 0xef, ..] => wide_blank_length(bytes),
        _ => 0,
    }
}

#[cold]
fn wide_blank_length(bytes: &[u8]) -> usize {
    let start = bytes[..bytes.len().min(4)].utf8_chunks().next();
    let first = start.and_then(|chunk| chunk.valid().chars().next());
    first.filter(|&first| is_blank(first)).map_or(0, char::len_utf8)
}

#[inline(always)]
fn ends_word(bytes: &[u8]) -> bool {
    blank_length(bytes) != 0 || matches!(bytes, [] | [b'#', ..] | [b'/' | b'*', b'/', ..])
}

/// The word that `bytes` starts with, and its length.
#[inline(always)]
fn token_at(bytes: &[u8]) -> (Token, usize) {
    let mut number = 0;
    let mut digits = 0;
    // Nineteen digits always fit.
    for byte in bytes.iter().take(19).take_while(|byte| byte.is_ascii_digit()) {
        number = 10 * number + u64::from(byte - b'0');
        digits += 1;
    }
    if ends_word(&bytes[digits..]) {
        return if digits == 0 { (Token::Comment, 0) } else { (Token::Number(number), digits) };
    }
    match Side::from_letter(bytes[0]) {
        Some(Side::Left) if ends_word(&bytes[1..]) => (Token::Left, 1),
        Some(Side::Right) if ends_word(&bytes[1..]) => (Token::Right, 1),
        _ => other_token(bytes),
    }
}

#[cold]
fn other_token(bytes: &[u8]) -> (Token, usize) {
    let length = (1..LONGEST_WORD).find(|&at| ends_word(&bytes[at..])).unwrap_or(LONGEST_WORD);
    let unsigned = &bytes[usize::from(matches!(bytes[0], b'+' | b'-'))..length];
    let is_numeric = unsigned.iter().any(u8::is_ascii_digit)
        && unsigned.iter().all(|byte| matches!(byte, b'0'..=b'9' | 0));
    (if is_numeric { Token::BadNumber } else { Token::Text }, length)
}
