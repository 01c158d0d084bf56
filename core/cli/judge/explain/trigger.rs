//! One sentence that says when the solution fails.
//!
//! The simplest condition that fits the games so far is only a guess, so it is then tested on fresh
//! games, chosen to be hard on it. The sentence gives the counts of that test.

use anyhow::Result;

use super::Counterexample;
use super::condition::Clause::{self, *};
use super::condition::{best_condition, holds};
use super::experiments::{Experiments, Observation, POOL, pool_game};
use super::facts::Facts;
use super::symptom::symptom;
use crate::judge::verdict::Verdict;

/// A guess that a fresh game refutes is made again, so many times.
const ROUNDS: usize = 4;
/// A test needs so many fresh failures to count.
const FEWEST_FAILURES: usize = 3;

fn facts_of(seen: &[Observation], is_right: bool) -> Vec<&Facts> {
    seen.iter().filter(|seen| seen.is_right == is_right).map(|seen| &seen.facts).collect()
}

/// Of so many fresh games, so many failed.
#[derive(Clone, Copy)]
struct Test {
    games: usize,
    failures: usize,
}

/// Plays fresh games for which the condition holds, or for which it only just does not.
fn test(
    experiments: &mut Experiments<'_>,
    condition: &[Clause],
    is_inside: bool,
    count: usize,
) -> Result<Test> {
    let misses = |at: usize| condition.iter().filter(|clause| !clause.holds(&POOL[at])).count();
    let mut chosen = Vec::from_iter((0..POOL.len()).filter(|&at| (misses(at) == 0) == is_inside));
    // Outside, each clause in turn is the only one to miss; a bound, by as little as can be.
    let mut taken = [0; 3];
    chosen.sort_by_key(|&at| {
        condition
            .iter()
            .find_map(|clause| match *clause {
                AtLeast(number, bound) | AtMost(number, bound)
                    if !clause.holds(&POOL[at]) && at % 2 == 0 =>
                {
                    Some(POOL[at].numbers[number].abs_diff(bound))
                }
                _ => None,
            })
            .unwrap_or(at as u64 / 100)
    });
    chosen.sort_by_cached_key(|&at| {
        let Some(clause) = condition.iter().position(|clause| !clause.holds(&POOL[at])) else {
            return (0, 0);
        };
        taken[clause] += usize::from(misses(at) == 1);
        (misses(at), taken[clause])
    });
    let fresh = chosen
        .into_iter()
        .map(pool_game)
        .filter(|game| !experiments.has_seen(game))
        .take(count)
        .collect();
    let seen = experiments.play_all(fresh)?;
    Ok(Test { games: seen.len(), failures: facts_of(seen, false).len() })
}

/// A condition that holds in every failing game, its test, and how many other fresh games all passed.
fn necessary(
    experiments: &mut Experiments<'_>,
    count: usize,
) -> Result<Option<(Vec<Clause>, Test, usize)>> {
    for _ in 0..ROUNDS {
        let (failing, passing) =
            (facts_of(&experiments.seen, false), facts_of(&experiments.seen, true));
        let mut clauses = Clause::common_to(&failing, experiments.is_slow);
        clauses.retain(|clause| passing.iter().any(|facts| !clause.holds(facts)));
        // A few passing games more or less are chance.
        let slack = 2.0 + failing.len() as f64 / 20.0;
        let passing_inside = |condition: &[Clause]| {
            passing.iter().filter(|facts| holds(condition, facts)).count() as f64
        };
        let condition =
            best_condition(&clauses, |condition| Some(passing_inside(condition) + slack))
                .unwrap_or_default();
        let outside = test(experiments, &condition, false, count)?;
        if outside.failures == 0 {
            let inside = test(experiments, &condition, true, count / 2)?;
            return Ok((inside.failures >= FEWEST_FAILURES).then_some((
                condition,
                inside,
                outside.games,
            )));
        }
    }
    Ok(None)
}

/// A condition that holds in the counterexample and in no passing game, and the fresh games that all failed.
fn sufficient(
    experiments: &mut Experiments<'_>,
    example: &Facts,
    count: usize,
) -> Result<Option<(Vec<Clause>, usize)>> {
    let mut clauses = Clause::common_to(&[example], false);
    clauses.retain(|clause| matches!(clause, Trait(_) | Event(_)));
    for _ in 0..ROUNDS {
        let (failing, passing) =
            (facts_of(&experiments.seen, false), facts_of(&experiments.seen, true));
        let score = |condition: &[Clause]| {
            let is_sure = !passing.iter().any(|facts| holds(condition, facts));
            is_sure.then(|| {
                1.0 / failing.iter().filter(|facts| holds(condition, facts)).count() as f64
            })
        };
        let Some(condition) = best_condition(&clauses, score) else { break };
        let inside = test(experiments, &condition, true, count / 2)?;
        if inside.failures == inside.games {
            return Ok((inside.games >= 2 * FEWEST_FAILURES).then_some((condition, inside.games)));
        }
    }
    Ok(None)
}

/// Each test gets about `count` games.
pub fn find(
    experiments: &mut Experiments<'_>,
    example: &Counterexample,
    count: usize,
) -> Result<Option<String>> {
    let fails = match example.attempt.verdict {
        Verdict::TimeLimit if experiments.is_slow => "is too slow",
        _ => "fails",
    };
    let words = |condition: &[Clause]| {
        Vec::from_iter(condition.iter().map(|clause| clause.words())).join(" and ")
    };
    let found = necessary(experiments, count)?;
    // A bound that most games meet says little unless most of those fail.
    let is_vague = |condition: &[Clause]| {
        condition.iter().all(|clause| matches!(clause, AtLeast(..) | AtMost(..)))
            && 3 * POOL.iter().filter(|facts| holds(condition, facts)).count() > POOL.len()
    };
    let percent = |test: &Test| 100 * test.failures / test.games;
    let found = found.filter(|(condition, inside, _)| {
        percent(inside) >= if is_vague(condition) { 65 } else { 20 }
    });
    let sure = match &found {
        Some((_, inside, _)) if percent(inside) >= 50 => None,
        _ if experiments.is_slow => None,
        _ => sufficient(experiments, &Facts::of(&example.game), count)?,
    };
    let symptom = symptom(&experiments.seen);
    let sentence = match (sure, found) {
        (Some((condition, games)), _) => format!(
            "It {fails} whenever {} (all {games} fresh games like that), and in some other games",
            words(&condition)
        ),
        (None, Some((condition, Test { games, failures }, _))) if condition.is_empty() => {
            format!("It {fails} on games of every kind ({failures} of {games} fresh games)")
        }
        (None, Some((condition, Test { games, failures }, others))) => format!(
            "It {fails} only when {} ({failures} of {games} fresh games like that, and none of {others} others)",
            words(&condition)
        ),
        (None, None) if symptom.is_some() => {
            let (failures, games) =
                (facts_of(&experiments.seen, false).len(), experiments.seen.len());
            format!("It {fails} on {failures} of the {games} games played")
        }
        (None, None) => return Ok(None),
    };
    Ok(Some(sentence + &symptom.map_or(".".into(), |symptom| format!("; {symptom}."))))
}
