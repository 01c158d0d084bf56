//! `snake judge`: build, find the first failing game, shrink it, name the mistake, report.

mod build;
mod counterexample;
mod diagnosis;
mod games;
/// A link to the catalogue in `reference`, which lets this package be installed alone.
mod mistakes;
mod process;
mod report;
mod trial;
mod verdict;

use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::thread;

use anyhow::Result;

use self::build::Built;
use self::counterexample::Counterexample;
use self::games::Games;
use self::process::Supervisor;
use self::report::{Finding, Report};
use self::trial::Trial;
use crate::args::Judge;
use crate::{generate, pair, terminal};

pub fn run(args: &Judge) -> Result<ExitCode> {
    let seed = args.seed.unwrap_or_else(generate::new_seed);
    let finding = judge(args, &Supervisor::start()?, seed)?;
    let report = Report { seed, finding };
    terminal::print_verdict(&if args.json { report.json() } else { report.text() })?;
    if args.json
        && let Some(details) = report.beside_json()
    {
        terminal::tell(&details);
    }
    if let (Some(folder), Finding::Failed { example, .. }) = (&args.out, &report.finding) {
        let stem = save(folder, example)?;
        terminal::tell(&format!("saved as {0}.in and {0}.out", stem.display()));
    }
    Ok(if matches!(report.finding, Finding::Accepted { .. }) {
        ExitCode::SUCCESS
    } else {
        ExitCode::FAILURE
    })
}

fn judge(args: &Judge, supervisor: &Supervisor, seed: u64) -> Result<Finding> {
    let solution = match build::solution(args, supervisor)? {
        Built::Solution(solution) => solution,
        Built::Rejected(messages) => return Ok(Finding::CompileError(messages)),
    };
    let cases = args.cases.map_or(solution.default_cases, u64::from);
    let jobs = args
        .jobs
        .map_or_else(|| thread::available_parallelism().map_or(1, usize::from), usize::from);
    let trial = Trial { supervisor, solution: &solution, jobs };
    let games = Games::new(seed);

    let Some((index, failure)) = trial.first_failure(&games, cases)? else {
        return Ok(Finding::Accepted { cases });
    };
    let (example, observations) = Counterexample::shrink(&trial, &games, index, failure)?;
    let passed = (0..index).map(|index| games.get(index));
    let mistake = diagnosis::diagnose(&trial, &example, passed, &observations)?;
    Ok(Finding::Failed {
        position: index + 1,
        example: Box::new(example),
        mistake,
        limits: solution.limits,
    })
}

/// Saves under the first name that is free, or that already holds this game.
fn save(folder: &Path, example: &Counterexample) -> Result<PathBuf> {
    let mut number = 1;
    loop {
        let stem = folder.join(format!("counterexample-{number}"));
        if pair::save(&stem, &example.game, example.expected)? {
            return Ok(stem);
        }
        number += 1;
    }
}
