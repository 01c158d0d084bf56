//! A game and its answer as `NAME.in` and `NAME.out`.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, Result};
use snake_core::Game;
use tempfile::TempPath;

use crate::input::InputFile;

/// Makes a folder if need be, and makes sure that it can be written in.
pub fn prepare_folder(folder: &Path) -> Result<()> {
    let written = fs::create_dir_all(folder).and_then(|()| tempfile::tempfile_in(folder));
    written.map(drop).with_context(|| format!("cannot write in {}", folder.display()))
}

/// Never overwrites: returns false, and writes nothing, if either name holds something else.
pub fn save(stem: &Path, game: &Game, answer: u64) -> Result<bool> {
    let mut missing = Vec::new();
    for (extension, text) in [("in", game.to_string()), ("out", format!("{answer}\n"))] {
        let path = stem.with_added_extension(extension);
        if path.symlink_metadata().is_err() {
            missing.push((path, text));
        } else if !fs::read(&path).is_ok_and(|bytes| bytes == text.as_bytes()) {
            return Ok(false);
        }
    }
    // Neither gets its name until both are written, so a failure leaves no half of a file or a pair.
    let failure = |path: &Path| format!("cannot write {}", path.display());
    let mut drafts = Vec::new();
    for (path, text) in &missing {
        drafts.push(draft_beside(path, text).with_context(|| failure(path))?);
    }
    for (draft, (path, _)) in drafts.into_iter().zip(&missing) {
        draft.persist_noclobber(path).map_err(io::Error::from).with_context(|| failure(path))?;
    }
    Ok(true)
}

/// A hidden file with the usual permissions, which goes when it is dropped.
fn draft_beside(path: &Path, text: &str) -> io::Result<TempPath> {
    let folder = path.parent().unwrap_or(path);
    fs::create_dir_all(folder)?;
    let mut draft = tempfile::Builder::new().make_in(folder, |name| File::create_new(name))?;
    draft.write_all(text.as_bytes())?;
    Ok(draft.into_temp_path())
}

/// The words of a `NAME.out`, one for each game of `NAME.in`.
pub struct Answers {
    file: InputFile,
    /// With their lines.
    words: std::vec::IntoIter<(usize, String)>,
}

impl Answers {
    /// `None` unless the input is a `NAME.in` that has its `NAME.out`.
    pub fn beside(input: &InputFile) -> Result<Option<Self>> {
        let InputFile::File(path) = input else { return Ok(None) };
        let other = match path.extension().and_then(|extension| extension.to_str()) {
            Some("in") => path.with_extension("out"),
            Some("IN") => path.with_extension("OUT"),
            _ => return Ok(None),
        };
        if !other.exists() {
            return Ok(None);
        }
        let bytes = fs::read(&other).with_context(|| format!("cannot read {}", other.display()))?;
        let text = encoding_rs::UTF_8.decode(&bytes).0;
        let words = (1..)
            .zip(text.lines())
            .flat_map(|(line, text)| text.split_whitespace().map(move |word| (line, word.into())));
        Ok(Some(Self { file: InputFile::File(other), words: Vec::from_iter(words).into_iter() }))
    }

    /// What to say if the next answer is not the right one.
    pub fn wrong_next(&mut self, right: u64) -> Option<String> {
        match self.words.next() {
            Some((_, word)) if word.parse() == Ok(right) => None,
            Some((line, word)) => Some(format!(
                "{}: line {line}: the answer is {:.40}, but the right one is {right}",
                self.file,
                word.escape_debug().to_string()
            )),
            None => Some(format!("{}: an answer is missing; the right one is {right}", self.file)),
        }
    }

    /// What to say if there are more answers than games.
    pub fn left_over(mut self) -> Option<String> {
        self.words.next().map(|(line, _)| {
            format!("{}: line {line}: there are more answers than games", self.file)
        })
    }
}
