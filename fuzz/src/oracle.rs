//! The right answer to a game, from the oracles alone.

use snake_core::{Cause, Cell, Game, Outcome};
use snake_reference::{Crash, Final, Input, Program, bit_board, for_loop};

/// The most seconds that are played one at a time.
const MOST_SECONDS: u64 = 100_000_000;
/// The transcriptions fill a grid and look up every second in a map, so they get games up to these.
const TRANSCRIBED_SIZE: u16 = 600;
const TRANSCRIBED_SECONDS: u64 = 100_000;

/// The snake, head first, and the apples that are left, in the game's order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Board {
    pub body: Vec<Cell>,
    pub apples: Vec<Cell>,
}

/// What the oracles know of a game.
#[derive(Clone, Debug)]
pub struct Truth {
    /// How it ends.
    pub outcome: Outcome,
    /// The board at the end, and for a transcribed game at a second on the way.
    pub(crate) boards: Vec<(u64, Board)>,
}

/// A game in the reference's own terms.
pub fn input_of(game: &Game) -> Input {
    let apples = game.apples().iter().map(|apple| (apple.row().into(), apple.column().into()));
    let turns = game.turns().iter().map(|turn| (turn.second(), turn.side().letter()));
    Input { n: game.size().into(), apples: apples.collect(), turns: turns.collect() }
}

impl Truth {
    /// `None` if the game lasts over 10⁸ seconds.
    ///
    /// # Panics
    ///
    /// If the oracles disagree with one another.
    pub fn of(game: &Game) -> Option<Self> {
        Self::within(game, MOST_SECONDS)
    }

    pub(crate) fn within(game: &Game, most_seconds: u64) -> Option<Self> {
        let input = input_of(game);
        let end = bit_board::run(&input, most_seconds)?;
        let (cause, (row, column)) = match end.crash {
            Crash::Wall(row, column) => (Cause::Wall, (row, column)),
            Crash::Body(row, column) => (Cause::Body, (row, column)),
        };
        let (second, length) = (end.second, end.snake.len() as u32);
        let outcome = Outcome { second, cause, cell: cell_at((row, column)), length };
        let mut boards = vec![(second, board(game, &end.snake, |apple| end.apples.has(apple)))];

        if game.size() <= TRANSCRIBED_SIZE && second <= TRANSCRIBED_SECONDS {
            let board_of = |theirs: &Final| {
                let has_apple = |(row, column)| theirs.has_apple(row as usize, column as usize);
                board(game, &theirs.snake, has_apple)
            };
            // `for-loop` stops at its sentinel, and searches the whole snake at every move.
            let ends = |program: &Program| {
                *program != Program::ForLoop
                    || second <= for_loop::SENTINEL && second * u64::from(length) < 2_000_000
            };
            for program in Program::ALL.into_iter().filter(ends) {
                let theirs = program.run(&input);
                let agrees = (theirs.second, theirs.crash) == (second, Some(end.crash));
                assert!(
                    agrees && board_of(&theirs) == boards[0].1,
                    "{program:?} differs on\n{game}"
                );
            }
            // Any second will do, as long as the same game always gets the same one.
            let moment = (game.item_count() as u64 + 1) * 7_919 % second;
            boards
                .push((moment, board_of(&Program::Rotate.run_until(&input, |now| now == moment))));
        }
        Some(Self { outcome, boards })
    }

    /// The law for games too long to play: whole laps of a circuit that the snake fits, put in
    /// before it eats again, delay the end by exactly their length.
    pub(crate) fn delayed(mut self, seconds: u64) -> Self {
        if seconds > 0 {
            self.outcome.second += seconds;
            self.boards.truncate(1);
            self.boards[0].0 += seconds;
        }
        self
    }
}

fn cell_at((row, column): (i32, i32)) -> Cell {
    Cell::new((row + 1) as u16, (column + 1) as u16)
}

fn board<'a>(
    game: &Game,
    snake: impl IntoIterator<Item = &'a (i32, i32), IntoIter: DoubleEndedIterator>,
    has_apple: impl Fn((i32, i32)) -> bool,
) -> Board {
    let is_left =
        |apple: &Cell| has_apple((i32::from(apple.row()) - 1, i32::from(apple.column()) - 1));
    let apples = game.apples().iter().copied().filter(is_left).collect();
    Board { body: snake.into_iter().rev().copied().map(cell_at).collect(), apples }
}
