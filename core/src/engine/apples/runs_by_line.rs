//! A small board, as in every contest game: each row and each column gets a bitset of the runs that
//! touch it. The AND of a cell's row and column is then the runs that pass through that cell, so an
//! apple costs one look-up, however many runs there are and however long.
//!
//! Filling the bitsets costs one XOR for each run. It toggles the run's bit on the lines where it
//! starts and ends, and one pass over the lines then spreads each bit between its two toggles.

use std::ops::Range;

use fearless_simd::{prelude::*, u64x2, u64x4, u64x8};

use super::direct::{self, NO_APPLE};
use crate::engine::ring::{BATCH, FIRST, Ring};
use crate::game::route::{Axis, Run};
use crate::{Cell, Game};

const LINES: usize = RunsByLine::LARGEST_BOARD as usize + 1;
/// Apples, and lines, are taken so many at a time.
const CHUNK: usize = 16;

/// Some of a batch's runs: a word of horizontal ones and a word of vertical ones, each with the
/// earliest in the lowest bit.
type RunSet = [u64; 2];
/// For each line: the runs that touch that column, then those that touch that row.
#[derive(Clone, Debug)]
#[repr(align(64))]
struct LineTable([[RunSet; 2]; LINES]);

const _: () = assert!(BATCH <= 2 * u64::BITS as usize);

#[derive(Clone, Debug, Default)]
pub struct RunsByLine {
    table: Option<Box<LineTable>>,
    /// The table is zero from this line on.
    lines_in_use: usize,
    /// How many chunks the game's apples fill.
    chunks: usize,
    /// Starts with the apples that the latest batch began with.
    apples: Vec<[Cell; CHUNK]>,
    /// Starts with a word for each of them. Bit j is set if the batch's horizontal or vertical run j,
    /// its j-th pair of runs, passes through the apple.
    pairs: Vec<[u64; CHUNK]>,
    /// The pairs on which an apple is eaten.
    with_meals: u64,
    /// Kept, since the next count is often the same.
    last_count: Count,
}

/// The apples that are eaten on some pairs of runs.
#[derive(Clone, Debug, Default)]
struct Count {
    pairs: u64,
    apples: u32,
}

impl LineTable {
    #[cold]
    fn new() -> Box<Self> {
        Box::new(Self([[[0; 2]; 2]; LINES]))
    }
}

impl RunsByLine {
    /// A line's number must fit in a byte.
    pub const LARGEST_BOARD: u16 = u8::MAX as u16;

    #[inline(always)]
    pub fn fill(&mut self, game: &Game) {
        debug_assert!(game.size() <= Self::LARGEST_BOARD);
        self.chunks = game.apples().len().div_ceil(CHUNK);
        if self.apples.len() <= self.chunks {
            self.apples.resize(self.chunks + 1, [NO_APPLE; CHUNK]);
            self.pairs.resize(self.chunks + 1, [0; CHUNK]);
        }
        let (apples, after) = self.apples.as_flattened_mut().split_at_mut(game.apples().len());
        apples.copy_from_slice(game.apples());
        after[..CHUNK].fill(NO_APPLE);
    }

    #[inline(always)]
    pub fn eat<S: Simd>(&mut self, simd: S, ring: &Ring, batch: Range<usize>) -> u32 {
        if batch.start > FIRST {
            let pairs = self.pairs[..self.chunks].as_flattened();
            for (apple, &pairs) in self.apples.as_flattened_mut().iter_mut().zip(pairs) {
                *apple = if pairs == 0 { *apple } else { NO_APPLE };
            }
        }
        let table = self.table.get_or_insert_with(LineTable::new);
        table.0[..self.lines_in_use].fill([[0; 2]; 2]);
        self.lines_in_use = list_runs(simd, table, ring, batch);

        for (apples, pairs) in self.apples[..self.chunks].iter().zip(&mut self.pairs) {
            for (&apple, pairs) in apples.iter().zip(pairs) {
                *pairs = pairs_through(table, apple);
            }
        }
        let zero = u64x8::splat(simd, 0);
        let mut misses = zero;
        let mut firsts = zero;
        for pairs in self.pairs[..self.chunks].as_flattened().as_chunks::<8>().0 {
            let pairs = u64x8::from_slice(simd, pairs);
            misses -= pairs.simd_eq(zero).to_vector().cast_unsigned();
            firsts |= pairs & (zero - pairs);
        }
        let count = (CHUNK * self.chunks) as u32 - misses.reduce_sum() as u32;
        let with_meals = firsts.as_array().iter().fold(0, |all, some| all | some);
        self.with_meals = with_meals;
        self.last_count = Count { pairs: with_meals, apples: count };
        count
    }

