//! Conditions on a game's facts, and the search for the simplest that fits.

use super::facts::{EVENTS, Facts, NUMBERS, TRAITS};

/// The numbers are places in the tables of facts.
#[derive(Clone, Copy)]
pub enum Clause {
    Trait(usize),
    Event(usize),
    Never(usize),
    AtLeast(usize, u64),
    AtMost(usize, u64),
}
use Clause::*;

impl Clause {
    pub fn holds(self, facts: &Facts) -> bool {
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

    pub fn words(self) -> String {
        match self {
            Trait(at) => TRAITS[at].0.into(),
            Event(at) => format!("the snake {}", EVENTS[at].0),
            Never(at) => format!("the snake never {}", EVENTS[at].0),
            AtLeast(at, bound) => format!("{} at least {bound}", NUMBERS[at].0),
            AtMost(at, bound) => format!("{} at most {bound}", NUMBERS[at].0),
        }
    }

    /// Every clause that holds in all of these games.
    pub fn common_to(games: &[&Facts], is_rough: bool) -> Vec<Self> {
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

pub fn holds(condition: &[Clause], facts: &Facts) -> bool {
    condition.iter().all(|clause| clause.holds(facts))
}

/// Of the conditions of up to three clauses, the one whose score, times its cost, is lowest.
pub fn best_condition(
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
