//! Matching apples with runs. Whichever of the two is cheaper goes into bitsets by row and by
//! column, and the other is looked up there. A handful of runs needs no bitsets.

mod apples_by_line;
pub mod direct;
mod runs_by_line;

use std::ops::Range;

use fearless_simd::Simd;

pub use self::apples_by_line::ApplesByLine;
pub use self::runs_by_line::RunsByLine;
use super::ring::{FIRST, Ring};
use crate::Cell;
use crate::game::route::Run;

/// The most runs in a route whose apples are tested directly.
pub const FEW_RUNS: usize = 12;

pub enum Apples<'a> {
    /// The apples, and room for all the runs.
    Direct(&'a [Cell], [direct::Ends; FEW_RUNS]),
    RunsByLine(&'a mut RunsByLine),
    ByLine(&'a mut ApplesByLine),
}

impl Apples<'_> {
    /// Takes the apples off a batch of runs, and returns how many there were.
    #[inline(always)]
    pub fn eat<S: Simd>(&mut self, simd: S, ring: &Ring, batch: Range<usize>) -> u32 {
        match self {
            Self::Direct(apples, runs) => {
                debug_assert!(batch.start == FIRST && batch.len() <= FEW_RUNS);
                for (ends, number) in runs.iter_mut().zip(batch.clone()) {
                    *ends = ring.run(number, number).into();
                }
                direct::count(simd, &runs[..batch.len()], apples)
            }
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
            Self::Direct(apples, runs) => {
                let mut runs = *runs;
                runs[number - first] = run.into();
                direct::count(simd, &runs[..=number - first], apples)
            }
            Self::RunsByLine(runs) => runs.eaten_up_to(simd, ring, first, number, run),
            Self::ByLine(apples) => apples.eaten_up_to(run),
        }
    }
}
