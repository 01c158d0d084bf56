//! A fast solver for Baekjoon problem 3190, "뱀" (Snake).
//!
//! Data goes one way: text → a validated [`Game`] → [`Engine`] → [`Outcome`] or [`State`].
//!
//! ```
//! use snake_core::{Engine, Reader, SAMPLES};
//!
//! let text = SAMPLES.concat();
//! let mut reader = Reader::new(text.as_bytes());
//! let mut engine = Engine::new();
//! let mut answers = Vec::new();
//! while let Some(entry) = reader.next_game()? {
//!     answers.push(engine.solve(entry.game).second);
//! }
//! assert_eq!(answers, [9, 21, 13]);
//! # Ok::<(), snake_core::ReadError>(())
//! ```
//!
//! [`generate`] makes games that are hard to get right by accident, and [`shrink()`] makes a failing
//! game small. Depend on this crate with `default-features = false` to leave out the command line.

mod engine;
mod game;
pub mod generate;
mod geometry;
mod limits;
mod read;
mod rules;
mod shrink;
mod write;

pub use engine::{Cause, Engine, Outcome, State};
pub use game::Game;
pub use geometry::{Cell, Heading, Side, Turn};
pub use limits::Limits;
pub use read::{Breach, Entry, Expected, Fault, PostedAnswer, ReadError, Reader};
pub use rules::GameError;
pub use shrink::shrink;

/// The problem's three official samples. Their answers are 9, 21 and 13.
pub const SAMPLES: [&str; 3] = [
    include_str!("../samples/1.in"),
    include_str!("../samples/2.in"),
    include_str!("../samples/3.in"),
];

/// The vector widths that this processor can run.
#[cfg(test)]
fn vector_levels() -> Vec<fearless_simd::Level> {
    use fearless_simd::Level;
    let mut levels = vec![Level::baseline(), Level::new()];
    #[cfg(target_arch = "x86_64")]
    {
        levels.extend(Level::new().as_sse4_2().map(Level::Sse4_2));
        levels.extend(Level::new().as_avx2().map(Level::Avx2));
    }
    levels
}
