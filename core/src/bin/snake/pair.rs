//! Saving a game and its answer as `NAME.in` and `NAME.out`.

use std::fs::{self, File};
use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result};
use snake_core::Game;

/// Never overwrites: returns false, and writes nothing, if either name holds something else.
pub fn save(stem: &Path, game: &Game, answer: u64) -> Result<bool> {
    let files = [("in", game.to_string()), ("out", format!("{answer}\n"))];
    let files = files.map(|(extension, text)| (stem.with_extension(extension), text));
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
