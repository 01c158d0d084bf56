//! One try at an aimed game: laps of a rectangle to use up time and turns, a way to the circuit, laps
//! of the circuit, and then the crossing. Every choice is random unless the aim fixes it.

use fastrand::Rng;
use foldhash::HashSet;
use snake_core::Heading::{self, *};
use snake_core::{Cell, Game, Limits, Side, Turn};

use super::Quantity::{self, *};
use super::circuit::{Circuit, Leg, extend};
use super::{Aim, Aimed, INDEXED_FROM};
use crate::{Case, Truth};

const LARGEST: u64 = *Limits::ENGINE.size.end();
const MOST_TURNS: u64 = *Limits::ENGINE.turns.end();
/// The oracle plays at most this many laps of anything. The law of laps accounts for the rest.
const LAPS_PLAYED: u64 = 2;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Ending {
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

/// Legs, and how many times they are repeated.
type Stage = (Vec<Leg>, u64);

struct Planner<'a> {
    aim: Aim,
    rng: &'a mut Rng,
}

/// `None` if the choices do not fit together.
pub fn attempt(aim: Aim, rng: &mut Rng) -> Option<Aimed> {
    Planner { aim, rng }.game()
}

impl Planner<'_> {
    fn aimed(&self, quantity: Quantity) -> Option<u64> {
        (self.aim.0 == quantity).then_some(self.aim.1)
    }

    /// Small numbers as often as large ones, and half of them next to a power of two.
    fn number(&mut self, least: u64, most: u64) -> u64 {
        let power = 1 << self.rng.u32(0..=most.max(1).ilog2());
        let number = if self.rng.bool() {
            power + self.rng.u64(0..=2) - 1
        } else {
            self.rng.u64(power..2 * power)
        };
        number.min(most).max(least)
    }

    fn pick<T: Copy>(&mut self, options: &[T]) -> T {
        options[self.rng.usize(..options.len())]
    }

    fn circuit(&mut self, ending: Ending) -> Option<Circuit> {
        let misses = u64::from(matches!(ending, Ending::Miss | Ending::Swerve));
        let age = match self.aim {
            Aim(Age, age) => age,
            Aim(Length, length) if ending == Ending::Middle => {
                length.checked_sub(self.number(1, 9_000))?
            }
            Aim(Length, length) => length + misses,
            Aim(Apples, count) if self.rng.bool() => count + 1 + misses,
            Aim(RunsBack, runs) => 2 * (runs * 4 / 5 + self.number(2, 4_000)),
            Aim(IndexedRun, _) => 4 * INDEXED_FROM + 2 * self.number(4, 4_096),
            _ => 2 * self.number(4, 4_096),
        };
        let half = Some(age / 2).filter(|&half| half >= 4 && age % 2 == 0)?;
        let mut sides =
            [self.number(2, LARGEST.min(half / 2)), self.number(2, LARGEST.min(half / 2))];
        let mut extra = half - sides[0] - sides[1];
        if let Some(length) = self.aimed(RunLength) {
            sides[self.rng.usize(..2)] = length;
            extra *= u64::from(self.rng.bool());
        }
        if let Some(length) = self.aimed(IndexedRun) {
            sides = [self.rng.u64(2..length), self.number(2, 8_000)];
            extra = half / 2;
        }
        let (most_parts, is_notched) = match self.aimed(RunsBack) {
            Some(runs) => ((runs - 3) / 4, runs % 4 == 1),
            None => (u64::MAX, self.rng.bool()),
        };
        let is_dense = matches!(self.aim.0, RunsBack | IndexedRun) || self.rng.bool();
        let tooth_depth = if is_dense { 1 } else { self.number(0, 600) };
        let tooth_spacing = if is_dense { 1 } else { self.number(1, 600) };
        let finger_length = self.number(1 + extra / 2_000, LARGEST - 1_000);
        let [width, height] = sides;
        Some(Circuit {
            width,
            height,
            is_notched,
            extra,
            most_parts,
            finger_length,
            tooth_depth,
            tooth_spacing,
        })
    }

    /// The row or column of the circuit's corner, given how far the route reaches on either side.
    fn place(&mut self, quantity: Quantity, (before, after): (u64, u64)) -> Option<u64> {
        let last =
            self.aimed(Size).unwrap_or(LARGEST).checked_sub(after).filter(|&last| last > before)?;
        let near = (before + self.number(1, 700)).min(last);
        let line = near.next_multiple_of(self.pick(&[1, 64])) + self.pick(&[0, 0, 1]);
        let free = if self.aim.0 == Size && self.rng.bool() { last } else { line.min(last) };
        Some(self.aimed(quantity).unwrap_or(free)).filter(|&place| before < place && place <= last)
    }

    fn game(&mut self) -> Option<Aimed> {
        use Ending::*;
        let ending = if self.aim.0 == IndexedRun {
            Middle
        } else {
            self.pick(&[Tail, Middle, Miss, LateTail, Swerve])
        };
        let lap = self.circuit(ending)?.legs();
        let age = seconds(&lap);
        if self
            .aimed(RunsBack)
            .is_some_and(|runs| runs + 1 != lap.len() as u64 || ending == LateTail)
        {
            return None;
        }

        // The way in goes straight through the corner, or comes head on to the circuit's last run.
        let lead = self.number(0, 5_000) * u64::from(self.aim.0 != RunLength || self.rng.bool());
        let lead = match self.aimed(IndexedRun) {
            Some(length) => (Right, length - lap[0].1),
            None => (self.pick(&[Right, Right, Down]), lead),
        };
        let mut last_lap = lap.clone();
        let mut after_crossing = Vec::new();
        match ending {
            LateTail => {
                last_lap.last_mut()?.1 -= 1;
                last_lap.extend([(Right, 1), (Up, 1)]);
            }
            Swerve => {
                after_crossing = lap[..self.rng.usize(1..=lap.len())].to_vec();
                let (heading, moves) = after_crossing.last_mut()?;
                *moves = self.rng.u64(1..=*moves);
                let aside = heading.turned(self.pick(&[Side::Left, Side::Right]));
                after_crossing.push((aside, 1));
            }
            _ => {}
        }
        let most_laps = self.aimed(Turns).unwrap_or(3_000) / lap.len() as u64;
        let laps = if matches!(ending, LateTail | Swerve) { self.number(0, most_laps) } else { 0 };
        let mut stages = vec![(vec![lead], 1), (lap, laps), (last_lap, 1), (after_crossing, 1)];
        self.reflect(&mut stages);

        let size = self.put_on_board(&mut stages)?;
        self.use_up_time(&mut stages, size)?;
        let length = match ending {
            Tail | LateTail => age,
            Miss | Swerve => age - 1,
            Middle if self.aim.0 == IndexedRun => age + self.aim.1 + size + self.number(1, 100),
            Middle => self.aimed(Length).unwrap_or(age + self.number(1, 20_000)),
        };
        let aimed = self.with_apples(&stages, size, length, ending == LateTail)?;
        (aimed.bites() != matches!(ending, Miss | Swerve) && aimed.outcome.second >= aimed.crossing)
            .then_some(aimed)
    }

    /// One of the board's eight symmetries.
    fn reflect(&mut self, stages: &mut [Stage]) {
        let (quarters, sign) = (self.rng.usize(..4), self.pick(&[1, 3]));
        for (heading, _) in stages.iter_mut().flat_map(|(legs, _)| legs) {
            *heading = Heading::ALL[(quarters + sign * *heading as usize) % 4];
        }
    }

    /// Puts the way from the start in front, and returns a size of board that holds it all.
    fn put_on_board(&mut self, stages: &mut Vec<Stage>) -> Option<u64> {
        let (heading, moves) = stages[0].0[0];
        let entry = moved((0, 0), heading, -(moves as i64));
        let corners = stages[1].0.iter().scan((0, 0), |at, &(heading, moves)| {
            *at = moved(*at, heading, moves as i64);
            Some(*at)
        });
        let reach = |(before, after): (u64, u64), offset: i64| {
            (before.max((-offset).max(0) as u64), after.max(offset.max(0) as u64))
        };
        let (rows, columns) =
            corners.chain([entry]).fold(((0, 0), (0, 0)), |(rows, columns), at| {
                (reach(rows, at.0), reach(columns, at.1))
            });
        let (row, column) = (self.place(Row, rows)?, self.place(Column, columns)?);
        let (down, across) =
            (row.checked_add_signed(entry.0 - 1)?, column.checked_add_signed(entry.1 - 1)?);
        let first = if self.rng.bool() { across } else { across.min(1) };
        stages.insert(0, (vec![(Right, first), (Down, down), (Right, across - first)], 1));

        let needed = (row + rows.1).max(column + columns.1);
        let roomy = self.aimed(Apples).map_or(0, |count| 2 * count.isqrt());
        let is_late = self.aimed(Second).is_some_and(|second| second > 1 << 24);
        let size =
            if is_late { LARGEST } else { (needed + self.number(0, 300)).max(roomy).min(LARGEST) };
        Some(self.aimed(Size).unwrap_or(size))
    }

    /// Puts laps of a rectangle in front: as many as bring the second or the turns to their aim.
    fn use_up_time(&mut self, stages: &mut Vec<Stage>, size: u64) -> Option<()> {
        let rectangle =
            |width, height| vec![(Right, width), (Down, height), (Left, width), (Up, height)];
        let least = match self.aim {
            Aim(Second, second) => (second >> 14).clamp(1, size - 1),
            // Its cells hold the apples for the part of the snake behind the crossing.
            Aim(IndexedRun, _) => size / 2,
            _ => 1,
        };
        let lap = rectangle(self.number(least, size - 1), self.number(least, size - 1));
        let mut rest = 0;
        let laps = match self.aim {
            Aim(Second, second) => {
                let spare = second.checked_sub(crossing(stages)).filter(|spare| spare % 2 == 0)?;
                rest = spare % seconds(&lap) / 2;
                spare / seconds(&lap)
            }
            Aim(Turns, count) => {
                count
                    .checked_sub(turns(stages, u64::MAX)?.len() as u64)
                    .filter(|spare| spare % 4 == 0)?
                    / 4
            }
            _ => self.number(0, 200) * u64::from(self.rng.bool()),
        };
        if rest == 1 || laps > MOST_TURNS / 4 {
            return None;
        }
        stages.splice(..0, [(rectangle(rest / 2, rest - rest / 2), 1), (lap, laps)]);
        Some(())
    }

    /// Feeds the snake to this length by the crossing, and asks the oracle what happens.
    fn with_apples(
        &mut self,
        stages: &[Stage],
        size: u64,
        length: u64,
        eats_last: bool,
    ) -> Option<Aimed> {
        let size = size as u16;
        let (mut all_turns, played) = (turns(stages, u64::MAX)?, turns(stages, LAPS_PLAYED)?);
        let skipped = |(legs, laps): &Stage| laps.saturating_sub(LAPS_PLAYED) * seconds(legs);
        let (crossing, delay) = (crossing(stages), stages.iter().map(skipped).sum::<u64>());

        let mut passed = HashSet::from_iter([Cell::START]);
        let route = Game::new(size, Vec::new(), played.clone()).ok()?;
        let mut apples = Vec::from_iter(
            route.route(1, crossing - delay - 1).filter(|&cell| passed.insert(cell)),
        );
        // The last apples lie just before the crossing, or somewhat earlier.
        let spare = (apples.len() as u64).checked_sub(length - 1)?;
        let early = if eats_last || self.rng.bool() { 0 } else { self.number(0, spare) };
        apples.truncate(apples.len() - early as usize);
        apples.drain(..(spare - early) as usize);

        let count = self.aimed(Apples).unwrap_or(length - 1 + self.pick(&[0, 0, 1, 40]));
        let mut decoys = Vec::new();
        while ((apples.len() + decoys.len()) as u64) < count.min(*Limits::ENGINE.apples.end()) {
            if 2 * passed.len() > usize::from(size).pow(2) {
                return None;
            }
            let cell = Cell::new(self.rng.u16(1..=size), self.rng.u16(1..=size));
            decoys.extend(passed.insert(cell).then_some(cell));
        }
        // Both ends of the list matter.
        apples.splice(apples.len() / 2..apples.len() / 2, decoys);
        if self.rng.bool() {
            apples.reverse();
        }

        let truth = Truth::of(&Game::new(size, apples.clone(), played).ok()?)?;
        // The law needs the snake to have lived through the laps that were played.
        let truth =
            Some(truth).filter(|truth| truth.outcome.second >= crossing - delay)?.delayed(delay);
        if self.aim.0 == Gap || self.aim.0 != Turns && self.rng.bool() {
            // Cut to fewer bits, this gap would make a turn of it. Enough follow to fill a vector.
            let gap = self.aimed(Gap).unwrap_or((1 << self.rng.u32(14..59)) + self.rng.u64(1..=3));
            let first = all_turns.last()?.second() + gap;
            all_turns.extend(
                (first..)
                    .take(self.pick(&[1, 40]))
                    .map(|second| Turn::new(second, self.pick(&[Side::Left, Side::Right]))),
            );
        }
        let (game, outcome) = (Game::new(size, apples, all_turns).ok()?, truth.outcome);
        Some(Aimed { case: Case { game, truth: Some(Box::new(truth)) }, outcome, crossing })
    }
}

fn moved((row, column): (i64, i64), heading: Heading, moves: i64) -> (i64, i64) {
    match heading {
        Right => (row, column + moves),
        Down => (row + moves, column),
        Left => (row, column - moves),
        Up => (row - moves, column),
    }
}

fn seconds(legs: &[Leg]) -> u64 {
    legs.iter().map(|(_, moves)| moves).sum()
}

/// Its second. Only the last stage comes after it.
fn crossing(stages: &[Stage]) -> u64 {
    stages[..stages.len() - 1].iter().map(|(legs, laps)| laps * seconds(legs)).sum()
}

/// The turns, with no stage repeated more than `most_laps` times. `None` if the route doubles back.
fn turns(stages: &[Stage], most_laps: u64) -> Option<Vec<Turn>> {
    let mut all = Vec::new();
    for (legs, laps) in stages {
        (0..most_laps.min(*laps)).flat_map(|_| legs).for_each(|&leg| extend(&mut all, leg));
    }
    all.first().filter(|first| first.0 == Right)?;
    let mut second = 0;
    let turn = |pair: &[Leg]| {
        second += pair[0].1;
        Some(Turn::new(second, pair[0].0.side_to(pair[1].0)?))
    };
    all.windows(2).map(turn).collect()
}
