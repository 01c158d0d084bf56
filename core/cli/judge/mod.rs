//! `snake judge`: each solution gets an `assessment`, and that gets a `report`.

mod assessment;
mod build;
mod diagnostics;
mod explain;
mod finding;
mod games;
mod habits;
mod process;
mod report;
mod solution;
mod trial;
mod verdict;

use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Result, bail, ensure};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use self::assessment::{Assessor, Subject};
use self::build::{Language, Source};
use self::games::Games;
use self::process::Supervisor;
use self::report::Report;
use self::verdict::Verdict;
use crate::args::Judge;
use crate::{BAD_INPUT, check, generate, input, terminal};

pub fn run(args: &Judge) -> Result<ExitCode> {
    let seed = args.seed.unwrap_or_else(generate::new_seed);
    let games = Games::new(check::legal_games(&args.tests)?, seed);
    let subjects = subjects(args)?;
    let supervisor = Supervisor::start()?;
    let (mut reports, mut has_error) = (Vec::new(), false);
    let mut status = ExitCode::SUCCESS;
    let names = subjects.iter().map(|subject| report::name_of(subject).unwrap_or_default());
    let width = names.map(|name| textwrap::core::display_width(&name)).max().unwrap_or(0);

    for subject in subjects {
        let style = ProgressStyle::with_template("{spinner} {prefix} {msg}: {pos} games")?;
        let progress =
            ProgressBar::no_length().with_style(style).with_finish(ProgressFinish::AndClear);
        progress.set_prefix(report::name_of(&subject).unwrap_or_default());
        progress.enable_steady_tick(Duration::from_millis(100));
        let assessment =
            Assessor { args, supervisor: &supervisor, games: &games, progress: &progress }
                .assess(&subject);
        progress.finish_and_clear();
        let assessment = match assessment {
            // One missing compiler should not keep the others from being judged.
            Err(error) if args.is_group() => {
                terminal::tell(&format!("error: {}: {error:#}", progress.prefix()));
                has_error = true;
                continue;
            }
            assessment => assessment?,
        };
        if assessment.verdict != Verdict::Accepted {
            status = ExitCode::FAILURE;
        }
        let mut report = Report { seed, subject, assessment, saved: None };
        report.save_game(args.out.as_deref(), args.json)?;
        if args.json {
            report.print_json()?;
        } else if args.is_group() {
            terminal::print_verdict(&report.line(width))?;
            reports.push(report);
        } else {
            terminal::print_verdict(&report.text())?;
        }
    }
    for report in reports.iter().filter(|report| report.has_details()) {
        let name = report::name_of(&report.subject).unwrap_or_default();
        terminal::print_verdict(&format!("\n==== {name} ====\n{}", report.text()))?;
    }
    Ok(if has_error { ExitCode::from(BAD_INPUT) } else { status })
}

fn subjects(args: &Judge) -> Result<Vec<Subject>> {
    if args.sources.is_empty() {
        return Ok(vec![Subject::Command(args.command.clone())]);
    }
    let mut subjects = Vec::new();
    for named in &args.sources {
        let paths: Vec<PathBuf> =
            if named.is_dir() { input::list_folder(named).files } else { vec![named.clone()] };
        for path in paths {
            match Language::of(&path) {
                Some(language) => subjects.push(Subject::Source(Source::read(&path, language)?)),
                None if !args.is_group() => bail!(unknown_language(&path)),
                None => ensure!(path.exists() || path != *named, "cannot read {}", path.display()),
            }
        }
    }
    ensure!(
        !subjects.is_empty(),
        "no source file found; the judge takes {}",
        Language::all_extensions()
    );
    Ok(subjects)
}

fn unknown_language(path: &Path) -> String {
    format!(
        "cannot tell the language of {}: the judge builds {}. For another language, give the command that runs it:\n  snake judge -- COMMAND {0}",
        path.display(),
        Language::all_extensions()
    )
}
