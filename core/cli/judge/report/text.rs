//! The report for people. It leads with what to do, and then gives the evidence.

use std::path::Path;

use anstyle::{AnsiColor, Style};
use textwrap::core::display_width;

use super::{Report, is_too_long_to_print};
use crate::judge::attempt::{Attempt, Verdict};
use crate::judge::explain::{Counterexample, Explanation, Shrinking};
use crate::judge::finding::Finding;
use crate::judge::process::{Ending, Execution, OUTPUT_LIMIT, Overrun};
use crate::judge::ruling::Ruling;
use crate::judge::score::Score;
use crate::picture::{Room, Scene};
use crate::terminal::{harmless, wrap};

const BOLD: Style = Style::new().bold();
/// Rows and columns of the board that leave room on the screen for the rest.
const BOARD: Room = Room { rows: 12, columns: 24 };
/// A game of up to so many seconds is given as a table.
const TABLE_SECONDS: u64 = 14;
const LONGEST_VERDICT: usize = "Runtime error".len();

/// One line of a group's table, with the name in a column of this width.
pub fn row(name: &str, width: usize, ruling: &Ruling) -> String {
    let verdict = ruling.verdict();
    let usage = ruling.score.as_ref().map(|score| score.usage).unwrap_or_default();
    let after_name = " ".repeat(width - display_width(name));
    let after_verdict = " ".repeat(LONGEST_VERDICT - verdict.words().len());
    format!(
        "{name}{after_name}  {}{after_verdict} {:6.3} s {:6.1} MB",
        coloured(verdict),
        usage.cpu.as_secs_f64(),
        usage.megabytes()
    )
}

pub fn headline(ruling: &Ruling, seed: u64) -> String {
    let verdict = coloured(ruling.verdict());
    match &ruling.score {
        None => format!("{verdict}."),
        Some(Score { games, failure: None, .. }) => {
            format!("{verdict}: {games} games passed (seed {seed}).")
        }
        Some(Score { games, .. }) => format!("{verdict} on game {games} (seed {seed})."),
    }
}

fn coloured(verdict: Verdict) -> String {
    let colour = if verdict == Verdict::Accepted { AnsiColor::Green } else { AnsiColor::Red };
    let style = colour.on_default().bold();
    let words = verdict.words();
    format!("{style}{}{}{style:#}", words[..1].to_uppercase(), &words[1..])
}

/// The paragraphs that follow the headline. `saved` is the file that holds the failing game.
pub fn details(report: &Report<'_>, saved: Option<&Path>) -> Vec<String> {
    let mut parts = remarks(report);
    match &report.analysis.explanation {
        Some(explanation) if report.shows_game() => parts.extend(failure(explanation, saved)),
        _ if report.analysis.behind_habits.is_none() => parts.extend(compiler_messages(report)),
        _ => {}
    }
    parts
}

/// What the JSON has no key for, but the user still needs to see.
pub fn notes(report: &Report<'_>) -> Vec<String> {
    let mut notes = remarks(report);
    notes.extend(compiler_messages(report));
    notes.extend(
        report
            .analysis
            .explanation
            .as_ref()
            .and_then(|explanation| unsteadiness(&explanation.example)),
    );
    notes
}

/// The habits, what lies behind them, and the other findings.
fn remarks(report: &Report<'_>) -> Vec<String> {
    let remark = |finding: &Finding| {
        let advice = wrap(&harmless(&finding.advice));
        match finding.line.and_then(|line| report.subject.source()?.quote(line)) {
            Some(quote) => format!("{advice}\n{}", excerpt(&quote, 1, 0)),
            None => advice,
        }
    };
    let mut remarks = Vec::from_iter(report.analysis.habits.iter().map(remark));
    remarks.extend(report.analysis.behind_habits.as_ref().map(behind_habits));
    remarks.extend(report.analysis.findings.iter().map(remark));
    let most = report.ruling.terms.quota.most;
    if let Some(score) =
        report.ruling.score.as_ref().filter(|score| score.failure.is_none() && score.games < most)
    {
        remarks.push(wrap(&format!(
            "It is slow, so it got only {} games. `--cases {most}` plays the usual number.",
            score.games
        )));
    }
    remarks
}

fn behind_habits(score: &Score) -> String {
    let passed = score.games - score.in_doubt;
    match &score.failure {
        Some(failure) => {
            format!("{BOLD}Apart from that, it still fails:{BOLD:#} {}.", failure.verdict().words())
        }
        None if score.in_doubt == 0 => {
            format!("{BOLD}Apart from that, it passes{BOLD:#} ({passed} games).")
        }
        None => format!(
            "{BOLD}Apart from that, it passes{BOLD:#} {passed} games. In {} more, the text hides its answer.",
            score.in_doubt
        ),
    }
}

fn compiler_messages(report: &Report<'_>) -> Option<String> {
    let lines = report.ruling.built.as_ref().err()?.lines();
    // Older compilers remark on the flags that are meant for newer ones.
    let lines = Vec::from_iter(lines.filter(|line| !line.contains("-Wno-")));
    Some(excerpt(&lines.join("\n"), 20, 2))
}

