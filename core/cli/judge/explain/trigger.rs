//! One sentence that says when the solution fails.
//!
//! The simplest condition that fits the games so far is only a guess, so it is then tested on fresh
//! games, chosen to be hard on it. The sentence gives the counts of that test.

use anyhow::Result;

use super::Counterexample;
use super::experiments::{Experiments, Observation, POOL, pool_game};
use super::facts::{EVENTS, Facts, NUMBERS, Play, TRAITS};
use crate::judge::verdict::Verdict;

/// A guess that a fresh game refutes is made again, so many times.
const ROUNDS: usize = 4;
/// A test needs so many fresh failures to count.
const FEWEST_FAILURES: usize = 3;

/// The numbers are places in the tables of facts.
#[derive(Clone, Copy)]
enum Clause {
    Trait(usize),
    Event(usize),
    Never(usize),
    AtLeast(usize, u64),
    AtMost(usize, u64),
}
use Clause::*;

impl Clause {
    fn holds(self, facts: &Facts) -> bool {
        match self {
            Trait(at) => facts.traits[at],
            Event(at) => facts.events[at],
            Never(at) => !facts.events[at],
            AtLeast(at, bound) => facts.numbers[at] >= bound,
            AtMost(at, bound) => facts.numbers[at] <= bound,
        }
    }

    /// How much better a condition must fit to be worth this clause. A bound fits by chance most easily.
    fn cost(self) -> f64 {
        match self {
            Trait(_) | Event(_) => 1.4,
            AtLeast(..) | Never(_) => 1.6,
            AtMost(..) => 2.0,
        }
    }

    fn words(self) -> String {
        match self {
            Trait(at) => TRAITS[at].0.into(),
            Event(at) => format!("the snake {}", EVENTS[at].0),
            Never(at) => format!("the snake never {}", EVENTS[at].0),
            AtLeast(at, bound) => format!("{} at least {bound}", NUMBERS[at].0),
            AtMost(at, bound) => format!("{} at most {bound}", NUMBERS[at].0),
        }
    }

    /// Every clause that holds in all of these games.
    fn common_to(games: &[&Facts], is_rough: bool) -> Vec<Self> {
        let bounds = (0..NUMBERS.len()).flat_map(|at| {
            let numbers = || games.iter().map(move |facts| facts.numbers[at]);
            let least = numbers().min().unwrap_or(0);
            // Where a limit starts to be broken varies from run to run, so that bound is rounded well down.
            let step = 10_u64.pow((least * 4 / 5).max(1).ilog10());
            [
                AtLeast(at, if is_rough && at == 0 { least * 4 / 5 / step * step } else { least }),
                AtMost(at, numbers().max().unwrap_or(0)),
            ]
        });
        let events = (0..EVENTS.len()).flat_map(|at| [Event(at), Never(at)]);
        let all = (0..TRAITS.len()).map(Trait).chain(events).chain(bounds.take(if is_rough {
            1
        } else {
            usize::MAX
        }));
        all.filter(|clause| games.iter().all(|facts| clause.holds(facts))).collect()
    }
}

fn holds(condition: &[Clause], facts: &Facts) -> bool {
    condition.iter().all(|clause| clause.holds(facts))
}

/// Of the conditions of up to three clauses, the one whose score, times its cost, is lowest.
fn best_condition(
    clauses: &[Clause],
    score: impl Fn(&[Clause]) -> Option<f64>,
) -> Option<Vec<Clause>> {
    let mut all = vec![(0, Vec::new())];
    let mut next = 0;
    while let Some((first, shorter)) =
        all.get(next).filter(|(_, shorter)| shorter.len() < 3).cloned()
    {
        all.extend(
            (first..clauses.len()).map(|at| (at + 1, [&shorter[..], &clauses[at..=at]].concat())),
        );
        next += 1;
    }
    let cost = |condition: &[Clause]| condition.iter().map(|clause| clause.cost()).product::<f64>();
    let scored = all
        .into_iter()
        .filter_map(|(_, condition)| Some((score(&condition)? * cost(&condition), condition)));
    scored.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, condition)| condition)
}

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

/// What all the wrong answers have in common.
fn symptom(seen: &[Observation]) -> Option<String> {
    let wrong = seen.iter().filter(|seen| !seen.is_right).map(|seen| Some((seen, seen.printed??)));
    let wrong: Vec<(&Observation, u64)> =
        wrong.collect::<Option<_>>().filter(|wrong: &Vec<_>| wrong.len() >= 8)?;
    let errors = Vec::from_iter(
        wrong.iter().map(|&(seen, answer)| i128::from(answer) - i128::from(seen.facts.seconds())),
    );
    let side = if errors[0] < 0 { "small" } else { "large" };
    if errors.iter().all(|&error| error == errors[0]) {
        return Some(format!("its answer is then {} too {side}", errors[0].abs()));
    }
    if wrong.iter().all(|&(_, answer)| answer == wrong[0].1) {
        return Some(format!("it then prints {}", wrong[0].1));
    }

    // The rarest thing that the snake does in the second at which nearly all of them stop too soon.
    let plays = Vec::from_iter(
        wrong.iter().rev().take(100).map(|&(seen, answer)| (Play::new(&seen.game), answer)),
    );
    let counts = EVENTS.iter().map(|(event, happens)| {
        let (mut at_stop, mut in_all) = (0, 0);
        for (play, answer) in &plays {
            for step in play.moves.iter().filter(|step| happens(play, step)) {
                (at_stop, in_all) = (at_stop + usize::from(step.second == *answer), in_all + 1);
            }
        }
        (event, at_stop, in_all)
    });
    let common = counts.filter(|&(_, at_stop, _)| 10 * at_stop >= 8 * plays.len());
    match common.min_by_key(|&(_, _, in_all)| in_all) {
        Some((event, at_stop, _)) => Some(format!(
            "in {at_stop} of its last {} failures it stops too soon, in a second when the snake {event}",
            plays.len()
        )),
        None => errors
            .iter()
            .all(|error| error.signum() == errors[0].signum())
            .then(|| format!("its answer is then too {side}")),
    }
}
