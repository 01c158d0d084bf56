//! The part of a board that is worth drawing.

use std::ops::RangeInclusive;

use snake_core::Cell;

/// Cells kept clear round what matters.
const MARGIN: u16 = 3;
const SMALL_BOARD: u16 = 30;

/// Rows and columns, the walls at 0 and N + 1 among them.
pub struct Window {
    pub rows: RangeInclusive<u16>,
    pub columns: RangeInclusive<u16>,
}

impl Window {
    /// A small board whole, if it fits in `most` rows and columns. Otherwise `cells` with a margin,
    /// or as much of that as fits round `centre`.
    pub fn new(size: u16, most: (u16, u16), centre: Cell, cells: &[Cell]) -> Self {
        let along = |place: fn(Cell) -> u16, most: u16| {
            let places = || cells.iter().copied().chain([centre]).map(place);
            let low = places().min().unwrap_or(0).saturating_sub(MARGIN);
            let high = (places().max().unwrap_or(0) + MARGIN).min(size + 1);
            let count = most.clamp(1, high - low + 1);
            let first = place(centre).saturating_sub(count / 2).clamp(low, high + 1 - count);
            first..=first + count - 1
        };
        if size + 2 <= most.0.min(most.1) && size <= SMALL_BOARD {
            return Self { rows: 0..=size + 1, columns: 0..=size + 1 };
        }
        Self { rows: along(Cell::row, most.0), columns: along(Cell::column, most.1) }
    }

    pub fn contains(&self, cell: Cell) -> bool {
        self.rows.contains(&cell.row()) && self.columns.contains(&cell.column())
    }

    /// Says which part of the board this is.
    pub fn caption(&self, size: u16) -> String {
        let span =
            |places: &RangeInclusive<u16>| ((*places.start()).max(1), (*places.end()).min(size));
        match (span(&self.rows), span(&self.columns)) {
            (rows, columns) if [rows, columns] == [(1, size); 2] => format!("{size} x {size}"),
            ((top, bottom), (left, right)) => {
                format!("rows {top}-{bottom}, columns {left}-{right} of {size} x {size}")
            }
        }
    }
}
