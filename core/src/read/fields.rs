//! The inside of a game: its numbers and letters in order, with only whitespace between them.

use std::io::Read;

use fearless_simd::{Level, dispatch};

use super::audit::Watcher;
use super::lines::Lines;
use super::words::{Token, Word};
use super::{Expected, Fault, ReadError, bulk, late_turns};
use crate::{Game, Limits, Turn, rules};

/// Where the bulk scan finds nothing, this many lines are read by word before it is tried again.
const LINES_BEFORE_RETRY: usize = 64;

#[derive(Clone, Copy)]
enum List {
    Apples,
    Turns,
}

pub struct Fields<R> {
    pub lines: Lines<R>,
    pub game: Game,
    pub level: Level,
    values: bulk::Values,
}

impl<R: Read> Fields<R> {
    pub fn new(source: R) -> Self {
        let game = Game { size: 1, apples: Vec::new(), turns: Vec::new() };
        Self { lines: Lines::new(source), game, level: Level::new(), values: [0; _] }
    }

    /// Reads a game into `self.game`, and returns its L as written.
    pub fn read_game<W: Watcher>(&mut self, watcher: &mut W) -> Result<usize, Box<ReadError>> {
        // Nothing is reserved on the word of a count: the lists grow as their lines arrive.
        self.game.apples.clear();
        self.game.turns.clear();

        let (size, line) = self.number(Expected::Size)?;
        self.game.size = rules::size(size).map_err(|error| Fault::from(error).at(line))?;
        watcher.number(line, 'N', size, Limits::CONTEST.size);

        let (count, line) = self.number(Expected::AppleCount)?;
        let apples = rules::apple_count(count).map_err(|error| Fault::from(error).at(line))?;
        watcher.number(line, 'K', count, Limits::CONTEST.apples);
        self.read_list::<W>(apples, List::Apples, |fields, number| {
            fields.read_apple(Expected::Apple { number, apples }, watcher)
        })?;
        dispatch!(self.level, _simd => self.game.drop_repeated_apples());

        let (count, line) = self.number(Expected::TurnCount { apples })?;
        let turns = rules::turn_count(count).map_err(|error| Fault::from(error).at(line))?;
        watcher.number(line, 'L', count, Limits::CONTEST.turns);
        self.read_list::<W>(turns, List::Turns, |fields, number| {
            let side = Expected::Side { number, turns, apples };
            fields.read_turn(Expected::Second { number, turns }, side, watcher)
        })?;
        Ok(turns)
    }

    /// Reads `count` pairs of words: in bulk where they are plain and valid, else by `read_one`.
    #[inline(always)]
    fn read_list<W: Watcher>(
        &mut self,
        count: usize,
        list: List,
        mut read_one: impl FnMut(&mut Self, usize) -> Result<(), Box<ReadError>>,
    ) -> Result<(), Box<ReadError>> {
        let (mut read, mut next_bulk) = (0, 0);
        while read < count {
            if !W::SEES_EVERY_LINE && read >= next_bulk && self.lines.seen().is_none() {
                if let Some(pairs) = self.read_in_bulk(list, count - read) {
                    read += pairs;
                    continue;
                }
                next_bulk = read + LINES_BEFORE_RETRY;
            }
            read += 1;
            read_one(self, read)?;
        }
        Ok(())
    }

    fn read_in_bulk(&mut self, list: List, wanted: usize) -> Option<usize> {
        dispatch!(self.level, simd => {
            let (text, game, values) = (self.lines.words.unread(), &mut self.game, &mut self.values);
            let taken = match (bulk::scan(simd, text, wanted, values), list) {
                (Some(scanned), List::Apples) => bulk::take_apples(simd, game, values, scanned.pairs).then_some(scanned),
                (Some(scanned), List::Turns) => bulk::take_turns(simd, game, values, scanned.pairs).then_some(scanned),
                (None, List::Apples) => None,
                (None, List::Turns) => late_turns::take(simd, text, wanted, game),
            }?;
            self.lines.words.consume(taken.bytes, taken.line_breaks);
            Some(taken.pairs)
        })
    }

    #[inline(always)]
    fn read_apple(
        &mut self,
        apple: Expected,
        watcher: &mut impl Watcher,
    ) -> Result<(), Box<ReadError>> {
        let (row, line) = self.number(apple)?;
        let (column, _) = self.number(apple)?;
        match rules::apple(self.game.size, row, column) {
            Ok(cell) => {
                watcher.apple(line, cell);
                self.game.apples.push(cell);
                Ok(())
            }
            Err(error) => watcher.invalid(line, error),
        }
    }

    #[inline(always)]
    fn read_turn(
        &mut self,
        second: Expected,
        side: Expected,
        watcher: &mut impl Watcher,
    ) -> Result<(), Box<ReadError>> {
        let (second, line) = self.number(second)?;
        let side = match self.lines.next_word()? {
            Word { token: Token::Side(side), .. } => side,
            word => return Err(misplaced(&word, side)),
        };
        match rules::turn_second(self.game.last_turn_second(), second) {
            Ok(second) => {
                watcher.number(line, 'X', second, Limits::CONTEST.seconds);
                self.game.turns.push(Turn::new(second, side));
                Ok(())
            }
            Err(error) => watcher.invalid(line, error),
        }
    }

    /// A number and its line.
    #[inline(always)]
    fn number(&mut self, expected: Expected) -> Result<(u64, u64), Box<ReadError>> {
        match self.lines.next_word()? {
            Word { token: Token::Number(number), line } => Ok((number, line)),
            word => Err(misplaced(&word, expected)),
        }
    }
}

#[cold]
fn misplaced(word: &Word, expected: Expected) -> Box<ReadError> {
    match word.token {
        Token::End => Fault::CutShort { expected }.at(word.line),
        _ => Fault::Unexpected { expected, found: word.text() }.at(word.line),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::read::audit::Strict;

    /// Reading by word gives the same game, only slowly, so no other test would notice.
    #[test]
    fn reading_in_bulk_starts_again_after_an_odd_line() {
        let turns = String::from_iter((2..=100).map(|second| format!("{second} D\n")));
        let text = format!("9\n0\n100\n1\u{a0}D\n{turns}{}", "#".repeat(64));
        let mut fields = Fields::new(text.as_bytes());
        fields.read_game(&mut Strict).unwrap();
        assert_eq!(usize::from(fields.values[0]), LINES_BEFORE_RETRY + 1);
    }
}
