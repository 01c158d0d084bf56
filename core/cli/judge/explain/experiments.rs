//! All that has been seen of a solution, and the games still to try on it.

use std::collections::HashMap;
use std::sync::LazyLock;

use anyhow::Result;
use snake_core::Game;
use snake_core::facts::Facts;
use snake_core::generate::{Shape, seeded};

use crate::judge::attempt::{Answer, Attempt};
use crate::judge::budget::Budget;
use crate::judge::trial::Trial;

/// Games of every kind, on which a second fault would show.
const VARIED_GAMES: usize = 130;

/// The games to experiment with. They are the same in every run, so that no explanation hangs on the seed.
pub static POOL: LazyLock<Vec<PoolGame>> =
    LazyLock::new(|| (0..5_000).map(PoolGame::new).collect());

/// Only its facts are kept, since the judge must stay small.
pub struct PoolGame {
    index: u64,
    pub facts: Facts,
}

impl PoolGame {
    fn new(index: u64) -> Self {
        Self { index, facts: Facts::of(&seeded(Shape::Steered, 0, index)) }
    }

    pub fn game(&self) -> Game {
        seeded(Shape::Steered, 0, self.index)
    }
}

/// What a solution did on a game, without its texts.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Conduct {
    Answers(u64),
    PrintsNothing,
    Crashes,
    FailsOtherwise,
}

pub struct Observation {
    pub game: Game,
    pub expected: u64,
    pub facts: Facts,
    pub conduct: Conduct,
}

impl Observation {
    pub fn is_right(&self) -> bool {
        self.number() == Some(self.expected)
    }

    pub fn number(&self) -> Option<u64> {
        if let Conduct::Answers(number) = self.conduct { Some(number) } else { None }
    }
}

pub struct Experiments<'a> {
    pub trial: Trial<'a>,
    /// Games that last longer are not played.
    pub longest_game: u64,
    pub suite: &'a [Game],
    pub smallest_crash: Option<Attempt>,
    seen: Vec<Observation>,
    /// Every game played, with whether the solution is right on it.
    played: HashMap<Game, bool>,
}

impl<'a> Experiments<'a> {
    pub fn new(trial: Trial<'a>, suite: &'a [Game]) -> Self {
        Self {
            trial,
            longest_game: u64::MAX,
            suite,
            smallest_crash: None,
            seen: Vec::new(),
            played: HashMap::new(),
        }
    }

    /// In the order of play. A game whose answer was in doubt is left out.
    pub fn seen(&self) -> &[Observation] {
        &self.seen
    }

    pub fn is_right_on(&self, game: &Game) -> bool {
        self.played.get(game) == Some(&true)
    }

    pub fn is_worth_playing(&self, game: &Game) -> bool {
        !self.played.contains_key(game) && self.is_short_enough(game)
    }

    pub fn is_short_enough(&self, game: &Game) -> bool {
        crate::vectors::engine().solve(game).second <= self.longest_game
    }

    pub fn record_pass(&mut self, game: Game) {
        let facts = Facts::of(&game);
        let expected = facts.seconds();
        if self.played.insert(game.clone(), true).is_none() {
            self.seen.push(Observation {
                game,
                expected,
                facts,
                conduct: Conduct::Answers(expected),
            });
        }
    }

    pub fn record(&mut self, attempt: &Attempt) {
        let Attempt { game, expected, .. } = attempt;
        let is_new = self.played.insert(game.clone(), attempt.is_right()).is_none();
        let conduct = match attempt.answer {
            Answer::InDoubt => return,
            Answer::Number(number) => Conduct::Answers(number),
            Answer::Missing if attempt.is_silent() => Conduct::PrintsNothing,
            Answer::Missing if attempt.crashes() => Conduct::Crashes,
            Answer::Missing => Conduct::FailsOtherwise,
        };
        let is_smaller = |known: &Attempt| game.item_count() < known.game.item_count();
        if attempt.crashes() && self.smallest_crash.as_ref().is_none_or(is_smaller) {
            self.smallest_crash = Some(attempt.clone());
        }
        if is_new {
            self.seen.push(Observation {
                game: game.clone(),
                expected: *expected,
                facts: Facts::of(game),
                conduct,
            });
        }
    }

    pub fn play(&mut self, game: &Game, budget: &mut Budget) -> Result<Attempt> {
        let attempt = self.trial.play_one(game, budget)?;
        self.record(&attempt);
        Ok(attempt)
    }

    /// Plays those that are worth it, in order, until one `is_last` or the budget is spent.
    pub fn play_until(
        &mut self,
        mut games: Vec<Game>,
        budget: &mut Budget,
        is_last: impl Fn(&Attempt) -> bool + Sync,
    ) -> Result<Vec<Attempt>> {
        games.retain(|game| self.is_worth_playing(game));
        let attempts = self.trial.play_until(&games, budget, is_last)?;
        attempts.iter().for_each(|attempt| self.record(attempt));
        Ok(attempts)
    }

    /// Plays as many of these games as it can, and returns what they showed.
    pub fn play_all(&mut self, games: Vec<Game>, budget: &mut Budget) -> Result<&[Observation]> {
        let first = self.seen.len();
        self.play_until(games, budget, |_| false)?;
        Ok(&self.seen[first..])
    }

    pub fn varied_games(&self) -> Vec<Game> {
        self.suite
            .iter()
            .cloned()
            .chain(POOL.iter().map(PoolGame::game))
            .take(VARIED_GAMES)
            .collect()
    }

    pub fn play_varied(&mut self, budget: &mut Budget) -> Result<()> {
        self.play_all(self.varied_games(), budget).map(drop)
    }
}
