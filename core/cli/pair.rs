//! A game and its answer as `NAME.in` and `NAME.out`.

use std::fs::{self, File};
use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result};
use snake_core::Game;

use crate::input::Input;

/// Makes a folder if need be, and makes sure that it can be written in.
pub fn prepare_folder(folder: &Path) -> Result<()> {
    let written = fs::create_dir_all(folder).and_then(|()| tempfile::tempfile_in(folder));
    written.map(drop).with_context(|| format!("cannot write in {}", folder.display()))
}

/// Never overwrites: returns false, and writes nothing, if either name holds something else.
pub fn save(stem: &Path, game: &Game, answer: u64) -> Result<bool> {
    let files = [("in", game.to_string()), ("out", format!("{answer}\n"))];
    let files = files.map(|(extension, text)| (stem.with_added_extension(extension), text));
    let (taken, free): (Vec<_>, Vec<_>) =
        files.iter().partition(|(path, _)| path.symlink_metadata().is_ok());
    if !taken.iter().all(|(path, text)| fs::read(path).is_ok_and(|bytes| bytes == text.as_bytes()))
    {
        return Ok(false);
    }
    for (path, text) in free {
        fs::create_dir_all(path.parent().unwrap_or(path))
            .and_then(|()| File::create_new(path)?.write_all(text.as_bytes()))
            .with_context(|| format!("cannot write {}", path.display()))?;
    }
    Ok(true)
}

/// The words of a `NAME.out`, one for each game of `NAME.in`.
pub struct Answers {
    file: Input,
    /// With their lines.
    words: std::vec::IntoIter<(usize, String)>,
}

impl Answers {
    /// `None` unless the input is a `NAME.in` that has its `NAME.out`.
    pub fn beside(input: &Input) -> Result<Option<Self>> {
        let Input::File(path) = input else { return Ok(None) };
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
        Ok(Some(Self { file: Input::File(other), words: Vec::from_iter(words).into_iter() }))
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
