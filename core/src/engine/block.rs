//! Thirty-two consecutive runs, stored so that one vector test compares a run with sixteen.
//!
//! Only runs of the other axis need a test. To reach a run along its own line, the head must enter
//! at one of its ends, and each end is a corner that a run of the other axis shares.

use fearless_simd::{i32x16, prelude::*};

use super::route::{Axis, Route, Run};

/// Runs of each axis in a block.
const LANES: usize = 16;

/// Runs in a full block.
pub const RUNS: usize = 2 * LANES;

#[derive(Clone, Debug, Default)]
pub struct Block {
    /// The second at which the first run starts.
    pub start: u64,
    /// For each axis, where its runs start and end: run `k` goes from entry `k` to entry `k + 1`.
    /// These are also the lines of the other axis's runs.
    corners: [[i32; LANES + 1]; 2],
    /// For each axis, when its runs start, in seconds after `start`.
    offsets: [[i32; LANES]; 2],
}

impl Block {
    /// The offset of an unused lane: so far in the future that it is never body.
    const UNUSED: i32 = 1 << 30;

    /// Takes the next runs of a route, and returns how many.
    #[inline(always)]
    pub fn fill(&mut self, route: &mut Route<'_>) -> usize {
        self.start = route.second();
        self.offsets = [[Self::UNUSED; LANES]; 2];
        for lane in 0..LANES {
            let across = route.advance(Axis::Across);
            if lane == 0 {
                (self.corners[0][0], self.corners[1][0]) = (across.from, across.line);
            }
            self.store(lane, across);
            if route.has_ended() {
                return 2 * lane + 1;
            }
            self.store(lane, route.advance(Axis::Down));
            if route.has_ended() {
                return 2 * lane + 2;
            }
        }
        RUNS
    }

    #[inline(always)]
    fn store(&mut self, lane: usize, run: Run) {
        self.corners[run.axis as usize][lane + 1] = run.to;
        self.offsets[run.axis as usize][lane] = (run.start - self.start) as i32;
    }

    #[inline(always)]
    fn lines(&self, axis: Axis) -> &[i32] {
        &self.corners[axis.other() as usize][axis as usize..][..LANES]
    }

    #[inline(always)]
    pub fn run(&self, axis: Axis, lane: usize) -> Run {
        let corners = &self.corners[axis as usize];
        let start = self.start + self.offsets[axis as usize][lane] as u64;
        Run {
            axis,
            line: self.lines(axis)[lane],
            from: corners[lane],
            to: corners[lane + 1],
            start,
        }
    }

    /// The runs of a full block.
    pub fn runs(&self) -> impl Iterator<Item = Run> {
        (0..LANES).flat_map(|lane| Axis::BOTH.map(|axis| self.run(axis, lane)))
    }

    /// Reports where `run` crosses a cell that this block entered at most `max_age` seconds before:
    /// the steps along `run`, and the cell's age.
    #[inline(always)]
    pub fn crossings<S: Simd>(
        &self,
        simd: S,
        run: Run,
        max_age: u32,
        mut found: impl FnMut(u32, u32),
    ) {
        let axis = run.axis.other();
        let lines = i32x16::from_slice(simd, self.lines(axis));
        let from = i32x16::from_slice(simd, &self.corners[axis as usize][..LANES]);
        let to = i32x16::from_slice(simd, &self.corners[axis as usize][1..]);
        let offsets = i32x16::from_slice(simd, &self.offsets[axis as usize]);

        let line = i32x16::splat(simd, run.line);
        let (low, high) = run.span();
        let crosses = lines.max(low as i32).min(high as i32).simd_eq(lines)
            & from.min(to).simd_le(line)
            & from.max(to).simd_ge(line);

        let steps = (lines - run.from).abs();
        let entered = offsets + (line - from).abs();
        let ages = steps - entered + (run.start - self.start) as i32;
        // An age of 0 or less is this run's own corner, or a run that is still to come.
        let is_recent = ages.simd_gt(0) & ages.simd_le(max_age as i32);

        let mut lanes = (crosses & is_recent).to_bitmask();
        while lanes != 0 {
            let lane = lanes.trailing_zeros() as usize;
            found(steps[lane] as u32, ages[lane] as u32);
            lanes &= lanes - 1;
        }
    }
}
