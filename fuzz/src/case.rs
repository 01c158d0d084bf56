//! A game to check.

use std::fmt;

use arbitrary::Unstructured;
use snake_core::Game;
use snake_core::generate::{self, Scale};

use crate::check::Seconds;
use crate::{Failure, Truth, check};

/// A longer game is described, not printed.
const MOST_PRINTED: usize = 2_400;

/// A game for the differential check. Its `Debug` is the game's text.
#[derive(Clone)]
pub struct Case {
    game: Game,
    /// Known already if it was needed to make the game.
    truth: Option<Box<Truth>>,
}

impl From<Game> for Case {
    fn from(game: Game) -> Self {
        Self { game, truth: None }
    }
}

impl Case {
    /// The game.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Compares a solver's answer with the oracles'.
    pub fn check(&self, solver: impl FnMut(&Game) -> u64) -> Result<(), Failure> {
        check([self], &mut Seconds(solver))
    }

    pub(crate) fn with_truth(game: Game, truth: Truth) -> Self {
        Self { game, truth: Some(Box::new(truth)) }
    }

    pub(crate) fn known_truth(&self) -> Option<&Truth> {
        self.truth.as_deref()
    }
}

/// A game made from `choices` and then, as they run out, from a seed.
pub(crate) fn generated(scale: Scale, is_steered: bool, seed: u64, choices: &[u8]) -> Game {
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
    generate(&mut Unstructured::new(&bytes), scale)
}

/// A game's text if it fits a screen, in running lines if need be. Otherwise its numbers.
pub(crate) fn describe(game: &Game) -> String {
    let text = game.to_string();
    match game.item_count() {
        ..=30 => text,
        _ if text.len() > MOST_PRINTED => format!(
            "(too long to print: N = {}, K = {}, L = {})\n",
            game.size(),
            game.apples().len(),
            game.turns().len()
        ),
        _ => Vec::from_iter(text.lines()).chunks(10).map(|lines| lines.join("  ") + "\n").collect(),
    }
}

impl fmt::Debug for Case {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&describe(&self.game))
    }
}
