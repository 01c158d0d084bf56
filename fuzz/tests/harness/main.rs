//! Every test over the differential check, in one binary so that they link once and run together.

mod equivalence;
mod fuzzing;
mod generator;
mod laws;
mod mistakes;
mod reading;
mod regression;
mod reports;

use proptest::prelude::*;
use snake_core::Game;
use snake_core::generate::{Scale, Shape, seeded};
use snake_fuzz::games;

fn contest_game() -> impl Strategy<Value = Game> {
    games(Scale::Contest)
}

fn any_game() -> impl Strategy<Value = Game> {
    prop_oneof![9 => games(Scale::Contest), 1 => games(Scale::Beyond)]
}

fn series(shape: Shape, seed: u64) -> impl Iterator<Item = Game> {
    (0..).map(move |index| seeded(shape, seed, index))
}
