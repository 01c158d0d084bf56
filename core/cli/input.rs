//! Where games come from.

use std::fmt;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use snake_core::{Entry, ReadError, Reader};
use walkdir::{DirEntry, WalkDir};

use crate::terminal;

pub enum Input {
    Stdin,
    File(PathBuf),
}

impl From<PathBuf> for Input {
    fn from(path: PathBuf) -> Self {
        if path == Path::new("-") { Self::Stdin } else { Self::File(path) }
    }
}

impl fmt::Display for Input {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Stdin => f.write_str("standard input"),
            Self::File(path) => f.write_str(&terminal::harmless(&path.to_string_lossy())),
        }
    }
}

/// The files in a folder and below it, in order of name. Hidden folders and build output are left out.
pub fn files_in(folder: &Path) -> Result<Vec<PathBuf>> {
    let is_wanted = |entry: &DirEntry| {
        let name = entry.file_name().to_string_lossy();
        entry.depth() == 0
            || !name.starts_with('.') && !["node_modules", "target"].contains(&&*name)
    };
    let entries: Result<Vec<_>, _> =
        WalkDir::new(folder).sort_by_file_name().into_iter().filter_entry(is_wanted).collect();
    Ok(entries?.into_iter().map(DirEntry::into_path).filter(|path| path.is_file()).collect())
}

impl Input {
    /// Each folder is replaced by its `.in` and `.txt` files.
    pub fn with_folders_opened(inputs: Vec<Self>) -> Result<Vec<Self>> {
        let mut opened = Vec::new();
        for input in inputs {
            match &input {
                Self::File(folder) if folder.is_dir() => {
                    let mut files = files_in(folder)?;
                    files.retain(|file| {
                        file.extension().is_some_and(|end| {
                            end.eq_ignore_ascii_case("in") || end.eq_ignore_ascii_case("txt")
                        })
                    });
                    ensure!(!files.is_empty(), "{input} has no .in or .txt file");
                    opened.extend(files.into_iter().map(Self::File));
                }
                _ => opened.push(input),
            }
        }
        Ok(opened)
    }

    pub fn open(&self) -> Result<Box<dyn Read>> {
        Ok(match self {
            Self::Stdin => Box::new(io::stdin().lock()),
            Self::File(path) => {
                Box::new(File::open(path).with_context(|| format!("cannot open {self}"))?)
            }
        })
    }

    /// The reader's next game, with this input named in any error.
    pub fn next_game<'a>(&self, reader: &'a mut Reader<impl Read>) -> Result<Option<Entry<'a>>> {
        reader.next_game().map_err(|error| self.blame(&error))
    }

    /// The error, with this input's name before its line.
    pub fn blame(&self, error: &ReadError) -> anyhow::Error {
        anyhow!("{self}: {error}")
    }

    /// What to say if the answer posted after a game is not the right one.
    pub fn wrong_posted_answer(&self, entry: &Entry<'_>, right: u64) -> Option<String> {
        let posted = entry.posted.filter(|posted| posted.second != right)?;
        Some(format!(
            "{self}: line {}: the posted answer is {}, but the right one is {right}",
            posted.line, posted.second
        ))
    }
}
