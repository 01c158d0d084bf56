//! The judge's results: as `text` for people, and as `json` for programs.

mod json;
mod saving;
mod text;

use std::path::PathBuf;

use anyhow::Result;
use textwrap::core::display_width;

use super::analysis::Analysis;
use super::attempt::Attempt;
use super::ruling::Ruling;
use super::subjects::Subject;
use crate::args::Judge;
use crate::terminal;

/// A game of more lines is saved, not printed.
const GAME_LINES: usize = 20;

pub struct Report<'a> {
    pub subject: &'a Subject,
    pub ruling: &'a Ruling,
    pub analysis: Analysis,
}

impl Report<'_> {
    fn example(&self) -> Option<&Attempt> {
        Some(&self.analysis.explanation.as_ref()?.example.attempt)
    }

    /// A habit that fails the very first game fails them all, so no game is worth showing for it.
    fn shows_game(&self) -> bool {
        let passes_otherwise =
            self.analysis.behind_habits.as_ref().is_some_and(|score| score.failure.is_none());
        let fails_at_once = self.ruling.score.as_ref().is_none_or(|score| score.games == 1);
        !(passes_otherwise && fails_at_once)
    }
}

fn is_too_long_to_print(example: &Attempt) -> bool {
    example.game.to_string().lines().count() > GAME_LINES
}

pub struct Printer {
    seed: u64,
    is_json: bool,
    /// In a group, the width of the longest name.
    name_width: Option<usize>,
    folder: Option<PathBuf>,
}

impl Printer {
    pub fn new<'a>(args: &Judge, seed: u64, subjects: impl Iterator<Item = &'a Subject>) -> Self {
        let name_width = subjects.map(|subject| display_width(&subject.name())).max();
        Self {
            seed,
            is_json: args.json,
            name_width: name_width.filter(|_| args.is_group()),
            folder: args.out.clone(),
        }
    }

    /// With JSON, whose objects hold the explanation too, the verdict goes to standard error.
    pub fn print_ruling(&self, subject: &Subject, ruling: &Ruling) -> Result<()> {
        let line = match self.name_width {
            Some(width) => text::row(&subject.name(), width, ruling),
            None => text::headline(ruling, self.seed),
        };
        if self.is_json {
            tell_plainly(&line);
            return Ok(());
        }
        Ok(terminal::print_verdict(&format!("{line}\n"))?)
    }

    pub fn print_details(&self, report: &Report<'_>) -> Result<()> {
        let saved = self.save_game(report)?;
        if self.is_json {
            terminal::print_verdict(&format!("{}\n", json::object(report, self.seed)))?;
            text::notes(report).iter().for_each(|note| tell_plainly(note));
            return Ok(());
        }
        let mut parts = text::details(report, saved.as_deref());
        if self.name_width.is_some() && !parts.is_empty() {
            let headline = text::headline(report.ruling, self.seed);
            parts.insert(0, format!("==== {} ====\n{headline}", report.subject.name()));
        }
        Ok(terminal::print_verdict(&String::from_iter(
            parts.iter().map(|part| format!("\n{part}\n")),
        ))?)
    }

    /// Without a folder, only a game that is too long to print is saved, in a temporary file.
    fn save_game(&self, report: &Report<'_>) -> Result<Option<PathBuf>> {
        let Some(example) = report.example() else { return Ok(None) };
        let source = report.subject.source().filter(|_| self.name_width.is_some());
        let name =
            source.map_or("counterexample".into(), |source| saving::name_after(&source.path));
        match &self.folder {
            Some(folder) => saving::in_folder(folder, &name, example).map(Some),
            None if !self.is_json && report.shows_game() && is_too_long_to_print(example) => {
                saving::in_temporary_file(&name, example).map(Some)
            }
            None => Ok(None),
        }
    }
}

fn tell_plainly(styled: &str) {
    terminal::tell(&anstream::adapter::strip_str(styled).to_string());
}
