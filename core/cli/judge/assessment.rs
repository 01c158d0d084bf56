//! Judging one solution: build it, find its first failure, look past its habits, and explain what is left.

use std::ffi::OsString;
use std::thread;

use anyhow::{Result, ensure};
use indicatif::ProgressBar;

use super::build::{Builder, Program, Source};
use super::diagnostics;
use super::explain::{Counterexample, Explanation, explain};
use super::finding::Finding;
use super::games::Games;
use super::habits;
use super::process::{Limits, Supervisor, Usage};
use super::solution::Solution;
use super::trial::{Score, Trial};
use super::verdict::Verdict;
use crate::args::Judge;

/// For sanitized builds, and commands of unknown kind.
const GENEROUS: Limits = Limits::new(5, 512);
const COMMAND_CASES: u64 = 1_000;
/// The most habits that are mended in one source.
const MOST_MENDED: usize = 8;

pub enum Subject {
    Source(Source),
    Command(Vec<OsString>),
}

pub struct Assessment {
    /// What the online judge would have said, and after how many games.
    pub verdict: Verdict,
    pub games: u64,
    pub usage: Usage,
    pub limits: Limits,
    pub compiler_messages: Option<String>,
    /// What stood in the way of judging the solution's logic.
    pub habits: Vec<Finding>,
    /// How many games it passes with those out of the way, if it passes them all.
    pub passes_behind_habits: Option<u64>,
    pub findings: Vec<Finding>,
    pub explanation: Option<Explanation>,
}

pub struct Assessor<'a> {
    pub args: &'a Judge,
    pub supervisor: &'a Supervisor,
    pub games: &'a Games,
    pub progress: &'a ProgressBar,
}

impl Assessor<'_> {
    pub fn assess(&self, subject: &Subject) -> Result<Assessment> {
        let Self { args, supervisor, .. } = *self;
        let language =
            if let Subject::Source(source) = subject { Some(source.language) } else { None };
        let is_c_family = language.is_some_and(|language| language.is_c_family());
        ensure!(!args.sanitize || is_c_family || args.is_group(), "--sanitize is for C and C++");
        let sanitize = args.sanitize && is_c_family;
        let usual = language.filter(|_| !sanitize).map_or(GENEROUS, |language| language.limits);
        let limits = Limits {
            time: args.time_limit.unwrap_or(usual.time),
            memory: args.memory_limit.map_or(usual.memory, |megabytes| megabytes << 20),
        };
        let mut assessment = Assessment {
            verdict: Verdict::CompileError,
            games: 0,
            usage: Usage::default(),
            limits,
            compiler_messages: None,
            habits: Vec::new(),
            passes_behind_habits: None,
            findings: Vec::new(),
            explanation: None,
        };
        let mut source = match subject {
            Subject::Source(source) => source.clone(),
            Subject::Command(words) => {
                self.play(Program::new(words), None, &mut assessment)?;
                return Ok(assessment);
            }
        };

        self.progress.set_message("building");
        let builder = Builder { supervisor, limits, sanitize };
        let mut built = builder.build(&source)?;
        assessment.compiler_messages = built.as_ref().err().cloned();
        while let Err(messages) = &built
            && assessment.habits.len() < MOST_MENDED
            && let Some((habit, mended)) = habits::mend_source(&source, messages)
        {
            assessment.habits.push(habit);
            built = builder.try_build(&mended)?;
            source = mended;
        }
        let Ok(program) = built else { return Ok(assessment) };

        thread::scope(|scope| {
            // Built on the side, since it takes as long as all the games. A compiler without sanitizers fails here.
            let build_sanitized =
                || Builder { sanitize: true, ..builder }.try_build(&source).ok()?.ok();
            let sanitized = (is_c_family && !sanitize).then(|| scope.spawn(build_sanitized));
            let mut trial =
                self.play(program.clone(), Some((&source, &builder)), &mut assessment)?;
            let sanitized =
                sanitized.and_then(|thread| thread.join().expect("a build does not panic"));
            // Not if a habit has been edited out of the program, since the sanitized build still has it.
            let is_unedited = trial.solution.program.words == program.words;
            if let Some(program) =
                sanitized.or(sanitize.then(|| program.clone())).filter(|_| is_unedited)
            {
                trial.solution = Solution { program, limits: GENEROUS, ..trial.solution };
                self.sanitize(&trial, &mut assessment)?;
            }
            assessment.findings.extend(diagnostics::warnings(&program));
            Ok(assessment)
        })
    }

    /// Returns the trial with every habit allowed.
    fn play(
        &self,
        program: Program,
        source: Option<(&Source, &Builder<'_>)>,
        assessment: &mut Assessment,
    ) -> Result<Trial<'_>> {
        let Self { args, supervisor, games, progress } = *self;
        let usual_cases = source.map_or(COMMAND_CASES, |(source, _)| source.language.cases);
        let cases = games.own + args.cases.map_or(usual_cases, u64::from);
        let jobs = args
            .jobs
            .map_or_else(|| thread::available_parallelism().map_or(1, usize::from), usize::from);
        let solution = Solution {
            program,
            is_command: source.is_none(),
            limits: assessment.limits,
            allowances: Default::default(),
        };
        let mut trial = Trial { supervisor, solution, jobs, progress };

        progress.set_message("playing");
        let mut score = trial.score(games, cases)?;
        if assessment.compiler_messages.is_none() {
            assessment.verdict =
                score.failure.as_ref().map_or(Verdict::Accepted, |(_, attempt)| attempt.verdict);
            (assessment.games, assessment.usage) = (score.games, score.usage);
            assessment.explanation =
                score.failure.clone().map(|failure| Counterexample::from(failure).into());
        }
        while let Some(failure) = &score.failure
            && let Some((habit, solution)) = habits::allow_habit(&trial, source, failure)?
        {
            assessment.habits.push(habit);
            trial.solution = solution;
            score = trial.score(games, cases)?;
        }

        let Score { games: position, unjudged, failure, .. } = score;
        let Some(failure) = failure else {
            assessment.passes_behind_habits =
                (!assessment.habits.is_empty()).then_some(position - unjudged);
            return Ok(trial);
        };
        let explanation = explain(&trial, games, position, failure, usual_cases.min(cases))?;
        let attempt = &explanation.example.attempt;
        if attempt.verdict == Verdict::RuntimeError
            && source.is_some_and(|(source, _)| !source.language.is_c_family())
        {
            assessment.findings.extend(diagnostics::crash(&attempt.run));
        }
        assessment.explanation = Some(explanation);
        Ok(trial)
    }

    /// Runs a sanitized build on the failing game or, if the logic has none, on the suite.
    fn sanitize(&self, trial: &Trial<'_>, assessment: &mut Assessment) -> Result<()> {
        self.progress.set_message("sanitizing");
        let failing =
            assessment.explanation.as_ref().filter(|_| assessment.passes_behind_habits.is_none());
        let games = failing
            .map_or(self.games.suite(), |failing| std::slice::from_ref(&failing.example.game));
        let mut trial = trial.clone();
        if assessment.verdict == Verdict::TimeLimit {
            trial.solution.limits.time = assessment.limits.time;
        }
        let attempts = trial.play_until(games, 1, |attempt| !attempt.is_right())?;
        let run = attempts.last().map(|attempt| &attempt.run);
        let is_crash =
            failing.is_some_and(|failing| failing.example.attempt.verdict == Verdict::RuntimeError);
        let crash = || diagnostics::crash(run.filter(|_| is_crash)?);
        let found = run.and_then(diagnostics::undefined_behaviour).or_else(crash);
        assessment.findings.extend(found);
        Ok(())
    }
}
