//! The games of `cargo test`, in series that can run side by side.

use std::env;
use std::sync::LazyLock;

use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::{RngSeed, TestRunner};
use snake_core::generate::{Scale, Shape, seeded};
use snake_core::{Limits, Reader};

use crate::aimed::Aim;
use crate::horizons::horizons;
use crate::staircases::staircases;
use crate::{Case, every_game};

/// A series of games.
pub type Series = Box<dyn Iterator<Item = Case>>;

/// The number in `SNAKE_SEED`, a fresh one if that says `new`, or else a fixed one.
pub fn seed() -> u64 {
    static SEED: LazyLock<u64> = LazyLock::new(|| match env::var("SNAKE_SEED").as_deref() {
        Ok("new") => fastrand::u64(..1_000_000_000),
        Ok(text) => text.parse().expect("SNAKE_SEED is a whole number, or `new`"),
        Err(_) => 3190,
    });
    *SEED
}

/// The factor in `SNAKE_EFFORT`, or 1.
pub fn effort() -> u32 {
    env::var("SNAKE_EFFORT").map_or(1, |text| text.parse().expect("SNAKE_EFFORT is a whole number"))
}

/// Seeded, so that a run repeats. Proptest does not shrink: the check does, once, and as a game.
pub fn config(count: u32) -> ProptestConfig {
    ProptestConfig {
        cases: count * effort(),
        rng_seed: RngSeed::Fixed(seed()),
        failure_persistence: None,
        max_shrink_iters: 0,
        ..ProptestConfig::default()
    }
}

/// Steered games, with one in seven undirected.
pub fn games(scale: Scale) -> impl Strategy<Value = Case> {
    let is_steered = proptest::bool::weighted(6.0 / 7.0);
    (is_steered, any::<u64>())
        .prop_map(move |(is_steered, seed)| Case::generated(scale, is_steered, seed, &[]))
}

fn drawn(count: u32, strategy: impl Strategy<Value = Case> + 'static) -> Series {
    let mut runner = TestRunner::new(config(count));
    let draw = move |_| strategy.new_tree(&mut runner).expect("no game is rejected").current();
    Box::new((0..count * effort()).map(draw))
}

/// The games kept in `fuzz/regressions`.
pub fn regressions() -> Series {
    let files = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/regressions"));
    let mut paths =
        Vec::from_iter(files.expect("the folder exists").flatten().map(|file| file.path()));
    paths.sort();
    Box::new(paths.into_iter().flat_map(|path| {
        let reader = Reader::new(std::fs::File::open(&path).expect("the file opens"));
        reader.map(move |game| {
            game.unwrap_or_else(|error| panic!("{}: {error}", path.display())).into()
        })
    }))
}

/// Generated games within the contest's limits.
pub fn contest() -> Series {
    drawn(30_000, games(Scale::Contest))
}

/// The games that the benchmarks time.
pub fn shapes() -> Series {
    let of_shape =
        |shape| (0..200 * effort()).map(move |index| seeded(shape, seed(), index.into()).into());
    Box::new(Shape::ALL.into_iter().flat_map(of_shape))
}

/// Every game on the two smallest boards, up to a last turn.
pub fn exhaustive() -> Series {
    Box::new(every_game(2, 200).chain(every_game(3, 16)))
}

/// Generated games past the contest's limits.
pub fn beyond() -> Series {
    Box::new(
        staircases()
            .chain(horizons())
            .chain(drawn(2_000, games(Scale::Beyond)))
            .chain(drawn(10, games(Scale::Huge))),
    )
}

/// Games aimed at each boundary of each quantity, the small ones first.
pub fn aimed() -> Series {
    Box::new(Aim::all().flat_map(|aim| aim.series(seed(), effort()).map(|aimed| aimed.case)))
}

/// All of these that lie within the limits.
pub fn within(limits: Limits) -> impl Iterator<Item = Case> {
    let all: &[fn() -> Series] = if limits == Limits::CONTEST {
        &[regressions, contest, shapes, exhaustive]
    } else {
        &[regressions, contest, shapes, exhaustive, beyond, aimed]
    };
    all.iter().flat_map(|series| series()).filter(move |case| limits.admit(&case.game))
}
