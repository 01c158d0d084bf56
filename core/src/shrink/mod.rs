//! Making a failing game small.

mod edit;
mod passes;

use std::collections::HashSet;
use std::ops::ControlFlow;

use self::edit::{Edit, Subject};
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
pub fn shrink(game: Game, still_fails: impl FnMut(&Game) -> ControlFlow<(), bool>) -> Game {
    let keeps_contest_limits = game.is_within_contest_limits();
    let mut search = Search {
        best: Subject::new(game),
        tried: HashSet::new(),
        keeps_contest_limits,
        still_fails,
    };
    let _ = search.run();
    search.best.game
}

struct Search<F> {
    best: Subject,
    tried: HashSet<Game>,
    keeps_contest_limits: bool,
    still_fails: F,
}

impl<F: FnMut(&Game) -> ControlFlow<(), bool>> Search<F> {
    fn run(&mut self) -> ControlFlow<()> {
        loop {
            let before = weight(&self.best.game);
            for pass in passes::ALL {
                self.exhaust(pass)?;
            }
            if weight(&self.best.game) == before {
                return ControlFlow::Continue(());
            }
        }
    }

    /// Goes once through a pass's edits. After a success it stays in its place in the new list,
    /// because the edits before that place have just failed on a game much like this one.
    fn exhaust(&mut self, pass: fn(&Subject) -> Vec<Edit>) -> ControlFlow<()> {
        let mut edits = pass(&self.best);
        let mut place = 0;
        while let Some(edit) = edits.get(place) {
            match self.best.apply(edit).filter(|game| self.is_worth_trying(game)) {
                Some(game) if (self.still_fails)(&game)? => {
                    self.best = Subject::new(game);
                    edits = pass(&self.best);
                }
                _ => place += 1,
            }
        }
        ControlFlow::Continue(())
    }

    fn is_worth_trying(&mut self, game: &Game) -> bool {
        weight(game) < weight(&self.best.game)
            && (game.is_within_contest_limits() || !self.keeps_contest_limits)
            && self.tried.insert(game.clone())
    }
}

fn weight(game: &Game) -> (usize, u16, u128) {
    let seconds = game.turns().iter().map(|turn| u128::from(turn.second())).sum();
    (game.item_count(), game.size(), seconds)
}
