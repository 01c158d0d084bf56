//! The part of a long body that is too far behind the head to scan.
//!
//! Runs near the head are scanned, and so are those that the tail may leave during the batch. The
//! ones between are sure to stay body, so their times do not matter, and an index answers for all of
//! them at once.

use std::ops::Range;

use super::crossings::Crossings;
use super::ring::{FIRST, Ring};

/// Runs before a batch that are never indexed. Contest games have no more than this.
const NEAR: usize = 64;
/// The run just before shares a corner, and the one before that is parallel.
const NEAREST_THREAT: usize = 3;

#[derive(Clone, Debug, Default)]
pub struct FarBody {
    /// No run before this one is body.
    oldest: usize,
    indexed: Range<usize>,
    crossings: Crossings,
}

impl FarBody {
    /// Brings the index up to date for a batch that the snake begins at this length.
    #[inline(always)]
    pub fn update(&mut self, ring: &Ring, batch: Range<usize>, length: u32, size: u16) {
        let near = (batch.start - NEAR).max(FIRST);
        self.oldest = self.oldest.max(FIRST);
        if ring.seconds_between(near, batch.start) >= length {
            self.oldest = near;
        }
        while self.oldest < near && ring.seconds_between(self.oldest + 1, batch.start) >= length {
            self.oldest += 1;
        }
        let stays = |&number: &usize| ring.seconds_between(number, batch.end) <= length;
        let wanted = (self.oldest..near).find(stays).unwrap_or(near)..near;
        if !wanted.is_empty() {
            self.crossings.reshape(size.into());
        }
        self.set_indexed(ring, wanted);
    }

    #[inline(always)]
    pub fn clear(&mut self, ring: &Ring) {
        self.set_indexed(ring, 0..0);
        self.oldest = 0;
    }

    #[inline(always)]
    fn set_indexed(&mut self, ring: &Ring, wanted: Range<usize>) {
        let held = std::mem::replace(&mut self.indexed, wanted.clone());
        for (these, those) in [(&held, &wanted), (&wanted, &held)] {
            let before = these.start..these.end.min(those.start);
            let after = these.start.max(those.end)..these.end;
            before.chain(after).for_each(|number| self.crossings.flip(ring.run(number, number)));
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
            if self.crossings.any(ring.run(number, number)) {
                return true;
            }
        }
        false
    }
}

/// Scanning too much is never wrong, only quadratic, so no other test would notice it.
#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::ring::{BATCH, LANES, staircase};
    use crate::engine::route::Route;

    /// What the first runs of the fifth batch scan, as a snake of this length on runs of one step.
    fn scanned_at(length: u32) -> [Range<usize>; 2] {
        let (game, mut ring, mut far_body) = (staircase(500), Ring::default(), FarBody::default());
        let mut route = Route::new(game.size(), game.turns());
        ring.restart(&game);
        for _ in 0..5 {
            let batch = ring.lay_out(&mut route);
            far_body.update(&ring, batch, length, game.size());
        }
        let first = FIRST + 4 * BATCH;
        far_body.distances_to_scan(&ring, first..first + LANES)
    }

    #[test]
    fn only_the_runs_near_the_head_and_near_the_tail_are_scanned() {
        assert_eq!(scanned_at(10), [3..NEAR + LANES, 0..0]);
        assert_eq!(scanned_at(100), [3..100 + LANES, 0..0]);
        assert_eq!(scanned_at(400), [3..NEAR + LANES, 400 - BATCH..400 + LANES]);
    }
}
