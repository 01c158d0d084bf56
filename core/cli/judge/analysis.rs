//! The second stage: look past a solution's habits, explain what is left, and ask the tools.

use std::time::Duration;

use anyhow::Result;
use snake_core::Game;

use super::attempt::Attempt;
use super::budget::Budget;
use super::compile::{Builder, Compiled, Executable, Source};
use super::diagnostics;
use super::explain::{Counterexample, Explanation, Shrinking, explain};
use super::finding::Finding;
use super::habits::{self, Leniency};
use super::process::Allowance;
use super::ruling::{GENEROUS, REPORT_TIME, Ruling, Setup};
use super::score::{Quota, Score, score};
use super::solution::Solution;
use super::subjects::Subject;
use super::trial::Trial;

/// A hang has little to show, so its report takes less than [`REPORT_TIME`].
const HANG_REPORT_TIME: Duration = Duration::from_secs(11);
/// A failure that comes late still gets this much.
const LEAST_TIME: Duration = Duration::from_secs(2);
/// The most habits that are mended in one source.
const MOST_MENDED: usize = 8;
/// An explanation builds on at most so many of the games that were passed.
const MOST_PASSED: u64 = 1_000;

#[derive(Default)]
pub struct Analysis {
    /// What stood in the way of judging the solution's logic.
    pub habits: Vec<Finding>,
    /// How it does with those out of the way, if they could be put there.
    pub behind_habits: Option<Score>,
    pub explanation: Option<Explanation>,
    pub findings: Vec<Finding>,
}

/// A solution without the habits that show in its source.
struct WithoutHabits {
    source: Option<Source>,
    built: Compiled,
    habits: Vec<Finding>,
}

/// A solution that is allowed the habits that show when it runs.
struct Indulged<'a> {
    solution: Solution<'a>,
    score: Score,
    habits: Vec<Finding>,
    /// False if its failure comes from a habit that could not be taken out of the way.
    is_past_habits: bool,
}

pub struct Analyst<'a> {
    pub setup: &'a Setup<'a>,
    pub subject: &'a Subject,
    pub ruling: &'a Ruling,
}

impl<'a> Analyst<'a> {
    pub fn analyse(&self) -> Result<Analysis> {
        let budget = &mut self.budget();
        let mended = self.mend()?;
        let Ok(program) = &mended.built else {
            return Ok(Analysis { habits: mended.habits, ..Analysis::default() });
        };
        let indulged = budget.with_share(0.6, |budget| self.indulge(&mended, program, budget))?;
        let explanation = budget.with_share(0.9, |budget| self.explain(&indulged, budget))?;
        let mut findings = match &mended.source {
            Some(source) if source.language.is_c_family() => self.ask_sanitizer(
                source,
                indulged.solution.leniency(),
                explanation.as_ref(),
                budget,
            )?,
            _ => explanation.as_ref().map_or(Vec::new(), crashes),
        };
        findings.extend(diagnostics::warnings(program));

        let habits = [mended.habits, indulged.habits].concat();
        let Some(first_failure) = self.first_failure() else {
            let behind_habits = (self.ruling.score.is_none()).then_some(indulged.score);
            return Ok(Analysis { habits, behind_habits, explanation, findings });
        };
        // With nothing wrong behind its habits, the game to show is the one on which they failed.
        let unexplained = || Counterexample::new(first_failure.clone(), Shrinking::NotTried).into();
        let behind_habits =
            (!habits.is_empty() && indulged.is_past_habits).then_some(indulged.score);
        Ok(Analysis {
            habits,
            behind_habits,
            explanation: explanation.or_else(|| Some(unexplained())),
            findings,
        })
    }

    fn first_failure(&self) -> Option<&Attempt> {
        self.ruling.score.as_ref()?.failure.as_ref()
    }

    fn budget(&self) -> Budget {
        let hang = self.first_failure().filter(|failure| failure.hangs());
        // The run that hung was charged as one of two at a time, but the other job could not go on.
        let whole = match hang {
            Some(hang) if self.ruling.time_spent < hang.cost() => {
                HANG_REPORT_TIME.saturating_sub(hang.cost() / 2)
            }
            Some(_) => HANG_REPORT_TIME,
            None => REPORT_TIME,
        };
        Budget::new(whole.saturating_sub(self.ruling.time_spent).max(LEAST_TIME))
    }

    fn mend(&self) -> Result<WithoutHabits> {
        let mut built = self.ruling.built.clone();
        let mut habits = Vec::new();
        let Some(mut source) = self.subject.source().map(Source::redirected) else {
            return Ok(WithoutHabits { source: None, built, habits });
        };
        while habits.len() < MOST_MENDED
            && let Some(mended) =
                habits::mend_source(&source, built.as_ref().err().map(String::as_str))
        {
            habits.push(mended.finding);
            source = mended.source;
            built = self.setup.builder(self.ruling.terms).try_build(&source)?;
        }
        Ok(WithoutHabits { source: Some(source), built, habits })
    }

