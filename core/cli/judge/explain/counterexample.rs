//! From a failing game to the smallest one that fails in the same way.

use std::ops::ControlFlow;

use anyhow::Result;
use snake_core::{Game, shrink};

use super::experiments::{Experiments, is_costly};
use crate::judge::solution::Attempt;
use crate::judge::trial::Trial;

/// How often a failing game is run again, to see whether the solution is steady.
const REPEATS: usize = 3;
/// Built-in games with fewer apples and turns than this are tried as places to start.
const FEW_LINES: usize = 10;

pub struct Counterexample {
    pub game: Game,
    pub attempt: Attempt,
    pub shrinking: Shrinking,
    /// An attempt on the same game that went otherwise.
    pub other_attempt: Option<Attempt>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shrinking {
    NotTried,
    /// It ran out of tries, so a smaller game may fail too.
    CutShort,
    Finished,
}

impl From<(Game, Attempt)> for Counterexample {
    fn from((game, attempt): (Game, Attempt)) -> Self {
        Self { game, attempt, shrinking: Shrinking::NotTried, other_attempt: None }
    }
}

impl Counterexample {
    pub(super) fn shrink(
        experiments: &mut Experiments<'_>,
        trial: &Trial<'_>,
        suite: &[Game],
        failure: (Game, Attempt),
        most_tries: usize,
    ) -> Result<Self> {
        let mut first = Self::from(failure);
        first.other_attempt = first.unsteadiness(trial)?;
        if first.other_attempt.is_some() {
            return Ok(first);
        }

        let (mut attempt, mut shrinking, mut error) =
            (first.attempt.clone(), Shrinking::Finished, None);
        let (mut tries, mut overruns) = (0, 0);
        let mut fails_alike = |game: &Game| {
            if tries == most_tries || overruns == experiments.most_overruns {
                shrinking = Shrinking::CutShort;
                return ControlFlow::Break(());
            }
            let Ok(new) = experiments.play(game).map_err(|cause| error = Some(cause)) else {
                return ControlFlow::Break(());
            };
            (tries, overruns) = (tries + 1, overruns + usize::from(is_costly(&new)));
            let is_alike = new.fails_like(&attempt);
            if is_alike {
                attempt = new;
            }
            ControlFlow::Continue(is_alike)
        };
        // A small built-in game may lie where no series of small edits leads.
        let mut small = Vec::from_iter(
            suite.iter().filter(|game| game.item_count() < first.game.item_count().min(FEW_LINES)),
        );
        small.sort_by_key(|game| (game.item_count(), game.size()));
        let start = small.into_iter().find(|game| fails_alike(game) == ControlFlow::Continue(true));
        let game = shrink(start.unwrap_or(&first.game).clone(), fails_alike);
        error.map_or(Ok(()), Err)?;

        // The experiments may have had a lower limit, and near a limit no run is sure.
        if is_costly(&attempt) && game != first.game {
            attempt = trial.play(&game)?;
            if !attempt.fails_like(&first.attempt) {
                return Ok(Self { shrinking: Shrinking::CutShort, ..first });
            }
        }
        let small = Self { game, attempt, shrinking, other_attempt: None };
        Ok(Self { other_attempt: small.unsteadiness(trial)?, ..small })
    }

    /// Runs the game again, unless it ran into a limit, which is slow to repeat and never exact.
    fn unsteadiness(&self, trial: &Trial<'_>) -> Result<Option<Attempt>> {
        let repeats = if self.attempt.run.overrun.is_some() { 0 } else { REPEATS };
        let mut attempts = (0..repeats).map(|_| trial.play(&self.game));
        attempts
            .find(|attempt| !attempt.as_ref().is_ok_and(|attempt| attempt.equals(&self.attempt)))
            .transpose()
    }
}
