//! The inside of a game: its numbers and letters in order, with only whitespace between them.

use std::io::Read;

use fearless_simd::{Level, dispatch};

use super::audit::Watcher;
use super::lines::Lines;
use super::words::{Token, Word};
use super::{Expected, Fault, ReadError, bulk};
use crate::{Cell, Game, Limits, Side, Turn, rules};

/// Where the bulk scan finds nothing, this many lines are read by word before it is tried again.
const LINES_BEFORE_RETRY: usize = 64;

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
        self.read_list::<W>(apples, take_apples, |fields, number| {
            fields.read_apple(Expected::Apple { number, apples }, watcher)
        })?;
        self.game.drop_repeated_apples();

        let (count, line) = self.number(Expected::TurnCount { apples })?;
        let turns = rules::turn_count(count).map_err(|error| Fault::from(error).at(line))?;
        watcher.number(line, 'L', count, Limits::CONTEST.turns);
        self.read_list::<W>(turns, take_turns, |fields, number| {
            let side = Expected::Side { number, turns, apples };
            fields.read_turn(Expected::Second { number, turns }, side, watcher)
        })?;
        Ok(turns)
    }

    /// Reads `count` pairs of words: in bulk where `take_all` accepts them, else by `read_one`.
    #[inline(always)]
    fn read_list<W: Watcher>(
        &mut self,
        count: usize,
        take_all: impl Fn(&mut Game, &[[u16; 2]]) -> bool,
        mut read_one: impl FnMut(&mut Self, usize) -> Result<(), Box<ReadError>>,
    ) -> Result<(), Box<ReadError>> {
        let (mut read, mut next_bulk) = (0, 0);
        while read < count {
            if !W::SEES_EVERY_LINE && read >= next_bulk && self.lines.seen().is_none() {
                let wanted = (2 * (count - read)).min(bulk::MAX_WORDS);
                let text = self.lines.words.unread();
                let taken = dispatch!(self.level, simd => {
                    let scanned = bulk::scan(simd, text, wanted, &mut self.values);
                    let pairs = self.values[..scanned.words].as_chunks().0;
                    (!pairs.is_empty() && take_all(&mut self.game, pairs)).then_some(scanned)
                });
                if let Some(scanned) = taken {
                    self.lines.words.consume(scanned.bytes, scanned.line_breaks);
                    read += scanned.words / 2;
                    continue;
                }
                next_bulk = read + LINES_BEFORE_RETRY;
            }
            read += 1;
            read_one(self, read)?;
        }
        Ok(())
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
        match rules::turn_second(last_second(&self.game), second) {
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

#[inline(always)]
fn last_second(game: &Game) -> u64 {
    game.turns.last().map_or(0, |turn| turn.second())
}

/// Adds the pairs as apples if all are valid. Folding without an early exit lets it use vectors.
#[inline(always)]
fn take_apples(game: &mut Game, pairs: &[[u16; 2]]) -> bool {
    let cells = pairs.iter().map(|&[row, column]| Cell::new(row, column));
    let valid =
        cells.clone().fold(true, |valid, cell| valid & rules::admits_apple(game.size, cell));
    if valid {
        game.apples.extend(cells);
    }
    valid
}

/// Adds the pairs as turns if all are valid.
#[inline(always)]
fn take_turns(game: &mut Game, pairs: &[[u16; 2]]) -> bool {
    let is_turn = |&[second, letter]: &[u16; 2]| (second < bulk::LEFT) & (letter >= bulk::LEFT);
    let valid = pairs.iter().fold(true, |valid, pair| valid & is_turn(pair))
        & pairs.iter().zip(&pairs[1..]).fold(true, |valid, (a, b)| valid & (a[0] < b[0]))
        & (last_second(game) < pairs[0][0].into());
    if valid {
        game.turns.extend(pairs.iter().map(|&[second, letter]| {
            Turn::new(second.into(), if letter == bulk::RIGHT { Side::Right } else { Side::Left })
        }));
    }
    valid
}
