//! The one differential check, shared by proptest, the exhaustive tests and libFuzzer.
//!
//! A failed check panics with the game as text that `snake solve` and `snake show` accept.

mod bridge;
mod check;
mod reader_check;
mod situations;
pub mod targets;

pub use bridge::{input_of, mistaken_answer};
pub use check::Checker;
pub use reader_check::check_reader;
pub use situations::{Situation, situations};

/// Makes a binary that fuzzes the function of this name in [`targets`].
#[macro_export]
macro_rules! fuzz_target {
    ($name:ident) => {
        #[cfg(fuzzing)]
        libfuzzer_sys::fuzz_target!(|bytes: &[u8]| $crate::targets::$name(bytes));

        #[cfg(not(fuzzing))]
        fn main() -> std::process::ExitCode {
            eprintln!("run this with: cargo fuzz run -s none {}", stringify!($name));
            std::process::ExitCode::from(2)
        }
    };
}
