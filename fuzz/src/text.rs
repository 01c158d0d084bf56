//! Text for the reader: a fuzzer's own bytes, or long lists with numbers at the reader's boundaries.

use std::collections::HashSet;
use std::fmt::{self, Write};

use arbitrary::{Arbitrary, Unstructured};
use fastrand::Rng;

use crate::{Engines, Failure, ReaderFailure, check_reader};

/// A fuzzer's input for the reader. Its `Debug` is the text.
pub struct Text(pub Vec<u8>);

impl Arbitrary<'_> for Text {
    fn arbitrary(bytes: &mut Unstructured<'_>) -> arbitrary::Result<Self> {
        // No UTF-8 starts with these bytes, so a saved text stands for itself.
        if let Some([0x80..=0xbf]) = bytes.peek_bytes(1) {
            return Ok(boundary_lists(bytes.arbitrary()?));
        }
        Ok(Self(bytes.bytes(bytes.len())?.to_vec()))
    }
}

impl fmt::Debug for Text {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\"{}\"", self.0.escape_ascii())
    }
}

/// What is wrong on a text.
#[derive(thiserror::Error)]
pub enum TextFailure {
    /// The reader.
    #[error(transparent)]
    Reader(#[from] ReaderFailure),
    /// The engine, on a game in it.
    #[error(transparent)]
    Engine(#[from] Failure),
}

/// As `Display`, so that `unwrap` shows the report.
impl fmt::Debug for TextFailure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\n{self}")
    }
}

impl Text {
    /// Checks the reader on the text, and the engine on the first small game in it.
    pub fn check(&self) -> Result<(), TextFailure> {
        // The oracles fill N by N grids, which on larger boards would take all the time.
        match check_reader(&self.0)?.into_iter().find(|game| game.size() <= 100) {
            Some(game) => Ok(Engines::check_on_this_thread(&game.into())?),
            None => Ok(()),
        }
    }
}

/// A power of two or of ten, or a neighbour of one, up to about 2 to the power `bits`.
fn boundary(rng: &mut Rng, bits: u32) -> u128 {
    let centre = match rng.u8(..4) {
        0 => rng.u128(2..200),
        1 => 10_u128.pow(rng.u32(0..=bits * 3 / 10 + 1)),
        2 => 1 << (8 << rng.u32(..4)).min(bits),
        _ => 1 << rng.u32(0..=bits),
    };
    (centre + rng.u128(0..=4)).saturating_sub(2)
}

/// One game whose lists are long enough to be read in bulk. Half the time one line is spoiled, with a
/// number that a narrow type would take for a valid one, or with a stray byte.
pub fn boundary_lists(seed: u64) -> Text {
    let rng = &mut Rng::with_seed(seed);
    let length =
        |rng: &mut Rng| [1, 2, 16, 32, 64, 65, 128, 257][rng.usize(..8)] + rng.usize(..3) - 1;
    let size = boundary(rng, 13).clamp(2, 10_000);
    let place = |rng: &mut Rng| {
        if rng.bool() { rng.u128(2..=size) } else { boundary(rng, 13).clamp(2, size) }
    };
    let mut apples = Vec::from_iter(
        (0..length(rng)).map(|_| Item { number: place(rng), word: place(rng).to_string() }),
    );

    if rng.u8(..3) == 0 {
        // Boundaries repeat early and often. Here the only repeat can come anywhere, or last.
        let mut seen = HashSet::new();
        apples.retain(|apple| seen.insert(apple.clone()));
        if let Some(repeat) = rng.choice(&apples).cloned() {
            let place = if rng.bool() { apples.len() } else { rng.usize(..=apples.len()) };
            apples.insert(place, repeat);
        }
    }

    let mut starts = Vec::from_iter((0..rng.usize(1..=3)).map(|_| boundary(rng, 60)));
    starts.sort_unstable();
    let mut turns: Vec<Item> = Vec::new();
    let letters = if rng.bool() { ["L", "D", "L", "D"] } else { ["L", "D", "l", "d"] };
    for start in starts {
        let first = start
            .saturating_sub(rng.u128(..3) * 20)
            .max(turns.last().map_or(0, |turn| turn.number) + 1);
        let count = length(rng);
        turns.extend(
            (first..)
                .take(count)
                .map(|number| Item { number, word: letters[rng.usize(..4)].into() }),
        );
    }

    let apple = rng.usize(..apples.len().max(1));
    let turn = rng.usize(..turns.len().max(1));
    // Bulk reading starts at a list's first line, and again 64 lines after it gives up.
    let turn =
        [turn, turn / 64 * 64, turn / 16 * 16, turn / 64 * 64 + 1][rng.usize(..4)].min(turns.len());
    let wrap = 1 << (8 << rng.u32(..4));
    match (rng.u8(..12), apples.get_mut(apple)) {
        (0, Some(apple)) => {
            apple.number = [0, size + 1, apple.number + wrap, apple.number + 10_000][rng.usize(..4)]
        }
        (1, Some(apple)) => {
            apple.word = [0, size + 1, size + wrap, size + 10_000][rng.usize(..4)].to_string()
        }
        (2, Some(apple)) => *apple = Item { number: 1, word: rng.u8(1..=2).to_string() },
        // The seconds start again: from the one before, from its low bits, or from a small one.
        (3..=5, _) if turn > 0 => {
            let before = turns[turn - 1].number;
            let restart = [before, before - 1, before % wrap + rng.u128(1..=5), rng.u128(..10_000)]
                [rng.usize(..4)];
            for (turn, second) in turns[turn..].iter_mut().zip(restart..) {
                turn.number = second;
            }
        }
        _ => {}
    }

    let (blank, end) =
        [(" ", "\n"), (" ", "\n"), (" ", "\r\n"), ("\t", "\r"), ("  ", " \n")][rng.usize(..5)];
    let mut text = format!("{:1$}{size}{end}", "", rng.usize(..64));
    for list in [apples, turns] {
        let _ = write!(text, "{}{end}", list.len());
        for Item { number, word } in list {
            let _ = write!(text, "{number}{blank}{word}{end}");
        }
    }
    let mut bytes = text.into_bytes();
    if rng.u8(..4) == 0 {
        // The neighbours of the digits, the letters and the blanks.
        let at = rng.usize(..bytes.len());
        let near = b"/:CEKMcekmHhDL0!\x1f\x0b\x00\x08\xb0\xcc\xa0$,";
        bytes[at] = if rng.bool() { near[rng.usize(..near.len())] } else { rng.u8(..) };
    }
    bytes.extend([b'\n'; 80]);
    Text(bytes)
}

/// A line of a list: an apple's row and column, or a turn's second and letter.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Item {
    number: u128,
    word: String,
}
