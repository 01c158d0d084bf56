//! The part of a board that is worth drawing.

use std::ops::RangeInclusive;

use snake_core::Cell;

/// Cells kept clear round what matters.
const MARGIN: u16 = 3;
const SMALL_BOARD: u16 = 30;

/// How many rows and columns of the board a picture has room for.
#[derive(Clone, Copy)]
pub struct Room {
    pub rows: u16,
    pub columns: u16,
}

/// Rows and columns, the walls at 0 and N + 1 among them.
pub struct Window {
    pub rows: RangeInclusive<u16>,
    pub columns: RangeInclusive<u16>,
}

impl Window {
    /// A small board whole, if it fits. Otherwise `cells` with a margin, or as much of that as fits
    /// round `centre`.
    pub fn new(size: u16, room: Room, centre: Cell, cells: &[Cell]) -> Self {
        if size + 2 <= room.rows.min(room.columns) && size <= SMALL_BOARD {
            return Self { rows: 0..=size + 1, columns: 0..=size + 1 };
        }
        let along = |place: fn(Cell) -> u16, most: u16| {
            let places = || cells.iter().copied().chain([centre]).map(place);
            let low = places().min().unwrap_or(0).saturating_sub(MARGIN);
            let high = (places().max().unwrap_or(0) + MARGIN).min(size + 1);
            let count = most.clamp(1, high - low + 1);
            let first = place(centre).saturating_sub(count / 2).clamp(low, high + 1 - count);
            first..=first + count - 1
        };
        Self { rows: along(Cell::row, room.rows), columns: along(Cell::column, room.columns) }
    }

    pub fn contains(&self, cell: Cell) -> bool {
        self.rows.contains(&cell.row()) && self.columns.contains(&cell.column())
    }

    /// Says which part of the board this is.
    pub fn caption(&self, size: u16) -> String {
        let top = (*self.rows.start()).max(1);
        let bottom = (*self.rows.end()).min(size);
        let left = (*self.columns.start()).max(1);
        let right = (*self.columns.end()).min(size);
        if top == 1 && left == 1 && bottom == size && right == size {
            format!("{size} x {size}")
        } else {
            format!("rows {top}-{bottom}, columns {left}-{right} of {size} x {size}")
        }
    }
}
