//! What a fuzzer's bytes mean, and how they are changed.
//!
//! A generator turns a seed into a good game, but the next seed gives an unrelated one, so coverage
//! could teach the fuzzer nothing. Here the generator only starts things off. An input is then the game
//! itself, as text, or the numbers that build a large one, and each mutation is a small change to it.

mod edits;
mod recipe;

use std::ops::Deref;
use std::sync::LazyLock;
use std::{env, fmt};

use arbitrary::{Arbitrary, Unstructured};
use fastrand::Rng;
use snake_core::Limits;

use self::recipe::Recipe;
use crate::{Case, Text, boundary_lists, panics};

/// The input of a fuzz target.
pub trait FuzzInput: for<'bytes> Arbitrary<'bytes> + fmt::Debug {
    /// The bytes of a changed input, at most `room` of them. `None` leaves it to libFuzzer's own mutator.
    fn mutated(bytes: &[u8], room: usize, rng: &mut Rng) -> Option<Vec<u8>>;
}

/// Changes the first `size` bytes, and returns their new number. `None` leaves it to libFuzzer.
pub fn mutate<I: FuzzInput>(data: &mut [u8], size: usize, room: usize, seed: u32) -> Option<usize> {
    // To measure what coverage gains, the planted bugs are also tried on random bytes.
    static IS_BLIND: LazyLock<bool> = LazyLock::new(|| env::var_os("SNAKE_FUZZ_BLIND").is_some());
    let mut rng = Rng::with_seed(seed.into());
    let bytes = if *IS_BLIND {
        (0..rng.usize(1..=64).min(room)).map(|_| rng.u8(..)).collect()
    } else {
        I::mutated(&data[..size], room, &mut rng)?
    };
    data[..bytes.len()].copy_from_slice(&bytes);
    Some(bytes.len())
}

/// What `cargo fuzz` shows of an input after a crash, and in `fmt`: the report of its failure, with the
/// shrunk game, or else the input itself.
pub fn show<I: FuzzInput>(
    bytes: &[u8],
    check: impl FnOnce(I),
    f: &mut fmt::Formatter<'_>,
) -> fmt::Result {
    let Ok(input) = I::arbitrary_take_rest(Unstructured::new(bytes)) else {
        return f.write_str("These bytes are no input.");
    };
    let shown = format!("{input:?}");
    match panics::catch(|| check(input)) {
        // The first line of a failure is only the place of the `unwrap`.
        Err(message) => {
            f.write_str(message.split_once("value: \n").map_or(&message, |(_, report)| report))
        }
        Ok(()) => write!(
            f,
            "{shown}\nThis input passes by itself. If it crashed the fuzzer, it needed the ones before it,\n\
             and the report above names a file that has them."
        ),
    }
}

/// Runs a check on the input that some bytes stand for, if they stand for one.
pub fn run<I: FuzzInput>(bytes: &[u8], check: impl FnOnce(I)) {
    if let Ok(input) = I::arbitrary_take_rest(Unstructured::new(bytes)) {
        check(input);
    }
}

macro_rules! fuzzed_case {
    ($(#[$doc:meta])* $name:ident, $limits:expr) => {
        $(#[$doc])*
        pub struct $name(Case);

        impl Arbitrary<'_> for $name {
            fn arbitrary(bytes: &mut Unstructured<'_>) -> arbitrary::Result<Self> {
                let recipe = Recipe::read(bytes.bytes(bytes.len())?, &$limits);
                recipe.case(&$limits).map(Self).ok_or(arbitrary::Error::IncorrectFormat)
            }
        }

        impl FuzzInput for $name {
            fn mutated(bytes: &[u8], room: usize, rng: &mut Rng) -> Option<Vec<u8>> {
                Some(recipe::mutated(bytes, &$limits, room, rng))
            }
        }

        impl Deref for $name {
            type Target = Case;

            fn deref(&self) -> &Case {
                &self.0
            }
        }

        impl fmt::Debug for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0.fmt(f)
            }
        }
    };
}

fuzzed_case!(
    /// A fuzzer's input: a game within the contest's limits.
    ContestCase,
    Limits::CONTEST
);

fuzzed_case!(
    /// A fuzzer's input: a game within the engine's limits, often aimed at one of its boundaries.
    AnyCase,
    Limits::ENGINE
);

impl FuzzInput for Text {
    /// A small change of bytes is a small change of text already. Half of the time, long lists start afresh.
    fn mutated(bytes: &[u8], room: usize, rng: &mut Rng) -> Option<Vec<u8>> {
        if rng.bool() || room < bytes.len() {
            return None;
        }
        let seed = rng.u64(..) & !0xff | 0x80;
        let forms = [boundary_lists(seed).0, seed.to_le_bytes().into()];
        forms.into_iter().find(|bytes| bytes.len() <= room)
    }
}
