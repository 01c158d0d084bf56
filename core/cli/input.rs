//! Where games come from.

use std::fmt;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow};
use snake_core::{Entry, ReadError, Reader};
use walkdir::{DirEntry, WalkDir};

use crate::terminal;

pub enum InputFile {
    Stdin,
    File(PathBuf),
}

impl From<PathBuf> for InputFile {
    fn from(path: PathBuf) -> Self {
        if path == Path::new("-") { Self::Stdin } else { Self::File(path) }
    }
}

impl fmt::Display for InputFile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Stdin => f.write_str("standard input"),
            Self::File(path) => f.write_str(&terminal::harmless(&path.to_string_lossy())),
        }
    }
}

/// What a folder holds, in it and below it, in order of name. Hidden entries are left out.
#[derive(Default)]
pub struct Listing {
    pub files: Vec<PathBuf>,
    /// Folders of libraries or of build output.
    pub passed_over: Vec<PathBuf>,
    /// Folders that cannot be read.
    pub errors: Vec<anyhow::Error>,
}

pub fn list_folder(folder: &Path) -> Listing {
    let mut listing = Listing::default();
    let is_visible = |entry: &DirEntry| {
        entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".")
    };
    let mut entries = WalkDir::new(folder).sort_by_file_name().into_iter().filter_entry(is_visible);
    while let Some(entry) = entries.next() {
        match entry {
            Err(error) => listing.errors.push(anyhow!("{error}")),
            Ok(entry)
                if entry.depth() > 0
                    && entry.file_type().is_dir()
                    && is_generated(entry.path()) =>
            {
                entries.skip_current_dir();
                listing.passed_over.push(entry.into_path());
            }
            // A link that leads nowhere is listed, so that it is reported when it cannot be read.
            Ok(entry) if entry.path().is_file() || !entry.path().exists() => {
                listing.files.push(entry.into_path())
            }
            Ok(_) => {}
        }
    }
    listing
}

/// Installed packages, build output, or a Python environment.
fn is_generated(folder: &Path) -> bool {
    ["node_modules", "site-packages", "target"].iter().any(|name| folder.ends_with(name))
        || ["pyvenv.cfg", "conda-meta"].iter().any(|mark| folder.join(mark).exists())
}

impl InputFile {
    /// Each folder is replaced by its `.in` and `.txt` files, and by an error for what cannot be listed.
    pub fn with_folders_opened(inputs: Vec<Self>) -> Vec<Result<Self>> {
        let holds_games = |file: &PathBuf| {
            file.extension().is_some_and(|end| {
                end.eq_ignore_ascii_case("in") || end.eq_ignore_ascii_case("txt")
            })
        };
        let mut opened = Vec::new();
        for input in inputs {
            match &input {
                Self::File(folder) if folder.is_dir() => {
                    let Listing { mut files, errors, .. } = list_folder(folder);
                    files.retain(holds_games);
                    if files.is_empty() && errors.is_empty() {
                        opened.push(Err(anyhow!("{input} has no .in or .txt file")));
                    }
                    opened.extend(errors.into_iter().map(Err));
                    opened.extend(files.into_iter().map(|file| Ok(Self::File(file))));
                }
                _ => opened.push(Ok(input)),
            }
        }
        opened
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
