//! Which files to judge. A file that is named is always judged. In a folder, only what may be a
//! solution of this problem is, since every file that is judged is run hundreds of times.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow};

use super::compile::{Language, Source, regex};
use crate::{input, terminal};

/// A solution must tell `L` from `D`: as a quoted letter, as a key, or by its character code.
const TURN_LETTER: &str =
    r#"["'`](?:\s|\\[rn])*[LD]{1,2}(?:\s|\\[rn])*["'`]|\b[LD]\s*:|\b(?:68|76)\b"#;
/// Larger source files are generated ones. The online judge took half of this.
const LARGEST_SOURCE: u64 = 1 << 20;
/// So many of the files that are passed over are named.
const NAMED: usize = 5;

pub enum Subject {
    Source(Source),
    Command(Vec<OsString>),
}

impl Subject {
    pub fn source(&self) -> Option<&Source> {
        if let Self::Source(source) = self { Some(source) } else { None }
    }

    pub fn is_c_family(&self) -> bool {
        self.source().is_some_and(|source| source.language.is_c_family())
    }

    /// Safe to print on one line. A command has none.
    pub fn name(&self) -> String {
        self.source().map_or(String::new(), |source| name_of(&source.path))
    }
}

fn name_of(path: &Path) -> String {
    terminal::harmless(&path.to_string_lossy()).replace('\n', "\\n")
}

#[derive(Default)]
pub struct Selection {
    /// Each solution, or why it cannot be judged.
    pub subjects: Vec<Result<Subject>>,
    unrelated: Vec<PathBuf>,
    other_files: Vec<PathBuf>,
    folders: Vec<PathBuf>,
}

impl Selection {
    pub fn of(paths: &[PathBuf]) -> Self {
        let mut selection = Self::default();
        for path in paths {
            if path.is_dir() {
                selection.add_folder(path);
            } else {
                selection.subjects.push(named(path));
            }
        }
        selection
    }

    fn add_folder(&mut self, folder: &Path) {
        let listing = input::list_folder(folder);
        self.folders.extend(listing.passed_over);
        self.subjects.extend(listing.errors.into_iter().map(Err));
        let turn_letter = regex(TURN_LETTER);
        for path in listing.files {
            let Some(language) = Language::of(&path) else {
                self.other_files.push(path);
                continue;
            };
            if path.metadata().is_ok_and(|file| file.len() > LARGEST_SOURCE) {
                self.unrelated.push(path);
                continue;
            }
            match Source::read(&path, language) {
                Ok(source)
                    if !source.code_lines().iter().any(|line| turn_letter.is_match(&line.code)) =>
                {
                    self.unrelated.push(path);
                }
                read => self.subjects.push(read.map(Subject::Source)),
            }
        }
    }

    /// At most two lines on what is not judged.
    pub fn passed_over(&self) -> Vec<String> {
        let mut lines = Vec::new();
        if !self.unrelated.is_empty() {
            lines.push(format!(
                "Passed over, since the code never tests for L or D (name a file to judge it anyway): {}",
                some_of(&self.unrelated)
            ));
        }
        let mut rest = Vec::new();
        if !self.folders.is_empty() {
            rest.push(format!("as libraries or build output: {}", some_of(&self.folders)));
        }
        if !self.other_files.is_empty() {
            rest.push(format!(
                "as in no language that the judge builds: {}",
                some_of(&self.other_files)
            ));
        }
        if !rest.is_empty() {
            lines.push(format!("Passed over {}", rest.join("; and ")));
        }
        lines
    }
}

fn some_of(paths: &[PathBuf]) -> String {
    let names = Vec::from_iter(paths.iter().take(NAMED).map(|path| name_of(path))).join(", ");
    match paths.len().saturating_sub(NAMED) {
        0 => names,
        more => format!("{names} and {more} more"),
    }
}

fn named(path: &Path) -> Result<Subject> {
    let language = Language::of(path).ok_or_else(|| {
        anyhow!(
            "cannot tell the language of {}: the judge builds {}. For another language, give the command that runs it:\n  snake judge -- COMMAND {0}",
            path.display(),
            Language::all_extensions()
        )
    })?;
    Ok(Subject::Source(Source::read(path, language)?))
}
