//! A game to check, and how a fuzzer's bytes become one.

use std::fmt;
use std::ops::Deref;

use arbitrary::{Arbitrary, Unstructured};
use snake_core::Game;
use snake_core::generate::{self, Scale};

use crate::aimed::Aim;
use crate::check::Seconds;
use crate::{Failure, Truth, check};

/// A longer game is described, not printed.
pub(crate) const MOST_PRINTED: usize = 2_400;

/// A game for the differential check. Its `Debug` is the game's text.
#[derive(Clone)]
pub struct Case {
    /// The game.
    pub game: Game,
    /// Known already if it follows from a shorter game.
    pub(crate) truth: Option<Box<Truth>>,
}

impl From<Game> for Case {
    fn from(game: Game) -> Self {
        Self { game, truth: None }
    }
}

impl Case {
    /// Compares a solver's answer with the oracles'.
    pub fn check(&self, solver: impl FnMut(&Game) -> u64) -> Result<(), Failure> {
        check([self], &mut Seconds(solver))
    }

    /// A game made from `choices` and then, as they run out, from a seed. So a few bytes reach a
    /// full-sized game, and more bytes steer it.
    pub(crate) fn generated(scale: Scale, is_steered: bool, seed: u64, choices: &[u8]) -> Self {
        let mut bytes = choices.to_vec();
        let room = match scale {
            Scale::Contest => 4 << 10,
            Scale::Beyond => 32 << 10,
            Scale::Huge => 128 << 10,
        };
        // Running out of choices makes a game simple, which some games should be.
        bytes.resize(choices.len() + (room >> (seed % 4 * (seed % 3))), 0);
        generate::fill_seeded(&mut bytes[choices.len()..], seed, 0);
        let generate = if is_steered { generate::steered } else { generate::undirected };
        generate(&mut Unstructured::new(&bytes), scale).into()
    }

    fn drawn(scale: Scale, bytes: &mut Unstructured<'_>) -> arbitrary::Result<Self> {
        let seed = u64::from(bytes.arbitrary::<u32>()?);
        Ok(Self::generated(scale, seed % 7 != 6, seed, bytes.bytes(bytes.len())?))
    }
}

/// A game's text if it fits a screen, in running lines if need be. Otherwise its numbers.
pub(crate) fn describe(game: &Game) -> String {
    let text = game.to_string();
    let (size, apples, turns) = (game.size(), game.apples().len(), game.turns().len());
    match game.item_count() {
        ..=30 => text,
        _ if text.len() > MOST_PRINTED => {
            format!("(too long to print: N = {size}, K = {apples}, L = {turns})\n")
        }
        _ => Vec::from_iter(text.lines()).chunks(10).map(|lines| lines.join("  ") + "\n").collect(),
    }
}

impl fmt::Debug for Case {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&describe(&self.game))
    }
}

macro_rules! fuzzed_case {
    ($(#[$doc:meta])* $name:ident, |$bytes:ident| $make:expr) => {
        $(#[$doc])*
        pub struct $name(Case);

        impl Arbitrary<'_> for $name {
            fn arbitrary($bytes: &mut Unstructured<'_>) -> arbitrary::Result<Self> {
                $make.map(Self)
            }
        }

        impl Deref for $name {
            type Target = Case;

            fn deref(&self) -> &Case {
                &self.0
            }
        }

        impl fmt::Debug for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0.fmt(f)
            }
        }
    };
}

fuzzed_case!(
    /// A fuzzer's input: a game within the contest's limits.
    ContestCase,
    |bytes| Case::drawn(Scale::Contest, bytes)
);

fuzzed_case!(
    /// A fuzzer's input: a game within the engine's limits, often aimed at one of its boundaries.
    AnyCase,
    |bytes| match bytes.arbitrary::<u8>()? % 2 {
        0 => Case::drawn(Scale::Beyond, bytes),
        _ => Aim::drawn(bytes),
    }
);
