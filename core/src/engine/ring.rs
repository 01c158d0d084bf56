//! The latest runs, in a ring buffer that vectors can read from any place.
//!
//! A run is stored as two numbers: where it ends along its axis, and when. The rest comes from its
//! neighbours: it starts where the run two before it ended, on the line where the last one did.

use std::ops::Range;

use fearless_simd::{i16x32, prelude::*, u16x32};

use super::Tuning;
use super::layout::{LaidOut, advance_32};
use crate::Limits;
use crate::game::route::{Axis, Route, Run};

/// Runs in a vector.
pub const LANES: usize = 32;
/// The most runs that are laid out at a time.
pub const BATCH: usize = 128;
/// The number of a game's first run.
pub const FIRST: usize = BATCH;
/// Entries that describe a vector of runs. As many from the ring's start are repeated at its end.
const WINDOW: usize = LANES + 2;
/// The line and the place of the made-up runs before the first. It is wall, so nothing crosses them.
const NOWHERE: u16 = 0;
/// Their clock, half-way round from a game's start, so that a search soon finds them too old.
const LONG_AGO: u16 = 1 << 15;

const _: () = {
    assert!(FIRST >= WINDOW + 2 && FIRST.is_multiple_of(BATCH));
    // Places are compared as signed 16-bit numbers, and times are differences of 32-bit ones.
    let size = *Limits::ENGINE.size.end();
    let apples = *Limits::ENGINE.apples.end();
    assert!(size < i16::MAX as u64 && apples + 4 * BATCH as u64 * size < u32::MAX as u64);
};

#[derive(Clone, Debug, Default)]
pub struct Ring {
    places: Vec<u16>,
    /// These wrap round. Only their differences are used.
    seconds: Vec<u32>,
    /// The low halves of `seconds`, of which a vector holds twice as many.
    clocks: Vec<u16>,
    /// The ring's length for this game, a power of two, less one.
    mask: usize,
    batch: usize,
    vector_layout: bool,
    next: usize,
}

/// Consecutive runs, one in each lane.
pub struct Runs<S: Simd> {
    pub from: i16x32<S>,
    pub line: i16x32<S>,
    pub to: i16x32<S>,
    /// The low 16 bits of the seconds.
    pub start: u16x32<S>,
    pub end: u16x32<S>,
}

impl Ring {
    #[inline(always)]
    pub fn restart(&mut self, apples: usize, tuning: &Tuning) {
        // A run has at least one cell, so the apples bound the runs in the body. Add the batch being
        // laid out, one that is yet to leave the index, and the lanes that look past the tail.
        let slots = (apples + 3 * BATCH).next_power_of_two();
        if self.places.len() < slots + WINDOW {
            let length = slots + WINDOW;
            self.places = vec![0; length];
            self.seconds = vec![0; length];
            self.clocks = vec![0; length];
        }
        self.mask = slots - 1;
        self.batch = tuning.batch;
        self.next = FIRST;
        self.vector_layout = tuning.vector_layout;
        self.places[FIRST - 2 - WINDOW..FIRST - 2].fill(NOWHERE);
        self.clocks[FIRST - 1 - WINDOW..FIRST - 1].fill(LONG_AGO);
        // The last made-up run ends on the start at second 0.
        self.places[FIRST - 2..FIRST].fill(1);
        (self.seconds[FIRST - 1], self.clocks[FIRST - 1]) = (0, 0);
    }

