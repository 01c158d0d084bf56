//! From a failing game to the smallest one that fails in the same way.

use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use anyhow::Result;
use indicatif::{ProgressBar, ProgressFinish};
use snake_core::{Game, shrink};

use super::games::Games;
use super::process::Run;
use super::trial::{Player, Trial};
use super::verdict::Verdict;

/// Shrinking stops after this many tries, so that its result does not hang on the machine's speed.
const TRIES: usize = 400;
/// A slow solution gets fewer: no try starts after this long.
const BUDGET: Duration = Duration::from_secs(8);
/// How often a failing game is run again, to see whether the solution is steady.
const REPEATS: usize = 3;

/// A game, and the solution's answer to it if it gave one.
pub type Observation = (Game, Option<u64>);

pub struct Counterexample {
    pub game: Game,
    pub expected: u64,
    pub run: Run,
    pub verdict: Verdict,
    /// A run on the same game that went otherwise.
    pub other_run: Option<Run>,
}

impl Counterexample {
    /// Also returns all that was seen of the solution on the way.
    pub fn shrink(
        trial: &Trial<'_>,
        games: &Games,
        index: u64,
        run: Run,
    ) -> Result<(Self, Vec<Observation>)> {
        let (mut player, game) = (trial.player()?, games.get(index));
        let expected = player.engine.solve(&game).second;
        let mut observations = vec![(game.clone(), run.answer())];
        let mut best =
            Self { verdict: Verdict::of(&run, expected), game, expected, run, other_run: None };
        if !best.is_steady(&mut player)? {
            return Ok((best, observations));
        }

        let spinner = ProgressBar::new_spinner()
            .with_message("shrinking")
            .with_finish(ProgressFinish::AndClear);
        spinner.enable_steady_tick(Duration::from_millis(100));
        let (start, mut error) = (Instant::now(), None);
        let first = best.game.clone();
        let mut fails_alike = |game: &Game| {
            if observations.len() > TRIES || start.elapsed() > BUDGET {
                return ControlFlow::Break(());
            }
            let Ok((run, verdict)) = player.play(game).map_err(|cause| error = Some(cause)) else {
                return ControlFlow::Break(());
            };
            observations.push((game.clone(), run.answer()));
            let is_alike = best.is_like(&run, verdict);
            if is_alike {
                (best.run, best.expected) = (run, player.engine.solve(game).second);
            }
            ControlFlow::Continue(is_alike)
        };
        // A small built-in game may lie where no series of small edits leads.
        let mut smaller = games.smaller_than(&first).into_iter();
        let nearest = smaller.find(|game| fails_alike(game) == ControlFlow::Continue(true));
        best.game = shrink(nearest.unwrap_or(&first).clone(), fails_alike);
        error.map_or(Ok(()), Err)?;
        best.is_steady(&mut player)?;
        Ok((best, observations))
    }

    /// A wrong number must stay a number, and a crash the same crash.
    fn is_like(&self, run: &Run, verdict: Verdict) -> bool {
        verdict == self.verdict
            && run.answer().is_some() == self.run.answer().is_some()
            && (verdict != Verdict::RuntimeError || run.status == self.run.status)
    }

    /// Runs the game again, unless it ran into a limit, which is slow to repeat and never exact.
    fn is_steady(&mut self, player: &mut Player<'_>) -> Result<bool> {
        let repeats = if self.run.overrun.is_some() { 0 } else { REPEATS };
        for _ in 0..repeats {
            let (run, verdict) = player.play(&self.game)?;
            if !self.is_like(&run, verdict) || run.answer() != self.run.answer() {
                self.other_run = Some(run);
                return Ok(false);
            }
        }
        Ok(true)
    }
}
