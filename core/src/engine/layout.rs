//! Laying out 32 runs at once: what `Route::advance` does, with a run in each lane.
//!
//! Each run starts where an earlier one ended, which looks like a job for a loop. But a place is only
//! a sum of moves, and a direction is only a count of flips, so both are running totals.
//!
//! ```text
//! ends      = the seconds of the turns, counted from now
//! steps     = ends - the ends before
//! flips     = a left turn after a horizontal run, or a right turn after a vertical one
//! backwards = an odd number of flips before this run
//! moves     = -steps where backwards, else steps
//! places    = the head + the running total of every second move: columns and rows by turns
//! ```
//!
//! From (1, 1), with the turns `3 D`, `5 D`, `6 L` and `10 L`:
//!
//! ```text
//! axis        across  down   across  down
//! ends           3      5      6      10
//! steps          3      2      1       4
//! flips         no     yes    yes     no
//! backwards     no     no     yes     no
//! moves          3      2     -1       4
//! places         4      3      3       7     column 4, row 3, column 3, row 7
//! ```

use fearless_simd::{i16x32, mask16x32, prelude::*, u16x32, u32x16, u64x8};

use super::ring::LANES;
use crate::game::route::{Position, Route};
use crate::{Cell, Turn};

/// Runs that take less than this together keep every sum within 16 bits.
pub const MOST_SECONDS: u64 = 1 << 14;
/// A bit for each lane with a vertical run.
const VERTICAL: u64 = 0xaaaa_aaaa;

pub struct LaidOut<S: Simd> {
    /// Where each run ends along its axis.
    pub places: u16x32<S>,
    /// When, counted from the start of the first.
    pub ends: u16x32<S>,
}

/// Takes the route's next 32 runs, if they all end with a turn on the board, and soon enough. The
/// first must be horizontal.
#[inline(always)]
pub fn advance_32<S: Simd>(simd: S, route: &mut Route<'_>) -> Option<LaidOut<S>> {
    let Position { turns, size, head, is_backwards, second } = route.position();
    let (turns, later) = turns.split_first_chunk::<LANES>()?;
    let last_second = turns[LANES - 1].second();
    if last_second - second >= MOST_SECONDS {
        return None;
    }
    let low = eight(simd, turns, 0).narrow(eight(simd, turns, 8));
    let high = eight(simd, turns, 16).narrow(eight(simd, turns, 24));
    let turns = low.narrow(high) - (second << 1) as u16;
    let ends = turns >> 1;
    let steps: i16x32<S> = (ends - ends.shift_elements_right::<1>(0)).bitcast();

    let left_turns = (turns & 1).simd_eq(0).to_bitmask();
    let flips = left_turns ^ VERTICAL;
    let mut backwards = flips << 1 | u64::from(is_backwards);
    for shift in [1, 2, 4, 8, 16, 32] {
        backwards ^= backwards << shift;
    }
    let moves = mask16x32::from_bitmask(simd, backwards).select(-steps, steps);

    let mut totals = moves;
    totals += totals.shift_elements_right::<2>(0);
    totals += totals.shift_elements_right::<4>(0);
    totals += totals.shift_elements_right::<8>(0);
    totals += totals.shift_elements_right::<16>(0);
    let places =
        totals.bitcast::<u16x32<S>>() + u32x16::splat(simd, head.bits()).bitcast::<u16x32<S>>();
    if !places.max(1).min(size).simd_eq(places).all_true() {
        return None;
    }
    route.jump_to(Position {
        turns: later,
        size,
        head: Cell::new(places[LANES - 1], places[LANES - 2]),
        is_backwards: backwards >> LANES & 1 == 1,
        second: last_second,
    });
    Some(LaidOut { places, ends })
}

#[inline(always)]
fn eight<S: Simd>(simd: S, turns: &[Turn; LANES], first: usize) -> u64x8<S> {
    u64x8::from_fn(
        simd,
        #[inline(always)]
        |lane| turns[first + lane].bits(),
    )
}

#[cfg(test)]
mod tests {
    use fearless_simd::dispatch;

    use super::*;
    use crate::Vectors;
    use crate::game::route::Axis;
    use crate::generate::{Shape, seeded};

    /// Each run's place and second, by the plain `advance`.
    fn one_at_a_time(route: &mut Route<'_>) -> Option<Vec<(u16, u16)>> {
        let start = route.second();
        let mut runs = Vec::new();
        for axis in Axis::BOTH.into_iter().cycle().take(LANES) {
            runs.push((route.advance(axis).to, (route.second() - start) as u16));
            if route.wall().is_some() {
                return None;
            }
        }
        Some(runs)
    }

    #[test]
    fn it_equals_32_single_runs_and_declines_only_at_a_wall() {
        let mut taken = 0;
        for (shape, index) in
            Shape::ALL.into_iter().flat_map(|shape| (0..100).map(move |index| (shape, index)))
        {
            let game = seeded(shape, 0, index);
            for vectors in Vectors::all() {
                let mut route = Route::new(game.size(), game.turns());
                loop {
                    let mut plain = route.clone();
                    let runs = dispatch!(vectors.level, simd => advance_32(simd, &mut route)
                        .map(|runs| Vec::from_iter((0..LANES).map(|lane| (runs.places[lane], runs.ends[lane])))));
                    assert_eq!(runs, one_at_a_time(&mut plain), "{vectors}\n{game}");
                    if runs.is_none() {
                        break;
                    }
                    assert_eq!(route.position(), plain.position());
                    taken += 1;
                }
            }
        }
        assert!(taken >= 1_000);
    }
}