    fn indulge(
        &self,
        mended: &WithoutHabits,
        program: &Executable,
        budget: &mut Budget,
    ) -> Result<Indulged<'a>> {
        let mut solution =
            Solution::new(self.setup.supervisor, program.clone(), self.ruling.terms.allowance);
        let mut score = match &self.ruling.score {
            Some(score) if mended.habits.is_empty() || score.failure.is_none() => score.clone(),
            _ => self.score_again(&solution, program, budget)?,
        };
        let mut habits = Vec::new();
        while let Some(failure) = &score.failure {
            let play = |game: &Game, time| solution.play(game, time);
            let trial = Trial {
                play: &play,
                time_limit: self.ruling.terms.allowance.time,
                jobs: score.jobs,
            };
            let suite = self.setup.games.suite();
            let Some(habit) =
                habits::behind(failure, &solution, mended.source.as_ref(), trial, suite, budget)?
            else {
                break;
            };
            habits.push(habit.finding);
            let Some(leniency) = habit.leniency else {
                return Ok(Indulged { solution, score, habits, is_past_habits: false });
            };
            solution = solution.with_leniency(leniency);
            score = self.score_again(&solution, program, budget)?;
        }
        Ok(Indulged { solution, score, habits, is_past_habits: true })
    }

    /// No verdict hangs on these games, so all but the first give way to the budget.
    fn score_again(
        &self,
        solution: &Solution<'_>,
        program: &Executable,
        budget: &mut Budget,
    ) -> Result<Score> {
        let terms = self.ruling.terms;
        let play = |game: &Game, time| solution.play(game, time);
        let trial =
            Trial { play: &play, time_limit: terms.allowance.time, jobs: self.setup.options.jobs };
        score(
            trial,
            self.setup.games,
            Quota { least: 1, ..terms.quota },
            program.is_command,
            budget,
        )
    }

    fn explain(&self, indulged: &Indulged<'_>, budget: &mut Budget) -> Result<Option<Explanation>> {
        let Indulged { solution, score, .. } = indulged;
        let Some(failure) = score.failure.clone() else { return Ok(None) };
        let games = self.setup.games;
        let known_passes = if score.in_doubt == 0 { MOST_PASSED.min(score.games - 1) } else { 0 };
        let passed = (0..known_passes).map(|index| games.get(index));
        let play = |game: &Game, time| solution.play(game, time);
        let trial =
            Trial { play: &play, time_limit: self.ruling.terms.allowance.time, jobs: score.jobs };
        explain(trial, games.suite(), passed, failure, budget).map(Some)
    }

    /// Runs a sanitized build on the failing games or, if there are none, on the suite.
    fn ask_sanitizer(
        &self,
        source: &Source,
        leniency: &Leniency,
        explanation: Option<&Explanation>,
        budget: &mut Budget,
    ) -> Result<Vec<Finding>> {
        // A compiler without sanitizers fails here, and then only the crash itself is known.
        let builder = Builder { sanitize: true, ..self.setup.builder(self.ruling.terms) };
        let Ok(program) = builder.try_build(source)? else {
            return Ok(explanation.map_or(Vec::new(), crashes));
        };
        let allowance = Allowance { time: self.ruling.terms.allowance.time, ..GENEROUS };
        let solution = Solution::new(self.setup.supervisor, program, allowance)
            .with_leniency(leniency.clone());
        let play = |game: &Game, time| solution.play(game, time);
        let trial =
            Trial { play: &play, time_limit: allowance.time, jobs: self.setup.options.jobs };

        let Some(explanation) = explanation else {
            let attempts = trial.play_until(
                self.setup.games.suite(),
                &mut Budget::new(LEAST_TIME),
                Attempt::fails,
            )?;
            let errors = attempts.last().map_or("", |attempt| &attempt.execution.errors);
            return Ok(diagnostics::undefined_behaviour(errors));
        };
        let example = &explanation.example.attempt;
        let errors = trial.play_one(&example.game, budget)?.execution.errors;
        let mut findings = diagnostics::undefined_behaviour(&errors);
        if findings.is_empty() && example.crashes() {
            findings.extend(diagnostics::crash(&errors));
        }
        if let Some(crash) = &explanation.other_crash {
            findings.push(diagnostics::other_crash(
                &trial.play_one(&crash.game, budget)?.execution.errors,
            ));
        }
        Ok(findings)
    }
}

/// What a solution's own error output says of its crashes.
fn crashes(explanation: &Explanation) -> Vec<Finding> {
    let example = &explanation.example.attempt;
    let mut findings = Vec::new();
    if example.crashes() {
        findings.extend(diagnostics::crash(&example.execution.errors));
    }
    if let Some(crash) = &explanation.other_crash {
        findings.push(diagnostics::other_crash(&crash.execution.errors));
    }
    findings.extend(explanation.crash_cause.map(diagnostics::crash_cause));
    findings
}
