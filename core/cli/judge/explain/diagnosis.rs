//! Naming up to three mistakes, only when together they reproduce every answer that the solution gives.

use anyhow::Result;
use snake_core::Game;
use snake_core::mistakes::{Mistake, answer_with};

use super::Counterexample;
use super::experiments::{Experiments, Observation, POOL, pool_game};

const MOST_MISTAKES: usize = 3;
/// Each round tests the simplest explanation that is left.
const ROUNDS: usize = 6;
/// Further games for each mistake, on which it changes the answer.
const TELLING_GAMES: usize = 20;
/// The explanations next in line get a few games each, on which they differ from the first.
const RIVALS: usize = 5;

pub fn diagnose(
    experiments: &mut Experiments<'_>,
    example: &Counterexample,
) -> Result<Vec<Mistake>> {
    for _ in 0..ROUNDS {
        let fitting = simplest_fitting(&experiments.seen, example);
        let Some((first, rivals)) = fitting.split_first() else { break };
        let mut games = Vec::new();
        for dropped in 0..first.len() {
            let others = [&first[..dropped], &first[dropped + 1..]].concat();
            games.extend(telling_apart(first, &others, u64::MAX).take(TELLING_GAMES));
        }
        for rival in rivals.iter().take(RIVALS) {
            games.extend(telling_apart(first, rival, 300).take(3));
        }
        if experiments.play_all(games)?.iter().all(|seen| fits(first, seen)) {
            return Ok(first.clone());
        }
    }
    Ok(Vec::new())
}

fn fits(mistakes: &[Mistake], seen: &Observation) -> bool {
    seen.printed == Some(answer_with(mistakes, &seen.game))
}

/// Games of at most so many seconds that two explanations answer differently.
fn telling_apart(these: &[Mistake], those: &[Mistake], seconds: u64) -> impl Iterator<Item = Game> {
    let short = (0..POOL.len()).rev().filter(move |&index| POOL[index].seconds() <= seconds);
    short.map(pool_game).filter(move |game| answer_with(these, game) != answer_with(those, game))
}

/// The sets of fewest mistakes that fit, those with the fewest variants first.
fn simplest_fitting(seen: &[Observation], example: &Counterexample) -> Vec<Vec<Mistake>> {
    if seen.iter().any(|seen| seen.printed.is_none()) {
        return Vec::new();
    }
    // A fixed bound would show as the highest answer, or in the smallest game that fails.
    let highest = seen.iter().filter_map(|seen| seen.printed?).max().unwrap_or(0);
    let last_turn = example.game.last_turn_second();
    let mut bounds =
        vec![highest.saturating_sub(1), highest, last_turn, example.attempt.expected - 1];
    bounds.retain(|&bound| bound >= 10);
    bounds.sort_unstable();
    bounds.dedup();
    let catalogue = Mistake::catalogue(&bounds);

    let mut order = Vec::from_iter(seen);
    order.sort_by_key(|seen| (seen.is_right, seen.facts.seconds()));
    let mut sets = vec![(0, Vec::<Mistake>::new())];
    for _ in 0..MOST_MISTAKES {
        let (mut larger, mut fitting) = (Vec::new(), Vec::new());
        for (next, smaller) in &sets {
            let is_new = |&(_, added): &(usize, &Mistake)| {
                smaller.iter().all(|known| known.kind != added.kind)
            };
            for (place, &added) in catalogue.iter().enumerate().skip(*next).filter(is_new) {
                let set = [smaller, &[added][..]].concat();
                match order.iter().position(|seen| !fits(&set, seen)) {
                    // The game that rules one set out most often rules out the next.
                    Some(place) => order[place / 4..=place].rotate_right(1),
                    None => fitting.push(set.clone()),
                }
                larger.extend((set.len() < MOST_MISTAKES).then_some((place + 1, set)));
            }
        }
        if !fitting.is_empty() {
            fitting
                .sort_by_key(|set| set.iter().filter(|mistake| mistake.variant.is_some()).count());
            return fitting;
        }
        sets = larger;
    }
    Vec::new()
}
