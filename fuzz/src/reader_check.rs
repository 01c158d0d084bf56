//! Holds the reader to itself, to the writer, and to the reference's parser.

use std::io::{self, Read};

use snake_core::{Game, PostedAnswer, Reader};
use snake_reference::Input;

use crate::input_of;

/// Reads any bytes, and returns the games that were accepted.
///
/// # Panics
///
/// If reading in bulk and reading a byte at a time differ, if an accepted game does not survive
/// being written and read, or if its numbers are not the ones in the text.
pub fn check_reader(bytes: &[u8]) -> Vec<Game> {
    let shown = || bytes.escape_ascii();
    let (entries, error) = read_all(bytes);
    assert_eq!(
        (entries.clone(), error),
        read_all(Trickle(bytes)),
        "reading a byte at a time: {}",
        shown()
    );

    let games = Vec::from_iter(entries.into_iter().map(|(game, _)| game));
    let text = encoding_rs::UTF_8.decode(bytes).0.to_ascii_uppercase();
    let is_blank = |c: char| c.is_whitespace() || matches!(c, '\u{200b}' | '\u{feff}');
    let mut words = text.split(is_blank).filter(|word| !word.is_empty());
    for game in &games {
        assert_eq!(&game.to_string().parse::<Game>().unwrap(), game, "round trip: {}", shown());
        // The reference knows nothing of notes, so it tries from each word in turn.
        let wanted = Some(as_a_set(input_of(game)));
        loop {
            let mut rest = words.clone();
            if Input::from_words(&mut rest).map(as_a_set) == wanted {
                words = rest;
                break;
            }
            assert!(words.next().is_some(), "the reference does not find\n{game}in: {}", shown());
        }
    }
    games
}

fn as_a_set(mut input: Input) -> Input {
    input.apples.sort_unstable();
    input.apples.dedup();
    input
}

fn read_all(source: impl Read) -> (Vec<(Game, Option<PostedAnswer>)>, Option<String>) {
    let mut reader = Reader::new(source);
    let mut entries = Vec::new();
    loop {
        match reader.next_game() {
            Ok(Some(entry)) => entries.push((entry.game.clone(), entry.posted)),
            Ok(None) => return (entries, None),
            Err(error) => return (entries, Some(error.to_string())),
        }
    }
}

/// Gives one byte at each read, which puts the end of the reader's buffer at every possible place.
struct Trickle<'a>(&'a [u8]);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.by_ref().take(1).read(buffer)
    }
}
