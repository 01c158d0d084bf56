//! `snake check`, and the same check of the games that `snake judge --tests` is given.

use std::collections::BTreeMap;
use std::fmt;
use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Result, bail};
use snake_core::{Breach, Game, GameError};

use crate::input::InputFile;
use crate::{BAD_INPUT, pair, terminal, vectors};

/// So many faults of one kind are listed for one file. The rest are counted.
const LISTED: u64 = 10;

/// A way in which a file that can still be read is wrong.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct FaultKind {
    /// What several of them are called.
    plural: &'static str,
    /// Whether `solve` would refuse it.
    is_invalid: bool,
}

const WRONG_ANSWER: FaultKind = FaultKind { plural: "wrong answers", is_invalid: false };

impl FaultKind {
    fn say(self, text: fmt::Arguments<'_>) -> Result<()> {
        if self.is_invalid {
            return Ok(writeln!(std::io::stderr(), "error: {text}")?);
        }
        Ok(writeln!(std::io::stdout(), "{text}")?)
    }
}

/// What has been seen so far.
#[derive(Default)]
struct Totals {
    games: u64,
    faults: u64,
    /// Posted answers, and those in `.out` files.
    answers: u64,
    has_bad_input: bool,
}

pub fn run(inputs: Vec<InputFile>) -> Result<ExitCode> {
    let mut totals = Totals::default();
    for input in InputFile::with_folders_opened(inputs) {
        match input.and_then(|input| list_faults(&input, &mut totals)) {
            Err(error) if terminal::is_closed_pipe(&error) => {
                return Ok(if totals.has_bad_input { BAD_INPUT.into() } else { ExitCode::FAILURE });
            }
            Err(error) => {
                totals.has_bad_input = true;
                terminal::tell(&format!("error: {error:#}"));
            }
            Ok(()) => {}
        }
    }
    let Totals { games, faults, answers, has_bad_input } = totals;
    if has_bad_input {
        return Ok(ExitCode::from(BAD_INPUT));
    }
    terminal::tell(&format!(
        "games checked: {games}; faults found: {faults}; answers compared: {answers}"
    ));
    Ok(if faults == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn list_faults(input: &InputFile, totals: &mut Totals) -> Result<()> {
    let mut counts = BTreeMap::new();
    let list = |kind: FaultKind, text: fmt::Arguments<'_>| {
        let count = counts.entry(kind).or_insert(0_u64);
        *count += 1;
        totals.faults += 1;
        totals.has_bad_input |= kind.is_invalid;
        match *count {
            ..=LISTED => kind.say(text),
            // On an endless stream this shows progress, and finds out when the output is closed.
            100_000.. if 10_u64.pow(count.ilog10()) == *count => {
                kind.say(format_args!("{input}: {count} {} so far", kind.plural))
            }
            _ => Ok(()),
        }
    };
    let checked = check(input, list, |_| totals.games += 1);
    for (kind, count) in counts.into_iter().filter(|&(_, count)| count > LISTED) {
        kind.say(format_args!("{input}: and {} more {}", count - LISTED, kind.plural))?;
    }
    totals.answers += checked?;
    Ok(())
}

/// The games in these files and folders. The first fault is an error.
pub fn legal_games(paths: &[PathBuf]) -> Result<Vec<Game>> {
    let mut games = Vec::new();
    for input in
        InputFile::with_folders_opened(paths.iter().cloned().map(InputFile::from).collect())
    {
        check(&input?, |_, text| bail!("{text}"), |game| games.push(game.clone()))?;
    }
    Ok(games)
}

/// Reports each fault and each game, and returns how many answers it has compared.
fn check(
    input: &InputFile,
    mut report: impl FnMut(FaultKind, fmt::Arguments<'_>) -> Result<()>,
    mut take: impl FnMut(&Game),
) -> Result<u64> {
    let mut reader = vectors::reader(input.open()?);
    let mut engine = vectors::engine();
    let mut stored = pair::Answers::beside(input)?;
    let mut compared = 0;
    loop {
        let mut is_playable = true;
        let mut reported = Ok(());
        let entry = reader.audit_game(|line, breach| {
            let kind = kind_of(&breach);
            is_playable &= !kind.is_invalid;
            if reported.is_ok() {
                reported = report(kind, format_args!("{input}: line {line}: {breach}"));
            }
        });
        reported?;
        let Some(entry) = entry.map_err(|error| input.blame(&error))? else { break };
        take(entry.game);

        let right = engine.solve(entry.game).second;
        let wrong_posted = input.wrong_posted_answer(&entry, right);
        let wrong_stored = stored.as_mut().and_then(|stored| stored.wrong_next(right));
        if is_playable {
            compared += u64::from(entry.posted.is_some()) + u64::from(stored.is_some());
            for text in wrong_posted.into_iter().chain(wrong_stored) {
                report(WRONG_ANSWER, format_args!("{text}"))?;
            }
        }
    }
    if let Some(text) = stored.and_then(pair::Answers::left_over) {
        report(WRONG_ANSWER, format_args!("{text}"))?;
    }
    Ok(compared)
}

fn kind_of(breach: &Breach) -> FaultKind {
    let plural = match breach {
        Breach::OutOfRange { name: 'N', .. } => "values of N outside the contest's limits",
        Breach::OutOfRange { name: 'K', .. } => "values of K outside the contest's limits",
        Breach::OutOfRange { name: 'L', .. } => "values of L outside the contest's limits",
        Breach::OutOfRange { .. } => "values of X outside the contest's limits",
        Breach::RepeatedApple { .. } => "repeated apples",
        Breach::Invalid(GameError::AppleOnStart | GameError::AppleOffBoard { .. }) => {
            "invalid apples"
        }
        _ => "invalid turns",
    };
    FaultKind { plural, is_invalid: matches!(breach, Breach::Invalid(_)) }
}
