//! Making a failing game small.

mod edit;
mod passes;

use std::collections::HashSet;
use std::ops::ControlFlow;

use self::edit::{Edit, PlayedGame};
use self::passes::Pass;
use crate::Game;

/// The smallest game found on which `still_fails` holds, starting from one on which it does.
///
/// Smaller means fewer apples and turns, then a smaller board, then earlier turns. A contest game
/// stays one. `still_fails` sees no game twice, and ends the search early by breaking.
///
/// ```
/// use std::ops::ControlFlow::Continue;
/// use snake_core::{Cause, Engine, Game, SAMPLES, shrink};
///
/// let mut engine = Engine::new();
/// let game: Game = SAMPLES[2].parse()?;
/// let bite = shrink(game, |game| Continue(engine.solve(game).cause == Cause::Body));
/// assert_eq!((bite.size(), bite.apples().len(), bite.turns().len()), (2, 3, 3));
/// # Ok::<(), snake_core::ReadError>(())
/// ```
pub fn shrink(game: Game, mut still_fails: impl FnMut(&Game) -> ControlFlow<(), bool>) -> Game {
    let mut shrinker = Shrinker::new(game);
    while let Some(candidate) = shrinker.next_candidate() {
        match still_fails(&candidate) {
            ControlFlow::Continue(true) => shrinker.accept(candidate),
            ControlFlow::Continue(false) => {}
            ControlFlow::Break(()) => break,
        }
    }
    shrinker.best.game
}

/// [`shrink`] a step at a time, for a caller that has the loop, as proptest does.
pub struct Shrinker {
    best: PlayedGame,
    tried: HashSet<Game>,
    keeps_contest_limits: bool,
    /// The passes that are left in this round, the current one first.
    passes: &'static [Pass],
    /// The current pass's edits, and the next of them to try.
    edits: Vec<Edit>,
    place: usize,
    has_shrunk_this_round: bool,
}

impl Shrinker {
    /// Starts from a game that fails.
    pub fn new(game: Game) -> Self {
        let best = PlayedGame::new(game);
        Self {
            tried: HashSet::new(),
            keeps_contest_limits: best.game.is_within_contest_limits(),
            passes: &passes::ALL,
            edits: passes::ALL[0](&best),
            place: 0,
            has_shrunk_this_round: false,
            best,
        }
    }

    /// The smallest failing game so far.
    pub fn best(&self) -> &Game {
        &self.best.game
    }

    /// A smaller game that has not been tried, unless a whole round has brought nothing.
    pub fn next_candidate(&mut self) -> Option<Game> {
        loop {
            while let Some(edit) = self.edits.get(self.place) {
                self.place += 1;
                if let Some(game) = self.best.apply(edit).filter(|game| self.is_worth_trying(game))
                {
                    return Some(game);
                }
            }
            if self.passes.len() > 1 {
                self.passes = &self.passes[1..];
            } else if std::mem::take(&mut self.has_shrunk_this_round) {
                self.passes = &passes::ALL;
            } else {
                return None;
            }
            self.edits = self.passes[0](&self.best);
            self.place = 0;
        }
    }

    /// Goes on from the latest candidate, which fails too.
    pub fn accept(&mut self, candidate: Game) {
        self.best = PlayedGame::new(candidate);
        self.has_shrunk_this_round = true;
        // It keeps its place in the new list, since the edits before it have just failed on a game
        // much like this one.
        self.edits = self.passes[0](&self.best);
        self.place = self.place.saturating_sub(1);
    }

    fn is_worth_trying(&mut self, game: &Game) -> bool {
        Weight::of(game) < Weight::of(&self.best.game)
            && (game.is_within_contest_limits() || !self.keeps_contest_limits)
            && self.tried.insert(game.clone())
    }
}

/// Compared in this order.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Weight {
    items: usize,
    size: u16,
    seconds_of_turns: u128,
}

impl Weight {
    fn of(game: &Game) -> Self {
        let seconds_of_turns = game.turns().iter().map(|turn| u128::from(turn.second())).sum();
        Self { items: game.item_count(), size: game.size(), seconds_of_turns }
    }
}
