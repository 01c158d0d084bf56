//! One sentence that says when the solution fails.
//!
//! The condition that best fits the games so far is only a guess, so it is then tested on fresh
//! games. A condition that would tell its reader little is left unsaid.

use anyhow::Result;

use snake_core::facts::Facts;

use super::condition::Condition;
use super::experiments::{Experiments, Observation, POOL, PoolGame};
use super::symptom::Symptom;
use crate::judge::attempt::Attempt;
use crate::judge::budget::Budget;

/// A guess that a fresh game refutes is made again, so many times.
const ROUNDS: usize = 4;
/// Fresh games in each round, outside the condition and inside it.
const GAMES_OUTSIDE: usize = 60;
const GAMES_INSIDE: usize = 30;
/// Nothing is said on fewer failing games than this, or fewer passing ones.
const FEWEST_FAILURES: usize = 5;
const FEWEST_PASSES: usize = 10;

pub fn find(
    experiments: &mut Experiments<'_>,
    example: &Attempt,
    budget: &mut Budget,
) -> Result<Option<String>> {
    if let Some(sentence) = Symptom::of_every_game(experiments.seen()) {
        return Ok(Some(sentence));
    }
    let opening = match budget.with_share(0.7, |budget| necessary(experiments, budget))? {
        Some(condition) => Some(format!("It fails only when {condition}")),
        None => sufficient(experiments, example, budget)?
            .map(|condition| format!("It always fails when {condition}")),
    };
    Ok(match (opening, Symptom::of_failures(experiments.seen())) {
        (Some(opening), Some(symptom)) => Some(format!("{opening}; then {symptom}.")),
        (Some(opening), None) => Some(format!("{opening}.")),
        (None, Some(symptom)) => Some(format!("Whenever it fails, {symptom}.")),
        (None, None) => None,
    })
}

/// How some games divide.
#[derive(Default)]
struct Tally {
    failures: usize,
    passes: usize,
}

impl Tally {
    fn of(seen: &[Observation], is_counted: impl Fn(&Facts) -> bool) -> Self {
        let mut tally = Self::default();
        for game in seen.iter().filter(|game| is_counted(&game.facts)) {
            if game.is_right() {
                tally.passes += 1;
            } else {
                tally.failures += 1;
            }
        }
        tally
    }

    fn share_failing(&self) -> f64 {
        self.failures as f64 / (self.failures + self.passes).max(1) as f64
    }
}

/// A condition without which the solution never fails.
fn necessary(experiments: &mut Experiments<'_>, budget: &mut Budget) -> Result<Option<Condition>> {
    for _ in 0..ROUNDS {
        let Some(condition) = tightest(experiments.seen()) else { break };
        let outside =
            budget.with_share(0.6, |budget| test_outside(experiments, condition, budget))?;
        if outside.failures > 0 {
            continue;
        }
        let inside = test_inside(experiments, condition, budget)?;
        let is_tested = outside.passes >= FEWEST_PASSES && inside.failures >= FEWEST_FAILURES;
        return Ok(
            (is_tested && inside.share_failing() >= share_needed(condition)).then_some(condition)
        );
    }
    Ok(None)
}

/// Of the conditions that hold in every failing game, the one that lets in the fewest passing ones.
fn tightest(seen: &[Observation]) -> Option<Condition> {
    let failing =
        Vec::from_iter(seen.iter().filter(|game| !game.is_right()).map(|game| &game.facts));
    // A few passing games more or less are chance, and a second fact must halve them to be worth saying.
    let chance = 2 + failing.len() / 20;
    let looseness = |condition: &Condition| {
        let passes = Tally::of(seen, |game| condition.holds(game)).passes + chance;
        if matches!(condition, Condition::One(_)) { passes } else { 2 * passes }
    };
    let conditions = Condition::common_to(&failing).into_iter();
    conditions.filter(|&condition| !is_accidental(condition, seen)).min_by_key(looseness)
}

/// The least value among the failures is a real bound only if the solution passes just below it.
fn is_accidental(condition: Condition, seen: &[Observation]) -> bool {
    let Condition::AtLeast(amount, bound) = condition else { return false };
    Tally::of(seen, |game| game.amount(amount) == bound - 1).passes == 0
        || Tally::of(seen, |game| condition.holds(game)).share_failing() < share_needed(condition)
}

/// What share of the games inside a condition must fail for it to be a lead. The more games meet it,
/// the less it says.
fn share_needed(condition: Condition) -> f64 {
    let meeting = POOL.iter().filter(|game| condition.holds(&game.facts)).count();
    match condition {
        Condition::AtLeast(..) => 0.9,
        _ if 3 * meeting > POOL.len() => 0.5,
        _ => 0.25,
    }
}

/// A fact about the counterexample under which the solution always fails, and which covers most failures.
fn sufficient(
    experiments: &mut Experiments<'_>,
    example: &Attempt,
    budget: &mut Budget,
) -> Result<Option<Condition>> {
    let mut conditions = Condition::common_to(&[&Facts::of(&example.game)]);
    conditions.retain(|condition| matches!(condition, Condition::One(_)));
    for _ in 0..ROUNDS {
        let seen = experiments.seen();
        let all = Tally::of(seen, |_| true);
        let inside = |condition: &Condition| Tally::of(seen, |game| condition.holds(game));
        conditions.retain(|condition| inside(condition).passes == 0);
        let widest =
            conditions.iter().rev().copied().max_by_key(|condition| inside(condition).failures);
        let is_a_lead = |condition: &Condition| {
            2 * inside(condition).failures > all.failures && 5 * all.passes > all.failures
        };
        let Some(condition) = widest.filter(is_a_lead) else { break };
        let fresh = test_inside(experiments, condition, budget)?;
        if fresh.passes == 0 {
            return Ok((fresh.failures >= 2 * FEWEST_FAILURES).then_some(condition));
        }
    }
    Ok(None)
}

fn test_inside(
    experiments: &mut Experiments<'_>,
    condition: Condition,
    budget: &mut Budget,
) -> Result<Tally> {
    test(experiments, |game| condition.holds(game), GAMES_INSIDE, budget)
}

/// Half of the games are only just outside.
fn test_outside(
    experiments: &mut Experiments<'_>,
    condition: Condition,
    budget: &mut Budget,
) -> Result<Tally> {
    let is_near = |game: &Facts| !condition.holds(game) && condition.nearly_holds(game);
    let near = test(experiments, is_near, GAMES_OUTSIDE / 2, budget)?;
    let any = test(
        experiments,
        |game| !condition.holds(game),
        GAMES_OUTSIDE - near.passes - near.failures,
        budget,
    )?;
    Ok(Tally { failures: near.failures + any.failures, passes: near.passes + any.passes })
}

/// Plays so many fresh games of a kind.
fn test(
    experiments: &mut Experiments<'_>,
    is_wanted: impl Fn(&Facts) -> bool,
    count: usize,
    budget: &mut Budget,
) -> Result<Tally> {
    let wanted = POOL.iter().filter(|game| is_wanted(&game.facts)).map(PoolGame::game);
    let fresh = wanted.filter(|game| experiments.is_worth_playing(game)).take(count).collect();
    Ok(Tally::of(experiments.play_all(fresh, budget)?, |_| true))
}
