//! Games for proptest, which shrink as games.

use proptest::prelude::*;
use proptest::strategy::{NewTree, ValueTree};
use proptest::test_runner::TestRunner;
use snake_core::generate::Scale;
use snake_core::{Game, Shrinker};

use crate::case::generated;

/// A proptest strategy for the games of `cargo test`: steered ones, and one in seven undirected. A
/// property that fails is reported with a small game.
///
/// ```
/// use snake_fuzz::proptest::prelude::*;
/// use snake_fuzz::{Engine, Scale, games};
///
/// proptest!(|(game in games(Scale::Contest))| {
///     prop_assert!(Engine::new().solve(&game).second <= 10_000);
/// });
/// ```
pub fn games(scale: Scale) -> impl Strategy<Value = Game> + Clone {
    GameStrategy(scale)
}

#[derive(Clone, Debug)]
struct GameStrategy(Scale);

impl Strategy for GameStrategy {
    type Tree = GameTree;
    type Value = Game;

    fn new_tree(&self, runner: &mut TestRunner) -> NewTree<Self> {
        let choices = (proptest::bool::weighted(6.0 / 7.0), any::<u64>());
        let (is_steered, seed) = choices.new_tree(runner)?.current();
        Ok(GameTree {
            current: generated(self.0, is_steered, seed, &[]),
            is_candidate: false,
            shrinker: None,
        })
    }
}

/// Proptest calls `simplify` after a game that fails, and `complicate` after one that passes.
struct GameTree {
    current: Game,
    /// Whether the current game is still on trial, and not the best one.
    is_candidate: bool,
    /// Made only on a failure.
    shrinker: Option<Shrinker>,
}

impl GameTree {
    /// Moves to the next candidate or, after the last, back to the best game.
    fn advance(&mut self) {
        let shrinker = self.shrinker.get_or_insert_with(|| Shrinker::new(self.current.clone()));
        let candidate = shrinker.next_candidate();
        self.is_candidate = candidate.is_some();
        self.current = candidate.unwrap_or_else(|| shrinker.best().clone());
    }
}

impl ValueTree for GameTree {
    type Value = Game;

    fn current(&self) -> Game {
        self.current.clone()
    }

    fn simplify(&mut self) -> bool {
        if let Some(shrinker) = self.shrinker.as_mut().filter(|_| self.is_candidate) {
            shrinker.accept(self.current.clone());
        }
        self.advance();
        self.is_candidate
    }

    fn complicate(&mut self) -> bool {
        let was_candidate = self.is_candidate;
        if was_candidate {
            self.advance();
        }
        was_candidate
    }
}
