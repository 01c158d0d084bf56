//! Few apples on a small board, as in every contest game: they all fit in vector registers, so each
//! run is tested against all of them without a branch.
//!
//! A cell's key holds its line in the high byte and its place in the low byte, which makes the cells
//! of a run consecutive numbers. For a backward run they are consecutive once the low byte is
//! inverted. A key less the run's first key is then the number of steps to that cell.

use std::ops::Range;

use fearless_simd::{i32x16, prelude::*, u16x32, u32x16};

use super::Apples;
use crate::Game;
use crate::engine::ring::{BATCH, LANES, Ring};

const VECTORS: usize = 4;
const CAPACITY: usize = 32 * VECTORS;
/// The key of no cell on the board.
const GONE: u16 = 0;
/// Later than any batch ends.
const NEVER: u16 = u16::MAX;

pub struct Basket<S: Simd> {
    /// Each apple's key for runs across, then for runs down.
    keys: [[u16x32<S>; VECTORS]; 2],
    /// When the latest batch reached each apple, in seconds from its start.
    reached: [u16x32<S>; VECTORS],
}

impl<S: Simd> Basket<S> {
    #[inline(always)]
    pub fn new(simd: S, game: &Game) -> Option<Self> {
        if game.apples().len() > CAPACITY || game.size() > u8::MAX.into() {
            return None;
        }
        let mut cells = [0; CAPACITY];
        for (cell, apple) in cells.iter_mut().zip(game.apples()) {
            *cell = apple.bits();
        }
        let mut keys = [[u16x32::splat(simd, GONE); VECTORS]; 2];
        for (vector, cells) in cells.as_chunks::<32>().0.iter().enumerate() {
            let (low, high) =
                (u32x16::from_slice(simd, &cells[..16]), u32x16::from_slice(simd, &cells[16..]));
            let across = (low >> 8 | low).narrow(high >> 8 | high);
            (keys[0][vector], keys[1][vector]) = (across, across.swap_bytes());
        }
        Some(Self { keys, reached: [u16x32::splat(simd, NEVER); VECTORS] })
    }
}

impl<S: Simd> Apples<S> for Basket<S> {
    #[inline(always)]
    fn eat(&mut self, simd: S, ring: &Ring, batch: Range<usize>) -> u32 {
        // Each number fills both halves of a word, which a processor can broadcast as it loads.
        let [mut inversions, mut first_keys, mut lengths, mut starts] = [[0; BATCH]; 4];
        let batch_start = ring.runs(simd, batch.start).start[0];
        for lane in (0..batch.len()).step_by(LANES) {
            let runs = ring.runs(simd, batch.start + lane);
            let inversion = runs.to.simd_lt(runs.from).to_vector() & 0xff;
            // Lanes past the batch get a run of no steps from a cell that has no apple.
            let is_used = i32x16::from_fn(simd, |lane| lane as i32)
                .simd_lt((batch.len() - lane) as i32)
                .to_vector();
            let columns = [
                (&mut inversions, inversion & is_used),
                (
                    &mut first_keys,
                    ((runs.line << 8 | runs.from) ^ inversion) & is_used | 1 & !is_used,
                ),
                (&mut lengths, (runs.end - runs.start) & is_used),
                (&mut starts, runs.start - batch_start),
            ];
            for (column, numbers) in columns {
                (numbers << 16 | numbers).store_slice(&mut column[lane..][..LANES]);
            }
        }

        // The runs go last to first, so that the first to reach an apple has the last word.
        let mut reached = [u16x32::splat(simd, NEVER); VECTORS];
        for pair in (0..batch.len().min(BATCH).div_ceil(2)).rev() {
            for axis in [1, 0] {
                let lane = 2 * pair + axis;
                let (inversion, first_key) =
                    (spread(simd, inversions[lane]), spread(simd, first_keys[lane]));
                let (length, start) = (spread(simd, lengths[lane]), spread(simd, starts[lane]));
                for (reached, keys) in reached.iter_mut().zip(self.keys[axis]) {
                    let steps = (keys ^ inversion) - first_key;
                    *reached = steps.simd_le(length).select(start + steps, *reached);
                }
            }
        }

        for keys in &mut self.keys {
            for (keys, reached) in keys.iter_mut().zip(reached) {
                *keys = reached.simd_eq(NEVER).select(*keys, u16x32::splat(simd, GONE));
            }
        }
        self.reached = reached;
        self.eaten_before(NEVER.into())
    }

    #[inline(always)]
    fn eaten_before(&self, elapsed: u32) -> u32 {
        let mut count = 0;
        for reached in self.reached {
            count += reached.simd_lt(elapsed as u16).to_bitmask().count_ones();
        }
        count
    }
}

#[inline(always)]
fn spread<S: Simd>(simd: S, halves: i32) -> u16x32<S> {
    i32x16::splat(simd, halves).bitcast()
}
