//! Keeping a failing game in a file.

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::Result;

use crate::judge::attempt::Attempt;
use crate::{pair, terminal};

/// A solution's folder and name, since many are called `Main.java`.
pub fn name_after(source: &Path) -> String {
    let name = source.file_name().unwrap_or_default().display();
    match source.parent().and_then(Path::file_name) {
        Some(folder) => format!("{}-{name}", folder.display()),
        None => name.to_string(),
    }
}

/// Takes the first number that is free, or that already holds this game.
pub fn in_folder(folder: &Path, name: &str, example: &Attempt) -> Result<PathBuf> {
    let mut number = 1;
    loop {
        let stem = folder.join(format!("{name}-{number}"));
        if pair::save(&stem, &example.game, example.expected)? {
            terminal::tell(&format!("saved as {0}.in and {0}.out", stem.display()));
            return Ok(stem.with_added_extension("in"));
        }
        number += 1;
    }
}

pub fn in_temporary_file(name: &str, example: &Attempt) -> Result<PathBuf> {
    let mut file = tempfile::Builder::new().prefix(&format!("{name}-")).suffix(".in").tempfile()?;
    write!(file, "{}", example.game)?;
    Ok(file.into_temp_path().keep()?)
}
