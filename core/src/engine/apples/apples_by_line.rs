//! Any board: each row and each column gets a bitset of its apples, and one masked test finds those
//! on a run.

use std::ops::Range;

use crate::engine::bit_grid::BitGrid;
use crate::engine::ring::Ring;
use crate::game::route::{Axis, Run};
use crate::{Cell, Game};

#[derive(Clone, Debug, Default)]
pub struct ApplesByLine {
    rows: BitGrid,
    columns: BitGrid,
    /// The seconds of the latest batch's meals, from its start, in order.
    meals: Vec<u32>,
}

impl ApplesByLine {
    #[inline(always)]
    pub fn fill(&mut self, game: &Game) {
        self.rows.reshape(game.size(), game.size());
        self.columns.reshape(game.size(), game.size());
        for apple in game.apples() {
            debug_assert!(
                !self.contains(*apple),
                "{apple} is repeated, or left from the last game"
            );
            self.rows.flip(apple.row(), apple.column());
            self.columns.flip(apple.column(), apple.row());
        }
    }

    /// Touches only the apples' own words, so a small game on a huge board stays cheap.
    #[inline(always)]
    pub fn clear(&mut self, game: &Game) {
        for apple in game.apples() {
            self.rows.wipe(apple.row(), apple.column());
            self.columns.wipe(apple.column(), apple.row());
        }
    }

    #[inline(always)]
    pub fn contains(&self, cell: Cell) -> bool {
        self.rows.any(cell.row(), (cell.column(), cell.column()))
    }

    /// Takes the apples off a run, and reports the steps to each.
    #[inline(always)]
    pub fn take(&mut self, run: Run, mut found: impl FnMut(u16)) {
        let (along, crosswise) = match run.axis {
            Axis::Horizontal => (&mut self.rows, &mut self.columns),
            Axis::Vertical => (&mut self.columns, &mut self.rows),
        };
        if along.any(run.line, run.span()) {
            along.drain(run.line, run.span(), |place| {
                crosswise.flip(place, run.line);
                found(run.from.abs_diff(place));
            });
        }
    }

    #[inline(always)]
    pub fn eat(&mut self, ring: &Ring, batch: Range<usize>) -> u32 {
        let mut meals = std::mem::take(&mut self.meals);
        meals.clear();
        for number in batch.clone() {
            let run = ring.run(number, batch.start);
            let earlier = meals.len();
            self.take(run, |steps| meals.push(run.start as u32 + u32::from(steps)));
            if run.to < run.from {
                meals[earlier..].reverse();
            }
        }
        debug_assert!(meals.is_sorted());
        self.meals = meals;
        self.meals.len() as u32
    }

    #[inline(always)]
    pub fn eaten_up_to(&self, run: Run) -> u32 {
        self.meals.partition_point(|&meal| u64::from(meal) <= run.start + u64::from(run.steps()))
            as u32
    }
}
