//! The one differential check, for the engine and for any other solver.
//!
//! This crate is all that a solver needs: [`check_solver`] gives it the games of `cargo test`,
//! [`fuzz_target!`] a fuzzer's, [`games`] those of a property test, and `bench_solver` times it. Each
//! answer is compared with the oracles of `snake-reference`, and a game that differs is shrunk and
//! reported as a [`Failure`].

pub mod aimed;
#[cfg(not(fuzzing))]
mod bench;
mod case;
mod check;
mod engines;
mod exhaustive;
mod failure;
mod families;
#[doc(hidden)]
pub mod fuzzing;
mod laps;
mod oracle;
mod panics;
mod reader_check;
mod reduce;
pub mod regressions;
pub mod series;
pub mod settings;
mod shrink_text;
mod situations;
mod strategy;
mod text;

#[cfg(not(fuzzing))]
pub use bench::bench_solver;
pub use case::Case;
pub use check::{Difference, Outcomes, Solver, check, check_solver};
pub use engines::{Engines, widths};
pub use exhaustive::every_game;
pub use failure::{Failure, end_on_failure};
pub use fuzzing::{AnyCase, ContestCase};
pub use oracle::{Truth, input_of};
pub use proptest;
pub use reader_check::{ReaderFailure, check_reader};
pub use situations::{Situation, situations};
pub use snake_core::generate::Scale;
pub use snake_core::{Cell, Engine, Game, Heading, Limits, Side, Turn};
pub use strategy::games;
pub use text::{Text, TextFailure, boundary_lists};

/// Makes a fuzz target of a closure over a [`ContestCase`], an [`AnyCase`] or a [`Text`]. Unlike
/// libfuzzer-sys's own macro, it changes inputs as games, and shows a crash as its shrunk game.
/// Outside `cargo fuzz` it is a program that says how to run it.
#[cfg(not(fuzzing))]
#[macro_export]
macro_rules! fuzz_target {
    (|$input:ident: $kind:ty| $body:expr) => {
        fn main() -> std::process::ExitCode {
            let _checked_by_the_compiler = |$input: $kind| $body;
            eprintln!("run this with: cargo fuzz run -s none {}", env!("CARGO_BIN_NAME"));
            std::process::ExitCode::from(2)
        }
    };
}

/// The fuzz target itself.
#[cfg(fuzzing)]
#[macro_export]
macro_rules! fuzz_target {
    (|$input:ident: $kind:ty| $body:expr) => {
        const _: () = {
            fn check_input($input: $kind) {
                $body
            }

            /// libfuzzer-sys shows an input by its `Debug`.
            struct Bytes<'a>(&'a [u8]);

            impl<'a> libfuzzer_sys::arbitrary::Arbitrary<'a> for Bytes<'a> {
                fn arbitrary(
                    bytes: &mut libfuzzer_sys::arbitrary::Unstructured<'a>,
                ) -> libfuzzer_sys::arbitrary::Result<Self> {
                    bytes.bytes(bytes.len()).map(Self)
                }
            }

            impl std::fmt::Debug for Bytes<'_> {
                fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                    $crate::fuzzing::show(self.0, check_input, f)
                }
            }

            libfuzzer_sys::fuzz_target!(|bytes: Bytes<'_>| {
                $crate::fuzzing::run(bytes.0, check_input)
            });
            libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], size: usize, room: usize, seed: u32| {
                $crate::fuzzing::mutate::<$kind>(data, size, room, seed)
                    .unwrap_or_else(|| libfuzzer_sys::fuzzer_mutate(data, size, room))
            });
        };
    };
}

/// The README's library example is a test.
#[cfg(doctest)]
#[doc = include_str!("../../README.md")]
struct Readme;
