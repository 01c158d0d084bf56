//! The seed of a test run, and how many games it plays.

use std::any::Any;
use std::sync::LazyLock;
use std::{env, fmt};

use proptest::test_runner::{Config, FailurePersistence, PersistedSeed, RngSeed};

/// The number in `SNAKE_SEED`, a fresh one if that says `new`, or else a fixed one.
pub fn seed() -> u64 {
    static SEED: LazyLock<u64> = LazyLock::new(|| match env::var("SNAKE_SEED").as_deref() {
        Ok("new") => fastrand::u64(..1_000_000_000),
        Ok(text) => text.parse().expect("SNAKE_SEED is a whole number, or `new`"),
        Err(_) => 3190,
    });
    *SEED
}

/// The last line of every failure.
pub fn how_to_repeat() -> String {
    format!("SNAKE_SEED={} repeats this run.", seed())
}

/// The factor in `SNAKE_EFFORT`, or 1.
pub fn effort() -> u32 {
    env::var("SNAKE_EFFORT").map_or(1, |text| text.parse().expect("SNAKE_EFFORT is a whole number"))
}

/// `PROPTEST_CASES`, or else the usual number times the effort.
pub fn cases(usual: u32) -> u32 {
    match env::var_os("PROPTEST_CASES") {
        Some(_) => Config::default().cases,
        None => usual * effort(),
    }
}

/// Seeded, so that a run repeats.
pub fn config(usual_cases: u32) -> Config {
    Config {
        cases: cases(usual_cases),
        rng_seed: RngSeed::Fixed(seed()),
        failure_persistence: Some(Box::new(PrintSeed)),
        // Without this, few cases would mean few steps of shrinking.
        max_shrink_iters: 20_000,
        ..Config::default()
    }
}

/// Proptest would keep a failure's seed in a file. Ours is one number, so it is printed instead.
#[derive(Clone, Debug)]
struct PrintSeed;

impl FailurePersistence for PrintSeed {
    fn load_persisted_failures2(&self, _: Option<&'static str>) -> Vec<PersistedSeed> {
        Vec::new()
    }

    fn save_persisted_failure2(
        &mut self,
        _: Option<&'static str>,
        _: PersistedSeed,
        _: &dyn fmt::Debug,
    ) {
        eprintln!("{}", how_to_repeat());
    }

    fn box_clone(&self) -> Box<dyn FailurePersistence> {
        Box::new(Self)
    }

    fn eq(&self, other: &dyn FailurePersistence) -> bool {
        other.as_any().is::<Self>()
    }

    fn as_any(&self) -> &dyn Any {
        self
    }
}
