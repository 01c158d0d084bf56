//! The inside of a game: its numbers and letters in order, with only whitespace and comments between them.

use std::io::Read;

use fearless_simd::dispatch;

use super::audit::Watcher;
use super::words::{Token, Word, Words};
use super::{Expected, Fault, ReadError, bulk, long_seconds};
use crate::game::repeats::Repeats;
use crate::game::validity;
use crate::{Game, Limits, Side, Turn, Vectors};

/// Where the bulk scan finds nothing, this many lines are read by word before it is tried again.
const LINES_BEFORE_RETRY: usize = 64;

#[derive(Clone, Copy)]
enum List {
    Apples,
    Turns,
}

struct Number {
    value: u64,
    line: u64,
}

pub struct Fields<R> {
    pub words: Words<R>,
    pub game: Game,
    pub vectors: Vectors,
    found: bulk::WordEnds,
    repeats: Repeats,
}

impl<R: Read> Fields<R> {
    pub fn new(source: R, vectors: Vectors) -> Self {
        let game = Game { size: 1, apples: Vec::new(), turns: Vec::new() };
        Self {
            words: Words::new(source),
            game,
            vectors,
            found: [0; _],
            repeats: Repeats::default(),
        }
    }

    /// Reads a game into `self.game`. Returns its L as written.
    pub fn read_game<W: Watcher>(&mut self, watcher: &mut W) -> Result<usize, Box<ReadError>> {
        // Nothing is reserved on the word of a count: the lists grow as their lines arrive.
        self.game.apples.clear();
        self.game.turns.clear();

        let Number { value: size, line } = self.number(Expected::Size)?;
        self.game.size = validity::size(size).map_err(|error| Fault::from(error).at(line))?;
        watcher.number(line, 'N', size, Limits::CONTEST.size);

        let Number { value: count, line } = self.number(Expected::AppleCount)?;
        let apples = validity::apple_count(count).map_err(|error| Fault::from(error).at(line))?;
        watcher.number(line, 'K', count, Limits::CONTEST.apples);
        self.read_list::<W>(apples, List::Apples, |fields, number| {
            fields.read_apple(Expected::Apple { number, apples }, watcher)
        })?;
        drop_repeated_apples(self.vectors, &mut self.repeats, &mut self.game);

        let Number { value: count, line } = self.number(Expected::TurnCount { apples })?;
        let turns = validity::turn_count(count).map_err(|error| Fault::from(error).at(line))?;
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
        let mut read = 0;
        let mut next_bulk = 0;
        while read < count {
            if !W::SEES_EVERY_LINE && read >= next_bulk {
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
        let taken = take_in_bulk(
            self.vectors,
            self.words.unread_in_context(),
            list,
            wanted,
            &mut self.game,
            &mut self.found,
        )?;
        self.words.consume(taken.bytes, taken.line_breaks);
        Some(taken.pairs)
    }

    #[inline(always)]
    fn read_apple(
        &mut self,
        apple: Expected,
        watcher: &mut impl Watcher,
    ) -> Result<(), Box<ReadError>> {
        let Number { value: row, line } = self.number(apple)?;
        let column = self.number(apple)?.value;
        match validity::apple(self.game.size, row, column) {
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
        let Number { value: second, line } = self.number(second)?;
        let word = self.words.peek()?;
        let side = match word.token {
            Token::Left => Side::Left,
            Token::Right => Side::Right,
            _ => return Err(self.misplaced(word, side)),
        };
        self.words.take(word);
        match validity::turn_second(self.game.last_turn_second(), second) {
            Ok(second) => {
                watcher.number(line, 'X', second, Limits::CONTEST.seconds);
                self.game.turns.push(Turn::new(second, side));
                Ok(())
            }
            Err(error) => watcher.invalid(line, error),
        }
    }

    #[inline(always)]
    fn number(&mut self, expected: Expected) -> Result<Number, Box<ReadError>> {
        let word = self.words.peek()?;
        let Token::Number(value) = word.token else { return Err(self.misplaced(word, expected)) };
        self.words.take(word);
        Ok(Number { value, line: word.line })
    }

    #[cold]
    fn misplaced(&self, word: Word, expected: Expected) -> Box<ReadError> {
        match word.token {
            Token::End => Fault::CutShort { expected }.at(word.line),
            _ => Fault::Unexpected { expected, found: self.words.text(word) }.at(word.line),
        }
    }
}

/// Outside `Fields`, so that it is compiled once for each set of vectors, not again for each source.
#[inline(never)]
fn take_in_bulk(
    vectors: Vectors,
    text: &[u8],
    list: List,
    wanted: usize,
    game: &mut Game,
    found: &mut bulk::WordEnds,
) -> Option<bulk::Progress> {
    dispatch!(vectors.level, simd => match (bulk::scan(simd, text, wanted, found), list) {
        (Some(done), List::Apples) => bulk::take_apples(simd, game, found, done.pairs).then_some(done),
        (Some(done), List::Turns) => bulk::take_turns(simd, game, found, done.pairs).then_some(done),
        (None, List::Apples) => None,
        (None, List::Turns) => long_seconds::take(simd, &text[bulk::CONTEXT..], wanted, game),
    })
}

#[inline(never)]
fn drop_repeated_apples(vectors: Vectors, repeats: &mut Repeats, game: &mut Game) {
    dispatch!(vectors.level, _simd => repeats.keep_first_of_each(game.size, &mut game.apples));
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::read::audit::Strict;

    /// Reading by word gives the same game, only slowly, so no other test would notice.
    #[test]
    fn reading_in_bulk_starts_again_after_an_odd_line() {
        let turns = String::from_iter((2..=100).map(|second| format!("{second} D\n")));
        let text = format!("9\n0\n100\n1\u{a0}D\n{turns}{}", "#".repeat(99));
        let mut fields = Fields::new(text.as_bytes(), Vectors::widest());
        fields.read_game(&mut Strict).unwrap();
        assert_eq!(
            &fields.found[0].to_le_bytes(),
            format!("D\n{}", LINES_BEFORE_RETRY + 1).as_bytes()
        );
    }
}
