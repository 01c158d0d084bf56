//! The numbers that a game can be aimed at, and the values that matter for each.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use snake_core::{Limits, Tuning};

/// What a game is aimed at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Quantity {
    /// N. The game ends on the last row or column, or on the wall behind it.
    Size,
    /// K.
    Apples,
    /// L. Every turn is made.
    Turns,
    /// The snake's length at the crossing.
    Length,
    /// The seconds since the head was last on the crossing. It is always even.
    Age,
    /// How many runs ago that was. It is always odd.
    RunsBack,
    /// The length of one of the two runs that cross, and so the gap between two turns.
    RunLength,
    /// The length of a bitten run that is too far from both ends of the snake to be scanned, so that only
    /// the engine's index can find the bite.
    IndexedRun,
    /// The crossing's row.
    Row,
    /// The crossing's column.
    Column,
    /// The crossing's second.
    Second,
    /// The gap before a turn that comes too late to be made.
    Gap,
}
use Quantity::*;

/// Smaller values are left to the contest's games and to exhaustive search.
const SMALLEST: u64 = 15;
/// A body of more runs than this is indexed.
pub const INDEXED_FROM: u64 =
    (Tuning::USUAL.near + Tuning::USUAL.long_body + Tuning::USUAL.batch) as u64;
/// A million turns along the walls of the largest board take about this long.
const LATEST: u64 = 9_990_000_000;

impl Quantity {
    /// Every quantity.
    pub const ALL: [Self; 12] = [
        Size, Apples, Turns, Length, Age, RunsBack, RunLength, IndexedRun, Row, Column, Second, Gap,
    ];

    /// The values that a game can be aimed at.
    pub fn range(self) -> RangeInclusive<u64> {
        let Limits { size, apples, turns, seconds } = Limits::ENGINE;
        match self {
            Size | Row | Column => SMALLEST..=*size.end(),
            Apples => SMALLEST..=*apples.end(),
            Turns => SMALLEST..=*turns.end(),
            Length => SMALLEST..=apples.end() + 1,
            Age => SMALLEST..=apples.end() + 2,
            RunsBack => SMALLEST..=600_001,
            RunLength => SMALLEST..=size.end() - 1,
            // The rest of the circuit needs room beside it.
            IndexedRun => SMALLEST..=9_000,
            Second => 63..=LATEST,
            Gap => (1 << 14) - 1..=seconds.end() - LATEST,
        }
    }

    /// Where the engine changes its ways, apart from the powers of two.
    fn constants(self) -> Vec<usize> {
        let Tuning { small_board, few_apples, batch, near, long_body, .. } = Tuning::USUAL;
        match self {
            // Lines of bits gain a word at the last three.
            Size | Row | Column => {
                vec![Tuning::STAMPED_BOARD.into(), small_board.into(), 3 * 64, 9 * 64, 156 * 64]
            }
            // The ring's length steps up at the last two, and it first wraps round at the next two.
            Apples => vec![few_apples, 1_024 - 3 * batch, 4_096 - 3 * batch],
            Turns => vec![3 * batch, 7 * batch],
            RunsBack => vec![near + batch, near + long_body, near + long_body + batch],
            _ => Vec::new(),
        }
    }

    /// Each power of two and each of the engine's constants, with their neighbours, and the limit.
    pub fn values(self) -> Vec<u64> {
        let range = self.range();
        let mut values = BTreeSet::from([*range.end()]);
        let constants = self.constants().into_iter().map(|constant| constant as u64);
        for centre in (4..60).map(|power| 1 << power).chain(constants) {
            // The largest games take most of the tests' time, and a number first overflows at the power.
            let is_costly = centre > 1 << 16 && !matches!(self, Second | Gap);
            values.extend(centre - u64::from(!is_costly)..=centre + 1);
        }
        if self == Second {
            // Here the second's low bits wrap round inside the body.
            values.extend([(1 << 16) + 20, (1 << 16) + 21, (1 << 31) + 3_000, (1 << 32) + 3_000]);
        }
        if self == IndexedRun {
            // What matters there is the largest group of lines that the run can fill.
            values.retain(|value| (value - 1).is_power_of_two() || value == range.end());
        }
        values
            .into_iter()
            .filter(|value| range.contains(value) && self.has_parity_of(*value))
            .collect()
    }

    /// The boundaries that are tried together with another quantity's: where 8 bits run out, and 16 bits
    /// or the board. A quantity's own constants join them where they pick a path.
    pub fn corners(self) -> &'static [u64] {
        match self {
            Size => &[Tuning::STAMPED_BOARD as u64, 256, 9_999],
            Row | Column | RunLength | IndexedRun => &[256, 8_192],
            Apples | Turns | Length | Age => &[256, 1 << 16],
            RunsBack => &[16, 256, 2_048],
            Second => &[512, 1 << 16, 1 << 24],
            Gap => &[1 << 32],
        }
    }

    /// Whether a game can give it this value at all.
    pub fn has_parity_of(self, value: u64) -> bool {
        match self {
            Age => value.is_multiple_of(2),
            RunsBack => !value.is_multiple_of(2),
            _ => true,
        }
    }
}
