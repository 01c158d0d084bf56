//! The failures that have been kept stay mended.

use snake_fuzz::end_on_failure;
use snake_fuzz::regressions::{GAMES, TEXTS, files_in, replay_games, replay_text};

use crate::equivalence::say;

#[test]
fn kept_games() {
    let count: usize =
        files_in(GAMES.as_ref()).iter().map(|file| end_on_failure(replay_games(file))).sum();
    assert!(count > 0);
    say(format!("engine = oracles = posted answers on {count} games kept in fuzz/regressions"));
}

#[test]
fn kept_texts() {
    let count =
        files_in(TEXTS.as_ref()).iter().map(|file| end_on_failure(replay_text(file))).count();
    assert!(count > 0);
    say(format!("reader = reference's parser on {count} texts kept in fuzz/seeds/reader"));
}
