//! Matching apples with runs. Whichever of the two is cheaper goes into bitsets by row and by
//! column, and the other is looked up there. A handful of runs needs no bitsets.

mod apples_by_line;
pub mod direct;
mod runs_by_line;

use std::ops::Range;

use fearless_simd::Simd;

pub use self::apples_by_line::ApplesByLine;
pub use self::runs_by_line::RunsByLine;
use super::ring::Ring;
use crate::game::route::Run;

pub enum Apples<'a> {
    RunsByLine(&'a mut RunsByLine),
    ByLine(&'a mut ApplesByLine),
}

impl Apples<'_> {
    /// Takes the apples off a batch of runs, and returns how many there were.
    #[inline(always)]
    pub fn eat<S: Simd>(&mut self, simd: S, ring: &Ring, batch: Range<usize>) -> u32 {
        match self {
            Self::RunsByLine(runs) => runs.eat(simd, ring, batch),
            Self::ByLine(apples) => apples.eat(ring, batch),
        }
    }

    /// How many of those are eaten by the end of `run`: run `number`, cut short, of the batch that
    /// starts with run `first`.
    #[inline(always)]
    pub fn eaten_up_to<S: Simd>(
        &mut self,
        simd: S,
        ring: &Ring,
        first: usize,
        number: usize,
        run: Run,
    ) -> u32 {
        match self {
            Self::RunsByLine(runs) => runs.eaten_up_to(simd, ring, first, number, run),
            Self::ByLine(apples) => apples.eaten_up_to(run),
        }
    }
}
