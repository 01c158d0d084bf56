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
//! game small. [`mistakes`] plays a game as faulty solutions do. Depend on this crate
//! with `default-features = false` to leave out the command line.

mod engine;
#[doc(hidden)]
pub mod facts;
mod game;
pub mod generate;
pub mod mistakes;
mod read;
mod shrink;
mod vectors;

pub use engine::{Cause, Engine, Outcome, State};
#[cfg(feature = "internals")]
pub use engine::{Stamping, Tuning};
pub use game::{Cell, Game, GameError, Heading, Limits, Move, Side, Turn};
pub use read::{Breach, Entry, Expected, Fault, PostedAnswer, ReadError, Reader};
pub use shrink::{Shrinker, shrink};
pub use vectors::Vectors;

/// The problem's three official samples. Their answers are 9, 21 and 13.
pub const SAMPLES: [&str; 3] = [
    include_str!("../samples/1.in"),
    include_str!("../samples/2.in"),
    include_str!("../samples/3.in"),
];
