//! What the benchmarks compare the engine with, the games that they time it on, and their results.

pub mod giants;
pub mod plain;
pub mod results;
mod stepper;

pub use stepper::Stepper;