    /// Adds the route's next runs, and returns their numbers.
    #[inline(always)]
    pub fn lay_out<S: Simd>(&mut self, simd: S, route: &mut Route<'_>) -> Range<usize> {
        let first = self.next;
        let slot = self.next & self.mask;
        let mut count = 0;
        while self.vector_layout
            && count + LANES <= self.batch
            && let start = route.second()
            && let Some(LaidOut { places, ends }) = advance_32(simd, route)
        {
            places.store_slice(&mut self.places[slot + count..][..LANES]);
            (ends + start as u16).store_slice(&mut self.clocks[slot + count..][..LANES]);
            let ((early, late), seconds) =
                (ends.widen(), &mut self.seconds[slot + count..][..LANES]);
            (early + start as u32).store_slice(&mut seconds[..LANES / 2]);
            (late + start as u32).store_slice(&mut seconds[LANES / 2..]);
            count += LANES;
        }
        count += self.lay_out_singly(route, slot + count..slot + self.batch);
        if slot < WINDOW {
            self.places.copy_within(..WINDOW, self.mask + 1);
            self.seconds.copy_within(..WINDOW, self.mask + 1);
            self.clocks.copy_within(..WINDOW, self.mask + 1);
        }
        self.next += count;
        first..self.next
    }

    /// Fills these slots unless the route ends first, and returns how many it has filled.
    #[inline(never)]
    fn lay_out_singly(&mut self, caller: &mut Route<'_>, slots: Range<usize>) -> usize {
        // A copy lives in registers.
        let mut route = caller.clone();
        let mut count = slots.len();
        let places = self.places[slots.clone()].as_chunks_mut::<2>().0;
        let seconds = self.seconds[slots.clone()].as_chunks_mut::<2>().0;
        let clocks = self.clocks[slots].as_chunks_mut::<2>().0;
        'slots: for pair in 0..places.len() {
            for axis in Axis::BOTH {
                places[pair][axis as usize] = route.advance(axis).to;
                seconds[pair][axis as usize] = route.second() as u32;
                clocks[pair][axis as usize] = route.second() as u16;
                if route.wall().is_some() {
                    count = 2 * pair + axis as usize + 1;
                    break 'slots;
                }
            }
        }
        *caller = route;
        count
    }

    /// Where the entry of a run is kept.
    #[inline(always)]
    fn slot(&self, number: usize) -> usize {
        debug_assert!(number < self.next, "run {number} is not laid out yet");
        debug_assert!(self.next - number <= self.mask + 1, "run {number} has been overwritten");
        number & self.mask
    }

    /// The seconds from the start of one run to the start of a later one.
    #[inline(always)]
    pub fn seconds_between(&self, earlier: usize, later: usize) -> u32 {
        debug_assert!(FIRST <= earlier && earlier <= later);
        self.seconds[self.slot(later - 1)].wrapping_sub(self.seconds[self.slot(earlier - 1)])
    }

    /// A run, with its start counted from that of run `origin`.
    #[inline(always)]
    pub fn run(&self, number: usize, origin: usize) -> Run {
        let places = &self.places[self.slot(number - 2)..][..3];
        let start = self.seconds_between(origin, number).into();
        Run { axis: Axis::BOTH[number % 2], from: places[0], line: places[1], to: places[2], start }
    }

    /// A run's line, and its last place there. The run may be the made-up one before the first.
    #[inline(always)]
    pub fn line_and_end(&self, number: usize) -> (u16, u16) {
        (self.places[self.slot(number - 1)], self.places[self.slot(number)])
    }

    /// Where each run of a batch ends along its axis.
    #[inline(always)]
    pub fn ends(&self, batch: Range<usize>) -> &[u16] {
        &self.places[self.slot(batch.start)..][..batch.len()]
    }

    /// The runs from `first` on. Lanes past the newest run hold rubbish.
    #[inline(always)]
    pub fn runs<S: Simd>(&self, simd: S, first: usize) -> Runs<S> {
        let slot = self.slot(first - 2);
        let places = &self.places[slot..][..WINDOW];
        let clocks = &self.clocks[slot..][..WINDOW];
        Runs {
            from: u16x32::from_slice(simd, &places[..LANES]).bitcast(),
            line: u16x32::from_slice(simd, &places[1..][..LANES]).bitcast(),
            to: u16x32::from_slice(simd, &places[2..]).bitcast(),
            start: u16x32::from_slice(simd, &clocks[1..][..LANES]),
            end: u16x32::from_slice(simd, &clocks[2..]),
        }
    }
}
