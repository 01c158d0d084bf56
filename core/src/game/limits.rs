//! The contest's limits, and the engine's.

use std::ops::RangeInclusive;

use super::Game;

/// The ranges that a game's numbers must lie in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Limits {
    /// N, the side of the board.
    pub size: RangeInclusive<u64>,
    /// K, the number of apples.
    pub apples: RangeInclusive<u64>,
    /// L, the number of turns.
    pub turns: RangeInclusive<u64>,
    /// X, the second of a turn.
    pub seconds: RangeInclusive<u64>,
}

impl Limits {
    /// What the problem statement promises a solution.
    pub const CONTEST: Self =
        Self { size: 2..=100, apples: 0..=100, turns: 1..=100, seconds: 1..=10_000 };

    /// What every [`Game`] keeps to.
    pub const ENGINE: Self = Self {
        size: 1..=10_000,
        apples: 0..=1_000_000,
        turns: 0..=1_000_000,
        seconds: 1..=1_000_000_000_000_000_000,
    };

    /// Whether all of a game's numbers lie in these ranges.
    pub fn admit(&self, game: &Game) -> bool {
        self.size.contains(&game.size.into())
            && self.apples.contains(&(game.apples.len() as u64))
            && self.turns.contains(&(game.turns.len() as u64))
            && game.turns.iter().all(|turn| self.seconds.contains(&turn.second()))
    }
}
