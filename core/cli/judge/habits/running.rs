//! Habits that show when a solution runs: local files, and text round the answer.

use std::path::{Component, Path, PathBuf};

use anyhow::Result;
use snake_core::Game;

use crate::judge::build::{Builder, CodeLine, Source, regex};
use crate::judge::finding::Finding;
use crate::judge::solution::{Attempt, Position, Solution};
use crate::judge::trial::Trial;
use crate::judge::verdict::Verdict;

const STRING: &str = r#""((?:\\.|[^"\\])*)"|'((?:\\.|[^'\\])*)'|`([^`]*)`"#;
const OPENS: &str =
    r"open\s*\(|File\w*\s*(\(|::)|fstream|Paths?\b|read_to_string|(?i:\.(txt|in|out|inp|dat)\b)";
const WRITES: &str = r#"["']w[tb+]?["']|stdout|ofstream|Writer|OutputStream|setOut|writeFile"#;
const PRINTS: &str = r"\b(print\w*|puts|putchar|cout|console\.log|write)\b";

/// A string in the source, and its line.
type Literal = (usize, String);

/// If a habit accounts for this failure: the habit, and the solution with it allowed.
pub fn allow_habit(
    trial: &Trial<'_>,
    source: Option<(&Source, &Builder<'_>)>,
    (game, failure): &(Game, Attempt),
) -> Result<Option<(Finding, Solution)>> {
    // The proof of a habit is that allowing it changes what the solution does, and does so steadily.
    let changes = |solution: &Solution| -> Result<bool> {
        let trial = Trial { solution: solution.clone(), ..trial.clone() };
        let attempt = trial.play(game)?;
        let is_new = !attempt.equals(failure) || attempt.run.output != failure.run.output;
        Ok(is_new && trial.play(game)?.equals(&attempt))
    };
    if let Some((source, builder)) = source {
        for is_output in [false, true] {
            let allowances = &trial.solution.allowances;
            let is_allowed = if is_output {
                allowances.output_file.is_some()
            } else {
                !allowances.input_files.is_empty()
            };
            let names = file_names(source, is_output);
            if is_allowed || names.is_empty() {
                continue;
            }
            let mut solution = with_files(&trial.solution, &names, is_output);
            if !changes(&solution)? {
                // A path that leads out of the folder is replaced in a copy of the source.
                let plain = (0, format!("{}.txt", if is_output { "output" } else { "input" }));
                let elsewhere = Vec::from_iter(
                    names
                        .iter()
                        .filter(|(_, name)| name.contains(['/', '\\']) && !name.contains('%')),
                );
                let text = elsewhere
                    .iter()
                    .fold(source.text.clone(), |text, (_, name)| text.replace(name, &plain.1));
                let built = if elsewhere.is_empty() {
                    None
                } else {
                    builder.try_build(&source.with_text(text))?.ok()
                };
                let Some(program) = built else { continue };
                solution = Solution { program, ..with_files(&trial.solution, &[plain], is_output) };
                if !changes(&solution)? {
                    continue;
                }
            }
            let (name, advice) = match is_output {
                false => (
                    "reads-a-file",
                    "It reads the game from a file. A judge gives it on standard input, so read that instead.",
                ),
                true => (
                    "writes-a-file",
                    "It writes its answer to a file. A judge reads standard output, so print it instead.",
                ),
            };
            return Ok(Some((
                Finding { name, advice: advice.into(), line: Some(names[0].0) },
                solution,
            )));
        }
    }
    Ok(extra_output(&trial.solution, source.map(|(source, _)| source), failure))
}

fn literals(source: &Source, is_wanted: impl Fn(&str) -> bool) -> Vec<Literal> {
    let string = regex(STRING);
    let in_line = |(line, code): (usize, String)| {
        let texts = string
            .captures_iter(&code)
            .filter_map(|found| Some(found.iter().skip(1).flatten().next()?.as_str().to_owned()));
        Vec::from_iter(texts.map(|text| (line, text)))
    };
    let statements = |CodeLine { number: line, code }| {
        Vec::from_iter(code.split(';').map(|code| (line, code.to_owned())))
    };
    let statements = source.code_lines().into_iter().flat_map(statements);
    statements.filter(|(_, code)| is_wanted(code)).flat_map(in_line).collect()
}

fn file_names(source: &Source, is_output: bool) -> Vec<Literal> {
    let (opens, writes) = (regex(OPENS), regex(WRITES));
    let not_a_file = regex(
        r"(?i)^([rwa][tb+]*|utf-?8|ascii|fs|path|linux|win32|darwin|(\\[rn]|\W)*|[./]*dev/std\w+)$",
    );
    let mut names =
        literals(source, |code| opens.is_match(code) && writes.is_match(code) == is_output);
    names.retain(|(_, name)| !not_a_file.is_match(name));
    names
}

fn with_files(solution: &Solution, names: &[Literal], is_output: bool) -> Solution {
    // Only plain parts are kept, so the file lies inside the run's folder whatever the source says.
    let inside = |(_, name): &Literal| {
        let parts =
            Path::new(name).components().filter(|part| matches!(part, Component::Normal(_)));
        Some(parts.collect::<PathBuf>())
            .filter(|path| path.file_name().is_some() && name.len() < 200)
    };
    let (mut solution, mut paths) = (solution.clone(), names.iter().filter_map(inside));
    if is_output {
        solution.allowances.output_file = paths.next();
    } else {
        solution.allowances.input_files = paths.collect();
    }
    solution
}

fn extra_output(
    solution: &Solution,
    source: Option<&Source>,
    failure: &Attempt,
) -> Option<(Finding, Solution)> {
    let output = failure.run.output.trim();
    // A lone number such as -1 is a wrong answer, and an endless flood is no habit.
    let has_extra = failure.verdict == Verdict::WrongAnswer && output.parse::<i128>().is_err();
    if !has_extra || solution.allowances.number.is_some() {
        return None;
    }
    Position::Last.number_in(output)?;
    let is_right = |position: &Position| position.number_in(output) == Some(failure.expected);
    let position =
        [Position::Last, Position::First].into_iter().find(is_right).unwrap_or(Position::Last);

    let place = if position == Position::Last { "last" } else { "first" };
    let mut advice = format!(
        "It prints more than the answer. Print only the number. Here its {place} number is taken for the answer."
    );
    let (prints, mut line) = (regex(PRINTS), None);
    if let Some(source) = source {
        let placeholder = regex(r"\$?\{[^}]*\}|%\w+|\\\w");
        let is_printed = |(_, text): &Literal| {
            placeholder.split(text).any(|piece| {
                piece.contains(char::is_alphabetic)
                    && piece.trim().chars().count() > 1
                    && output.contains(piece.trim())
            })
        };
        let asks = |code: &str| prints.is_match(code) || code.contains("input(");
        line = literals(source, asks).into_iter().find(is_printed).map(|(line, _)| line);
        let printing = Vec::from_iter(
            source
                .code_lines()
                .into_iter()
                .filter(|line| prints.is_match(&line.code))
                .map(|line| line.number.to_string()),
        );
        if line.is_none() && (2..=8).contains(&printing.len()) {
            advice += &format!(" It prints on lines {}.", printing.join(", "));
        }
    }
    let mut solution = solution.clone();
    solution.allowances.number = Some(position);
    Some((Finding { name: "extra-output", advice, line }, solution))
}
