//! The apples that are left, as bitsets by row and by column.

use super::bit_grid::BitGrid;
use super::route::{Axis, Run};
use crate::{Cell, Game};

#[derive(Clone, Debug, Default)]
pub struct Orchard {
    rows: BitGrid,
    columns: BitGrid,
}

impl Orchard {
    /// Up to this size, zeroing whole bitsets is quicker than visiting each apple's words.
    const SMALL_BOARD: usize = 127;

    #[inline(always)]
    pub fn plant(&mut self, game: &Game) {
        let size = usize::from(game.size());
        self.rows.reshape(size, size);
        self.columns.reshape(size, size);
        for apple in game.apples() {
            self.rows.flip(apple.row().into(), apple.column().into());
            self.columns.flip(apple.column().into(), apple.row().into());
        }
    }

    #[inline(always)]
    pub fn clear(&mut self, game: &Game) {
        let size = usize::from(game.size());
        if size <= Self::SMALL_BOARD {
            self.rows.wipe_lines(size);
            self.columns.wipe_lines(size);
            return;
        }
        for apple in game.apples() {
            self.rows.wipe(apple.row().into(), apple.column().into());
            self.columns.wipe(apple.column().into(), apple.row().into());
        }
    }

    pub fn contains(&self, cell: Cell) -> bool {
        self.rows.get(cell.row().into(), cell.column().into())
    }

    #[inline(always)]
    pub fn count(&self, run: Run) -> u32 {
        let along = match run.axis {
            Axis::Across => &self.rows,
            Axis::Down => &self.columns,
        };
        along.count(run.line as usize, run.span())
    }

    #[inline(always)]
    pub fn eat(&mut self, run: Run) {
        let (along, crosswise) = match run.axis {
            Axis::Across => (&mut self.rows, &mut self.columns),
            Axis::Down => (&mut self.columns, &mut self.rows),
        };
        let line = run.line as usize;
        along.drain(line, run.span(), |position| crosswise.flip(position, line));
    }
}
