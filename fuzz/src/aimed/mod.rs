//! Games up to the engine's limits, in which one number has a chosen value and decides the answer.
//!
//! Each game is laid out round one crossing, where the head comes back to a cell that it has passed.
//! The snake gets just enough apples to bite there, or one too few, or many more. A game is kept only
//! if the oracle confirms that it is played as it was laid out.

mod circuit;
mod plan;

use std::collections::BTreeSet;

use arbitrary::Unstructured;
use fastrand::Rng;
use snake_core::{Cause, Cell, Game, Limits, Outcome, Paths};

use crate::Case;

/// What a game is aimed at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
    /// The length of a run that is bitten so far from both ends of the snake that only the index has it.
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

/// A quantity, and the value that it must have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Aim(pub Quantity, pub u64);

/// An aimed game, and what happens in it.
pub struct Aimed {
    /// The game.
    pub case: Case,
    /// How it ends.
    pub outcome: Outcome,
    /// The second of the crossing.
    pub crossing: u64,
}

/// Smaller values are left to the contest's games and to exhaustive search.
const SMALLEST: u64 = 15;
/// A body of more runs than this is indexed.
const INDEXED_FROM: u64 = (Paths::USUAL.near + Paths::USUAL.long_body + Paths::USUAL.batch) as u64;
/// A million turns along the walls of the largest board take about this long.
const LATEST: u64 = 9_990_000_000;

impl Quantity {
    /// Every quantity.
    pub const ALL: [Self; 12] = [
        Size, Apples, Turns, Length, Age, RunsBack, RunLength, IndexedRun, Row, Column, Second, Gap,
    ];

    /// Each power of two and each of the engine's constants, with their neighbours, and the limit.
    pub fn values(self) -> Vec<u64> {
        let Limits { size, apples, turns, seconds } = Limits::ENGINE;
        let Paths { small_board, few_apples, batch, near, long_body, .. } = Paths::USUAL;
        let (range, constants) = match self {
            Size | Row | Column => (
                SMALLEST..=*size.end(),
                vec![Paths::STAMPED_BOARD.into(), small_board.into(), 192, 576, 9_984],
            ),
            // The ring's length steps up at these.
            Apples => {
                (SMALLEST..=*apples.end(), vec![few_apples, 1_024 - 3 * batch, 4_096 - 3 * batch])
            }
            Turns => (SMALLEST..=*turns.end(), vec![3 * batch, 7 * batch]),
            Length => (SMALLEST..=apples.end() + 1, vec![]),
            Age => (SMALLEST..=apples.end() + 2, vec![]),
            RunsBack => {
                (SMALLEST..=600_001, vec![near + batch, near + long_body, near + long_body + batch])
            }
            RunLength => (SMALLEST..=size.end() - 1, vec![]),
            // The rest of the circuit needs room beside it.
            IndexedRun => (SMALLEST..=9_000, vec![]),
            // At the last two, the second's low bits wrap round inside the body.
            Second => (63..=LATEST, vec![(1 << 16) + 20]),
            Gap => ((1 << 14) - 1..=seconds.end() - LATEST, vec![]),
        };
        let wraps =
            [31, 32].map(|power| (1 << power) + 3_000).into_iter().filter(|_| self == Second);
        let centres =
            (4..60).map(|power| 1 << power).chain(constants.into_iter().map(|n| n as u64));
        let values =
            centres.flat_map(|centre| [centre - 1, centre, centre + 1]).chain([*range.end()]);
        let is_possible = |&value: &u64| match self {
            Age => value % 2 == 0,
            RunsBack => value % 2 == 1,
            // What matters there is the largest group of lines that the run can fill.
            IndexedRun => (value - 1).is_power_of_two() || value == *range.end(),
            _ => true,
        };
        let values = values.chain(wraps).filter(|value| range.contains(value)).filter(is_possible);
        BTreeSet::from_iter(values).into_iter().collect()
    }
}

impl Aim {
    /// Every aim, those that need the smallest games first.
    pub fn all() -> impl Iterator<Item = Self> {
        let aims = |quantity: Quantity| {
            quantity.values().into_iter().map(move |value| Self(quantity, value))
        };
        let mut all = Vec::from_iter(Quantity::ALL.into_iter().flat_map(aims));
        all.sort_by_key(|aim| aim.weight());
        all.into_iter()
    }