    #[inline(always)]
    pub fn eaten_up_to<S: Simd>(
        &mut self,
        simd: S,
        ring: &Ring,
        first: usize,
        number: usize,
        run: Run,
    ) -> u32 {
        let this_pair = 1 << ((number - first) / 2);
        let earlier = self.with_meals & (this_pair - 1);
        let has_meal = self.with_meals & this_pair != 0;
        if !has_meal && self.last_count.pairs == earlier {
            return self.last_count.apples;
        }
        let horizontal = if run.axis == Axis::Vertical { ring.run(number - 1, first) } else { run };
        let mut count = 0;
        for (apples, pairs) in self.apples[..self.chunks].iter().zip(&self.pairs) {
            let mut eaten = if has_meal {
                direct::lanes(simd, &[horizontal.into(), run.into()], apples)
            } else {
                0
            };
            for (half, pairs) in pairs.as_chunks::<8>().0.iter().enumerate() {
                eaten |= (u64x8::from_slice(simd, pairs) & earlier).simd_ne(0).to_bitmask()
                    << (8 * half);
            }
            count += eaten.count_ones();
        }
        if !has_meal {
            self.last_count = Count { pairs: earlier, apples: count };
        }
        count
    }
}

#[inline(always)]
fn pairs_through(LineTable(table): &LineTable, cell: Cell) -> u64 {
    let column = &table[line(cell.column())][Axis::Horizontal as usize];
    let row = &table[line(cell.row())][Axis::Vertical as usize];
    column[0] & row[0] | column[1] & row[1]
}

/// As a byte, the compiler knows it to be within the table.
#[inline(always)]
fn line(number: u16) -> usize {
    debug_assert!(number <= RunsByLine::LARGEST_BOARD);
    usize::from(number as u8)
}

