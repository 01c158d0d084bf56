//! The one differential check, for the engine and for any other solver.
//!
//! [`check_solver`] gives a solver the games of `cargo test`, and [`ContestCase`] and [`AnyCase`]
//! give it a fuzzer's. Each answer is compared with the oracles of `snake-reference`, and a game that
//! differs is shrunk and reported as a [`Failure`]. `examples/own_solver.rs` shows both.

pub mod aimed;
mod case;
mod check;
mod engines;
mod exhaustive;
mod failure;
mod horizons;
mod oracle;
mod panics;
mod reader_check;
pub mod series;
mod situations;
mod staircases;
mod text;

pub use case::{AnyCase, Case, ContestCase};
pub use check::{Difference, Outcomes, Solver, check, check_solver};
pub use engines::Engines;
pub use exhaustive::every_game;
pub use failure::{Failure, end_on_failure};
pub use oracle::{Truth, input_of};
pub use reader_check::check_reader;
pub use situations::{Situation, situations};
pub use snake_core::{Game, Limits};
pub use text::{Text, boundary_lists};

/// Makes a binary that fuzzes a closure under `cargo fuzz`, and otherwise says how to run it.
#[macro_export]
macro_rules! fuzz_target {
    (|$input:ident: $kind:ty| $body:expr) => {
        #[cfg(fuzzing)]
        libfuzzer_sys::fuzz_target!(|$input: $kind| { $body });

        #[cfg(not(fuzzing))]
        fn main() -> std::process::ExitCode {
            let _checked_by_the_compiler = |$input: $kind| $body;
            eprintln!("run this with: cargo fuzz run -s none {}", env!("CARGO_BIN_NAME"));
            std::process::ExitCode::from(2)
        }
    };
}

/// The README's library example is a test.
#[cfg(doctest)]
#[doc = include_str!("../../README.md")]
struct Readme;
