//! Bytes to words, through a buffer of fixed size, counting lines.

use std::io::{ErrorKind, Read};

use encoding_rs_io::DecodeReaderBytes;

use super::{Fault, ReadError};
use crate::Side;

/// No number needs more bytes than this. The rest of a longer word is not read.
const LONGEST_WORD: usize = 40;
/// Enough to see a whole word and the blank after it.
const LOOKAHEAD: usize = 64;
const LONGEST_NOTE: usize = 1 << 20;
/// The buffer starts small, for the sake of a single game, and grows as reads fill it.
const BUFFER: std::ops::RangeInclusive<usize> = 4 << 10..=128 << 10;

#[derive(Clone, Debug)]
pub enum Token {
    Number(u64),
    Side(Side),
    Text(Box<str>),
    /// The end of the input.
    End,
}

#[derive(Clone, Debug)]
pub struct Word {
    pub token: Token,
    pub line: u64,
}

impl Word {
    pub fn text(&self) -> String {
        match &self.token {
            Token::Number(number) => number.to_string(),
            Token::Side(side) => side.letter().into(),
            Token::Text(text) => text.to_string(),
            Token::End => String::new(),
        }
    }
}

pub struct Words<R> {
    source: DecodeReaderBytes<R, Vec<u8>>,
    buffer: Vec<u8>,
    /// `buffer[next..filled]` is unread.
    next: usize,
    filled: usize,
    source_is_dry: bool,
    line: u64,
}

impl<R: Read> Words<R> {
    pub fn new(source: R) -> Self {
        let (source, buffer) = (DecodeReaderBytes::new(source), vec![0; *BUFFER.start()]);
        Self { source, buffer, next: 0, filled: 0, source_is_dry: false, line: 1 }
    }

    #[inline(always)]
    pub fn unread(&self) -> &[u8] {
        &self.buffer[self.next..self.filled]
    }

    #[inline(always)]
    pub fn consume(&mut self, bytes: usize, line_breaks: u64) {
        self.next += bytes;
        self.line += line_breaks;
    }

    /// The unread bytes: enough for any word, unless the line or the input ends first.
    #[inline(always)]
    fn ahead(&mut self) -> Result<&[u8], Box<ReadError>> {
        if self.needs_more() {
            self.refill()?;
        }
        Ok(self.unread())
    }

    /// It never waits for more than the current line, which may be all that has been typed.
    #[inline(always)]
    fn needs_more(&self) -> bool {
        self.filled - self.next < LOOKAHEAD
            && !self.source_is_dry
            && !self.unread().contains(&b'\n')
    }

    #[cold]
    fn refill(&mut self) -> Result<(), Box<ReadError>> {
        if self.filled == self.buffer.len() {
            self.buffer.resize((2 * self.filled).min(*BUFFER.end()), 0);
        }
        self.buffer.copy_within(self.next..self.filled, 0);
        (self.next, self.filled) = (0, self.filled - self.next);
        while self.needs_more() {
            match self.source.read(&mut self.buffer[self.filled..]) {
                Ok(0) => self.source_is_dry = true,
                Ok(count) => self.filled += count,
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => return Err(Fault::Io(error).at(self.line)),
            }
        }
        Ok(())
    }

    /// The next word, on this line or a later one.
    #[inline(always)]
    pub fn next_word(&mut self) -> Result<Word, Box<ReadError>> {
        let last_line = self.line;
        while self.is_at_line_end()? {
            match self.unread() {
                [] => return Ok(Word { token: Token::End, line: last_line }),
                [b'\r', b'\n', ..] => self.consume(2, 1),
                _ => self.consume(1, 1),
            }
        }
        let (token, length) = token_at(self.unread());
        self.consume(length, 0);
        Ok(Word { token, line: self.line })
    }

    /// Skips blanks, and tells whether the line has no more words.
    #[inline(always)]
    pub fn is_at_line_end(&mut self) -> Result<bool, Box<ReadError>> {
        let mut skipped = 0;
        loop {
            let blank = match self.ahead()? {
                [] | [b'\n' | b'\r', ..] => return Ok(true),
                bytes => blank_length(bytes),
            };
            if blank == 0 {
                return Ok(false);
            }
            self.skip(blank, &mut skipped)?;
        }
    }

    pub fn skip_rest_of_line(&mut self) -> Result<(), Box<ReadError>> {
        let mut skipped = 0;
        loop {
            let bytes = self.ahead()?;
            match memchr::memchr2(b'\n', b'\r', bytes).unwrap_or(bytes.len()) {
                0 => return Ok(()),
                length => self.skip(length, &mut skipped)?,
            }
        }
    }

    #[inline(always)]
    fn skip(&mut self, bytes: usize, total: &mut usize) -> Result<(), Box<ReadError>> {
        self.consume(bytes, 0);
        *total += bytes;
        if *total > LONGEST_NOTE { Err(Fault::LineTooLong.at(self.line)) } else { Ok(()) }
    }
}

/// The length in bytes of the whitespace character that `bytes` starts with, or 0.
#[inline(always)]
fn blank_length(bytes: &[u8]) -> usize {
    match bytes {
        [b' ' | b'\t'..=b'\r', ..] => 1,
        [0x80..=0xff, ..] => wide_blank_length(bytes),
        _ => 0,
    }
}

#[cold]
fn wide_blank_length(bytes: &[u8]) -> usize {
    let start = bytes[..bytes.len().min(4)].utf8_chunks().next();
    let first = start.and_then(|chunk| chunk.valid().chars().next());
    // Web pages add zero-width spaces, and joined files keep their byte order marks.
    first
        .filter(|c| c.is_whitespace() || matches!(c, '\u{200b}' | '\u{feff}'))
        .map_or(0, char::len_utf8)
}

/// The word that `bytes` starts with, and its length.
#[inline(always)]
fn token_at(bytes: &[u8]) -> (Token, usize) {
    let ends_at = |length: usize| length == bytes.len() || blank_length(&bytes[length..]) != 0;
    let (mut number, mut digits) = (0, 0);
    // Nineteen digits always fit.
    for byte in bytes.iter().take(19).take_while(|byte| byte.is_ascii_digit()) {
        number = 10 * number + u64::from(byte - b'0');
        digits += 1;
    }
    match bytes[0] {
        _ if ends_at(digits) => (Token::Number(number), digits),
        b'L' | b'l' if ends_at(1) => (Token::Side(Side::Left), 1),
        b'D' | b'd' if ends_at(1) => (Token::Side(Side::Right), 1),
        _ => {
            let length = (1..LONGEST_WORD).find(|&length| ends_at(length)).unwrap_or(LONGEST_WORD);
            (Token::Text(String::from_utf8_lossy(&bytes[..length]).into()), length)
        }
    }
}
