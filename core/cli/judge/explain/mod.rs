//! From a failing game to an explanation, by experiments on the solution.
//!
//! Each step has a most number of games, which a quick solution reaches, and a share of the budget,
//! which a costly one reaches first.

mod condition;
mod contrast;
mod counterexample;
mod crashes;
mod diagnosis;
mod experiments;
mod symptom;
#[cfg(test)]
mod tests;
mod time_limit;
mod trigger;

use anyhow::Result;
use snake_core::Game;
use snake_core::mistakes::Mistake;

pub use self::contrast::Contrast;
pub use self::counterexample::{Counterexample, Shrinking};
pub use self::crashes::{CrashCause, HEADING_OUT_OF_RANGE};
use self::experiments::Experiments;
use super::attempt::{Attempt, Verdict};
use super::budget::Budget;
use super::habits::has_extra_output;
use super::trial::Trial;

pub struct Explanation {
    pub example: Counterexample,
    /// The mistakes that together reproduce every answer, if any do.
    pub mistakes: Vec<Mistake>,
    /// One sentence that says when it fails.
    pub trigger: Option<String>,
    pub contrast: Option<Contrast>,
    /// The smallest game seen on which it crashes, if the example is no crash.
    pub other_crash: Option<Attempt>,
    pub crash_cause: Option<&'static CrashCause>,
}

/// An explanation that gives no cause.
impl From<Counterexample> for Explanation {
    fn from(example: Counterexample) -> Self {
        Self {
            example,
            mistakes: Vec::new(),
            trigger: None,
            contrast: None,
            other_crash: None,
            crash_cause: None,
        }
    }
}

/// The solution has `passed` some games before its failure.
pub fn explain(
    trial: Trial<'_>,
    suite: &[Game],
    passed: impl Iterator<Item = Game>,
    failure: Attempt,
    budget: &mut Budget,
) -> Result<Explanation> {
    let mut experiments = Experiments::new(trial, suite);
    passed.for_each(|game| experiments.record_pass(game));
    experiments.record(&failure);
    if failure.verdict() == Verdict::TimeLimit {
        return time_limit::explain(experiments, failure, budget);
    }
    explain_failure(&mut experiments, failure, budget)
}

fn explain_failure(
    experiments: &mut Experiments<'_>,
    failure: Attempt,
    budget: &mut Budget,
) -> Result<Explanation> {
    let example =
        budget.with_share(0.45, |budget| counterexample::find(experiments, failure, budget))?;
    if example.other_attempt.is_some() || has_extra_output(&example.attempt) {
        return Ok(example.into());
    }
    let game = &example.attempt.game;
    let contrast = budget.with_share(0.2, |budget| contrast::find(experiments, game, budget))?;
    budget.with_share(0.5, |budget| experiments.play_varied(budget))?;
    let mistakes = budget
        .with_share(0.6, |budget| diagnosis::diagnose(experiments, &example.attempt, budget))?;
    let trigger = trigger::find(experiments, &example.attempt, budget)?;
    let other_crash = experiments.smallest_crash.clone().filter(|_| !example.attempt.crashes());
    let crash_cause = crashes::cause(experiments);
    Ok(Explanation { example, mistakes, trigger, contrast, other_crash, crash_cause })
}
