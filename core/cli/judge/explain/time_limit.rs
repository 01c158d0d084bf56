//! Explaining a time limit, where every failing run is costly.
//!
//! A solution that runs out of time either hangs or is too slow for long games. A short game tells
//! the two apart, and shows a hang in a small part of the limit.

use std::time::Duration;

use anyhow::Result;

use super::experiments::Experiments;
use super::{Counterexample, Explanation, Shrinking, explain_failure};
use crate::judge::attempt::{Attempt, SHORT_GAME};
use crate::judge::budget::Budget;
use crate::judge::trial::Trial;

/// A short game gets this many times as long as one that the solution has passed.
const PATIENCE: u32 = 5;
const LEAST_TIME: Duration = Duration::from_millis(150);
/// The game that is shown gets this long, or the whole limit if that is less.
const CONFIRMATION: Duration = Duration::from_secs(3);
/// So many short games must pass before it is said that only long ones fail.
const FEWEST_PASSES: usize = 20;

pub fn explain(
    mut experiments: Experiments<'_>,
    failure: Attempt,
    budget: &mut Budget,
) -> Result<Explanation> {
    experiments.longest_game = SHORT_GAME;
    if failure.hangs() {
        return explain_hang(experiments, failure, budget);
    }
    let games = experiments.varied_games();
    let attempts =
        budget.with_share(0.3, |budget| experiments.play_until(games, budget, Attempt::hangs))?;
    match attempts.into_iter().find(Attempt::hangs) {
        Some(hang) => explain_hang(experiments, hang, budget),
        None => Ok(too_slow(&experiments, failure)),
    }
}

fn explain_hang(
    mut experiments: Experiments<'_>,
    hang: Attempt,
    budget: &mut Budget,
) -> Result<Explanation> {
    let confirming =
        Trial { time_limit: experiments.trial.time_limit.min(CONFIRMATION), ..experiments.trial };
    experiments.trial.time_limit = time_for_a_short_game(&experiments, budget)?;
    let mut explanation =
        budget.with_share(0.5, |budget| explain_failure(&mut experiments, hang.clone(), budget))?;

    let small = &explanation.example.attempt.game;
    explanation.example.attempt =
        if *small == hang.game { hang.clone() } else { confirming.play_one(small, budget)? };
    if !explanation.example.attempt.hangs() {
        // It was only slow on that game, so the experiments show nothing.
        return Ok(Counterexample::new(hang, Shrinking::NotTried).into());
    }
    Ok(explanation)
}

fn time_for_a_short_game(experiments: &Experiments<'_>, budget: &mut Budget) -> Result<Duration> {
    let limit = experiments.trial.time_limit;
    let passed =
        experiments.seen().iter().filter(|seen| seen.is_right() && seen.expected <= SHORT_GAME);
    let time = match passed.max_by_key(|seen| seen.expected) {
        Some(longest) => PATIENCE * experiments.trial.play_one(&longest.game, budget)?.cost(),
        None => limit / 10,
    };
    Ok(time.max(LEAST_TIME).min(limit))
}

fn too_slow(experiments: &Experiments<'_>, failure: Attempt) -> Explanation {
    let passes = experiments.seen().iter().filter(|seen| seen.is_right()).count();
    let trigger = (passes >= FEWEST_PASSES).then(|| {
        format!(
            "It runs out of time only in long games, and this one lasts {} seconds.",
            failure.expected
        )
    });
    Explanation { trigger, ..Counterexample::new(failure, Shrinking::NotTried).into() }
}
