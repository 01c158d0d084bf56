//! The apples that are left, kept in whichever of two forms is quicker for the game.

mod basket;
mod orchard;

use std::ops::Range;

use fearless_simd::Simd;

pub use self::basket::Basket;
pub use self::orchard::Orchard;
use super::ring::Ring;

pub trait Apples<S: Simd> {
    /// Takes the apples off a batch of runs, and returns how many there were.
    fn eat(&mut self, simd: S, ring: &Ring, batch: Range<usize>) -> u32;

    /// How many of those were eaten in fewer than `elapsed` seconds from the batch's start.
    fn eaten_before(&self, elapsed: u32) -> u32;
}
