//! Any number of apples, as a bitset for each row and each column: one masked test finds those on a run.

use std::ops::Range;

use fearless_simd::Simd;

use super::Apples;
use crate::engine::bit_grid::BitGrid;
use crate::engine::ring::Ring;
use crate::engine::route::{Axis, Run};
use crate::{Cell, Game};

#[derive(Clone, Debug, Default)]
pub struct Orchard {
    rows: BitGrid,
    columns: BitGrid,
    /// The seconds of the latest batch's meals, from its start, in order.
    meals: Vec<u32>,
}

impl Orchard {
    #[inline(always)]
    pub fn plant(&mut self, game: &Game) {
        self.rows.reshape(game.size().into(), game.size().into());
        self.columns.reshape(game.size().into(), game.size().into());
        for apple in game.apples() {
            self.rows.flip(apple.row().into(), apple.column().into());
            self.columns.flip(apple.column().into(), apple.row().into());
        }
    }

    /// Touches only the apples' own words, so a small game on a huge board stays cheap.
    #[inline(always)]
    pub fn clear(&mut self, game: &Game) {
        for apple in game.apples() {
            self.rows.wipe(apple.row().into(), apple.column().into());
            self.columns.wipe(apple.column().into(), apple.row().into());
        }
    }

    #[inline(always)]
    pub fn contains(&self, cell: Cell) -> bool {
        self.rows.any(cell.row().into(), (cell.column().into(), cell.column().into()))
    }

    /// Takes the apples off a run, and reports the steps to each.
    #[inline(always)]
    pub fn pick(&mut self, run: Run, mut found: impl FnMut(u32)) {
        let (along, crosswise) = match run.axis {
            Axis::Across => (&mut self.rows, &mut self.columns),
            Axis::Down => (&mut self.columns, &mut self.rows),
        };
        let line = run.line as usize;
        if along.any(line, run.span()) {
            along.drain(line, run.span(), |place| {
                crosswise.flip(place, line);
                found(run.from.abs_diff(place as i32));
            });
        }
    }
}

impl<S: Simd> Apples<S> for Orchard {
    #[inline(always)]
    fn eat(&mut self, _: S, ring: &Ring, batch: Range<usize>) -> u32 {
        let mut meals = std::mem::take(&mut self.meals);
        meals.clear();
        for number in batch.clone() {
            let (run, earlier) = (ring.run(number, batch.start), meals.len());
            self.pick(run, |steps| meals.push(run.start as u32 + steps));
            if run.to < run.from {
                meals[earlier..].reverse();
            }
        }
        self.meals = meals;
        self.meals.len() as u32
    }

    #[inline(always)]
    fn eaten_before(&self, elapsed: u32) -> u32 {
        self.meals.partition_point(|&meal| meal < elapsed) as u32
    }
}
