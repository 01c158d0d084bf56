//! The judge's result: as `text` for people, and as JSON for programs.

mod text;

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::Result;

use super::assessment::{Assessment, Subject};
use super::verdict::Verdict;
use crate::{pair, terminal};

/// A game of more lines is saved, not printed.
const GAME_LINES: usize = 20;

pub struct Report {
    pub seed: u64,
    pub subject: Subject,
    pub assessment: Assessment,
    /// The file that holds the failing game.
    pub saved: Option<PathBuf>,
}

/// A source's name, made safe to print.
pub fn name_of(subject: &Subject) -> Option<String> {
    let Subject::Source(source) = subject else { return None };
    Some(terminal::harmless(&source.path.to_string_lossy()).replace('\n', "\\n"))
}

impl Report {
    /// Saves the failing game in `folder`. Without one, a game too long to print goes to a temporary file.
    pub fn save_game(&mut self, folder: Option<&Path>, is_json: bool) -> Result<()> {
        let Some(explanation) = &self.assessment.explanation else { return Ok(()) };
        let (game, expected) = (&explanation.example.game, explanation.example.attempt.expected);
        if let Some(folder) = folder {
            // The first name that is free, or that already holds this game.
            let mut stems = (1_u64..).map(|number| folder.join(format!("counterexample-{number}")));
            while let Some(stem) = stems.next().filter(|_| self.saved.is_none()) {
                if pair::save(&stem, game, expected)? {
                    terminal::tell(&format!("saved as {0}.in and {0}.out", stem.display()));
                    self.saved = Some(stem.with_extension("in"));
                }
            }
        } else if !is_json && game.item_count() + 3 > GAME_LINES && self.shows_game() {
            let mut file =
                tempfile::Builder::new().prefix("counterexample-").suffix(".in").tempfile()?;
            write!(file, "{game}")?;
            self.saved = Some(file.keep()?.1);
        }
        Ok(())
    }

    /// A habit that fails the very first game fails them all, so no game is worth showing for it.
    fn shows_game(&self) -> bool {
        self.assessment.passes_behind_habits.is_none() || self.assessment.games > 1
    }

    fn diagnosis(&self) -> Option<String> {
        let mistakes = &self.assessment.explanation.as_ref()?.mistakes;
        (!mistakes.is_empty())
            .then(|| Vec::from_iter(mistakes.iter().map(ToString::to_string)).join("+"))
    }

    fn finding_names(&self) -> Vec<&'static str> {
        let all = self.assessment.habits.iter().chain(&self.assessment.findings);
        let mut names = Vec::from_iter(all.map(|finding| finding.name));
        names.dedup();
        names
    }

    pub fn has_details(&self) -> bool {
        self.assessment.verdict != Verdict::Accepted || !self.assessment.findings.is_empty()
    }

    pub fn print_json(&self) -> Result<()> {
        let Assessment { verdict, games, usage, explanation, .. } = &self.assessment;
        let explanation = explanation.as_ref();
        let example = explanation.map(|explanation| &explanation.example);
        let shortened = |text: &str| String::from_iter(text.trim().chars().take(4_096));
        let file = if let Subject::Source(source) = &self.subject {
            Some(source.path.to_string_lossy())
        } else {
            None
        };
        let object = serde_json::json!({
            "file": file,
            "verdict": verdict.key(),
            "cases": games,
            "seed": self.seed,
            "input": example.map(|example| example.game.to_string()),
            "expected": example.map(|example| example.attempt.expected),
            "actual": example.map(|example| shortened(&example.attempt.run.output)),
            "stderr": example.map(|example| &example.attempt.run.errors),
            "diagnosis": self.diagnosis(),
            "trigger": explanation.and_then(|explanation| explanation.trigger.as_ref()),
            "contrast": explanation.and_then(|explanation| Some(explanation.contrast.as_ref()?.game.to_string())),
            "findings": self.finding_names(),
            "seconds": usage.cpu.as_millis() as f64 / 1e3,
            "megabytes": usage.megabytes(),
        });
        terminal::print_verdict(&format!("{object}\n"))?;
        // What the JSON has no key for, but the user still needs to see.
        let mut remarks = self.remarks();
        remarks.extend(
            self.compiler_messages().into_iter().chain(example.and_then(text::unsteadiness)),
        );
        remarks
            .iter()
            .for_each(|remark| terminal::tell(&anstream::adapter::strip_str(remark).to_string()));
        Ok(())
    }
}
