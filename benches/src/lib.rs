//! What the benchmarks compare the engine with, the games that they time it on, and their results.

pub mod giants;
pub mod grid;
pub mod plain;
pub mod results;
mod stepper;
pub mod tables;

pub use stepper::Stepper;
