//! Running a solution on many games at once, with results that do not depend on how many.

use std::ops::Range;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::thread;

use anyhow::Result;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use snake_core::{Engine, Game};

use super::build::Solution;
use super::games::Games;
use super::process::{Run, Runner, Supervisor};
use super::verdict::Verdict;

pub struct Trial<'a> {
    pub supervisor: &'a Supervisor,
    pub solution: &'a Solution,
    pub jobs: usize,
}

/// Plays games one after another.
pub struct Player<'a> {
    solution: &'a Solution,
    runner: Runner<'a>,
    pub engine: Engine,
}

impl Player<'_> {
    pub fn play(&mut self, game: &Game) -> Result<(Run, Verdict)> {
        let run =
            self.runner.run(self.solution.command(), &game.to_string(), self.solution.limits)?;
        let verdict = Verdict::of(&run, self.engine.solve(game).second);
        Ok((run, verdict))
    }
}

impl Trial<'_> {
    pub fn player(&self) -> Result<Player<'_>> {
        Ok(Player {
            solution: self.solution,
            runner: Runner::new(self.supervisor)?,
            engine: Engine::new(),
        })
    }

    /// The first of `cases` games that the solution fails, and what it did there.
    pub fn first_failure(&self, games: &Games, cases: u64) -> Result<Option<(u64, Run)>> {
        let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} games")?;
        let bar = ProgressBar::new(cases).with_style(style).with_finish(ProgressFinish::AndClear);
        let attempt = |player: &mut Player<'_>, index: u64| {
            let (run, verdict) = player.play(&games.get(index))?;
            bar.inc(1);
            Ok((verdict != Verdict::Accepted).then_some((run, verdict)))
        };
        let mut next = 0;
        while let Some((index, (run, verdict))) = self.find_first(next..cases, attempt)? {
            if verdict != Verdict::TimeLimit {
                return Ok(Some((index, run)));
            }
            // The other jobs may have slowed it, so it gets a second try alone.
            if let Some((run, _)) = attempt(&mut self.player()?, index)? {
                return Ok(Some((index, run)));
            }
            next = index + 1;
            bar.set_position(next);
        }
        Ok(None)
    }

    /// The lowest index for which `attempt` gives something. All lower ones have been tried.
    pub fn find_first<T: Send>(
        &self,
        indices: Range<u64>,
        attempt: impl Fn(&mut Player<'_>, u64) -> Result<Option<T>> + Sync,
    ) -> Result<Option<(u64, T)>> {
        let (next, end) = (AtomicU64::new(indices.start), AtomicU64::new(indices.end));
        let work = || -> Result<Option<(u64, T)>> {
            let mut player = self.player()?;
            loop {
                let index = next.fetch_add(1, Relaxed);
                if index >= end.load(Relaxed) {
                    return Ok(None);
                }
                if let Some(result) = attempt(&mut player, index).transpose() {
                    end.fetch_min(index, Relaxed);
                    return Ok(Some((index, result?)));
                }
            }
        };
        let found: Result<Vec<_>> = thread::scope(|scope| {
            let workers = Vec::from_iter((0..self.jobs).map(|_| scope.spawn(work)));
            workers.into_iter().map(|worker| worker.join().expect("a job does not panic")).collect()
        });
        Ok(found?.into_iter().flatten().min_by_key(|(index, _)| *index))
    }
}
