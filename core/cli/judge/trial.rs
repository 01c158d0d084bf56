//! Playing many games at once, with results that do not depend on how many.

use std::sync::{Mutex, PoisonError};
use std::thread;
use std::time::Duration;

use anyhow::Result;
use snake_core::Game;

use super::attempt::Attempt;
use super::budget::{Budget, PROCESSORS};

/// Plays a game within a time limit. It starts a process, except in the tests.
pub type PlayGame<'a> = dyn Fn(&Game, Duration) -> Result<Attempt> + Sync + 'a;

#[derive(Clone, Copy)]
pub struct Trial<'a> {
    pub play: &'a PlayGame<'a>,
    pub time_limit: Duration,
    pub jobs: usize,
}

/// What the jobs share.
struct Queue {
    /// A place for each game that has been handed out.
    attempts: Vec<Option<Attempt>>,
    budget: Budget,
    has_ended: bool,
}

impl Trial<'_> {
    /// Plays one game alone, whatever is left of the budget.
    pub fn play_one(&self, game: &Game, budget: &mut Budget) -> Result<Attempt> {
        let attempt = (self.play)(game, self.time_limit)?;
        budget.spend(attempt.cost());
        Ok(attempt)
    }

    /// The attempts on these games in order, until one `is_last` or the budget is spent.
    pub fn play_until(
        &self,
        games: &[Game],
        budget: &mut Budget,
        is_last: impl Fn(&Attempt) -> bool + Sync,
    ) -> Result<Vec<Attempt>> {
        let queue =
            Queue { attempts: Vec::new(), budget: Budget::new(budget.left()), has_ended: false };
        let queue = Mutex::new(queue);
        let lock = || queue.lock().unwrap_or_else(PoisonError::into_inner);
        let job = || -> Result<()> {
            loop {
                let Some(place) = lock().next_place(games.len()) else { return Ok(()) };
                let attempt = (self.play)(&games[place], self.time_limit)?;
                let mut queue = lock();
                queue.budget.spend(attempt.cost() / PROCESSORS);
                queue.has_ended |= is_last(&attempt);
                queue.attempts[place] = Some(attempt);
            }
        };
        thread::scope(|scope| {
            let jobs = Vec::from_iter((0..self.jobs.min(games.len())).map(|_| scope.spawn(job)));
            jobs.into_iter().try_for_each(|job| job.join().expect("a job does not panic"))
        })?;

        // More jobs play further past the end. Those games are dropped, and cost nothing.
        let mut attempts = Vec::new();
        for attempt in lock().attempts.drain(..).flatten() {
            budget.spend(attempt.cost() / PROCESSORS);
            let is_end = is_last(&attempt) || budget.is_spent();
            attempts.push(attempt);
            if is_end {
                break;
            }
        }
        Ok(attempts)
    }
}

impl Queue {
    fn next_place(&mut self, games: usize) -> Option<usize> {
        let place = self.attempts.len();
        if self.has_ended || self.budget.is_spent() || place == games {
            return None;
        }
        self.attempts.push(None);
        Some(place)
    }
}
