//! How hard the tests try.

use arbitrary::Unstructured;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use snake_core::Game;
use snake_core::generate::{self, Scale, Shape};

/// The factor in `SNAKE_EFFORT`, or 1.
pub fn effort() -> u32 {
    std::env::var("SNAKE_EFFORT")
        .map_or(1, |text| text.parse().expect("SNAKE_EFFORT is a whole number"))
}

/// Seeded, so that a run repeats. Failures are kept as games, not as proptest's own seeds.
pub fn cases(count: u32) -> ProptestConfig {
    ProptestConfig {
        cases: count * effort(),
        rng_seed: RngSeed::Fixed(3190),
        failure_persistence: None,
        max_shrink_iters: 200,
        ..ProptestConfig::default()
    }
}

/// The generator's choices. They shrink by running out sooner, which makes the game simpler.
pub fn choices(most: usize) -> impl Strategy<Value = Vec<u8>> {
    (any::<u64>().no_shrink(), 0..=most).prop_map(|(seed, length)| {
        let mut bytes = vec![0; length];
        generate::fill_seeded(&mut bytes, seed, 0);
        bytes
    })
}

pub fn steered(scale: Scale) -> impl Strategy<Value = Game> {
    let most = if scale == Scale::Contest { 4 << 10 } else { 128 << 10 };
    choices(most).prop_map(move |bytes| generate::steered(&mut Unstructured::new(&bytes), scale))
}

pub fn undirected(scale: Scale) -> impl Strategy<Value = Game> {
    choices(16 << 10)
        .prop_map(move |bytes| generate::undirected(&mut Unstructured::new(&bytes), scale))
}

pub fn any_game() -> impl Strategy<Value = Game> {
    prop_oneof![8 => steered(Scale::Contest), 1 => steered(Scale::Beyond), 1 => undirected(Scale::Contest)]
}

pub fn series(shape: Shape, seed: u64) -> impl Iterator<Item = Game> {
    (0..).map(move |index| generate::seeded(shape, seed, index))
}