    /// Roughly how many apples and turns its games need.
    fn weight(self) -> u64 {
        match self {
            Self(Gap, _) => 2_000,
            Self(IndexedRun, _) => 1_500,
            Self(Second, value) => value / 10_000 + value.min(3_000),
            Self(_, value) => value,
        }
    }

    /// A few games if they are small, and one if it is large.
    pub fn series(self, seed: u64, effort: u32) -> impl Iterator<Item = Aimed> {
        let count = match self.weight() {
            ..=1_500 => 6,
            1_501..=20_000 => 2,
            _ => 1,
        };
        let mut rng = Rng::with_seed(seed ^ self.1.rotate_left(8) ^ self.0 as u64);
        (0..count * effort).map(move |_| self.game(&mut rng))
    }

    /// A game for a fuzzer. The largest take seconds under it, so they are rare.
    pub(crate) fn drawn(bytes: &mut Unstructured<'_>) -> arbitrary::Result<Case> {
        let mut rng = Rng::with_seed(bytes.arbitrary()?);
        loop {
            let quantity = rng.choice(Quantity::ALL).expect("there are some");
            let aim = Self(quantity, rng.choice(quantity.values()).expect("there are some"));
            if rng.u64(..aim.weight()) < 50_000 {
                return Ok(aim.game(&mut rng).case);
            }
        }
    }

    fn game(self, rng: &mut Rng) -> Aimed {
        let mut tries = (0..100_000).filter_map(|_| plan::attempt(self, rng));
        tries.find(|aimed| aimed.has(self)).unwrap_or_else(|| panic!("no game has {self:?}"))
    }
}

impl Aimed {
    fn game(&self) -> &Game {
        &self.case.game
    }

    /// The crossing's cell.
    pub fn cell(&self) -> Cell {
        self.game().route(self.crossing, self.crossing).next().expect("the route gets there")
    }

    /// The seconds since the head was last on the crossing.
    pub fn age(&self) -> u64 {
        self.game()
            .last_visit(self.cell(), self.crossing - 1)
            .map_or(0, |then| self.crossing - then)
    }

    /// The turns made before a second.
    pub fn turns_before(&self, second: u64) -> u64 {
        self.game().turns_until(second - 1).len() as u64
    }

    /// Whether the snake bites itself at the crossing.
    pub fn bites(&self) -> bool {
        self.outcome.second == self.crossing && self.outcome.cause == Cause::Body
    }

    /// Whether the quantity has this value, measured from the game alone.
    pub fn has(&self, Aim(quantity, value): Aim) -> bool {
        let (game, end, age) = (self.game(), self.outcome, self.age());
        let turn_second = |count: u64| {
            count
                .checked_sub(1)
                .map_or(Some(0), |last| Some(game.turns().get(last as usize)?.second()))
        };
        let run_length = |before: u64| Some(turn_second(before + 1)? - turn_second(before)?);
        let (old_run, new_run) =
            (self.turns_before(self.crossing - age + 1), self.turns_before(self.crossing));
        let made = self.turns_before(end.second);
        let is_decisive = self.bites() || age == u64::from(end.length) + 1;
        is_decisive
            && match quantity {
                Size => {
                    u64::from(game.size()) == value
                        && end.cell.row().max(end.cell.column()) >= game.size()
                }
                Apples => game.apples().len() as u64 == value,
                Turns => game.turns().len() as u64 == value && made == value,
                Length => u64::from(end.length) == value,
                Age => age == value,
                RunsBack => new_run - old_run == value,
                RunLength => {
                    run_length(old_run) == Some(value)
                        || turn_second(new_run) == self.crossing.checked_sub(value)
                }
                IndexedRun => {
                    let behind =
                        u64::from(end.length).saturating_sub(age + value + u64::from(game.size()));
                    run_length(old_run) == Some(value)
                        && new_run - old_run > INDEXED_FROM
                        && behind > 0
                }
                Row => u64::from(self.cell().row()) == value,
                Column => u64::from(self.cell().column()) == value,
                Second => self.crossing == value,
                Gap => run_length(made) == Some(value),
            }
    }
}
