//! The games that are timed.

use snake_core::generate::{Shape, seeded};
use snake_core::{Game, Vectors};

/// False under `cargo test`, which runs each benchmark once, only for its checks.
pub const IS_TIMED: bool = !cfg!(debug_assertions);

/// Enough different games that the branch predictor cannot learn them all.
pub const GAMES: u64 = 2_000;

pub fn games(shape: Shape, count: u64) -> Vec<Game> {
    (0..count).map(|index| seeded(shape, 3190, index)).collect()
}

pub fn text_of(games: &[Game]) -> String {
    games.iter().map(Game::to_string).collect()
}

/// The best vectors of each width that this processor has, with their names.
pub fn widths() -> impl Iterator<Item = (String, Vectors)> {
    let best = [512, 256, 128]
        .map(|bits| Some(Vectors::at_most(bits)).filter(|vectors| vectors.bits() == bits));
    best.into_iter().flatten().map(|vectors| (format!("{}-bit", vectors.bits()), vectors))
}
