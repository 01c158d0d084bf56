//! One try at an aimed game: laps of a rectangle to use up time and turns, a way to the circuit, laps
//! of the circuit, and then the crossing. Every choice is free unless an aim fixes it. The bounds of
//! the free ones only keep a game cheap: choices that do not fit together are thrown away.

mod apples;
mod placing;
mod timing;

use snake_core::Heading::*;
use snake_core::generate::{Leg, turns_along};
use snake_core::{Game, Limits, Side, Turn};

use super::Quantity::{self, *};
use super::choices::Choices;
use super::circuit::Circuit;
use super::{Aimed, Aims, INDEXED_FROM};
use crate::{Case, Truth};

const LARGEST: u64 = *Limits::ENGINE.size.end();

#[derive(Clone, Copy, PartialEq, Eq)]
enum Finish {
    /// The head enters the tail's cell as the circuit closes.
    Tail,
    /// The snake is longer still, so it bites its middle.
    Middle,
    /// It misses its tail by a cell, and goes straight on.
    Miss,
    /// It chases its tail for some laps, then cuts a corner, eats an apple there, and bites.
    LateTail,
    /// It chases its tail, then turns off the circuit into whatever is there.
    Swerve,
}
use Finish::*;

impl Finish {
    fn misses(self) -> bool {
        matches!(self, Miss | Swerve)
    }
}

/// Legs, and how many times they are repeated.
struct Stage {
    legs: Vec<Leg>,
    laps: u64,
}

impl Stage {
    fn once(legs: Vec<Leg>) -> Self {
        Self { legs, laps: 1 }
    }
}

/// A route on a board, without its apples. Only its last stage comes after the crossing.
pub struct Plan<'a> {
    aims: &'a Aims,
    choices: Choices,
    ending: Finish,
    stages: Vec<Stage>,
    size: u64,
    /// The snake's length at the crossing.
    length: u64,
}

impl<'a> Plan<'a> {
    /// `None` if the choices do not fit together.
    pub fn new(aims: &'a Aims, mut choices: Choices) -> Option<Self> {
        let ending = choices.pick(&[Tail, Middle, Miss, LateTail, Swerve]);
        let ending = if aims.value_of(IndexedRun).is_some() { Middle } else { ending };
        let mut plan = Self { aims, choices, ending, stages: Vec::new(), size: 0, length: 0 };
        let lap = plan.circuit()?.legs();
        let age = seconds(&lap);
        if plan
            .aimed(RunsBack)
            .is_some_and(|runs| runs + 1 != lap.len() as u64 || ending == LateTail)
        {
            return None;
        }
        plan.go_round(lap)?;
        plan.reflect();
        plan.put_on_board()?;
        plan.length = plan.length_for(age);
        let is_long_enough = plan.length + u64::from(ending.misses()) >= age;
        let suits_aims = plan.aimed(Length).is_none_or(|length| length == plan.length)
            && plan.aimed(Age).is_none_or(|aimed| aimed == age)
            && plan.aimed(Apples).is_none_or(|count| count + 1 >= plan.length);
        if !is_long_enough || !suits_aims {
            return None;
        }
        plan.use_up_time()?;
        (plan.crossing() >= plan.length).then_some(plan)
    }

    fn aimed(&self, quantity: Quantity) -> Option<u64> {
        self.aims.value_of(quantity)
    }

    fn age(&mut self) -> Option<u64> {
        let misses = u64::from(self.ending.misses());
        let eats_all = self.choices.flag();
        if let Some(age) = self.aimed(Age) {
            Some(age)
        } else if let Some(length) = self.aimed(Length) {
            if self.ending == Middle {
                length.checked_sub(self.choices.number(1, 9_000))
            } else {
                Some(length + misses)
            }
        } else if let Some(count) = self.aimed(Apples).filter(|_| eats_all) {
            Some(count + 1 + misses)
        } else if let Some(runs) = self.aimed(RunsBack) {
            Some(2 * (runs * 4 / 5 + self.choices.number(2, 4_000)))
        } else {
            let least = if self.aimed(IndexedRun).is_some() { 4 * INDEXED_FROM } else { 0 };
            Some(least + 2 * self.choices.number(4, 4_096))
        }
    }

    fn circuit(&mut self) -> Option<Circuit> {
        let half = self.age().filter(|&age| age >= 8 && age % 2 == 0)? / 2;
        let room = self.aimed(Size).map_or(LARGEST, |size| (size / 2).max(2));
        let mut width = self.choices.number(2, room.min(half / 2));
        let mut height = self.choices.number(2, room.min(half / 2));
        let mut extra = half - width - height;
        let is_age_fixed = self.aimed(Age).or(self.aimed(Length)).is_some();
        if let Some(length) = self.aimed(RunLength) {
            *(if self.choices.flag() { &mut width } else { &mut height }) = length;
            extra *= u64::from(self.choices.flag());
        }
        if let Some(length) = self.aimed(IndexedRun) {
            width = self.choices.uniform(2, length - 1);
            height = self.aimed(RunLength).unwrap_or(self.choices.number(2, 8_000));
            extra = half / 2;
        }
        if is_age_fixed {
            extra = half.checked_sub(width + height)?;
        }
        let runs_back = self.aimed(RunsBack);
        let is_dense = self.choices.flag() || runs_back.or(self.aimed(IndexedRun)).is_some();
        let is_notched = self.choices.flag();
        Some(Circuit {
            width,
            height,
            is_notched: runs_back.map_or(is_notched, |runs| runs % 4 == 1),
            extra,
            most_parts: runs_back.map_or(u64::MAX, |runs| runs.saturating_sub(3) / 4),
            tooth_depth: if is_dense { 1 } else { self.choices.number(0, 600) },
            tooth_spacing: if is_dense { 1 } else { self.choices.number(1, 600) },
            finger_length: self.choices.number(1 + extra / 2_000, room.min(LARGEST - 1_000)),
        })
    }

