//! Conditions on a game: one or two facts, or a bound on one number.

use std::fmt;

use snake_core::facts::{Amount, FACTS, Fact, Facts};
use strum::VariantArray;

/// A lower bound than this only says that the game is large enough for something else to happen.
const LEAST_BOUND: u64 = 10;

#[derive(Clone, Copy)]
pub enum Condition {
    One(&'static Fact),
    Both(&'static Fact, &'static Fact),
    AtLeast(Amount, u64),
}

impl Condition {
    pub fn holds(self, game: &Facts) -> bool {
        match self {
            Self::One(fact) => game.has(fact),
            Self::Both(first, second) => game.has(first) && game.has(second),
            Self::AtLeast(amount, bound) => game.amount(amount) >= bound,
        }
    }

    /// Whether a game outside the condition is only just outside, which is the hardest test of it.
    pub fn nearly_holds(self, game: &Facts) -> bool {
        match self {
            Self::One(_) => false,
            Self::Both(first, second) => game.has(first) || game.has(second),
            Self::AtLeast(amount, bound) => game.amount(amount) >= bound * 3 / 4,
        }
    }

    /// Every condition that holds in all of these games. Each bound is as high as it can be.
    pub fn common_to(games: &[&Facts]) -> Vec<Self> {
        let facts =
            Vec::from_iter(FACTS.iter().filter(|fact| games.iter().all(|game| game.has(fact))));
        let mut conditions = Vec::from_iter(facts.iter().map(|fact| Self::One(fact)));
        for (place, first) in facts.iter().enumerate() {
            conditions.extend(facts[place + 1..].iter().map(|second| Self::Both(first, second)));
        }
        for &amount in Amount::VARIANTS {
            let least = games.iter().map(|game| game.amount(amount)).min();
            conditions.extend(
                least
                    .filter(|&least| least >= LEAST_BOUND)
                    .map(|least| Self::AtLeast(amount, least)),
            );
        }
        conditions
    }
}

impl fmt::Display for Condition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::One(fact) => f.write_str(&fact.words),
            Self::Both(first, second) => write!(f, "{} and {}", first.words, second.words),
            Self::AtLeast(amount, bound) => write!(f, "{} is {bound} or more", amount.words()),
        }
    }
}
