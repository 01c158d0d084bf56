use std::ops::RangeInclusive;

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

    /// What every [`Game`](crate::Game) keeps to.
    pub const ENGINE: Self = Self {
        size: 1..=10_000,
        apples: 0..=1_000_000,
        turns: 0..=1_000_000,
        seconds: 1..=1_000_000_000_000_000_000,
    };
}
