//! The judge's result, for people and for programs.

use std::cmp::Ordering;

use anstyle::{AnsiColor, Style};
use snake_core::Engine;

use super::counterexample::Counterexample;
use super::mistakes::Mistake;
use super::process::{Limits, OUTPUT_LIMIT, Overrun, Run};
use super::verdict::Verdict;
use crate::picture::Scene;
use crate::terminal::{harmless, wrap};

const BOLD: Style = Style::new().bold();
/// Rows and columns of the board that leave room on the screen for the rest.
const BOARD: (u16, u16) = (12, 24);
/// A game of more lines is printed as running text.
const GAME_LINES: usize = 20;

pub struct Report {
    pub seed: u64,
    pub finding: Finding,
}

pub enum Finding {
    Accepted {
        cases: u64,
    },
    CompileError(String),
    Failed {
        position: u64,
        example: Box<Counterexample>,
        mistake: Option<&'static Mistake>,
        limits: Limits,
    },
}

impl Report {
    pub fn json(&self) -> String {
        let (verdict, cases, example, mistake) = match &self.finding {
            Finding::Accepted { cases } => (Verdict::Accepted, *cases, None, None),
            Finding::CompileError(_) => (Verdict::CompileError, 0, None, None),
            Finding::Failed { position, example, mistake, .. } => {
                (example.verdict, *position, Some(example), *mistake)
            }
        };
        let object = serde_json::json!({
            "verdict": verdict.key(),
            "cases": cases,
            "seed": self.seed,
            "input": example.map(|example| example.game.to_string()),
            "expected": example.map(|example| example.expected),
            "actual": example.map(|example| example.run.output.trim().chars().take(4_096).collect::<String>()),
            "diagnosis": mistake.map(|mistake| mistake.name),
        });
        format!("{object}\n")
    }

    /// What the JSON has no key for, but the user still needs to see.
    pub fn beside_json(&self) -> Option<String> {
        match &self.finding {
            Finding::Accepted { .. } => None,
            Finding::CompileError(messages) => Some(excerpt(messages, 20, 2)),
            Finding::Failed { example, .. } => {
                let parts = Vec::from_iter(
                    error_output(&example.run).into_iter().chain(unsteadiness(example)),
                );
                (!parts.is_empty()).then(|| parts.join("\n"))
            }
        }
    }

    pub fn text(&self) -> String {
        let seed = self.seed;
        match &self.finding {
            Finding::Accepted { cases } => {
                format!("{}: {cases} games passed (seed {seed}).\n", headline(Verdict::Accepted))
            }
            Finding::CompileError(messages) => {
                format!("{}:\n{}\n", headline(Verdict::CompileError), excerpt(messages, 20, 2))
            }
            Finding::Failed { position, example, mistake, limits } => {
                let verdict = headline(example.verdict);
                let parts = [
                    Some(format!(
                        "{verdict} on game {position} (seed {seed}). The smallest such game found:"
                    )),
                    Some(game_text(example)),
                    Some(format!(
                        "Right answer: {}\nYour program: {}",
                        example.expected,
                        conduct(&example.run, *limits)
                    )),
                    stray_text(example),
                    error_output(&example.run),
                    unsteadiness(example),
                    example.run.answer().map(|answer| parting(example, answer)),
                    mistake.map(|mistake| {
                        format!("{BOLD}Mistake: {}{BOLD:#}\n{}", mistake.name, wrap(mistake.advice))
                    }),
                ];
                Vec::from_iter(parts.into_iter().flatten()).join("\n\n") + "\n"
            }
        }
    }
}

fn headline(verdict: Verdict) -> String {
    let style = if verdict == Verdict::Accepted { AnsiColor::Green } else { AnsiColor::Red }
        .on_default()
        .bold();
    let words = verdict.key().replace('_', " ");
    format!("{style}{}{}{style:#}", words[..1].to_uppercase(), &words[1..])
}

fn game_text(example: &Counterexample) -> String {
    let text = example.game.to_string();
    if text.lines().count() <= GAME_LINES {
        return text.trim_end().into();
    }
    let running = wrap(&text.trim_end().replace('\n', " "));
    format!("{running}\n(Line breaks are left out. --out DIR saves the exact file.)")
}

/// What a run did, to follow "Your program:".
fn conduct(run: &Run, limits: Limits) -> String {
    match run.overrun {
        Some(Overrun::Cpu) => format!("used more than {} s of CPU time", limits.time.as_secs_f64()),
        Some(Overrun::Waiting) => "was still waiting when it was stopped".into(),
        Some(Overrun::Memory) => format!("used more than {} MB of memory", limits.memory >> 20),
        Some(Overrun::Output) => format!("printed more than {} MB", OUTPUT_LIMIT >> 20),
        None => ending(run),
    }
}

fn ending(run: &Run) -> String {
    match run.output.trim() {
        _ if !run.status.success() => format!("failed ({})", run.status),
        "" => "printed nothing".into(),
        output if output.contains('\n') => format!("printed\n{}", excerpt(output, 3, 3)),
        output => excerpt(output, 1, 0).trim_start().into(),
    }
}

fn stray_text(example: &Counterexample) -> Option<String> {
    let mut numbers = example.run.output.split(|c: char| !c.is_ascii_digit());
    let holds_answer = numbers.any(|number| number.parse() == Ok(example.expected));
    (example.verdict == Verdict::WrongAnswer && holds_answer).then(|| {
        "The right number is in the output, but so is other text. Print only the number.".into()
    })
}

fn error_output(run: &Run) -> Option<String> {
    // A sanitizer's summary is followed by a dump of its own tables.
    let errors = run.errors.split("Shadow bytes around").next()?.trim();
    (!errors.is_empty() && run.answer().is_none())
        .then(|| format!("Its error output:\n{}", excerpt(errors, 3, 7)))
}

fn unsteadiness(example: &Counterexample) -> Option<String> {
    let other = example.other_run.as_ref()?;
    let conduct = if other.overrun.is_some() { "ran into a limit".into() } else { ending(other) };
    let advice = "It answers the same game differently. Look for memory that is never initialised, an index out of bounds, or randomness.";
    Some(format!("On another run: {conduct}\n{}", wrap(advice)))
}

/// The board at the earlier of the two answers.
fn parting(example: &Counterexample, answer: u64) -> String {
    let scene = Scene::new(&mut Engine::new(), &example.game, answer);
    let contrast = match answer.cmp(&example.expected) {
        Ordering::Less => "The snake is alive, but your program stops here.",
        _ => "The game ends here, but your program goes on.",
    };
    scene.text(BOARD) + &wrap(&format!("{} {contrast}", scene.story()))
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
