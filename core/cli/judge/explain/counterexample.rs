//! From a failing game to the smallest one that fails in the same way.

use std::ops::ControlFlow;

use anyhow::Result;
use snake_core::{Game, shrink};

use super::experiments::Experiments;
use crate::judge::attempt::Attempt;
use crate::judge::budget::Budget;
use crate::judge::process::Ending;

/// How often a failing game is run again, to see whether the solution is steady.
const REPEATS: usize = 3;
/// Built-in games with fewer apples and turns than this are tried as places to start.
const FEW_LINES: usize = 10;
const MOST_TRIES: usize = 2_000;

pub struct Counterexample {
    pub attempt: Attempt,
    pub shrinking: Shrinking,
    /// An attempt on the same game that went otherwise.
    pub other_attempt: Option<Attempt>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shrinking {
    NotTried,
    /// It ran out of tries, so a smaller game may fail too.
    CutShort,
    Finished,
}

impl Counterexample {
    pub fn new(attempt: Attempt, shrinking: Shrinking) -> Self {
        Self { attempt, shrinking, other_attempt: None }
    }

    /// Runs the game again, unless it ran into a limit, which is slow to repeat and never exact.
    fn repeated(self, experiments: &Experiments<'_>, budget: &mut Budget) -> Result<Self> {
        let is_overrun = matches!(self.attempt.execution.ending, Ending::Overrun(_));
        for _ in 0..REPEATS {
            if is_overrun || budget.left() < 4 * self.attempt.cost() {
                break;
            }
            let again = experiments.trial.play_one(&self.attempt.game, budget)?;
            if !again.repeats(&self.attempt) {
                return Ok(Self { other_attempt: Some(again), ..self });
            }
        }
        Ok(self)
    }
}

pub fn find(
    experiments: &mut Experiments<'_>,
    failure: Attempt,
    budget: &mut Budget,
) -> Result<Counterexample> {
    let first = Counterexample::new(failure, Shrinking::NotTried).repeated(experiments, budget)?;
    if first.other_attempt.is_some() {
        return Ok(first);
    }
    let small = budget.with_share(0.9, |budget| shrunk(experiments, first.attempt, budget))?;
    small.repeated(experiments, budget)
}

fn shrunk(
    experiments: &mut Experiments<'_>,
    failure: Attempt,
    budget: &mut Budget,
) -> Result<Counterexample> {
    // A small built-in game may lie where no series of small edits leads.
    let most_items = failure.game.item_count().min(FEW_LINES);
    let mut starts =
        Vec::from_iter(experiments.suite.iter().filter(|game| game.item_count() < most_items));
    starts.sort_by_key(|game| (game.item_count(), game.size()));

    let mut search = Search { experiments, budget, best: failure, tries: 0, stop: None };
    for start in starts {
        if search.try_game(start) != ControlFlow::Continue(false) {
            break;
        }
    }
    shrink(search.best.game.clone(), |game| search.try_game(game));
    Ok(Counterexample::new(search.best, search.stop.unwrap_or(Ok(Shrinking::Finished))?))
}

struct Search<'a, 'trial> {
    experiments: &'a mut Experiments<'trial>,
    budget: &'a mut Budget,
    best: Attempt,
    tries: usize,
    /// Why it ended early, if it did.
    stop: Option<Result<Shrinking>>,
}

impl Search<'_, '_> {
    /// Keeps the game if it fails like the best so far.
    fn try_game(&mut self, game: &Game) -> ControlFlow<(), bool> {
        if self.experiments.is_right_on(game) || !self.experiments.is_short_enough(game) {
            return ControlFlow::Continue(false);
        }
        if self.tries == MOST_TRIES || self.budget.is_spent() {
            self.stop.get_or_insert(Ok(Shrinking::CutShort));
            return ControlFlow::Break(());
        }
        self.tries += 1;
        match self.experiments.play(game, self.budget) {
            Ok(attempt) if attempt.fails_like(&self.best) => {
                self.best = attempt;
                ControlFlow::Continue(true)
            }
            Ok(_) => ControlFlow::Continue(false),
            Err(error) => {
                self.stop = Some(Err(error));
                ControlFlow::Break(())
            }
        }
    }
}
