//! Playing the judge's games in order, until one fails.

use std::time::Duration;

use anyhow::Result;

use super::attempt::{Answer, Attempt, Verdict};
use super::budget::Budget;
use super::games::Games;
use super::process::Usage;
use super::trial::Trial;

/// Attempts are kept so many at a time, which bounds the judge's memory.
const BLOCK: u64 = 64;

/// How many games to play.
#[derive(Clone, Copy)]
pub struct Quota {
    /// Played whatever they cost.
    pub least: u64,
    /// Played if the budget allows.
    pub most: u64,
}

/// How far a solution came.
#[derive(Clone)]
pub struct Score {
    /// The position of the first failing game, from 1, or else how many were played.
    pub games: u64,
    /// Those of them whose answer was in doubt.
    pub in_doubt: u64,
    pub failure: Option<Attempt>,
    /// The most that one game took.
    pub usage: Usage,
    /// How many games it can play side by side.
    pub jobs: usize,
}

/// A solution that `shares_files` between its runs gets one job, if it fails only beside itself.
pub fn score(
    mut trial: Trial<'_>,
    games: &Games,
    quota: Quota,
    shares_files: bool,
    budget: &mut Budget,
) -> Result<Score> {
    let mut score =
        Score { games: 0, in_doubt: 0, failure: None, usage: Usage::default(), jobs: trial.jobs };
    while score.failure.is_none() && score.games < quota.most {
        let is_owed = score.games < quota.least;
        if !is_owed && budget.is_spent() {
            break;
        }
        // The first game is played alone, so a solution that always fails is known after one run.
        let wanted = if is_owed { quota.least } else { quota.most };
        let count = if score.games == 0 { 1 } else { BLOCK.min(wanted - score.games) };
        let block = Vec::from_iter((0..count).map(|index| games.get(score.games + index)));
        let had_company = count > 1 && trial.jobs > 1;

        let given = if is_owed { Duration::MAX } else { budget.left() };
        let mut allowed = Budget::new(given);
        let attempts = trial.play_until(&block, &mut allowed, Attempt::fails)?;
        budget.spend(given - allowed.left());

        for mut attempt in attempts {
            if attempt.fails()
                && had_company
                && (shares_files || may_be_slowed(&attempt, &score, trial))
            {
                let alone = trial.play_one(&attempt.game, budget)?;
                if shares_files && !alone.repeats(&attempt) {
                    trial.jobs = 1;
                }
                attempt = alone;
            }
            score.games += 1;
            score.in_doubt += u64::from(attempt.answer == Answer::InDoubt);
            score.usage = score.usage.max(attempt.execution.usage);
            score.failure = Some(attempt).filter(Attempt::fails);
        }
    }
    Ok(Score { jobs: trial.jobs, ..score })
}

/// Other jobs can slow a run past its limit, but not on a short game of a solution that is quick.
fn may_be_slowed(attempt: &Attempt, so_far: &Score, trial: Trial<'_>) -> bool {
    let is_quick = so_far.usage.cpu < trial.time_limit / 4;
    attempt.verdict() == Verdict::TimeLimit && !(attempt.hangs() && is_quick)
}
