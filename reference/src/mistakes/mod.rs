//! Mistaken solutions: one naive simulator, with one rule bent at a time.
//!
//! The `snake` binary compiles this folder too, through a link, so that its package stands alone.
//! Nothing here may refer to the rest of this crate.

mod catalogue;
mod simulator;

pub use catalogue::{CATALOGUE, Mistake};
