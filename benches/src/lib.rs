//! What the benchmarks compare the engine with, and the large games that they time it on.

pub mod giants;
pub mod plain;
mod stepper;

use snake_core::generate::Shape;
pub use stepper::Stepper;

/// Rivals are timed by turns, in this many rounds, so that a slow spell of the machine hits all.
pub const ROUNDS: [&str; 3] = ["round-1", "round-2", "round-3"];

/// The shapes that are timed, with their names.
pub const SHAPES: [(Shape, &str); 5] = [
    (Shape::Marathon, "marathon"),
    (Shape::Wander, "wander"),
    (Shape::Twisty, "twisty"),
    (Shape::Random, "random"),
    (Shape::Coil, "coil"),
];
