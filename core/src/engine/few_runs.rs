//! Games that reach a wall within a few runs, as most random games do.
//!
//! The length comes from testing every apple against each run, which is cheaper than filling the ring
//! or any bitset. If the route never comes back to a cell within that many seconds, the snake cannot
//! bite, and the wall ends the game.

use fearless_simd::Simd;

use super::apples::direct::{self, Ends};
use super::{NEAREST_THREAT, Outcome};
use crate::game::route::{Axis, Route, Run};
use crate::{Game, Turn};

pub const MOST_RUNS: usize = 8;
/// Runs that take longer than this together are not searched for a loop, unless they end the game.
pub const LOOP_SECONDS: u64 = 128;
/// Stands in for the runs that a route does not have. It lies in the wall, so nothing meets it.
const NO_RUN: Run = Run { axis: Axis::Horizontal, line: 0, from: 0, to: 0, start: 0 };

/// What the first few runs show.
#[derive(Debug, PartialEq, Eq)]
pub enum Opening {
    Ends(Outcome),
    /// They make a loop that the snake may be long enough to bite.
    HasLoop,
    GoesOn,
}

#[inline(always)]
pub fn look<S: Simd>(simd: S, game: &Game, turns: &[Turn]) -> Opening {
    let mut route = Route::new(game.size(), turns);
    // Each count of runs gets code of its own, in which they stay in registers.
    let first = route.advance(Axis::Horizontal);
    if route.wall().is_some() {
        return at_wall(simd, game, &route, [first]);
    }
    let second = route.advance(Axis::Vertical);
    if route.wall().is_some() {
        return at_wall(simd, game, &route, [first, second]);
    }
    let third = route.advance(Axis::Horizontal);
    if route.wall().is_some() {
        return at_wall(simd, game, &route, [first, second, third]);
    }
    let fourth = route.advance(Axis::Vertical);
    let fifth = next_run(&mut route, Axis::Horizontal);
    if route.wall().is_some() {
        return at_wall(simd, game, &route, [first, second, third, fourth, fifth]);
    }
    let sixth = route.advance(Axis::Vertical);
    let seventh = next_run(&mut route, Axis::Horizontal);
    let eighth = next_run(&mut route, Axis::Vertical);
    let runs: [Run; MOST_RUNS] = [first, second, third, fourth, fifth, sixth, seventh, eighth];
    if route.wall().is_some() {
        at_wall(simd, game, &route, runs)
    } else if route.second() <= LOOP_SECONDS
        && shortest_loop(&runs) <= game.apples().len() as u64 + 1
    {
        Opening::HasLoop
    } else {
        Opening::GoesOn
    }
}

#[inline(always)]
fn next_run(route: &mut Route<'_>, axis: Axis) -> Run {
    if route.wall().is_some() { NO_RUN } else { route.advance(axis) }
}

#[inline(always)]
fn at_wall<S: Simd, const RUNS: usize>(
    simd: S,
    game: &Game,
    route: &Route<'_>,
    runs: [Run; RUNS],
) -> Opening {
    let mut ends = [Ends::default(); RUNS];
    for number in 0..RUNS {
        ends[number] = runs[number].into();
    }
    let length = 1 + direct::count(simd, &ends, game.apples());
    if shortest_loop(&runs) <= length.into() {
        return Opening::HasLoop;
    }
    Opening::Ends(Outcome::at_wall(route, length))
}

/// The least age of a cell where a run crosses an older one of the other axis. `bites` says why no
/// other pair matters.
#[inline(always)]
fn shortest_loop<const RUNS: usize>(runs: &[Run; RUNS]) -> u64 {
    let reaches = |run: Run, line: u16| line.wrapping_sub(run.span().0) <= run.steps();
    let second_at = |run: Run, line: u16| run.start + u64::from(run.from.abs_diff(line));
    let mut shortest = u64::MAX;
    for number in NEAREST_THREAT..RUNS {
        for older in 0..number + 1 - NEAREST_THREAT {
            if (number - older) % 2 == 1 {
                let new = runs[number];
                let old = runs[older];
                let crosses = reaches(new, old.line) & reaches(old, new.line);
                let age = second_at(new, old.line).wrapping_sub(second_at(old, new.line));
                shortest = shortest.min(std::hint::select_unpredictable(crosses, age, u64::MAX));
            }
        }
    }
    shortest
}

#[cfg(test)]
mod tests {
    use fearless_simd::{Level, dispatch};

    use super::*;

    /// Declining is never wrong, only slow, so no other test would notice it.
    #[test]
    fn a_game_is_declined_only_for_a_loop_or_too_many_runs() {
        let opening = |text: &str| {
            let game: Game = text.parse().unwrap();
            dispatch!(Level::new(), simd => look(simd, &game, game.turns()))
        };
        let seven_turns = "1 D 2 D 3 D 4 D 5 D 6 D 7 D";
        assert!(matches!(opening(&format!("9 3 1 2 2 2 9 9 7 {seven_turns}")), Opening::Ends(_)));
        assert_eq!(opening(&format!("9 3 1 2 2 2 2 1 7 {seven_turns}")), Opening::HasLoop);
        assert_eq!(opening(&format!("9 2 1 2 2 2 8 {seven_turns} 8 D")), Opening::GoesOn);
    }
}
