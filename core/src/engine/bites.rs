//! Finding the first bite in a batch of runs.
//!
//! A run is compared only with runs of the other axis: those an odd number back. To reach a run
//! along its own line, the head must enter at one of its ends, and each end is a corner that a run
//! of the other axis shares.

use std::ops::Range;

use fearless_simd::prelude::*;

use super::apples::Apples;
use super::bit_grid::set_bits;
use super::far_body::FarBody;
use super::ring::{LANES, Ring};
use super::{Cause, Outcome};

pub struct Search<'a, A> {
    pub ring: &'a Ring,
    pub apples: &'a A,
    pub batch: Range<usize>,
    /// The second at which the batch starts.
    pub start: u64,
    /// The snake's length at the start of the batch, and at its end.
    pub length: u32,
    pub longest: u32,
}

impl<A> Search<'_, A> {
    #[inline(always)]
    pub fn first_bite<S: Simd>(&self, simd: S, far_body: &FarBody) -> Option<Outcome>
    where
        A: Apples<S>,
    {
        for first in self.batch.clone().step_by(LANES) {
            let runs = first..self.batch.end.min(first + LANES);
            let mut bite = None;
            for distances in far_body.distances_to_scan(self.ring, runs.clone()) {
                self.scan(simd, runs.clone(), distances, &mut bite);
            }
            if bite.is_some() {
                return bite;
            }
        }
        None
    }

    /// Compares up to sixteen runs with those at each distance behind them, and keeps the earliest bite.
    #[inline(always)]
    fn scan<S: Simd>(
        &self,
        simd: S,
        runs: Range<usize>,
        distances: Range<usize>,
        bite: &mut Option<Outcome>,
    ) where
        A: Apples<S>,
    {
        if distances.is_empty() {
            return;
        }
        let (in_use, longest) = ((1 << runs.len()) - 1, self.longest as i32);
        let new = self.ring.runs(simd, runs.start);
        let (low, high) = (new.from.min(new.to), new.from.max(new.to));
        for distance in (distances.start | 1..distances.end).step_by(2) {
            let old = self.ring.runs(simd, runs.start - distance);
            if (new.start - old.end).simd_lt(longest).to_bitmask() & in_use == 0 {
                return;
            }
            // Two runs cross if each one's line lies within the other's span.
            let crosses = old.line.clamp(low, high).simd_eq(old.line)
                & new.line.clamp(old.from.min(old.to), old.from.max(old.to)).simd_eq(new.line);
            let steps = (old.line - new.from).abs();
            let ages = (new.start + steps) - (old.start + (new.line - old.from).abs());
            for lane in set_bits((crosses & ages.simd_le(longest)).to_bitmask() & in_use) {
                std::hint::cold_path();
                // The snake may be shorter at the crossing than at the end of the batch.
                let (run, steps) =
                    (self.ring.run(runs.start + lane, self.batch.start), steps[lane] as u32);
                let elapsed = run.start as u32 + steps;
                let length = self.length + self.apples.eaten_before(elapsed);
                let second = self.start + u64::from(elapsed);
                if ages[lane] as u32 <= length && bite.is_none_or(|known| second < known.second) {
                    *bite = Some(Outcome {
                        second,
                        cause: Cause::Body,
                        cell: run.cut(steps).last_cell(),
                        length,
                    });
                }
            }
        }
    }
}
