//! The head's way from the start to a wall, as straight runs. Apples and the body play no part.

use super::{Cause, Outcome};
use crate::{Cell, Side, Turn};

/// Every turn is a quarter, so the runs take the two axes by turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Axis {
    /// Along a row.
    Across,
    /// Along a column.
    Down,
}

impl Axis {
    pub const BOTH: [Self; 2] = [Self::Across, Self::Down];

    #[inline(always)]
    pub fn other(self) -> Self {
        match self {
            Self::Across => Self::Down,
            Self::Down => Self::Across,
        }
    }
}

/// A straight piece of the route. It includes both ends, so neighbours share their corner.
#[derive(Clone, Copy, Debug)]
pub struct Run {
    pub axis: Axis,
    /// The row of a run across, the column of a run down.
    pub line: i32,
    pub from: i32,
    pub to: i32,
    /// The second at which the head is on `from`.
    pub start: u64,
}

impl Run {
    #[inline(always)]
    pub fn steps(self) -> u32 {
        self.from.abs_diff(self.to)
    }

    /// The lower end and the higher end.
    #[inline(always)]
    pub fn span(self) -> (usize, usize) {
        (self.from.min(self.to) as usize, self.from.max(self.to) as usize)
    }

    /// The run as far as its first `steps` moves.
    #[inline(always)]
    pub fn cut(self, steps: u32) -> Self {
        Self { to: self.from + (self.to - self.from).signum() * steps as i32, ..self }
    }

    #[inline(always)]
    pub fn cell_at(self, position: i32) -> Cell {
        match self.axis {
            Axis::Across => Cell::new(self.line as u16, position as u16),
            Axis::Down => Cell::new(position as u16, self.line as u16),
        }
    }

    #[inline(always)]
    pub fn last_cell(self) -> Cell {
        self.cell_at(self.to)
    }
}

/// Yields the runs in order. The last one stops short of the wall, and may have no steps.
#[derive(Clone, Debug)]
pub struct Route<'game> {
    turns: std::slice::Iter<'game, Turn>,
    size: i64,
    /// The head's place along each axis: its column, then its row.
    head: [i64; 2],
    /// 1 if the next run goes to higher rows or columns, else -1.
    direction: i64,
    second: u64,
    wall: Option<Cell>,
}

impl<'game> Route<'game> {
    #[inline(always)]
    pub fn new(size: u16, turns: &'game [Turn]) -> Self {
        let (turns, size) = (turns.iter(), size.into());
        Self { turns, size, head: [1, 1], direction: 1, second: 0, wall: None }
    }

    /// The next run. The caller names its axis, so that the compiler knows it.
    #[inline(always)]
    pub fn advance(&mut self, axis: Axis) -> Run {
        let (from, line) = (self.head[axis as usize], self.head[axis.other() as usize]);
        let run = Run { axis, line: line as i32, from: from as i32, to: 0, start: self.second };
        if let Some(turn) = self.turns.next() {
            let to = from + self.direction * (turn.second() - self.second) as i64;
            if ((to - 1) as u64) < self.size as u64 {
                (self.head[axis as usize], self.second) = (to, turn.second());
                // Right turns: right to down and left to up keep the sign; the other two flip it.
                let flips = (turn.side() == Side::Right) == (axis == Axis::Down);
                self.direction =
                    std::hint::select_unpredictable(flips, -self.direction, self.direction);
                return Run { to: to as i32, ..run };
            }
        }
        let to = if self.direction == 1 { self.size } else { 1 };
        self.second += to.abs_diff(from);
        self.wall = Some(run.cell_at((to + self.direction) as i32));
        Run { to: to as i32, ..run }
    }

    /// The runs that are left, for callers off the hot path. The first of them must go across.
    pub fn runs(mut self) -> impl Iterator<Item = Run> {
        let axes = Axis::BOTH.into_iter().cycle();
        axes.map_while(move |axis| (!self.has_ended()).then(|| self.advance(axis)))
    }

    pub fn size(&self) -> u16 {
        self.size as u16
    }

    /// The second at the end of the runs so far.
    #[inline(always)]
    pub fn second(&self) -> u64 {
        self.second
    }

    #[inline(always)]
    pub fn has_ended(&self) -> bool {
        self.wall.is_some()
    }

    /// The outcome for a snake that lives to the end of the route.
    #[inline(always)]
    pub fn crash(&self, length: u32) -> Outcome {
        let cell = self.wall.expect("the route has ended");
        Outcome { second: self.second + 1, cause: Cause::Wall, cell, length }
    }
}
