//! Naming up to three mistakes, only when together they reproduce every answer that the solution gives.

use std::collections::HashSet;

use anyhow::Result;
use snake_core::Game;
use snake_core::mistakes::{Mistake, answer_with};

use super::experiments::{Conduct, Experiments, Observation, POOL, PoolGame};
use crate::judge::attempt::{Attempt, SHORT_GAME};
use crate::judge::budget::Budget;

const MOST_MISTAKES: usize = 3;
/// Each round tests the simplest explanation that is left.
const ROUNDS: usize = 6;
/// Further games for each mistake, on which it changes the answer.
const TELLING_GAMES: usize = 20;
/// The explanations next in line get a few games each, on which they differ from the first.
const RIVALS: usize = 5;
const GAMES_FOR_A_RIVAL: usize = 3;

/// No mistake is named on fewer numbers than this.
const FEWEST_ANSWERS: usize = 40;
/// Nor unless it is needed for so many of the games.
const FEWEST_TELLING: usize = 5;
/// Mistakes can be combined to print almost any constant, so a combination needs varied answers.
const FEWEST_DIFFERENT: usize = 5;

pub fn diagnose(
    experiments: &mut Experiments<'_>,
    example: &Attempt,
    budget: &mut Budget,
) -> Result<Vec<Mistake>> {
    for _ in 0..ROUNDS {
        let fitting = simplest_fitting(experiments.seen(), example);
        let Some((first, rivals)) = fitting.split_first() else { break };
        let mut games = Vec::new();
        for mistake in first {
            games.extend(
                telling_apart(first, &without(first, mistake), u64::MAX).take(TELLING_GAMES),
            );
        }
        for rival in rivals.iter().take(RIVALS) {
            games.extend(telling_apart(first, rival, SHORT_GAME).take(GAMES_FOR_A_RIVAL));
        }
        if experiments.play_all(games, budget)?.iter().all(|seen| fits(first, seen)) {
            let is_proved =
                first.iter().all(|mistake| is_needed(mistake, first, experiments.seen()));
            return Ok(if is_proved { first.clone() } else { Vec::new() });
        }
    }
    Ok(Vec::new())
}

/// A crash gives no answer, so it speaks neither for a mistake nor against it.
fn fits(mistakes: &[Mistake], seen: &Observation) -> bool {
    match seen.conduct {
        Conduct::Crashes => true,
        Conduct::FailsOtherwise => false,
        Conduct::Answers(_) | Conduct::PrintsNothing => {
            seen.number() == answer_with(mistakes, &seen.game)
        }
    }
}

fn without(mistakes: &[Mistake], dropped: &Mistake) -> Vec<Mistake> {
    mistakes.iter().filter(|&mistake| mistake != dropped).copied().collect()
}

fn is_needed(mistake: &Mistake, all: &[Mistake], seen: &[Observation]) -> bool {
    let others = without(all, mistake);
    seen.iter().filter(|seen| !fits(&others, seen)).nth(FEWEST_TELLING - 1).is_some()
}

/// Games of at most so many seconds that two explanations answer differently.
fn telling_apart(these: &[Mistake], those: &[Mistake], seconds: u64) -> impl Iterator<Item = Game> {
    let short = POOL.iter().rev().filter(move |game| game.facts.seconds() <= seconds);
    short
        .map(PoolGame::game)
        .filter(move |game| answer_with(these, game) != answer_with(those, game))
}

/// The sets of fewest mistakes that fit, those with the fewest variants first.
fn simplest_fitting(seen: &[Observation], example: &Attempt) -> Vec<Vec<Mistake>> {
    let answers = Vec::from_iter(seen.iter().filter_map(Observation::number));
    let mut evidence = Vec::from_iter(seen.iter().filter(|seen| seen.conduct != Conduct::Crashes));
    if answers.len() < FEWEST_ANSWERS
        || evidence.iter().all(|seen| seen.is_right())
        || evidence.iter().any(|seen| seen.conduct == Conduct::FailsOtherwise)
    {
        return Vec::new();
    }
    // Short games that fail rule a set out soonest.
    evidence.sort_by_key(|seen| (seen.is_right(), seen.expected));

    let catalogue = Mistake::catalogue(&likely_bounds(&answers, example));
    let is_varied = HashSet::<_>::from_iter(&answers).len() >= FEWEST_DIFFERENT;
    for size in 1..=if is_varied { MOST_MISTAKES } else { 1 } {
        let mut fitting = Vec::new();
        for_each_set(&catalogue, size, &mut Vec::new(), &mut |set| {
            match evidence.iter().position(|seen| !fits(set, seen)) {
                // The game that rules one set out most often rules out the next, so it moves forward.
                Some(place) => evidence[place / 4..=place].rotate_right(1),
                None => fitting.push(set.to_vec()),
            }
        });
        if !fitting.is_empty() {
            fitting.sort_by_key(|set| {
                set.iter().filter(|mistake| mistake.variant().is_some()).count()
            });
            return fitting;
        }
    }
    Vec::new()
}

/// A fixed bound on the seconds would show as the highest answer, or in the smallest game that fails.
fn likely_bounds(answers: &[u64], example: &Attempt) -> Vec<u64> {
    let highest = answers.iter().copied().max().unwrap_or(0);
    let mut bounds = vec![
        highest.saturating_sub(1),
        highest,
        example.game.last_turn_second(),
        example.expected - 1,
    ];
    bounds.retain(|&bound| bound >= 10);
    bounds.sort_unstable();
    bounds.dedup();
    bounds
}

/// Visits each way to fill `set` up to `size` mistakes of different kinds.
fn for_each_set(
    choices: &[Mistake],
    size: usize,
    set: &mut Vec<Mistake>,
    visit: &mut impl FnMut(&[Mistake]),
) {
    if set.len() == size {
        return visit(set);
    }
    for (place, &mistake) in choices.iter().enumerate() {
        if set.iter().all(|chosen| chosen.kind() != mistake.kind()) {
            set.push(mistake);
            for_each_set(&choices[place + 1..], size, set, visit);
            set.pop();
        }
    }
}
