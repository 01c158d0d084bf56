//! Testing apples against a few runs directly, a vector of them at a time.

use fearless_simd::{prelude::*, u16x32, u32x16};

use crate::Cell;
use crate::game::route::Run;

/// Fills up a vector of apples. It is in the wall, so no run meets it.
pub const NO_APPLE: Cell = Cell::new(0, 0);

/// The bits of a run's top left cell and of its bottom right one.
#[derive(Clone, Copy, Default)]
pub struct Ends {
    low: u32,
    high: u32,
}

impl From<Run> for Ends {
    #[inline(always)]
    fn from(run: Run) -> Self {
        let (low, high) = run.span();
        Self {
            low: run.axis.cell(run.line, low).bits(),
            high: run.axis.cell(run.line, high).bits(),
        }
    }
}

/// How many of the apples lie on any of the runs.
#[inline(always)]
pub fn count<S: Simd>(simd: S, runs: &[Ends], apples: &[Cell]) -> u32 {
    let Some(last) = apples.last_chunk() else {
        let Some(final_place) = apples.len().checked_sub(1) else { return 0 };
        // The last apple fills the lanes that are left.
        let mut padded = [NO_APPLE; 16];
        for (place, apple) in padded.iter_mut().enumerate() {
            *apple = apples[place.min(final_place)];
        }
        return (lanes(simd, runs, &padded) << (63 - final_place)).count_ones();
    };
    let (chunks, rest) = apples.as_chunks::<16>();
    let mut count = 0;
    for chunk in chunks {
        count += lanes(simd, runs, chunk).count_ones();
    }
    // The last sixteen overlap those already counted.
    count + (lanes(simd, runs, last) >> (16 - rest.len())).count_ones()
}

/// A bit for each of sixteen apples that lies on any of the runs: that is, that stays put when its
/// row and column are clamped to the run's ends.
#[inline(always)]
pub fn lanes<S: Simd>(simd: S, runs: &[Ends], apples: &[Cell; 16]) -> u64 {
    let apples = u32x16::from_fn(
        simd,
        #[inline(always)]
        |lane| apples[lane].bits(),
    );
    let mut is_on = apples.simd_ne(apples);
    for Ends { low, high } in runs {
        let low: u16x32<S> = u32x16::splat(simd, *low).bitcast();
        let high: u16x32<S> = u32x16::splat(simd, *high).bitcast();
        let clamped: u32x16<S> = apples.bitcast::<u16x32<S>>().max(low).min(high).bitcast();
        is_on |= clamped.simd_eq(apples);
    }
    is_on.to_bitmask()
}
