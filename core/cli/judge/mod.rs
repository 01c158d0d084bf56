//! `snake judge`: each solution gets a `ruling`, which is printed at once, and then an `analysis`.
//!
//! A group gets all its rulings first. They keep the judge small, so no solution's verdict or figures
//! depend on what it took to explain another.

mod analysis;
mod attempt;
mod budget;
mod compile;
mod diagnostics;
mod explain;
mod finding;
mod games;
mod habits;
#[cfg(test)]
mod pretend;
mod process;
mod report;
mod ruling;
mod score;
mod solution;
mod subjects;
mod trial;

use std::process::ExitCode;
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use indicatif::ProgressBar;

use self::analysis::Analyst;
use self::attempt::Verdict;
use self::compile::Language;
use self::games::Games;
use self::process::Supervisor;
use self::report::{Printer, Report};
use self::ruling::{Options, Setup};
use self::subjects::{Selection, Subject};
use crate::args::Judge;
use crate::{BAD_INPUT, check, generate, pair, terminal};

pub fn run(args: &Judge) -> Result<ExitCode> {
    let seed = args.seed.unwrap_or_else(generate::new_seed);
    let games = Games::new(check::legal_games(&args.tests)?, seed);
    let subjects = subjects(args)?;
    if let Some(folder) = &args.out {
        pair::prepare_folder(folder)?;
    }
    let supervisor = Supervisor::start()?;
    let setup = Setup { supervisor: &supervisor, games: &games, options: options(args) };
    let printer = Printer::new(args, seed, subjects.iter().flatten());

    // One solution that cannot be judged does not keep the others from it.
    let mut errors = 0;
    let mut tell = |error: anyhow::Error| {
        terminal::tell(&format!("error: {error:#}"));
        errors += 1;
    };
    let mut rulings = Vec::new();
    for subject in subjects {
        let ruled = subject.and_then(|subject| {
            Ok((working("judging", &subject, || setup.rule(&subject))?, subject))
        });
        match ruled {
            Ok((ruling, subject)) => {
                printer.print_ruling(&subject, &ruling)?;
                rulings.push((subject, ruling));
            }
            Err(error) => tell(error),
        }
    }
    for (subject, ruling) in &rulings {
        let analyst = Analyst { setup: &setup, subject, ruling };
        let printed = working("explaining", subject, || analyst.analyse())
            .and_then(|analysis| printer.print_details(&Report { subject, ruling, analysis }));
        printed.unwrap_or_else(&mut tell);
    }

    let is_accepted = rulings.iter().all(|(_, ruling)| ruling.verdict() == Verdict::Accepted);
    Ok(match errors {
        0 if is_accepted => ExitCode::SUCCESS,
        0 => ExitCode::FAILURE,
        _ => ExitCode::from(BAD_INPUT),
    })
}

fn options(args: &Judge) -> Options {
    let processors = || thread::available_parallelism().map_or(1, usize::from);
    Options {
        cases: args.cases,
        jobs: args.jobs.map_or_else(processors, usize::from),
        time_limit: args.time_limit,
        memory_limit: args.memory_limit.map(|megabytes| megabytes << 20),
        sanitize: args.sanitize,
    }
}

fn subjects(args: &Judge) -> Result<Vec<Result<Subject>>> {
    if args.sources.is_empty() {
        return Ok(vec![Ok(Subject::Command(args.command.clone()))]);
    }
    let selection = Selection::of(&args.sources);
    selection.passed_over().iter().for_each(|line| terminal::tell(line));
    ensure!(
        !selection.subjects.is_empty(),
        "no solution found; the judge takes {}",
        Language::all_extensions()
    );
    let suits_sanitizer =
        args.is_group() || selection.subjects.iter().flatten().all(Subject::is_c_family);
    ensure!(!args.sanitize || suits_sanitizer, "--sanitize is for C and C++");
    Ok(selection.subjects)
}

/// Shows a spinner on a terminal during a stage, and names the solution in its error.
fn working<T>(stage: &str, subject: &Subject, work: impl FnOnce() -> Result<T>) -> Result<T> {
    let spinner = ProgressBar::new_spinner().with_message(format!("{stage} {}", subject.name()));
    spinner.enable_steady_tick(Duration::from_millis(100));
    let result = work();
    spinner.finish_and_clear();
    if subject.source().is_some() { result.context(subject.name()) } else { result }
}
