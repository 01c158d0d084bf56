//! Games for tests, fuzzing, benchmarks and the judge.
//!
//! Every choice is drawn from an [`Unstructured`], so a fuzzer can steer it and proptest can shrink
//! it. Any bytes give a legal game, and fewer or smaller bytes tend to give a smaller one.
//!
//! ```
//! use snake_core::generate::{Shape, seeded};
//!
//! let game = seeded(Shape::Steered, 7, 0);
//! assert!(game.is_within_contest_limits());
//! assert_eq!(game, seeded(Shape::Steered, 7, 0));
//! ```

mod closing;
mod dice;
mod legs;
mod steered;
mod style;
mod undirected;
mod walker;
mod workloads;

pub use arbitrary::Unstructured;
use rand_pcg::Pcg64Mcg;
use rand_pcg::rand_core::{Rng, SeedableRng};

use self::dice::Dice;
pub use self::legs::{Leg, turns_along};
use crate::{Game, Limits};

/// How far past the contest's limits a game goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scale {
    /// Within [`Limits::CONTEST`].
    Contest,
    /// N from 1 to 600, K and L from 0 to 2,000, and any X: still quick to play a cell at a time.
    Beyond,
    /// N up to 10,000, K and L up to 20,000, and any X. Such a game takes milliseconds to make.
    Huge,
}

impl Scale {
    fn limits(self) -> Limits {
        let up_to = |size, count| Limits {
            size: 1..=size,
            apples: 0..=count,
            turns: 0..=count,
            ..Limits::ENGINE
        };
        match self {
            Self::Contest => Limits::CONTEST,
            Self::Beyond => up_to(600, 2_000),
            Self::Huge => up_to(10_000, 20_000),
        }
    }
}

/// A game that is played as it is made, and aimed at the cases that solutions get wrong.
pub fn steered(bytes: &mut Unstructured<'_>, scale: Scale) -> Game {
    steered::game(&mut Dice(bytes), &scale.limits())
}

/// A game drawn with no regard to the rules: it has none of [`steered`]'s blind spots.
pub fn undirected(bytes: &mut Unstructured<'_>, scale: Scale) -> Game {
    undirected::any_game(&mut Dice(bytes), &scale.limits())
}

/// A kind of contest game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// Bites, near misses and limits: the mix that exposes mistakes
    Steered,
    /// N = K = L = 100, runs of 85 to 99 cells, 50 apples on the route
    Marathon,
    /// N = K = L = 100, runs of 1 to 99 cells, 10 apples on the route
    Wander,
    /// N = K = L = 100, runs of 1 to 4 cells, 3 apples on the route
    Twisty,
    /// N, K and L uniform, turns 1 to 100 seconds apart
    Random,
    /// N = K = L = 100, a snake of 101 cells that chases its tail round a comb
    Coil,
}

impl Shape {
    /// Every shape.
    pub const ALL: [Self; 6] =
        [Self::Steered, Self::Marathon, Self::Wander, Self::Twisty, Self::Random, Self::Coil];

    /// The name that the command line and the benchmarks use.
    pub fn name(self) -> &'static str {
        match self {
            Self::Steered => "steered",
            Self::Marathon => "marathon",
            Self::Wander => "wander",
            Self::Twisty => "twisty",
            Self::Random => "random",
            Self::Coil => "coil",
        }
    }

    /// A game of this shape.
    pub fn generate(self, bytes: &mut Unstructured<'_>) -> Game {
        let dice = &mut Dice(bytes);
        match self {
            Self::Steered => steered::game(dice, &Limits::CONTEST),
            Self::Marathon => workloads::roam(dice, 85..=99, 50),
            Self::Wander => workloads::roam(dice, 1..=99, 10),
            Self::Twisty => workloads::roam(dice, 1..=4, 3),
            Self::Random => undirected::uniform(dice),
            Self::Coil => workloads::coil(dice),
        }
    }
}

/// The game at `index` in the series of a seed. It is the same on every platform.
pub fn seeded(shape: Shape, seed: u64, index: u64) -> Game {
    let mut bytes = [0; 2_048];
    fill_seeded(&mut bytes, seed, index);
    shape.generate(&mut Unstructured::new(&bytes))
}

/// Fills `bytes` with the choices at `index` in the series of a seed.
pub fn fill_seeded(bytes: &mut [u8], seed: u64, index: u64) {
    let series = Pcg64Mcg::seed_from_u64(seed).next_u64();
    Pcg64Mcg::seed_from_u64(series ^ index).fill_bytes(bytes);
}
