//! The report for people. It leads with what to do, and then gives the evidence.

use std::cmp::Ordering;

use anstyle::{AnsiColor, Style};

use super::{GAME_LINES, Report, name_of};
use crate::judge::assessment::{Assessment, Subject};
use crate::judge::explain::{Contrast, Counterexample, Explanation, Shrinking};
use crate::judge::finding::Finding;
use crate::judge::process::{Limits, OUTPUT_LIMIT, Overrun, Run};
use crate::judge::verdict::Verdict;
use crate::picture::Scene;
use crate::terminal::{harmless, wrap};

const BOLD: Style = Style::new().bold();
/// Rows and columns of the board that leave room on the screen for the rest.
const BOARD: (u16, u16) = (12, 24);
/// A game of up to so many seconds is given as a table.
const TABLE_SECONDS: u64 = 14;

impl Report {
    /// One line of a group's table, with the name in a column of this width.
    pub fn line(&self, width: usize) -> String {
        let Assessment { verdict, usage, .. } = self.assessment;
        let name = name_of(&self.subject).unwrap_or_default();
        let gaps = (width - textwrap::core::display_width(&name), 13 - verdict.key().len());
        let notes = Vec::from_iter(
            self.diagnosis().into_iter().chain(self.finding_names().into_iter().map(String::from)),
        );
        let (seconds, megabytes) = (usage.cpu.as_secs_f64(), usage.megabytes());
        let line = format!(
            "{name}{0:1$}  {2}{0:3$} {seconds:6.3} s {megabytes:6.1} MB  {4}",
            "",
            gaps.0,
            headline(verdict),
            gaps.1,
            notes.join(", ")
        );
        format!("{}\n", line.trim_end())
    }

    pub fn text(&self) -> String {
        let Assessment { verdict, games, explanation, passes_behind_habits, .. } = &self.assessment;
        let (headline, seed) = (headline(*verdict), self.seed);
        let mut parts = vec![match verdict {
            Verdict::Accepted => format!("{headline}: {games} games passed (seed {seed})."),
            Verdict::CompileError => format!("{headline}."),
            _ => format!("{headline} on game {games} (seed {seed})."),
        }];
        parts.extend(self.remarks());
        match explanation.as_ref().filter(|_| self.shows_game()) {
            Some(explanation) => parts.extend(self.failure(explanation)),
            None => {
                parts.extend(self.compiler_messages().filter(|_| passes_behind_habits.is_none()))
            }
        }
        parts.join("\n\n") + "\n"
    }

    /// The habits, what lies behind them, and the other findings.
    pub(super) fn remarks(&self) -> Vec<String> {
        let Assessment { habits, passes_behind_habits, findings, explanation, .. } =
            &self.assessment;
        let remark = |Finding { advice, line, .. }: &Finding| {
            let quote = match (&self.subject, line) {
                (Subject::Source(source), Some(line)) => source.quote(*line),
                _ => None,
            };
            wrap(&harmless(advice))
                + &quote.map_or(String::new(), |quote| format!("\n{}", excerpt(&quote, 1, 0)))
        };
        let behind = match (passes_behind_habits, explanation) {
            (Some(games), _) => {
                Some(format!("{BOLD}Apart from that, it passes{BOLD:#} ({games} games)."))
            }
            (None, Some(explanation)) if !habits.is_empty() => Some(format!(
                "{BOLD}Apart from that, it still fails:{BOLD:#} {}.",
                explanation.example.attempt.verdict.key().replace('_', " ")
            )),
            _ => None,
        };
        habits.iter().map(remark).chain(behind).chain(findings.iter().map(remark)).collect()
    }

    pub(super) fn compiler_messages(&self) -> Option<String> {
        let lines = self.assessment.compiler_messages.as_ref()?.lines();
        // Older compilers remark on the flags that are meant for newer ones.
        let lines = Vec::from_iter(lines.filter(|line| !line.contains("-Wno-")));
        Some(excerpt(&lines.join("\n"), 20, 2))
    }

