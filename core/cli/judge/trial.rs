//! Running a solution on many games at once, with results that do not depend on how many.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread;

use anyhow::Result;
use indicatif::ProgressBar;
use snake_core::Game;

use super::games::Games;
use super::process::{Supervisor, Usage};
use super::solution::{Attempt, Player, Solution};
use super::verdict::Verdict;

/// Games are made, and their attempts kept, so many at a time.
const BLOCK: u64 = 500;

#[derive(Clone)]
pub struct Trial<'a> {
    pub supervisor: &'a Supervisor,
    pub solution: Solution,
    pub jobs: usize,
    pub progress: &'a ProgressBar,
}

/// How far a solution came.
pub struct Score {
    /// The position of the first failing game, from 1, or else how many there were.
    pub games: u64,
    /// Those of them that could not be judged.
    pub unjudged: u64,
    pub failure: Option<(Game, Attempt)>,
    /// The most that one game took.
    pub usage: Usage,
}

impl Trial<'_> {
    pub fn play(&self, game: &Game) -> Result<Attempt> {
        self.progress.inc(1);
        Player::new(self.supervisor, &self.solution).play(game)
    }

    /// The attempts on these games in order, up to and including the `most`-th that is a hit.
    pub fn play_until(
        &self,
        games: &[Game],
        most: usize,
        is_hit: impl Fn(&Attempt) -> bool + Sync,
    ) -> Result<Vec<Attempt>> {
        let (next, hits) = (AtomicUsize::new(0), AtomicUsize::new(0));
        let work = || -> Result<Vec<(usize, Attempt)>> {
            let (mut player, mut attempts) =
                (Player::new(self.supervisor, &self.solution), Vec::new());
            while hits.load(Relaxed) < most
                && let index = next.fetch_add(1, Relaxed)
                && let Some(game) = games.get(index)
            {
                let attempt = player.play(game)?;
                self.progress.inc(1);
                hits.fetch_add(is_hit(&attempt).into(), Relaxed);
                attempts.push((index, attempt));
            }
            Ok(attempts)
        };
        let attempts: Result<Vec<_>> = thread::scope(|scope| {
            let workers =
                Vec::from_iter((0..self.jobs.min(games.len())).map(|_| scope.spawn(work)));
            workers.into_iter().map(|worker| worker.join().expect("a job does not panic")).collect()
        });
        let mut attempts = attempts?.concat();
        attempts.sort_by_key(|&(index, _)| index);
        let mut hits = 0;
        let is_wanted = |attempt: &Attempt| {
            let earlier = hits;
            hits += usize::from(is_hit(attempt));
            earlier < most
        };
        Ok(attempts.into_iter().map(|(_, attempt)| attempt).take_while(is_wanted).collect())
    }

    /// Plays until a game fails. Goes down to one job if the solution fails only beside itself.
    pub fn score(&mut self, games: &Games, cases: u64) -> Result<Score> {
        let mut score = Score { games: 0, unjudged: 0, failure: None, usage: Usage::default() };
        while score.games < cases && score.failure.is_none() {
            // Most failures come early, so the first block is short.
            let end = cases.min(score.games + BLOCK.min(50 + 10 * score.games));
            let block = Vec::from_iter((score.games..end).map(|index| games.get(index)));
            let fails =
                |attempt: &Attempt| !attempt.is_right() && !self.solution.is_unjudged(attempt);
            let mut is_alone_needed = false;
            for (game, mut attempt) in block.iter().zip(self.play_until(&block, 1, fails)?) {
                // Other jobs may have slowed it or, in the user's folder, have shared its files.
                let may_share = self.solution.is_command && self.jobs > 1;
                if fails(&attempt) && (may_share || attempt.verdict == Verdict::TimeLimit) {
                    let alone = self.play(game)?;
                    is_alone_needed = may_share && !alone.equals(&attempt);
                    attempt = alone;
                }
                score.games += 1;
                score.unjudged += u64::from(self.solution.is_unjudged(&attempt));
                score.usage = score.usage.max(attempt.run.usage);
                score.failure = fails(&attempt).then(|| (game.clone(), attempt));
            }
            if is_alone_needed {
                self.jobs = 1;
            }
        }
        Ok(score)
    }
}
