//! All that has been seen of a solution, and the games still to try on it.

use std::collections::HashMap;
use std::sync::LazyLock;
use std::time::Duration;

use anyhow::Result;
use snake_core::Game;
use snake_core::generate::{Shape, seeded};

use super::facts::Facts;
use crate::judge::solution::Attempt;
use crate::judge::trial::Trial;
use crate::judge::verdict::Verdict;

/// A game that lasts no longer than this is never too much work, so a time-out on it is a hang.
const SHORT_GAME: u64 = 300;
/// Games of every kind, on which a second fault would show.
const VARIED_GAMES: usize = 130;

/// The facts of each game in the pool. It is the same in every run, so that no explanation hangs on
/// the seed. Only the facts are kept, since on Linux a solution's memory seems at least the judge's.
pub static POOL: LazyLock<Vec<Facts>> =
    LazyLock::new(|| (0..5_000).map(|index| Facts::of(&pool_game(index))).collect());

pub fn pool_game(index: usize) -> Game {
    seeded(Shape::Steered, 0, index as u64)
}

pub struct Observation {
    pub game: Game,
    pub facts: Facts,
    pub is_right: bool,
    /// Its number, or `Some(None)` if it ended well and printed nothing. `None` for anything else.
    pub printed: Option<Option<u64>>,
}

pub struct Experiments<'a> {
    trial: Trial<'a>,
    pub seen: Vec<Observation>,
    places: HashMap<Game, usize>,
    /// Runs into a limit are slow, so each step of the explanation gets only this many.
    pub most_overruns: usize,
    /// Whether it is too slow on long games, as opposed to hanging or wrong.
    pub is_slow: bool,
}

pub fn is_costly(attempt: &Attempt) -> bool {
    matches!(attempt.verdict, Verdict::TimeLimit | Verdict::MemoryLimit)
}

impl<'a> Experiments<'a> {
    pub fn new(trial: &Trial<'a>, (game, failure): &(Game, Attempt)) -> Self {
        let mut trial = trial.clone();
        let is_slow = is_costly(failure) && failure.expected > SHORT_GAME;
        let hangs = failure.verdict == Verdict::TimeLimit && !is_slow;
        if hangs {
            // A fraction of the limit shows a hang as well. The game that is reported gets all of it.
            let time = &mut trial.solution.limits.time;
            *time = (*time / 6).max(Duration::from_millis(200).min(*time));
        }
        let most_overruns = if hangs { 12 } else { 3 };
        let mut experiments =
            Self { trial, seen: Vec::new(), places: HashMap::new(), most_overruns, is_slow };
        experiments.record(game, failure);
        experiments
    }

    fn add(
        &mut self,
        game: Game,
        is_right: bool,
        printed: impl FnOnce(&Facts) -> Option<Option<u64>>,
    ) {
        if !self.has_seen(&game) {
            self.places.insert(game.clone(), self.seen.len());
            let facts = Facts::of(&game);
            self.seen.push(Observation { printed: printed(&facts), game, facts, is_right });
        }
    }

    fn record(&mut self, game: &Game, attempt: &Attempt) {
        let is_silent =
            attempt.verdict == Verdict::WrongAnswer && attempt.run.output.trim().is_empty();
        if !self.trial.solution.is_unjudged(attempt) {
            self.add(game.clone(), attempt.is_right(), |_| {
                (attempt.answer.is_some() || is_silent).then_some(attempt.answer)
            });
        }
    }

    pub fn add_passed(&mut self, games: impl Iterator<Item = Game>) {
        // With text overlooked, some of them may have gone unjudged.
        if self.trial.solution.allowances.number.is_none() {
            games.for_each(|game| self.add(game, true, |facts| Some(Some(facts.seconds()))));
        }
    }

    pub fn has_seen(&self, game: &Game) -> bool {
        self.places.contains_key(game)
    }

    pub fn observation(&self, game: &Game) -> Option<&Observation> {
        self.places.get(game).map(|&place| &self.seen[place])
    }

    pub fn play(&mut self, game: &Game) -> Result<Attempt> {
        let attempt = self.trial.play(game)?;
        self.record(game, &attempt);
        Ok(attempt)
    }

    /// Plays those that are new, in order, as far as the overruns allow. Returns what they showed.
    pub fn play_all(&mut self, mut games: Vec<Game>) -> Result<&[Observation]> {
        games.retain(|game| !self.has_seen(game));
        let (first, attempts) =
            (self.seen.len(), self.trial.play_until(&games, self.most_overruns, is_costly)?);
        games.iter().zip(&attempts).for_each(|(game, attempt)| self.record(game, attempt));
        Ok(&self.seen[first..])
    }

    pub fn play_varied(&mut self, suite: &[Game]) -> Result<()> {
        let mut games =
            Vec::from_iter(suite.iter().cloned().chain((0..).map(pool_game)).take(VARIED_GAMES));
        if self.is_slow {
            // Shortest first and of every length, so that the first to be too slow shows where that starts.
            let lasting =
                |seconds: u64| POOL.iter().position(|facts| facts.seconds() / 500 == seconds / 500);
            games.extend((500..10_000).step_by(500).filter_map(lasting).map(pool_game));
            games.sort_by_cached_key(|game| Facts::of(game).seconds());
        }
        self.play_all(games).map(drop)
    }
}
