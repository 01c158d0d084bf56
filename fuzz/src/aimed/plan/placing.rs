//! Where a plan's circuit lies on the board.

use snake_core::Heading::{self, *};
use snake_core::generate::Leg;

use super::{LARGEST, Plan, Stage};
use crate::aimed::Quantity::{self, *};

/// How far a route goes to either side of a row or a column.
#[derive(Clone, Copy, Default)]
struct Reach {
    before: u64,
    after: u64,
}

impl Reach {
    fn include(&mut self, offset: i64) {
        let side = if offset < 0 { &mut self.before } else { &mut self.after };
        *side = offset.unsigned_abs().max(*side);
    }
}

impl Plan<'_> {
    /// One of the board's eight symmetries.
    pub(super) fn reflect(&mut self) {
        let quarters = self.choices.uniform(0, 3) as usize;
        let sign = self.choices.pick(&[1, 3]);
        for leg in self.stages.iter_mut().flat_map(|stage| &mut stage.legs) {
            leg.heading = Heading::ALL[(quarters + sign * leg.heading as usize) % 4];
        }
    }

    /// The row or column of the circuit's corner.
    fn place(&mut self, quantity: Quantity, Reach { before, after }: Reach) -> Option<u64> {
        let last =
            self.aimed(Size).unwrap_or(LARGEST).checked_sub(after).filter(|&last| last > before)?;
        let near = (before + self.choices.number(1, 700)).min(last);
        let line =
            near.next_multiple_of(self.choices.pick(&[1, 64])) + self.choices.pick(&[0, 0, 1]);
        let is_at_wall = self.choices.flag() && self.aimed(Size).is_some();
        let free = if is_at_wall { last } else { line.min(last) };
        Some(self.aimed(quantity).unwrap_or(free)).filter(|&place| before < place && place <= last)
    }

    /// Puts the way from the start in front, and picks a size of board that holds it all.
    pub(super) fn put_on_board(&mut self) -> Option<()> {
        let [lead, circuit, ..] = &self.stages[..] else { return None };
        let entry_row = -rows_of(lead.legs[0]);
        let entry_column = -columns_of(lead.legs[0]);
        let rows = reach(entry_row, circuit.legs.iter().copied().map(rows_of));
        let columns = reach(entry_column, circuit.legs.iter().copied().map(columns_of));
        let row = self.place(Row, rows)?;
        let column = self.place(Column, columns)?;

        let down = row.checked_add_signed(entry_row - 1)?;
        let across = column.checked_add_signed(entry_column - 1)?;
        let first = if self.choices.flag() { across } else { across.min(1) };
        self.stages.insert(
            0,
            Stage::once(vec![
                Leg::new(Right, first),
                Leg::new(Down, down),
                Leg::new(Right, across - first),
            ]),
        );

        let needed = (row + rows.after).max(column + columns.after) + self.choices.number(0, 300);
        let roomy = self.aimed(Apples).map_or(0, |count| 2 * count.isqrt());
        let is_late = self.aimed(Second).is_some_and(|second| second > 1 << 23);
        self.size = self.aimed(Size).unwrap_or(if is_late {
            LARGEST
        } else {
            needed.max(roomy).min(LARGEST)
        });
        Some(())
    }
}

fn rows_of(leg: Leg) -> i64 {
    leg.moves as i64 * (i64::from(leg.heading == Down) - i64::from(leg.heading == Up))
}

fn columns_of(leg: Leg) -> i64 {
    leg.moves as i64 * (i64::from(leg.heading == Right) - i64::from(leg.heading == Left))
}

/// How far the entry and these moves from the corner go.
fn reach(entry: i64, moves: impl Iterator<Item = i64>) -> Reach {
    let mut reach = Reach::default();
    reach.include(entry);
    let mut offset = 0;
    for step in moves {
        offset += step;
        reach.include(offset);
    }
    reach
}
