//! From a failing game to an explanation, by experiments on the solution.
//!
//! The work is bounded by counts of games, never by the clock, so a slow machine gives the same report.

mod condition;
mod contrast;
mod counterexample;
mod diagnosis;
mod experiments;
mod facts;
mod symptom;
mod trigger;

use anyhow::Result;
use snake_core::Game;
use snake_core::mistakes::Mistake;

pub use self::contrast::Contrast;
pub use self::counterexample::{Counterexample, Shrinking};
use self::experiments::Experiments;
use super::games::Games;
use super::solution::Attempt;
use super::trial::Trial;

pub struct Explanation {
    pub example: Counterexample,
    /// The mistakes that together reproduce every answer, if any do.
    pub mistakes: Vec<Mistake>,
    pub trigger: Option<String>,
    pub contrast: Option<Contrast>,
}

impl From<Counterexample> for Explanation {
    fn from(example: Counterexample) -> Self {
        Self { example, mistakes: Vec::new(), trigger: None, contrast: None }
    }
}

/// The solution has passed the games before `position`. The more `cases` it was to be
/// judged on, the more games it gets here.
pub fn explain(
    trial: &Trial<'_>,
    games: &Games,
    position: u64,
    failure: (Game, Attempt),
    cases: u64,
) -> Result<Explanation> {
    let mut experiments = Experiments::new(trial, &failure);
    // Only what starts as quickly as machine code gets as many as 1,000 games.
    let tries = if cases < 1_000 { 400 } else { 2_000 };
    let fresh = if experiments.is_slow { 12 } else { (cases / 8).clamp(40, 125) as usize };
    trial.progress.set_message("shrinking");
    let example = Counterexample::shrink(&mut experiments, trial, games.suite(), failure, tries)?;
    if example.other_attempt.is_some() {
        return Ok(example.into());
    }
    trial.progress.set_message("explaining");
    experiments.add_passed((0..position - 1).take(1_000).map(|index| games.get(index)));
    let contrast = contrast::find(&mut experiments, &example.game)?;
    experiments.play_varied(games.suite())?;
    let mistakes = diagnosis::diagnose(&mut experiments, &example)?;
    let trigger = trigger::find(&mut experiments, &example, fresh)?;
    let contrast = contrast.or_else(|| contrast::nearest_seen(&experiments, &example.game));
    Ok(Explanation { example, mistakes, trigger, contrast })
}
