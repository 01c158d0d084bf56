//! The part of a long body that is too far behind the head to scan.
//!
//! Runs near the head are scanned, and so are those that the tail may leave during the batch. The
//! ones between are sure to stay body, so their times do not matter, and an index answers for all of
//! them at once.

use std::ops::Range;

use super::crossing_index::CrossingIndex;
use super::ring::{FIRST, Ring};
use super::{NEAREST_THREAT, Tuning};

#[derive(Clone, Debug, Default)]
pub struct FarBody {
    size: u16,
    near: usize,
    long_body: usize,
    /// No run before this one is body.
    oldest: usize,
    indexed: Range<usize>,
    index: CrossingIndex,
}

impl FarBody {
    #[inline(always)]
    pub fn restart(&mut self, size: u16, tuning: &Tuning) {
        debug_assert!(self.indexed.is_empty(), "the last game's runs are still indexed");
        self.size = size;
        self.near = tuning.near;
        self.long_body = tuning.long_body;
        self.oldest = FIRST;
    }

    /// Brings the index up to date for a batch that the snake begins at this length.
    #[inline(always)]
    pub fn update(&mut self, ring: &Ring, batch: Range<usize>, length: u32) {
        if batch.start <= FIRST + self.near {
            return;
        }
        let near = batch.start - self.near;
        if ring.seconds_between(near, batch.start) >= length {
            self.oldest = self.oldest.max(near);
        }
        while self.oldest < near && ring.seconds_between(self.oldest + 1, batch.start) >= length {
            self.oldest += 1;
        }
        // Once built, the index stays a while, or a body at the threshold would rebuild it each batch.
        let long_body = if self.indexed.is_empty() { self.long_body } else { self.long_body / 2 };
        let far = if near.saturating_sub(self.oldest) > long_body {
            self.oldest..near
        } else {
            near..near
        };
        let stays = |&number: &usize| ring.seconds_between(number, batch.end) <= length;
        self.set_indexed(ring, far.into_iter().find(stays).unwrap_or(near)..near);
    }

    #[inline(always)]
    pub fn clear(&mut self, ring: &Ring) {
        if !self.indexed.is_empty() {
            self.set_indexed(ring, 0..0);
        }
    }

    fn set_indexed(&mut self, ring: &Ring, wanted: Range<usize>) {
        if !wanted.is_empty() {
            self.index.reshape(self.size);
        }
        let held = std::mem::replace(&mut self.indexed, wanted.clone());
        for (these, those, is_added) in [(&held, &wanted, false), (&wanted, &held, true)] {
            let before = these.start..these.end.min(those.start);
            let after = these.start.max(those.end)..these.end;
            for number in before.chain(after) {
                self.index.set(ring.run(number, number), is_added);
            }
        }
    }

    /// A scan stops at old runs by itself only while its 16-bit times do not wrap round. Where they
    /// do, this finds the tail for it.
    #[inline(always)]
    pub fn pass_old_runs(&mut self, ring: &Ring, runs: Range<usize>, longest: u32) {
        if ring.seconds_between(self.oldest, runs.end) > u16::MAX.into() {
            while self.oldest < runs.start
                && ring.seconds_between(self.oldest + 1, runs.start) >= longest
            {
                self.oldest += 1;
            }
        }
    }

    /// How far back to look from these runs: two stretches, with the indexed runs between them.
    #[inline(always)]
    pub fn distances_to_scan(&self, ring: &Ring, runs: Range<usize>) -> [Range<usize>; 2] {
        let to_oldest = runs.end - self.oldest;
        // Crossing an indexed run is fatal, so those are scanned at most once in a game.
        if self.indexed.is_empty() || self.is_crossed(ring, runs.clone()) {
            return [NEAREST_THREAT..to_oldest, 0..0];
        }
        [NEAREST_THREAT..runs.end - self.indexed.end, runs.start - self.indexed.start..to_oldest]
    }

    #[inline(always)]
    fn is_crossed(&self, ring: &Ring, runs: Range<usize>) -> bool {
        for number in runs {
            if self.index.is_crossed_by(ring.run(number, number)) {
                return true;
            }
        }
        false
    }
}

/// Scanning too much is never wrong, only quadratic, so no other test would notice it.
#[cfg(test)]
mod tests {
    use fearless_simd::{Level, dispatch};

    use super::*;
    use crate::engine::ring::{BATCH, LANES};
    use crate::game::route::Route;
    use crate::{Side, Turn};

    /// How many distances a snake of this length scans, far down a staircase of single steps.
    fn scanned_at(length: u32) -> usize {
        let sides = [Side::Right, Side::Left].into_iter().cycle();
        let turns = Vec::from_iter((1..9_000).zip(sides).map(|(at, side)| Turn::new(at, side)));
        let mut route = Route::new(10_000, &turns);
        let mut ring = Ring::default();
        let mut far_body = FarBody::default();
        let mut batch = 0..0;
        ring.restart(length as usize, &Tuning::USUAL);
        far_body.restart(10_000, &Tuning::USUAL);
        for _ in 0..60 {
            batch = dispatch!(Level::new(), simd => ring.lay_out(simd, &mut route));
            far_body.update(&ring, batch.clone(), length);
        }
        let scanned = far_body.distances_to_scan(&ring, batch.start..batch.start + LANES);
        scanned.iter().map(Range::len).sum()
    }

    #[test]
    fn only_the_runs_near_the_head_and_near_the_tail_are_scanned() {
        assert!(scanned_at(10) <= BATCH && scanned_at(500) <= 500 + LANES);
        assert!(scanned_at(2_000) <= 2 * BATCH && scanned_at(7_000) <= 2 * BATCH);
    }
}
