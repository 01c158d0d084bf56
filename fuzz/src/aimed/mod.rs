//! Games up to the engine's limits, in which one or two numbers have chosen values and decide the answer.
//!
//! Each game is laid out round one crossing, where the head comes back to a cell that it has passed.
//! The snake gets just enough apples to bite there, or one too few, or many more. A game is kept only
//! if the oracle confirms that it is played as it was laid out.

pub(crate) mod choices;
mod circuit;
mod plan;
mod quantity;

use fastrand::Rng;
use serde::{Deserialize, Serialize};
use snake_core::{Cause, Cell, Game, Outcome};

use self::choices::Choices;
use self::plan::Plan;
use self::quantity::INDEXED_FROM;
pub use self::quantity::Quantity;
use self::quantity::Quantity::*;
use crate::Case;

/// A quantity, and the value that it must have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Aim {
    /// What is aimed.
    pub quantity: Quantity,
    /// What it is aimed at.
    pub value: u64,
}

/// What one game is aimed at.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Aims(pub Vec<Aim>);

/// An aimed game, and what happens in it.
pub struct Aimed {
    /// The game.
    pub case: Case,
    /// How it ends.
    pub outcome: Outcome,
    /// The second of the crossing.
    pub crossing: u64,
    /// The choices that make it again.
    pub(crate) choices: Vec<u64>,
}

impl Aim {
    /// Roughly how many apples and turns its games need.
    fn weight(self) -> u64 {
        match self.quantity {
            Gap => 2_000,
            IndexedRun => 1_500,
            Second => self.value / 10_000 + self.value.min(3_000),
            _ => self.value,
        }
    }
}

impl Aims {
    /// A single aim.
    pub fn one(quantity: Quantity, value: u64) -> Self {
        Self(vec![Aim { quantity, value }])
    }

    /// Every value of every quantity, those that need the smallest games first.
    pub fn singles() -> Vec<Self> {
        let mut all = Vec::new();
        for quantity in Quantity::ALL {
            all.extend(quantity.values().into_iter().map(|value| Self::one(quantity, value)));
        }
        all.sort_by_key(Self::weight);
        all
    }

    /// Every two corners of different quantities. The seed moves each by one or leaves it. Some cannot
    /// go together, such as a row beyond the board, and those give no game.
    pub fn pairs(seed: u64) -> Vec<Self> {
        let mut rng = Rng::with_seed(seed);
        let corners = Quantity::ALL.into_iter().flat_map(|quantity| {
            quantity.corners().iter().map(move |&value| Aim { quantity, value })
        });
        let corners = Vec::from_iter(corners);
        let mut near = |Aim { quantity, value }: Aim| {
            let values = Vec::from_iter(
                (value - 1..=value + 1).filter(|&value| quantity.has_parity_of(value)),
            );
            Aim { quantity, value: rng.choice(values).expect("one of three has each parity") }
        };
        let mut all = Vec::new();
        for (place, &first) in corners.iter().enumerate() {
            for &second in
                corners[place..].iter().filter(|second| second.quantity != first.quantity)
            {
                all.push(Self(vec![near(first), near(second)]));
            }
        }
        all.sort_by_key(Self::weight);
        all
    }

    pub(crate) fn weight(&self) -> u64 {
        self.0.iter().map(|aim| aim.weight()).max().unwrap_or(0)
    }

    fn value_of(&self, quantity: Quantity) -> Option<u64> {
        Some(self.0.iter().find(|aim| aim.quantity == quantity)?.value)
    }

    /// A few games if they are small, and one if it is large or has two aims.
    ///
    /// # Panics
    ///
    /// If a single aim is not reached.
    pub fn series(self, seed: u64, effort: u32) -> impl Iterator<Item = Aimed> {
        let is_single = self.0.len() == 1;
        let count = match self.weight() {
            ..=1_500 if is_single => 5,
            1_501..=20_000 if is_single => 2,
            _ => 1,
        };
        let mix = |mixed: u64, aim: &Aim| {
            mixed.rotate_left(20) ^ aim.value.rotate_left(8) ^ aim.quantity as u64
        };
        let mut rng = Rng::with_seed(self.0.iter().fold(seed, mix));
        (0..count * effort).filter_map(move |_| {
            let aimed = self.search(&mut rng);
            assert!(aimed.is_some() || !is_single, "no game has {self:?} (seed {seed})");
            aimed
        })
    }

    /// Tries fresh choices until a game has these aims. A single aim can always be reached, but a pair
    /// is soon given up.
    pub(crate) fn search(&self, rng: &mut Rng) -> Option<Aimed> {
        let is_single = self.0.len() == 1;
        let plans = (0..if is_single { 100_000 } else { 100 })
            .filter_map(|_| Plan::new(self, Choices::new(Vec::new(), rng.u64(..))));
        plans.take(if is_single { usize::MAX } else { 5 }).find_map(|plan| self.confirmed(plan))
    }

    /// The game that these choices give, if it has these aims.
    pub(crate) fn with_choices(&self, recorded: Vec<u64>) -> Option<Aimed> {
        if !self.0.iter().all(|aim| aim.quantity.range().contains(&aim.value)) {
            return None;
        }
        self.confirmed(Plan::new(self, Choices::new(recorded, 0))?)
    }

    fn confirmed(&self, plan: Plan<'_>) -> Option<Aimed> {
        plan.game().filter(|aimed| {
            aimed.is_decisive() && self.0.iter().all(|&aim| aimed.has(aim, self.0.len() == 1))
        })
    }
}

impl Aimed {
    fn game(&self) -> &Game {
        self.case.game()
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

    /// Whether it bites at the crossing, or would with one more cell.
    fn is_decisive(&self) -> bool {
        self.bites() || self.age() == u64::from(self.outcome.length) + 1
    }

    /// When the run after so many turns starts.
    fn start_of_run(&self, turns: u64) -> Option<u64> {
        match turns.checked_sub(1) {
            Some(last) => Some(self.game().turns().get(last as usize)?.second()),
            None => Some(0),
        }
    }

    fn length_of_run(&self, turns: u64) -> Option<u64> {
        Some(self.start_of_run(turns + 1)? - self.start_of_run(turns)?)
    }

    /// Whether the quantity has this value, measured from the game alone.
    fn has(&self, Aim { quantity, value }: Aim, is_alone: bool) -> bool {
        let game = self.game();
        let end = self.outcome;
        let old_run = || self.turns_before(self.crossing - self.age() + 1);
        let new_run = self.turns_before(self.crossing);
        let made = self.turns_before(end.second);
        match quantity {
            Size => {
                // With another aim, it need not also end at the far wall.
                u64::from(game.size()) == value
                    && (!is_alone || end.cell.row().max(end.cell.column()) >= game.size())
            }
            Apples => game.apples().len() as u64 == value,
            Turns => made == value,
            Length => u64::from(end.length) == value,
            Age => self.age() == value,
            RunsBack => new_run - old_run() == value,
            RunLength => {
                self.length_of_run(old_run()) == Some(value)
                    || self.start_of_run(new_run) == self.crossing.checked_sub(value)
            }
            IndexedRun => {
                let has_body_behind =
                    u64::from(end.length) > self.age() + value + u64::from(game.size());
                self.length_of_run(old_run()) == Some(value)
                    && new_run - old_run() > INDEXED_FROM
                    && has_body_behind
            }
            Row => u64::from(self.cell().row()) == value,
            Column => u64::from(self.cell().column()) == value,
            Second => self.crossing == value,
            Gap => self.length_of_run(made) == Some(value),
        }
    }
}
