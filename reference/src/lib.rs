//! The oracles: three published Python solutions, transcribed step for step.
//!
//! They come from two Korean blog posts, "\[백준\] 3190번 뱀 파이썬" ([`while_loop`] and
//! [`for_loop`]) and "3190: 뱀" ([`rotate`]). They keep the originals' data structures and quirks,
//! and share nothing with the engine, not even a parser. [`bit_board`] plays the games that are too
//! large for them.
//!
//! Each `run` adds two things to its original: it returns its final state, and it asks `pause`
//! before each move whether to stop after the seconds played so far.
//!
//! ```
//! use snake_reference::{Input, Program};
//!
//! let input = Input::parse("6\n3\n3 4\n2 5\n5 3\n3\n3 D\n15 L\n17 D\n").unwrap();
//! for program in Program::ALL {
//!     assert_eq!(program.run(&input).second, 9);
//! }
//! ```

pub mod bit_board;
pub mod for_loop;
mod input;
mod program;
pub mod rotate;
pub mod while_loop;

pub use input::Input;
pub use program::{Crash, Final, Program};
