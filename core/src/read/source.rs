//! The input as UTF-8, with a copy of it kept until it has shown a game.

use std::io::{self, Cursor, Read};

use encoding_rs_io::DecodeReaderBytes;

use super::words::is_blank;

/// The most text that is kept.
const LIMIT: usize = 16 << 20;

pub enum TextSource<R> {
    Input {
        text: DecodeReaderBytes<R, Vec<u8>>,
        /// `None` once it is not wanted, or too long.
        copy: Option<Vec<u8>>,
    },
    SwitchedOn(Cursor<Vec<u8>>),
}

impl<R: Read> TextSource<R> {
    pub fn new(input: R) -> Self {
        Self::Input { text: DecodeReaderBytes::new(input), copy: Some(Vec::new()) }
    }

    /// All that has been read, unless that is too much. No more is kept after this.
    pub fn take_copy(&mut self) -> Option<Vec<u8>> {
        if let Self::Input { copy, .. } = self { copy.take() } else { None }
    }

    /// The text with the `#` and `//` that start its lines turned into quote marks.
    pub fn switched_on(mut text: Vec<u8>) -> Self {
        for line in text.split_mut(|&byte| byte == b'\n' || byte == b'\r') {
            let start = line.utf8_chunks().next().map_or("", |chunk| chunk.valid());
            let rest = start.trim_start_matches(|c: char| is_blank(c) || "#/*>".contains(c));
            let marks = start.len() - rest.len();
            // The first becomes the mark, and the others blanks.
            let mut mark = b'*';
            for byte in line[..marks].iter_mut().filter(|byte| b"#/".contains(byte)) {
                *byte = std::mem::replace(&mut mark, b' ');
            }
        }
        Self::SwitchedOn(Cursor::new(text))
    }
}

impl<R: Read> Read for TextSource<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        match self {
            Self::SwitchedOn(text) => text.read(buffer),
            Self::Input { text, copy } => {
                let count = text.read(buffer)?;
                copy.take_if(|copy| copy.len() + count > LIMIT);
                if let Some(copy) = copy {
                    copy.extend_from_slice(&buffer[..count]);
                }
                Ok(count)
            }
        }
    }
}
