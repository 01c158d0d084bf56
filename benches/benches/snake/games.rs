//! The games that are timed.

use snake_core::generate::{Shape, seeded};
use snake_core::{Cell, Game, Vectors};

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

/// Kinds of game that the engine was not tuned on.
pub const UNTUNED: [(&str, fn() -> Vec<Game>); 3] = [
    // Boards of up to 12, with at least a third of their cells apples.
    ("crowded", || {
        let is_crowded = |game: &Game| {
            game.size() <= 12 && 3 * game.apples().len() >= usize::from(game.size()).pow(2)
        };
        (0..)
            .map(|index| seeded(Shape::Steered, 3190, index))
            .filter(is_crowded)
            .take(GAMES as usize)
            .collect()
    }),
    // A twisty route with an apple on each of its first cells.
    ("fed-twisty", || {
        with_apples(|game| game.route(1, 100).filter(|&cell| cell != Cell::START).collect())
    }),
    // Just past the engine's threshold for few apples.
    ("257-apples", || {
        with_apples(|_| (0..257).map(|n| Cell::new(2 + n * 7 % 99, 1 + n * 13 % 100)).collect())
    }),
];

fn with_apples(apples: fn(&Game) -> Vec<Cell>) -> Vec<Game> {
    let other = |game: &Game| Game::new(game.size(), apples(game), game.turns().to_vec()).unwrap();
    games(Shape::Twisty, GAMES).iter().map(other).collect()
}
