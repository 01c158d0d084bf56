//! What the benchmarks compare the engine with, and the large games that they time it on.

pub mod giants;
pub mod plain;
mod stepper;

pub use stepper::Stepper;
