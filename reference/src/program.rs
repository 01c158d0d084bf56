use std::collections::VecDeque;

use crate::{Input, for_loop, rotate, while_loop};

/// One of the three transcriptions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Program {
    /// See [`while_loop`].
    WhileLoop,
    /// See [`for_loop`].
    ForLoop,
    /// See [`rotate`].
    Rotate,
}

impl Program {
    /// All three, in the order of the posts.
    pub const ALL: [Self; 3] = [Self::WhileLoop, Self::ForLoop, Self::Rotate];

    /// The name that reports and benchmarks use.
    pub fn name(self) -> &'static str {
        match self {
            Self::WhileLoop => "while-loop",
            Self::ForLoop => "for-loop",
            Self::Rotate => "rotate",
        }
    }

    /// Plays to the end.
    pub fn run(self, input: &Input) -> Final {
        self.run_until(input, |_| false)
    }

    /// Plays to the end, or until `pause` accepts the number of seconds played.
    pub fn run_until(self, input: &Input, pause: impl Fn(u64) -> bool) -> Final {
        match self {
            Self::WhileLoop => while_loop::run(input, pause),
            Self::ForLoop => for_loop::run(input, pause),
            Self::Rotate => rotate::run(input, pause),
        }
    }
}

/// What the head ran into, as a row and a column counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Crash {
    /// A cell off the board.
    Wall(i32, i32),
    /// A cell of the snake.
    Body(i32, i32),
}

/// A program's variables when it stops.
#[derive(Clone, Debug)]
pub struct Final {
    /// What the program prints.
    pub second: u64,
    /// `None` if the program was paused, or gave up.
    pub crash: Option<Crash>,
    /// From tail to head, counted from 0.
    pub snake: VecDeque<(i32, i32)>,
    pub(crate) board: Vec<Vec<u8>>,
    pub(crate) apple_mark: u8,
}

impl Final {
    /// Whether the board still shows an apple at this row and column, counted from 0.
    pub fn has_apple(&self, row: usize, column: usize) -> bool {
        self.board[row][column] == self.apple_mark
    }
}
