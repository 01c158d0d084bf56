//! Holds the reader to itself, to the writer, and to the reference's parser.

use std::collections::HashSet;
use std::fmt;
use std::io::{self, Read};

use snake_core::{Breach, Game, PostedAnswer, Reader, Vectors};
use snake_reference::Input;

use crate::shrink_text::shrink_text;
use crate::{failure, input_of, panics};

/// A text that the reader gets wrong, shrunk and saved.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct ReaderFailure(String);

/// All that a reader gives.
#[derive(Default, PartialEq)]
struct ReaderOutput {
    games: Vec<Game>,
    answers: Vec<Option<PostedAnswer>>,
    error: Option<String>,
}

/// Reads any bytes, and returns the games that were accepted, unless the reader is wrong on them.
pub fn check_reader(bytes: &[u8]) -> Result<Vec<Game>, ReaderFailure> {
    let guarded = |bytes: &[u8]| panics::catch(|| compare(bytes)).and_then(|result| result);
    guarded(bytes).map_err(|mut fault| {
        let text = shrink_text(bytes.to_vec(), |text| {
            guarded(text).map_err(|found| fault = found).is_err()
        });
        let shown = text[..text.len().min(3_000)].escape_ascii();
        ReaderFailure(format!(
            "The reader is wrong on this text:\n\n\"{shown}\"\n\n{fault:.900}\n\n{}\n\
             To keep it, copy the file into fuzz/seeds/reader.",
            failure::save(&text)
        ))
    })
}

fn compare(bytes: &[u8]) -> Result<Vec<Game>, String> {
    let careful = read_all(Reader::new(Trickle(bytes)));
    for vectors in Vectors::all() {
        let quick = read_all(Reader::with_vectors(bytes, vectors));
        if quick != careful {
            return Err(format!("a byte at a time: {careful}\nin bulk ({vectors}): {quick}"));
        }
    }
    if audited(bytes) != careful.games {
        return Err(format!("an audit finds other games than: {careful}"));
    }
    for game in &careful.games {
        if game.to_string().parse().ok().as_ref() != Some(game) {
            return Err(format!("this changes when it is written and read: {game:?}"));
        }
    }
    agrees_with_reference(bytes, &careful.games).map_err(|fault| format!("{fault}: {careful}"))?;
    Ok(careful.games)
}

impl fmt::Display for ReaderOutput {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let last = format!("{:?}", self.games.last());
        write!(
            f,
            "{} games, error {:?}, the last {last:.300} with {:?}",
            self.games.len(),
            self.error,
            self.answers.last()
        )
    }
}

fn agrees_with_reference(bytes: &[u8], games: &[Game]) -> Result<(), &'static str> {
    let text = encoding_rs::UTF_8.decode(bytes).0;
    let text = text.to_ascii_uppercase().replace(['\u{200b}', '\u{feff}'], " ");
    let mut words = text.split_whitespace();
    let is_plain = words.clone().all(|word| {
        word.len() < 20 && word.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'L' | b'D'))
    });
    // A text that is one game and nothing else is accepted exactly if that game is valid.
    if is_plain
        && let Some(input) = Input::from_words(&mut words)
        && words.next().is_none()
    {
        let valid = Some(without_repeats(input)).filter(is_valid);
        if games.first().map(input_of) != valid {
            return Err("the reference disagrees on whether this is a valid game");
        }
    }

    // Otherwise, the games must at least be in the text, in order: among its live words, or among
    // those behind comment marks too. The reference knows no notes, so it tries from each word.
    let are_behind = |marks: &[&str]| {
        let lines = text.split(['\n', '\r']).map(|line| data_in(line, marks));
        let mut words = lines.flat_map(str::split_whitespace);
        games.iter().map(input_of).all(|wanted| {
            loop {
                let mut rest = words.clone();
                if Input::from_words(&mut rest).map(without_repeats).as_ref() == Some(&wanted) {
                    words = rest;
                    return is_valid(&wanted);
                }
                if words.next().is_none() {
                    return false;
                }
            }
        })
    };
    let is_found =
        are_behind(&["/*", ">", "*", "-", "+"]) || are_behind(&[">", "*", "-", "+", "#", "/"]);
    if is_found { Ok(()) } else { Err("the reference does not find these games") }
}

/// A line without the marks that it starts with, and without its comment.
fn data_in<'a>(line: &'a str, marks: &[&str]) -> &'a str {
    let mut data = line.trim_start();
    let is_comment = |data: &str| data.starts_with("*/") && !marks.contains(&"/");
    while let Some(rest) = marks.iter().find_map(|mark| data.strip_prefix(mark))
        && !is_comment(data)
    {
        data = rest.trim_start();
    }
    let comment = ["#", "//", "*/"].iter().filter_map(|start| data.find(start)).min();
    &data[..comment.unwrap_or(data.len())]
}

/// The engine's limits, written out again so that a mistake in them shows.
fn is_valid(Input { n, apples, turns }: &Input) -> bool {
    let is_apple = |&(row, column): &(i32, i32)| {
        (row, column) != (1, 1) && row.min(column) >= 1 && row.max(column) <= *n
    };
    (1..=10_000).contains(n)
        && apples.iter().all(is_apple)
        && turns.iter().all(|&(second, letter)| {
            (1..=10_u64.pow(18)).contains(&second) && "LD".contains(letter)
        })
        && turns.is_sorted_by(|earlier, later| earlier.0 < later.0)
}

fn without_repeats(mut input: Input) -> Input {
    let mut seen = HashSet::new();
    input.apples.retain(|&apple| seen.insert(apple));
    input
}

fn read_all(mut reader: Reader<impl Read>) -> ReaderOutput {
    let mut reading = ReaderOutput::default();
    loop {
        match reader.next_game() {
            Ok(Some(entry)) => {
                reading.games.push(entry.game.clone());
                reading.answers.push(entry.posted);
            }
            Ok(None) => return reading,
            Err(error) => return ReaderOutput { error: Some(error.to_string()), ..reading },
        }
    }
}

/// The games that an audit gives before anything invalid.
fn audited(bytes: &[u8]) -> Vec<Game> {
    let mut reader = Reader::new(bytes);
    let mut games = Vec::new();
    let mut is_valid = true;
    while let Ok(Some(entry)) =
        reader.audit_game(|_, breach| is_valid &= !matches!(breach, Breach::Invalid(_)))
        && is_valid
    {
        games.push(entry.game.clone());
    }
    games
}

/// Gives one byte at each read, which puts the end of the reader's buffer at every possible place,
/// and leaves it too little to read in bulk.
struct Trickle<'a>(&'a [u8]);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.by_ref().take(1).read(buffer)
    }
}
