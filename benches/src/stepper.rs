//! The rival: one cell a second, as fast as that can be made.
//!
//! It has a flat byte grid, a power-of-two ring and a cursor into the turns. It allocates nothing,
//! clears only the cells that it touched, and indexes by masks, so no bounds are checked. Walls cost
//! nothing to put up: each run works out how far away its wall is. It takes only contest games.

use snake_core::{Cause, Cell, Outcome, Side, Turn};

const STRIDE: usize = 128;
const CELLS: usize = STRIDE * STRIDE;
const RING: usize = 128;

const EMPTY: u8 = 0;
const APPLE: u8 = 1;
const BODY: u8 = 2;

/// A solver that moves one cell a second.
pub struct Stepper {
    grid: [u8; CELLS],
    ring: [u16; RING],
}

impl Default for Stepper {
    fn default() -> Self {
        Self { grid: [EMPTY; CELLS], ring: [0; RING] }
    }
}

impl Stepper {
    /// Plays a game with N and K up to 126.
    pub fn solve(&mut self, size: u16, apples: &[Cell], turns: &[Turn]) -> Outcome {
        let slot =
            |cell: &Cell| (usize::from(cell.row()) * STRIDE + usize::from(cell.column())) % CELLS;
        for apple in apples {
            self.grid[slot(apple)] = APPLE;
        }
        let size = usize::from(size);
        let mut head = slot(&Cell::START);
        (self.grid[head], self.ring[0]) = (BODY, head as u16);
        // The head's place in the ring is the second, and the tail's is `tail`.
        let mut second = 0;
        let mut tail = 0;
        let mut heading = 0;
        let mut turns = turns.iter();

        let cause = 'game: loop {
            let step = [1, STRIDE, CELLS - 1, CELLS - STRIDE][heading];
            let row = head / STRIDE;
            let column = head % STRIDE;
            let last_safe = second + [size - column, size - row, column - 1, row - 1][heading];
            let turn = turns.next().filter(|turn| turn.second() <= last_safe as u64);
            let stop = turn.map_or(last_safe, |turn| turn.second() as usize);
            while second < stop {
                head = (head + step) % CELLS;
                let found = self.grid[head];
                if found == BODY {
                    break 'game Cause::Body;
                }
                second += 1;
                self.grid[head] = BODY;
                self.ring[second % RING] = head as u16;
                if found == EMPTY {
                    self.grid[usize::from(self.ring[tail % RING]) % CELLS] = EMPTY;
                    tail += 1;
                }
            }
            let Some(turn) = turn else {
                head = (head + step) % CELLS;
                break Cause::Wall;
            };
            heading = (heading + if turn.side() == Side::Right { 1 } else { 3 }) % 4;
        };

        for apple in apples {
            self.grid[slot(apple)] = EMPTY;
        }
        for place in tail..second + 1 {
            self.grid[usize::from(self.ring[place % RING]) % CELLS] = EMPTY;
        }
        let cell = Cell::new((head / STRIDE) as u16, (head % STRIDE) as u16);
        Outcome { second: second as u64 + 1, cause, cell, length: (second + 1 - tail) as u32 }
    }
}