    /// The way into the circuit, its laps, the lap that ends at the crossing, and what follows.
    fn go_round(&mut self, lap: Vec<Leg>) -> Option<()> {
        // The way in goes straight through the corner, or comes head on to the circuit's last run.
        let lead = match self.aimed(IndexedRun) {
            Some(length) => Leg::new(Right, length.checked_sub(lap[0].moves)?),
            None => {
                let has_lead = self.choices.flag() || self.aimed(RunLength).is_none();
                Leg::new(
                    self.choices.pick(&[Right, Right, Down]),
                    self.choices.number(0, 5_000) * u64::from(has_lead),
                )
            }
        };
        let mut last_lap = lap.clone();
        let mut after_crossing = Vec::new();
        if self.ending == LateTail {
            last_lap.last_mut()?.moves -= 1;
            last_lap.extend([Leg::new(Right, 1), Leg::new(Up, 1)]);
        } else if self.ending == Swerve {
            after_crossing = lap[..self.choices.uniform(1, lap.len() as u64) as usize].to_vec();
            let last = after_crossing.last_mut()?;
            last.moves = self.choices.uniform(1, last.moves);
            let aside = last.heading.turned(self.choices.pick(&[Side::Left, Side::Right]));
            after_crossing.push(Leg::new(aside, 1));
        }
        let most_laps = self.aimed(Turns).unwrap_or(3_000) / lap.len() as u64;
        let laps = if matches!(self.ending, LateTail | Swerve) {
            self.choices.number(0, most_laps)
        } else {
            0
        };
        self.stages = vec![
            Stage::once(vec![lead]),
            Stage { legs: lap, laps },
            Stage::once(last_lap),
            Stage::once(after_crossing),
        ];
        Some(())
    }

    fn length_for(&mut self, age: u64) -> u64 {
        let more = match self.aimed(IndexedRun) {
            Some(length) => length + self.size + self.choices.number(1, 100),
            None => self.choices.number(1, 20_000),
        };
        match self.ending {
            Tail | LateTail => age,
            Miss | Swerve => age - 1,
            Middle => self.aimed(Length).unwrap_or(age + more),
        }
    }

    /// The second of the crossing, if no stage is repeated more than `most_laps` times.
    fn crossing_with(&self, most_laps: u64) -> u64 {
        let before = &self.stages[..self.stages.len() - 1];
        before.iter().map(|stage| stage.laps.min(most_laps) * seconds(&stage.legs)).sum()
    }

    fn crossing(&self) -> u64 {
        self.crossing_with(u64::MAX)
    }

    /// `None` if the route doubles back.
    fn turns(&self, most_laps: u64) -> Option<Vec<Turn>> {
        let laps = self
            .stages
            .iter()
            .flat_map(|stage| (0..stage.laps.min(most_laps)).map(|_| &stage.legs));
        turns_along(laps.flatten().copied())
    }

    /// Feeds the snake, and asks the oracle whether the game goes as planned.
    pub fn game(mut self) -> Option<Aimed> {
        let mut turns = self.turns(u64::MAX)?;
        let apples = self.apples()?;
        let has_late_turns = self.choices.flag() && self.aimed(Turns).is_none();
        if has_late_turns || self.aimed(Gap).is_some() {
            // Cut to fewer bits, this gap would make a turn of it. Enough follow to fill a vector.
            let gap = (1 << self.choices.uniform(14, 58)) + self.choices.uniform(1, 3);
            let first = turns.last()?.second() + self.aimed(Gap).unwrap_or(gap);
            for second in first..first + self.choices.pick(&[1, 40]) {
                turns.push(Turn::new(second, self.choices.pick(&[Side::Left, Side::Right])));
            }
        }
        let game = Game::new(self.size as u16, apples, turns).ok()?;
        let truth = Truth::of(&game)?;
        let crossing = self.crossing();
        let aimed = Aimed {
            outcome: truth.outcome,
            case: Case::with_truth(game, truth),
            crossing,
            choices: self.choices.recorded,
        };
        (aimed.bites() != self.ending.misses() && aimed.outcome.second >= crossing).then_some(aimed)
    }
}

fn seconds(legs: &[Leg]) -> u64 {
    legs.iter().map(|leg| leg.moves).sum()
}