fn failure(explanation: &Explanation, saved: Option<&Path>) -> Vec<String> {
    let Explanation { example, mistakes, trigger, contrast, .. } = explanation;
    let attempt = &example.attempt;
    let mut parts = Vec::new();
    for mistake in mistakes {
        parts.push(format!("{BOLD}Mistake: {mistake}{BOLD:#}\n{}", wrap(&mistake.advice())));
    }
    parts.extend(trigger.as_deref().map(wrap));
    parts.extend(unsteadiness(example));
    parts.push(failing_game(example, saved));

    let given =
        attempt.number().map_or_else(|| conduct(&attempt.execution), |number| number.to_string());
    let mut answers = vec![format!("Right answer: {}\nYour program: {given}", attempt.expected)];
    if let Some(contrast) = contrast {
        answers.push(wrap(&format!("Your answer would be right if {}.", contrast.difference)));
    }
    answers.extend(error_output(&attempt.execution));
    parts.push(answers.join("\n"));
    parts.extend(right_play(attempt));
    parts
}

/// The labels stand above the game, since many solutions cannot read a line with anything added.
fn failing_game(example: &Counterexample, saved: Option<&Path>) -> String {
    let title = match example.shrinking {
        Shrinking::Finished => "The smallest failing game found",
        Shrinking::CutShort => "A small failing game",
        Shrinking::NotTried => "The failing game",
    };
    let game = &example.attempt.game;
    let labels = format!(
        "size N = {}, apples K = {}, turns L = {}",
        game.size(),
        game.apples().len(),
        game.turns().len()
    );
    match saved.filter(|_| is_too_long_to_print(&example.attempt)) {
        Some(path) => {
            format!("{title} ({labels}):\n  saved as {}", harmless(&path.to_string_lossy()))
        }
        None => format!("{title} ({labels}):\n{}", game.to_string().trim_end()),
    }
}

/// What a program did, to follow "Your program:".
fn conduct(execution: &Execution) -> String {
    let output = &execution.output;
    match &execution.ending {
        Ending::Overrun(Overrun::Cpu(time)) => {
            format!("was still running after {} s", time.as_millis() as f64 / 1e3)
        }
        Ending::Overrun(Overrun::Waiting) => "was still waiting when it was stopped".into(),
        Ending::Overrun(Overrun::Memory(bytes)) => {
            format!("used more than {} MB of memory", bytes >> 20)
        }
        Ending::Overrun(Overrun::Output) => format!("printed more than {} MB", OUTPUT_LIMIT >> 20),
        Ending::Failure(status) => format!("failed ({status})"),
        Ending::Success if output.is_empty() => "printed nothing".into(),
        Ending::Success if output.contains('\n') => format!("printed\n{}", excerpt(output, 3, 3)),
        Ending::Success => excerpt(output, 1, 0).trim_start().into(),
    }
}

fn error_output(execution: &Execution) -> Option<String> {
    // A sanitizer's summary is followed by a dump of its own tables, and node lists its own frames.
    let errors = execution.errors.split("Shadow bytes around").next()?.lines();
    let is_noise =
        |line: &str| ["node:", "as-on-linux", "Node.js v"].iter().any(|noise| line.contains(noise));
    let errors = Vec::from_iter(errors.filter(|line| !is_noise(line))).join("\n");
    (!errors.trim().is_empty()).then(|| format!("Its error output:\n{}", excerpt(&errors, 4, 4)))
}

fn unsteadiness(example: &Counterexample) -> Option<String> {
    let other = conduct(&example.other_attempt.as_ref()?.execution);
    let advice = "It answers the same game differently. Look for memory that is never initialised, an index out of bounds, or randomness.";
    Some(format!("{}\nOn another run: {other}", wrap(advice)))
}

/// A short game as a table, and otherwise the board at the earlier of the two answers.
fn right_play(attempt: &Attempt) -> Option<String> {
    let mut engine = crate::vectors::engine();
    let is_short = attempt.expected <= TABLE_SECONDS;
    let whole_game = Scene::new(&mut engine, &attempt.game, u64::MAX);
    let Some(answer) = attempt.number() else {
        return is_short.then(|| format!("The right play:\n{}", whole_game.table().trim_end()));
    };
    let scene = Scene::new(&mut engine, &attempt.game, answer);
    let parting = if answer < attempt.expected {
        "The snake is alive, but your program stops here."
    } else {
        "The game ends here, but your program goes on."
    };
    let story = wrap(&format!("{} {parting}", scene.story()));
    if is_short {
        Some(format!("The right play:\n{}{story}", beside(&whole_game.table(), &scene.grid(BOARD))))
    } else {
        Some(scene.text(BOARD) + &story)
    }
}

/// Two blocks of text side by side, or only the left one if they are too wide.
fn beside(left: &str, right: &str) -> String {
    let width = |text: &str| text.lines().map(display_width).max().unwrap_or(0);
    let column = width(left) + 3;
    if column + width(right) > 79 {
        return left.into();
    }
    let rows = 0..left.lines().count().max(right.lines().count());
    let line = |text: &str, row: usize| text.lines().nth(row).unwrap_or_default().to_owned();
    rows.map(|row| {
        format!("{:column$}{}", line(left, row), line(right, row)).trim_end().to_owned() + "\n"
    })
    .collect()
}

/// A program's text, indented and made harmless: its first and last lines, with repeats left out.
fn excerpt(text: &str, first: usize, last: usize) -> String {
    let mut lines = Vec::from_iter(text.lines().filter(|line| !line.trim().is_empty()));
    if lines.len() > first + last {
        lines.dedup();
    }
    if lines.len() > first + last + 1 {
        lines.splice(first..lines.len() - last, ["..."]);
    }
    let shorten = |line: &str| match line.char_indices().nth(160) {
        Some((cut, _)) => format!("  {}...", harmless(&line[..cut])),
        None => format!("  {}", harmless(line)),
    };
    Vec::from_iter(lines.into_iter().map(shorten)).join("\n")
}