    fn failure(
        &self,
        Explanation { example, mistakes, trigger, contrast }: &Explanation,
    ) -> Vec<String> {
        let mut parts = Vec::from_iter(mistakes.iter().map(|mistake| {
            format!("{BOLD}Mistake: {mistake}{BOLD:#}\n{}", wrap(&mistake.advice()))
        }));
        parts.extend(trigger.as_deref().map(wrap));
        parts.extend(unsteadiness(example));

        let title = match example.shrinking {
            Shrinking::Finished => "The smallest failing game found",
            Shrinking::CutShort => {
                "A failing game (shrinking was cut short, so a shorter one may fail too)"
            }
            Shrinking::NotTried => "The failing game",
        };
        let lines = example.game.item_count() + 3;
        parts.push(match self.saved.as_ref().filter(|_| lines > GAME_LINES) {
            Some(path) => {
                format!("{title}:\n  {lines} lines, saved as {}", harmless(&path.to_string_lossy()))
            }
            None => format!("{title}:\n{}", example.game.to_string().trim_end()),
        });
        let attempt = &example.attempt;
        let conduct = match attempt.answer {
            Some(answer) => answer.to_string(),
            None => conduct(&attempt.run, self.assessment.limits),
        };
        let mut answers =
            vec![format!("Right answer: {}\nYour program: {conduct}", attempt.expected)];
        answers.extend(
            contrast.as_ref().and_then(contrast_text).into_iter().chain(error_output(&attempt.run)),
        );
        parts.push(answers.join("\n"));
        parts.extend(right_play(example));
        parts
    }
}

fn headline(verdict: Verdict) -> String {
    let style = if verdict == Verdict::Accepted { AnsiColor::Green } else { AnsiColor::Red }
        .on_default()
        .bold();
    let words = verdict.key().replace('_', " ");
    format!("{style}{}{}{style:#}", words[..1].to_uppercase(), &words[1..])
}

fn contrast_text(Contrast { game, difference }: &Contrast) -> Option<String> {
    match difference {
        Some(difference) => Some(wrap(&format!("It is right {difference}."))),
        None => (game.item_count() <= 5).then(|| {
            format!("The nearest game on which it is right:\n{}", game.to_string().trim_end())
        }),
    }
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

fn error_output(run: &Run) -> Option<String> {
    // A sanitizer's summary is followed by a dump of its own tables, and node lists its own frames.
    let errors = run.errors.split("Shadow bytes around").next()?.lines();
    let is_noise =
        |line: &str| ["node:", "as-on-linux", "Node.js v"].iter().any(|noise| line.contains(noise));
    let errors = Vec::from_iter(errors.filter(|line| !is_noise(line))).join("\n");
    (!errors.trim().is_empty()).then(|| format!("Its error output:\n{}", excerpt(&errors, 4, 4)))
}

pub(super) fn unsteadiness(example: &Counterexample) -> Option<String> {
    let other = &example.other_attempt.as_ref()?.run;
    let conduct = if other.overrun.is_some() { "ran into a limit".into() } else { ending(other) };
    let advice = "It answers the same game differently. Look for memory that is never initialised, an index out of bounds, or randomness.";
    Some(format!("{}\nOn another run: {conduct}", wrap(advice)))
}

/// A short game as a table, and otherwise the board at the earlier of the two answers.
fn right_play(Counterexample { game, attempt, .. }: &Counterexample) -> Option<String> {
    let mut engine = crate::vectors::engine();
    let scene = Scene::new(&mut engine, game, attempt.answer.unwrap_or(u64::MAX));
    let parting = attempt.answer.map(|answer| match answer.cmp(&attempt.expected) {
        Ordering::Less => "The snake is alive, but your program stops here.",
        _ => "The game ends here, but your program goes on.",
    });
    let story = parting.map(|parting| wrap(&format!("{} {parting}", scene.story())));
    if attempt.expected > TABLE_SECONDS {
        return Some(scene.text(BOARD) + &story?);
    }
    let table = Scene::new(&mut engine, game, u64::MAX).table();
    let table = if story.is_some() { beside(&table, &scene.grid(BOARD)) } else { table };
    Some(format!("The right play:\n{table}{}", story.unwrap_or_default()).trim_end().into())
}

/// Two blocks of text side by side, or only the left one if they are too wide.
fn beside(left: &str, right: &str) -> String {
    let width = |text: &str| text.lines().map(textwrap::core::display_width).max().unwrap_or(0);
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
