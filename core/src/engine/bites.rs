//! Finding the first bite in a batch of runs.
//!
//! A run is compared only with runs of the other axis: those an odd number back. To reach a run
//! along its own line, the head must enter at one of its ends, and each end is a corner that a run
//! of the other axis shares.
//!
//! The vectors know only the low 16 bits of each time. That can make a crossing seem younger than it
//! is, but never older, so they miss no bite, and each crossing that they flag is worked out exactly.

use std::ops::Range;

use fearless_simd::{prelude::*, u16x32};

use super::apples::Apples;
use super::bit_grid::set_bits;
use super::far_body::FarBody;
use super::ring::{LANES, Ring};
use crate::Cell;

pub struct BiteSearch<'a, 'apples> {
    pub ring: &'a Ring,
    pub apples: &'a mut Apples<'apples>,
    pub batch: Range<usize>,
    /// The snake's length at the start of the batch, and at its end.
    pub length: u32,
    pub longest: u32,
}

#[derive(Clone, Copy)]
pub struct Bite {
    /// Seconds from the start of the batch.
    pub elapsed: u32,
    pub cell: Cell,
    pub length: u32,
}

impl BiteSearch<'_, '_> {
    #[inline(always)]
    pub fn first_bite<S: Simd>(&mut self, simd: S, far_body: &mut FarBody) -> Option<Bite> {
        let mut bite = None;
        for first in self.batch.clone().step_by(LANES) {
            let runs = first..self.batch.end.min(first + LANES);
            far_body.pass_old_runs(self.ring, runs.clone(), self.longest);
            for distances in far_body.distances_to_scan(self.ring, runs.clone()) {
                self.scan(simd, runs.clone(), distances, &mut bite);
            }
            if bite.is_some() {
                break;
            }
        }
        bite
    }

    /// Compares a vector of runs with those at each distance behind them, and keeps the earliest bite.
    #[inline(always)]
    fn scan<S: Simd>(
        &mut self,
        simd: S,
        runs: Range<usize>,
        distances: Range<usize>,
        bite: &mut Option<Bite>,
    ) {
        if distances.is_empty() {
            return;
        }
        let mut in_use = (1 << runs.len()) - 1;
        let longest = u16::try_from(self.longest).unwrap_or(u16::MAX);
        let new = self.ring.runs(simd, runs.start);
        let low = new.from.min(new.to);
        let high = new.from.max(new.to);
        for distance in (distances.start | 1..distances.end).step_by(2) {
            let old = self.ring.runs(simd, runs.start - distance);
            let between = new.start - old.end;
            if between.simd_le(longest).to_bitmask() & in_use == 0 {
                return;
            }
            // Two runs cross unless one's line lies outside the other's span.
            let apart = low.simd_gt(old.line)
                | old.line.simd_gt(high)
                | old.from.min(old.to).simd_gt(new.line)
                | new.line.simd_gt(old.from.max(old.to));
            let crossings = !apart.to_bitmask() & in_use;
            if crossings == 0 {
                continue;
            }
            let steps: u16x32<S> =
                ((old.line - new.from).abs() + (new.line - old.to).abs()).bitcast();
            for lane in set_bits((between + steps).simd_le(longest).to_bitmask() & crossings) {
                let number = runs.start + lane;
                if self.try_crossing(simd, number, number - distance, bite) {
                    // Later runs cannot bite sooner.
                    in_use &= (2 << lane) - 1;
                    break;
                }
            }
        }
    }

    /// Keeps the place where a run crosses an older one, if it is a bite and the earliest so far.
    #[inline(always)]
    fn try_crossing<S: Simd>(
        &mut self,
        simd: S,
        number: usize,
        older: usize,
        bite: &mut Option<Bite>,
    ) -> bool {
        let run = self.ring.run(number, self.batch.start);
        let (old_line, old_end) = self.ring.line_and_end(older);
        let steps = run.from.abs_diff(old_line);
        let steps_before = old_end.abs_diff(run.line);
        let elapsed = run.start as u32 + u32::from(steps);
        let run = run.cut(steps);
        if bite.is_some_and(|known| known.elapsed <= elapsed) {
            return false;
        }
        let age = self.ring.seconds_between(older + 1, number) + u32::from(steps_before + steps);
        if age > self.longest {
            return false;
        }
        // The snake may be shorter at the crossing than at the end of the batch. A cell that has been
        // visited holds no apple, so the crossing itself adds nothing.
        let length =
            self.length + self.apples.eaten_up_to(simd, self.ring, self.batch.start, number, run);
        debug_assert!(length <= self.longest && age >= 4);
        if age <= length {
            *bite = Some(Bite { elapsed, cell: run.last_cell(), length });
        }
        age <= length
    }
}
