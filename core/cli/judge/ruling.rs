//! The first stage: build a solution, and find what the online judge would have said of it.

use std::num::NonZeroU64;
use std::time::Duration;

use anyhow::Result;
use snake_core::Game;

use super::attempt::{Attempt, Verdict};
use super::budget::Budget;
use super::compile::{Builder, Compiled, Executable};
use super::games::Games;
use super::process::{Allowance, Supervisor};
use super::score::{Quota, Score, score};
use super::solution::Solution;
use super::subjects::Subject;
use super::trial::Trial;

/// For sanitized builds, and commands of unknown kind.
pub const GENEROUS: Allowance = Allowance::new(5, 512);
const COMMAND_CASES: u64 = 1_000;
/// A whole report runs a solution for about this long, unless the games that it must play take longer.
pub const REPORT_TIME: Duration = Duration::from_secs(22);

/// What the user has chosen. `None` leaves it to the language.
pub struct Options {
    pub cases: Option<NonZeroU64>,
    pub jobs: usize,
    pub time_limit: Option<Duration>,
    pub memory_limit: Option<u64>,
    pub sanitize: bool,
}

/// What every solution is judged with.
pub struct Setup<'a> {
    pub supervisor: &'a Supervisor,
    pub games: &'a Games,
    pub options: Options,
}

/// How one solution is judged.
#[derive(Clone, Copy)]
pub struct Terms {
    pub allowance: Allowance,
    pub quota: Quota,
    pub sanitize: bool,
}

pub struct Ruling {
    pub terms: Terms,
    pub built: Compiled,
    /// `None` if it does not compile.
    pub score: Option<Score>,
    /// How much of [`REPORT_TIME`] that took.
    pub time_spent: Duration,
}

impl Ruling {
    pub fn verdict(&self) -> Verdict {
        match &self.score {
            Some(score) => score.failure.as_ref().map_or(Verdict::Accepted, Attempt::verdict),
            None => Verdict::CompileError,
        }
    }
}

impl Setup<'_> {
    pub fn rule(&self, subject: &Subject) -> Result<Ruling> {
        let terms = self.terms(subject);
        let built = match subject {
            Subject::Source(source) => self.builder(terms).build(&source.redirected())?,
            Subject::Command(words) => {
                Ok(Executable { is_command: true, ..Executable::new(words) })
            }
        };
        let Ok(program) = &built else {
            return Ok(Ruling { terms, built, score: None, time_spent: Duration::ZERO });
        };
        let solution = Solution::new(self.supervisor, program.clone(), terms.allowance);
        let play = |game: &Game, time| solution.play(game, time);
        let trial =
            Trial { play: &play, time_limit: terms.allowance.time, jobs: self.options.jobs };
        let mut budget = Budget::new(REPORT_TIME);
        let score = score(trial, self.games, terms.quota, program.is_command, &mut budget)?;
        Ok(Ruling { terms, built, score: Some(score), time_spent: REPORT_TIME - budget.left() })
    }

    pub fn builder(&self, terms: Terms) -> Builder<'_> {
        Builder {
            supervisor: self.supervisor,
            allowance: terms.allowance,
            sanitize: terms.sanitize,
        }
    }

    fn terms(&self, subject: &Subject) -> Terms {
        let language = subject.source().map(|source| source.language);
        let sanitize = self.options.sanitize && subject.is_c_family();
        let usual = language.filter(|_| !sanitize).map_or(GENEROUS, |language| language.allowance);
        let allowance = Allowance {
            time: self.options.time_limit.unwrap_or(usual.time),
            memory: self.options.memory_limit.unwrap_or(usual.memory),
        };
        let own = self.games.own;
        let quota = match self.options.cases {
            Some(cases) => Quota { least: own + cases.get(), most: own + cases.get() },
            None => Quota {
                least: self.games.fixed_count(),
                most: own + language.map_or(COMMAND_CASES, |language| language.cases),
            },
        };
        Terms { allowance, quota, sanitize }
    }
}
