//! Every test over the differential check, in one binary so that they link once and run together.

mod differential;
mod generator;
mod laws;
mod mistakes;
mod reading;
mod reports;

use proptest::prelude::*;
use snake_core::Game;
use snake_core::generate::{Scale, Shape, seeded};
use snake_fuzz::series::games;

fn contest_game() -> impl Strategy<Value = Game> {
    games(Scale::Contest).prop_map(|case| case.game)
}

fn any_game() -> impl Strategy<Value = Game> {
    prop_oneof![9 => games(Scale::Contest), 1 => games(Scale::Beyond)].prop_map(|case| case.game)
}

fn series(shape: Shape, seed: u64) -> impl Iterator<Item = Game> {
    (0..).map(move |index| seeded(shape, seed, index))
}