/// Puts a batch's runs into a table of zeros, and returns how many lines that takes.
///
/// ```text
/// for each run, with j its number among those of its axis:
///     on the line that it lies along, set its bit j
///     on the two lines where it starts and ends, toggle its bit j
/// open = 0
/// for each line, in order:
///     entry = its toggles | open         // both ends count, and so does every line between
///     open ^= its toggles
/// ```
///
/// A run ends on the line where the next of its axis starts and the one between them lies, so one XOR
/// makes all three marks. Take the route (1, 1), (1, 4), (3, 4), (3, 2). It has the horizontal runs
/// H0 and H1, and the vertical run V0. The columns' entries are:
///
/// ```text
/// column               1      2       3       4
/// toggled              H0     H1              H0 H1
/// open before it              H0      H0 H1   H0 H1
/// horizontal runs      H0     H0 H1   H0 H1   H0 H1
/// vertical runs                               V0
/// ```
///
/// Row 3 gets H1 and V0 in the same way. So cell (3, 3) has {H0, H1} AND {H1}: only H1 passes through it.
#[inline(always)]
fn list_runs<S: Simd>(
    simd: S,
    LineTable(table): &mut LineTable,
    ring: &Ring,
    batch: Range<usize>,
) -> usize {
    // The batch's first horizontal and first vertical run start on the head's column and row.
    let first = ring.run(batch.start, batch.start);
    table[line(first.from)][0] = [0b1, 0];
    table[line(first.line)][1] = [0b1, 0b1];
    // On the line where a run ends, the next of its axis starts, and the one between them lies.
    let mut marks = [[0b11, 0b1], [0b10, 0b11]].map(|bits| u64x2::from_slice(simd, &bits));
    let mut highest = first.from.max(first.line);
    let (pairs, odd) = ring.ends(batch).as_chunks::<2>();
    for pair in pairs {
        for axis in 0..2 {
            toggle(simd, &mut table[line(pair[axis])][axis], marks[axis]);
            marks[axis] <<= 1;
        }
        highest = highest.max(pair[0].max(pair[1]));
    }
    // The last run's mark must not put the run after the batch on a line: without one, that touches no cell.
    let next = 1_u64.unbounded_shl(pairs.len() as u32);
    if let [end] = *odd {
        table[line(end)][0][0] ^= next | next << 1;
        highest = highest.max(end);
    } else if let Some(&[_, end]) = pairs.last() {
        table[line(end)][1][0] &= !next;
    }
    let lines = (line(highest) + 1).next_multiple_of(CHUNK);
    // A run is spread over the lines that it crosses, not along its own.
    let spreads = u64x4::from_slice(simd, &[u64::MAX, 0, 0, u64::MAX]);
    let mut open = u64x4::splat(simd, 0);
    for entries in table[..lines].as_chunks_mut::<CHUNK>().0 {
        for entry in entries.as_flattened_mut().as_flattened_mut().as_chunks_mut::<4>().0 {
            let toggles = u64x4::from_slice(simd, entry);
            (toggles | open & spreads).store_slice(entry);
            open ^= toggles;
        }
    }
    lines
}

#[inline(always)]
fn toggle<S: Simd>(simd: S, entry: &mut RunSet, bits: u64x2<S>) {
    (u64x2::from_slice(simd, entry) ^ bits).store_slice(entry);
}

#[cfg(test)]
mod tests {
    use fearless_simd::dispatch;

    use super::*;
    use crate::Vectors;
    use crate::engine::Tuning;
    use crate::game::route::Route;
    use crate::generate::{Shape, seeded};

    /// Walks each run, and sets the bit of its pair on every cell.
    fn by_walking(ring: &Ring, batch: Range<usize>) -> Vec<[u64; 101]> {
        let mut pairs = vec![[0; 101]; 101];
        for number in batch.clone() {
            let run = ring.run(number, number);
            // A last run without steps has only a cell of the run before, and is left out.
            for cell in (0..=run.steps())
                .filter(|_| run.steps() > 0)
                .map(|steps| run.cut(steps).last_cell())
            {
                pairs[usize::from(cell.row())][usize::from(cell.column())] |=
                    1 << ((number - batch.start) / 2);
            }
        }
        pairs
    }

    #[test]
    fn every_cell_gets_exactly_the_runs_that_pass_through_it() {
        for (index, shape) in (0..120).zip(Shape::ALL.into_iter().cycle()) {
            let game = seeded(shape, 0, index);
            let mut route = Route::new(game.size(), game.turns());
            let mut ring = Ring::default();
            ring.restart(
                0,
                &Tuning { batch: [32, BATCH][index as usize / 6 % 2], ..Tuning::USUAL },
            );
            while route.wall().is_none() {
                let batch =
                    dispatch!(Vectors::widest().level, simd => ring.lay_out(simd, &mut route));
                let plain = by_walking(&ring, batch.clone());
                for vectors in Vectors::all() {
                    let mut table = LineTable::new();
                    dispatch!(vectors.level, simd => list_runs(simd, &mut table, &ring, batch.clone()));
                    for (row, column) in
                        (0..=100).flat_map(|row| (0..=100).map(move |column| (row, column)))
                    {
                        let pairs = pairs_through(&table, Cell::new(row as u16, column as u16));
                        assert_eq!(
                            pairs, plain[row][column],
                            "({row}, {column}), {vectors}\n{game}"
                        );
                    }
                }
            }
        }
    }
}
