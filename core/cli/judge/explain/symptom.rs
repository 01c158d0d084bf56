//! What all of a solution's failures have in common.

use std::fmt;

use super::experiments::{Conduct, Observation};

/// Fewer games than this can agree by chance.
const FEWEST: usize = 8;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Symptom {
    /// Its answer less the right one.
    IsOutBy(i128),
    Prints(u64),
    PrintsNothing,
}

impl Symptom {
    pub fn of_failures(seen: &[Observation]) -> Option<Self> {
        Self::shared_by(&Vec::from_iter(seen.iter().filter(|game| !game.is_right())))
    }

    /// A whole sentence, if the solution does the same on every game.
    pub fn of_every_game(seen: &[Observation]) -> Option<String> {
        Some(format!("In every game, {}.", Self::shared_by(&Vec::from_iter(seen))?))
    }

    fn shared_by(games: &[&Observation]) -> Option<Self> {
        let error =
            |game: &Observation| Some(i128::from(game.number()?) - i128::from(game.expected));
        let first = games.first().filter(|_| games.len() >= FEWEST)?;
        if games.iter().all(|game| error(game) == error(first))
            && let Some(error) = error(first)
        {
            return Some(Self::IsOutBy(error));
        }
        let conduct =
            games.iter().all(|game| game.conduct == first.conduct).then_some(first.conduct)?;
        match conduct {
            Conduct::Answers(number) => Some(Self::Prints(number)),
            Conduct::PrintsNothing => Some(Self::PrintsNothing),
            Conduct::Crashes | Conduct::FailsOtherwise => None,
        }
    }
}

impl fmt::Display for Symptom {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::IsOutBy(error @ ..0) => write!(f, "its answer is {} too small", -error),
            Self::IsOutBy(error) => write!(f, "its answer is {error} too large"),
            Self::Prints(number) => write!(f, "it prints {number}"),
            Self::PrintsNothing => f.write_str("it prints nothing"),
        }
    }
}
