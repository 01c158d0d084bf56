//! A fourth oracle, for games too large for the transcriptions: the rules as the statement gives
//! them, a second at a time, on boards of one bit a cell.

use std::collections::VecDeque;

use crate::{Crash, Input};

/// How a game stands. Rows and columns count from 0.
pub struct Standing {
    /// The last second that was played.
    pub second: u64,
    /// What the head ran into in that second, if anything.
    pub crash: Option<Crash>,
    /// From tail to head.
    pub snake: VecDeque<(i32, i32)>,
    /// The apples that are left.
    pub apples: Board,
}

/// A set of cells.
pub struct Board {
    n: usize,
    bytes: Vec<u8>,
}

impl Board {
    fn new(n: i32) -> Self {
        let n = n as usize;
        Self { n, bytes: vec![0; n * n / 8 + 1] }
    }

    /// Whether the cell is in the set.
    pub fn has(&self, (row, column): (i32, i32)) -> bool {
        let place = row as usize * self.n + column as usize;
        self.bytes[place / 8] >> (place % 8) & 1 == 1
    }

    fn put(&mut self, cell: (i32, i32), is_in: bool) {
        if self.has(cell) != is_in {
            let place = cell.0 as usize * self.n + cell.1 as usize;
            self.bytes[place / 8] ^= 1 << (place % 8);
        }
    }
}

/// Plays a valid game to its end, or to the end of second `most`.
pub fn run(input: &Input, most: u64) -> Standing {
    let mut apples = Board::new(input.n);
    let mut body = Board::new(input.n);
    for &(row, column) in &input.apples {
        apples.put((row - 1, column - 1), true);
    }
    let mut turns = input.turns.iter().peekable();
    let mut head = (0, 0);
    let mut step = (0, 1);
    let mut snake = VecDeque::from([head]);
    body.put(head, true);

    for second in 1..=most {
        head = (head.0 + step.0, head.1 + step.1);
        if !(0..input.n).contains(&head.0) || !(0..input.n).contains(&head.1) {
            return Standing { second, crash: Some(Crash::Wall(head.0, head.1)), snake, apples };
        }
        if body.has(head) {
            return Standing { second, crash: Some(Crash::Body(head.0, head.1)), snake, apples };
        }
        snake.push_back(head);
        body.put(head, true);
        if apples.has(head) {
            apples.put(head, false);
        } else {
            body.put(snake.pop_front().expect("the head was just added"), false);
        }
        if let Some(&(_, letter)) = turns.next_if(|turn| turn.0 == second) {
            step = if letter == 'D' { (step.1, -step.0) } else { (-step.1, step.0) };
        }
    }
    Standing { second: most, crash: None, snake, apples }
}
