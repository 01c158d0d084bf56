//! Games that reach a wall within three runs, as most random games do.
//!
//! Three runs cannot close a loop or pass a cell twice. The snake dies on the wall, and its length
//! comes from testing every apple against each run, which is cheaper than filling any bitset.

use fearless_simd::Simd;

use super::apples::direct;
use crate::game::route::{Axis, Route};
use crate::{Game, Turn};

/// The ended route, and the apples on it.
#[inline(always)]
pub fn solve<'a, S: Simd>(simd: S, game: &Game, turns: &'a [Turn]) -> Option<(Route<'a>, u32)> {
    let (mut route, apples) = (Route::new(game.size(), turns), game.apples());
    let first = route.advance(Axis::Horizontal);
    if route.wall().is_some() {
        return Some((route, direct::count(simd, &[first.into()], apples)));
    }
    let second = route.advance(Axis::Vertical);
    if route.wall().is_some() {
        return Some((route, direct::count(simd, &[first.into(), second.into()], apples)));
    }
    let third = route.advance(Axis::Horizontal);
    route.wall()?;
    Some((route, direct::count(simd, &[first.into(), second.into(), third.into()], apples)))
}

#[cfg(test)]
mod tests {
    use fearless_simd::{Level, dispatch};

    use super::*;

    /// Declining is never wrong, only slow, so no other test would notice it.
    #[test]
    fn games_of_up_to_three_runs_are_taken() {
        let is_taken = |text: &str| {
            let game: Game = text.parse().unwrap();
            dispatch!(Level::new(), simd => solve(simd, &game, game.turns()).is_some())
        };
        let games = ["5 0 0", "5 0 1 1 D", "5 0 2 1 D 2 L", "5 0 3 1 D 2 L 3 D"];
        assert_eq!(games.map(is_taken), [true, true, true, false]);
    }
}
