//! Games that reach a wall within three runs, as most random games do.
//!
//! Three runs cannot close a loop or pass a cell twice. The snake dies on the wall, and its length
//! comes from testing every apple against each run, which is cheaper than filling the bitsets.

use fearless_simd::{prelude::*, u16x32, u32x16};

use super::Outcome;
use super::route::{Axis, Route, Run};
use crate::{Cell, Game, Turn};

#[inline(always)]
pub fn solve<S: Simd>(simd: S, game: &Game, turns: &[Turn]) -> Option<Outcome> {
    let (mut route, apples) = (Route::new(game.size(), turns), game.apples());
    let first = route.advance(Axis::Across);
    if route.has_ended() {
        return Some(route.crash(1 + apples_on(simd, [first], apples)));
    }
    let second = route.advance(Axis::Down);
    if route.has_ended() {
        return Some(route.crash(1 + apples_on(simd, [first, second], apples)));
    }
    let third = route.advance(Axis::Across);
    if !route.has_ended() {
        return None;
    }
    Some(route.crash(1 + apples_on(simd, [first, second, third], apples)))
}

/// How many of the apples lie on any of the runs.
#[inline(always)]
fn apples_on<S: Simd, const RUNS: usize>(simd: S, runs: [Run; RUNS], apples: &[Cell]) -> u32 {
    let (chunks, rest) = apples.as_chunks::<16>();
    let mut count = 0;
    for chunk in chunks {
        count += lanes_on(simd, runs, chunk).count_ones();
    }
    match apples.last_chunk() {
        // The last sixteen overlap those already counted.
        Some(last) => count + (lanes_on(simd, runs, last) >> (16 - rest.len())).count_ones(),
        None => rest.iter().filter(|&&apple| is_on(runs, apple)).count() as u32,
    }
}

#[inline(always)]
fn is_on<const RUNS: usize>(runs: [Run; RUNS], apple: Cell) -> bool {
    runs.iter().fold(false, |found, &run| {
        let (low, high) = corners(run);
        let row = apple.row().max(low.row()).min(high.row());
        found | (apple == Cell::new(row, apple.column().max(low.column()).min(high.column())))
    })
}

/// A bit for each apple that stays put when its row and column are clamped to one of the runs.
#[inline(always)]
fn lanes_on<S: Simd, const RUNS: usize>(simd: S, runs: [Run; RUNS], apples: &[Cell; 16]) -> u64 {
    let apples = u32x16::from_fn(
        simd,
        #[inline(always)]
        |lane| apples[lane].bits(),
    );
    let mut lanes = 0;
    for run in runs {
        let (low, high) = corners(run);
        let low: u16x32<S> = u32x16::splat(simd, low.bits()).bitcast();
        let high: u16x32<S> = u32x16::splat(simd, high.bits()).bitcast();
        let clamped: u32x16<S> = apples.bitcast::<u16x32<S>>().max(low).min(high).bitcast();
        lanes |= clamped.simd_eq(apples).to_bitmask();
    }
    lanes
}

#[inline(always)]
fn corners(run: Run) -> (Cell, Cell) {
    (run.cell_at(run.from.min(run.to)), run.cell_at(run.from.max(run.to)))
}

#[cfg(test)]
mod tests {
    use fearless_simd::{Level, dispatch};

    use super::*;

    /// Declining is never wrong, only slow, so no other test would notice it.
    #[test]
    fn games_of_up_to_three_runs_are_taken() {
        let second = |text: &str| {
            let game: Game = text.parse().unwrap();
            dispatch!(Level::new(), simd => solve(simd, &game, game.turns()))
                .map(|outcome| outcome.second)
        };
        let games = ["5 0 0", "5 0 1 1 D", "5 0 2 1 D 2 L", "5 0 3 1 D 2 L 3 D"];
        assert_eq!(games.map(second), [Some(5), Some(6), Some(6), None]);
    }
}
