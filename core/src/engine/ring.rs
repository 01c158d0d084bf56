//! The latest runs, in a ring buffer that vectors can read from any place.
//!
//! A run is stored as two numbers: where it ends along its axis, and when. The rest comes from its
//! neighbours: it starts where the run two before it ended, on the line where the last one did.

use std::ops::Range;

use fearless_simd::{i32x16, prelude::*};

use super::route::{Axis, Route, Run};
use crate::Game;

/// Runs in a vector.
pub const LANES: usize = 16;
/// Runs laid out at a time.
pub const BATCH: usize = 128;
/// The number of a game's first run. Before it stand runs too old to be body.
pub const FIRST: usize = BATCH;
/// Entries that describe a vector of runs. As many from the ring's start are repeated at its end.
const WINDOW: usize = LANES + 2;

#[derive(Clone, Debug, Default)]
pub struct Ring {
    places: Vec<i32>,
    /// These wrap round. Only their differences are used, and those are far smaller.
    seconds: Vec<i32>,
    /// The ring's length for this game, a power of two, less one.
    mask: usize,
    next: usize,
}

/// Sixteen consecutive runs.
pub struct Runs<S: Simd> {
    pub from: i32x16<S>,
    pub line: i32x16<S>,
    pub to: i32x16<S>,
    pub start: i32x16<S>,
    pub end: i32x16<S>,
}

impl Ring {
    #[inline(always)]
    pub fn restart(&mut self, game: &Game) {
        // A run has at least one cell, so the apples bound the runs in the body. Add the batch being
        // laid out, one that is yet to leave the index, and the lanes that look past the tail.
        let slots = (game.apples().len() + 3 * BATCH).next_power_of_two();
        if self.places.len() < slots + WINDOW {
            (self.places, self.seconds) = (vec![0; slots + WINDOW], vec![0; slots + WINDOW]);
        }
        (self.mask, self.next) = (slots - 1, FIRST);
        self.seconds[..FIRST].fill(i32::MIN / 2);
        self.seconds[FIRST - 1] = 0;
        self.places[FIRST - 2..FIRST].fill(1);
    }

    /// Adds the route's next runs, and returns their numbers.
    #[inline(never)]
    pub fn lay_out(&mut self, caller: &mut Route<'_>) -> Range<usize> {
        // A copy lives in registers.
        let mut route = caller.clone();
        let (first, slot) = (self.next, self.next & self.mask);
        let (places, seconds) =
            (&mut self.places[slot..][..BATCH], &mut self.seconds[slot..][..BATCH]);
        let mut count = 0;
        'batch: while count < BATCH - 1 {
            for axis in Axis::BOTH {
                places[count] = route.advance(axis).to;
                seconds[count] = route.second() as i32;
                count += 1;
                if route.has_ended() {
                    break 'batch;
                }
            }
        }
        *caller = route;
        if slot == 0 {
            self.places.copy_within(..WINDOW, self.mask + 1);
            self.seconds.copy_within(..WINDOW, self.mask + 1);
        }
        self.next += count;
        first..self.next
    }

    /// The seconds from the start of one run to the start of a later one.
    #[inline(always)]
    pub fn seconds_between(&self, earlier: usize, later: usize) -> u32 {
        let start = |number: usize| self.seconds[(number - 1) & self.mask];
        start(later).wrapping_sub(start(earlier)) as u32
    }

    /// A run, with its start counted from that of run `origin`.
    #[inline(always)]
    pub fn run(&self, number: usize, origin: usize) -> Run {
        let places = &self.places[(number - 2) & self.mask..][..3];
        let start = self.seconds_between(origin, number).into();
        Run { axis: Axis::BOTH[number % 2], from: places[0], line: places[1], to: places[2], start }
    }

    /// The runs from `first` on. Lanes past the newest run hold rubbish.
    #[inline(always)]
    pub fn runs<S: Simd>(&self, simd: S, first: usize) -> Runs<S> {
        let slot = (first - 2) & self.mask;
        let (places, seconds) = (&self.places[slot..][..WINDOW], &self.seconds[slot..][..WINDOW]);
        Runs {
            from: i32x16::from_slice(simd, &places[..LANES]),
            line: i32x16::from_slice(simd, &places[1..][..LANES]),
            to: i32x16::from_slice(simd, &places[2..]),
            start: i32x16::from_slice(simd, &seconds[1..][..LANES]),
            end: i32x16::from_slice(simd, &seconds[2..]),
        }
    }
}

/// A game of a thousand runs of one step, down the diagonal.
#[cfg(test)]
pub fn staircase(apples: u16) -> Game {
    use crate::{Cell, Side, Turn};
    let turns = (1..1_000).zip([Side::Right, Side::Left].into_iter().cycle());
    let turns = turns.map(|(second, side)| Turn::new(second, side)).collect();
    Game::new(1_000, (1..=apples).map(|column| Cell::new(1_000, column)).collect(), turns).unwrap()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_ring_keeps_every_run_that_the_longest_snake_can_need() {
        // One ring for all, so that it has to grow.
        let mut ring = Ring::default();
        for game in (0..800).step_by(7).map(staircase) {
            let mut route = Route::new(game.size(), game.turns());
            let runs = Vec::from_iter(route.clone().runs());
            ring.restart(&game);
            while !route.has_ended() {
                let batch = ring.lay_out(&mut route);
                let oldest = batch.start.saturating_sub(game.apples().len() + 1 + BATCH + LANES);
                for number in oldest.max(FIRST)..batch.end {
                    assert_eq!(
                        ring.run(number, number).last_cell(),
                        runs[number - FIRST].last_cell()
                    );
                }
            }
        }
    }
}
