//! `snake check`, and the same check of the games that `snake judge --tests` is given.

use std::collections::BTreeMap;
use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Result, bail};
use snake_core::{Breach, Game, GameError};

use crate::input::Input;
use crate::{BAD_INPUT, pair, terminal, vectors};

/// So many faults of one kind are listed for one file. The rest are counted.
const LISTED: u64 = 10;

/// Something wrong with a file that can still be read.
struct Fault<'a> {
    /// What several like it are called.
    kind: &'static str,
    /// Whether `solve` would refuse it.
    is_invalid: bool,
    text: &'a dyn Fn() -> String,
}

pub fn run(inputs: Vec<Input>) -> Result<ExitCode> {
    let (mut games, mut faults, mut has_bad_input) = (0_u64, 0, false);
    for input in Input::with_folders_opened(inputs) {
        let Ok(input) = input.inspect_err(|error| terminal::tell(&format!("error: {error:#}")))
        else {
            has_bad_input = true;
            continue;
        };
        let mut counts = BTreeMap::new();
        let list = |fault: Fault<'_>| {
            let count = counts.entry((fault.kind, fault.is_invalid)).or_insert(0_u64);
            *count += 1;
            (faults, has_bad_input) = (faults + 1, has_bad_input || fault.is_invalid);
            match *count {
                ..=LISTED => say(fault.is_invalid, &(fault.text)()),
                // On an endless stream this shows progress, and finds out when the output is closed.
                100_000.. if 10_u64.pow(count.ilog10()) == *count => {
                    say(fault.is_invalid, &format!("{input}: {count} {} so far", fault.kind))
                }
                _ => Ok(()),
            }
        };
        let mut result = check(&input, list, |_| games += 1);
        for ((kind, is_invalid), count) in counts.into_iter().filter(|&(_, count)| count > LISTED) {
            result = result
                .and(say(is_invalid, &format!("{input}: and {} more {kind}", count - LISTED)));
        }
        match result {
            Err(error) if terminal::is_closed_pipe(&error) => {
                return Ok(if has_bad_input { BAD_INPUT.into() } else { ExitCode::FAILURE });
            }
            Err(error) => {
                has_bad_input = true;
                terminal::tell(&format!("error: {error:#}"));
            }
            Ok(()) => {}
        }
    }
    if has_bad_input {
        return Ok(ExitCode::from(BAD_INPUT));
    }
    terminal::tell(&format!("games checked: {games}; faults found: {faults}"));
    Ok(if faults == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn say(is_error: bool, text: &str) -> Result<()> {
    if is_error {
        return Ok(writeln!(std::io::stderr(), "error: {text}")?);
    }
    Ok(writeln!(std::io::stdout(), "{text}")?)
}

/// The games in these files and folders. The first fault is an error.
pub fn legal_games(paths: &[PathBuf]) -> Result<Vec<Game>> {
    let mut games = Vec::new();
    for input in Input::with_folders_opened(paths.iter().cloned().map(Input::from).collect()) {
        check(&input?, |fault| bail!((fault.text)()), |game| games.push(game.clone()))?;
    }
    Ok(games)
}

fn check(
    input: &Input,
    mut found: impl FnMut(Fault<'_>) -> Result<()>,
    mut take: impl FnMut(&Game),
) -> Result<()> {
    let (mut reader, mut engine) = (vectors::reader(input.open()?), vectors::engine());
    let mut answers = pair::Answers::beside(input)?;
    let mut report =
        |kind, is_invalid, text: &dyn Fn() -> String| found(Fault { kind, is_invalid, text });
    loop {
        let (mut is_playable, mut reported) = (true, Ok(()));
        let entry = reader.audit_game(|line, breach| {
            let is_invalid = matches!(breach, Breach::Invalid(_));
            is_playable &= !is_invalid;
            if reported.is_ok() {
                reported = report(kind_of(&breach), is_invalid, &|| {
                    format!("{input}: line {line}: {breach}")
                });
            }
        });
        reported?;
        let Some(entry) = entry.map_err(|error| input.blame(&error))? else { break };
        take(entry.game);
        let right = engine.solve(entry.game).second;
        let stored = answers.as_mut().and_then(|answers| answers.wrong_next(right));
        for text in input
            .wrong_posted_answer(&entry, right)
            .into_iter()
            .chain(stored)
            .filter(|_| is_playable)
        {
            report("wrong answers", false, &|| text.clone())?;
        }
    }
    answers
        .and_then(pair::Answers::left_over)
        .map_or(Ok(()), |text| report("wrong answers", false, &|| text.clone()))
}

fn kind_of(breach: &Breach) -> &'static str {
    match breach {
        Breach::OutOfRange { name: 'N', .. } => "values of N outside the contest's limits",
        Breach::OutOfRange { name: 'K', .. } => "values of K outside the contest's limits",
        Breach::OutOfRange { name: 'L', .. } => "values of L outside the contest's limits",
        Breach::OutOfRange { .. } => "values of X outside the contest's limits",
        Breach::RepeatedApple { .. } => "repeated apples",
        Breach::Invalid(GameError::AppleOnStart | GameError::AppleOffBoard { .. }) => {
            "invalid apples"
        }
        _ => "invalid turns",
    }
}
