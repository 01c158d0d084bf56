//! The right answer to a game, from the oracles alone.

use snake_core::{Cause, Cell, Game, Outcome};
use snake_reference::bit_board::Standing;
use snake_reference::{Crash, Final, Input, Program, bit_board, for_loop};

use crate::laps::Shortened;

/// A game whose turns all come by this second keeps its laps, as every contest game does.
const PLAYED_WHOLE: u64 = 20_000;
/// The most seconds that are played one at a time.
const MOST_SECONDS: u64 = 100_000_000;
/// The transcriptions fill a grid and look up every second in a map, so they get games up to these.
const TRANSCRIBED_SIZE: u16 = 600;
const TRANSCRIBED_SECONDS: u64 = 100_000;

/// The snake, head first, and the apples that are left, in the game's order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Pieces {
    pub body: Vec<Cell>,
    pub apples: Vec<Cell>,
}

/// The board after a second.
#[derive(Clone, Debug)]
pub(crate) struct Moment {
    pub second: u64,
    pub board: Pieces,
}

/// What the oracles know of a game.
#[derive(Clone, Debug)]
pub struct Truth {
    /// How it ends.
    pub outcome: Outcome,
    /// The end, and a second on the way.
    pub(crate) moments: [Moment; 2],
}

/// A game in the reference's own terms.
pub fn input_of(game: &Game) -> Input {
    let apples = game.apples().iter().map(|apple| (apple.row().into(), apple.column().into()));
    let turns = game.turns().iter().map(|turn| (turn.second(), turn.side().letter()));
    Input { n: game.size().into(), apples: apples.collect(), turns: turns.collect() }
}

impl Truth {
    /// `None` if the game lasts over 10⁸ seconds, not counting laps that only repeat.
    ///
    /// # Panics
    ///
    /// If the oracles disagree with one another.
    pub fn of(game: &Game) -> Option<Self> {
        Self::within(game, MOST_SECONDS)
    }

    pub(crate) fn within(game: &Game, most_seconds: u64) -> Option<Self> {
        if game.last_turn_second() <= PLAYED_WHOLE {
            return Self::played(game, most_seconds);
        }
        let shortened = Shortened::of(game);
        let mut truth = Self::played(&shortened.game, most_seconds)?;
        truth.outcome.second = shortened.real_second(truth.outcome.second);
        for moment in &mut truth.moments {
            moment.second = shortened.real_second(moment.second);
        }
        Some(truth)
    }

    /// Plays every second, without the law of laps.
    pub fn played(game: &Game, most_seconds: u64) -> Option<Self> {
        let input = input_of(game);
        let end = bit_board::run(&input, most_seconds);
        let (cause, cell) = match end.crash? {
            Crash::Wall(row, column) => (Cause::Wall, cell_at((row, column))),
            Crash::Body(row, column) => (Cause::Body, cell_at((row, column))),
        };
        let outcome = Outcome { second: end.second, cause, cell, length: end.snake.len() as u32 };
        let moment_of = |standing: &Standing| Moment {
            second: standing.second,
            board: board(game, &standing.snake, |apple| standing.apples.has(apple)),
        };
        let last = moment_of(&end);

        // Any second will do, as long as the same game always gets the same one.
        let second = (game.item_count() as u64 + 1) * 1_000_000_007 % end.second;
        if game.size() > TRANSCRIBED_SIZE || end.second > TRANSCRIBED_SECONDS {
            return Some(Self {
                outcome,
                moments: [last, moment_of(&bit_board::run(&input, second))],
            });
        }
        let board_of = |theirs: &Final| {
            board(game, &theirs.snake, |(row, column)| {
                theirs.has_apple(row as usize, column as usize)
            })
        };
        // `for-loop` stops at its sentinel, and searches the whole snake at every move.
        let suits_for_loop =
            end.second <= for_loop::SENTINEL && end.second * u64::from(outcome.length) < 2_000_000;
        for program in Program::ALL
            .into_iter()
            .filter(|&program| suits_for_loop || program != Program::ForLoop)
        {
            let theirs = program.run(&input);
            let agrees = theirs.second == end.second
                && theirs.crash == end.crash
                && board_of(&theirs) == last.board;
            assert!(agrees, "{program:?} differs on\n{game}");
        }
        let board = board_of(&Program::Rotate.run_until(&input, |now| now == second));
        Some(Self { outcome, moments: [last, Moment { second, board }] })
    }
}

fn cell_at((row, column): (i32, i32)) -> Cell {
    Cell::new((row + 1) as u16, (column + 1) as u16)
}

fn board<'a>(
    game: &Game,
    snake: impl IntoIterator<Item = &'a (i32, i32), IntoIter: DoubleEndedIterator>,
    has_apple: impl Fn((i32, i32)) -> bool,
) -> Pieces {
    let is_left =
        |apple: &Cell| has_apple((i32::from(apple.row()) - 1, i32::from(apple.column()) - 1));
    let apples = game.apples().iter().copied().filter(is_left).collect();
    Pieces { body: snake.into_iter().rev().copied().map(cell_at).collect(), apples }
}
