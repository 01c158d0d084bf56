//! The rival readers. They trust their input: no validation, no notes, no line numbers.

use snake_core::{Cell, Side, Turn};

/// A game's numbers, in buffers that are reused.
#[derive(Default)]
pub struct PlainGame {
    /// N.
    pub size: u16,
    /// The apples.
    pub apples: Vec<Cell>,
    /// The turns.
    pub turns: Vec<Turn>,
}

/// A source of numbers and letters.
pub trait Tokens {
    /// The next word as a number, or `None` at the end.
    fn number(&mut self) -> Option<u64>;
    /// The first byte of the next word.
    fn letter(&mut self) -> Option<u8>;
}

impl PlainGame {
    /// Reads the next game, or returns `None` at the end.
    #[inline]
    pub fn read(&mut self, tokens: &mut impl Tokens) -> Option<()> {
        self.size = tokens.number()? as u16;
        self.apples.clear();
        for _ in 0..tokens.number()? {
            self.apples.push(Cell::new(tokens.number()? as u16, tokens.number()? as u16));
        }
        self.turns.clear();
        for _ in 0..tokens.number()? {
            let second = tokens.number()?;
            let side = if tokens.letter()? == b'L' { Side::Left } else { Side::Right };
            self.turns.push(Turn::new(second, side));
        }
        Some(())
    }
}

impl Tokens for std::str::SplitAsciiWhitespace<'_> {
    #[inline(always)]
    fn number(&mut self) -> Option<u64> {
        self.next()?.parse().ok()
    }

    #[inline(always)]
    fn letter(&mut self) -> Option<u8> {
        self.next()?.bytes().next()
    }
}

/// A byte at a time, as fast contest solutions read.
impl Tokens for std::slice::Iter<'_, u8> {
    #[inline(always)]
    fn number(&mut self) -> Option<u64> {
        let mut number = u64::from(self.letter()? - b'0');
        for &byte in self.take_while(|&&byte| byte > b' ') {
            number = 10 * number + u64::from(byte - b'0');
        }
        Some(number)
    }

    #[inline(always)]
    fn letter(&mut self) -> Option<u8> {
        self.find(|&&byte| byte > b' ').copied()
    }
}
