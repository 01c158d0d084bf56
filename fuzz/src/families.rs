//! Games built from a few numbers, each kind to take one of the engine's parts to its extremes.

use std::mem::discriminant;

use foldhash::HashSet;
use serde::{Deserialize, Serialize};
use snake_core::Heading::{self, *};
use snake_core::generate::{Leg, turns_along};
use snake_core::{Cell, Game, Limits, Side, Tuning, Turn};

const LARGEST: u64 = *Limits::ENGINE.size.end();
const BATCH: u64 = Tuning::USUAL.batch as u64;
/// No number of a family is larger, which bounds the work.
pub const MOST: u64 = 1_200_000;

/// A kind of game, and its numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Family {
    /// Runs of one step down the diagonal, which fill the ring as far as can be. Then two runs of `cut`
    /// cells lead back to the diagonal. With no `apples` given, it gets just enough to bite there.
    Staircase { steps: u64, cut: u64, apples: u64 },
    /// Laps of a few cells, as cramped as a game can be, for about so many seconds. Then it goes straight
    /// on to a wall, or turns so tightly that a snake of four bites.
    Laps { size: u64, seconds: u64, width: u64, bites: u64 },
    /// The longest runs that a board allows, inwards, with an apple on each of their first cells. So few
    /// runs hold the most apples. The last run goes on across the runs outside it.
    Spiral { size: u64, runs: u64, apples: u64 },
    /// One run cuts through two parallel runs of the body `gap` apart, and then closes a tight loop, so
    /// that three bites compete. The first comes at this `second` of a batch, after `batches` whole ones.
    Rivals { batches: u64, second: u64, gap: u64, is_older_first: u64, missing: u64 },
}

impl Family {
    /// The games of `cargo test`.
    pub fn sweeps() -> Vec<Self> {
        let mut all = Vec::new();
        // The smallest ring first wraps round after three batches. The two runs get every pair of places there.
        for steps in 3 * BATCH - 8..3 * BATCH + 72 {
            all.extend((2..20).map(|cut| Self::Staircase { steps, cut, apples: 0 }));
        }
        // Each size of ring, as full as it gets.
        for apples in (1..=16).flat_map(|batches| batches * BATCH - 2..=batches * BATCH + 1) {
            all.push(Self::Staircase { steps: 2 * apples + 1_000, cut: apples / 4, apples });
        }
        let stamped = u64::from(Tuning::STAMPED_BOARD);
        for horizon in Tuning::STAMPED_SECONDS.map(|seconds| seconds as u64) {
            for seconds in horizon - 10..horizon + 10 {
                all.push(Self::Laps { size: 3, seconds, width: 1, bites: 0 });
                all.push(Self::Laps { size: 3, seconds, width: 2, bites: 1 });
                all.push(Self::Laps { size: stamped + seconds % 2, seconds, width: 2, bites: 0 });
            }
        }
        for size in [stamped, stamped + 1, 255, 256] {
            for runs in (1..=13).chain([BATCH - 1, BATCH, BATCH + 1, 2 * size - 2]) {
                all.extend([255, 256, MOST].map(|apples| Self::Spiral { size, runs, apples }));
            }
        }
        for runs in [1, 2, 3, 4, 5, 6, 7, 8, 9, 12, 13, BATCH] {
            all.push(Self::Spiral { size: LARGEST, runs, apples: 1 << 17 });
        }
        all.extend([7, 8].map(|runs| Self::Spiral { size: LARGEST, runs, apples: 1 << 16 }));
        for power in [8, 14, 15, 16, 17, 19] {
            for (number, second) in (0..).zip((1 << power) - 2..=1 << power) {
                for is_older_first in [0, 1] {
                    all.push(Self::Rivals {
                        batches: number % 2,
                        second,
                        gap: 2,
                        is_older_first,
                        missing: 0,
                    });
                    all.push(Self::Rivals {
                        batches: 1 - number % 2,
                        second,
                        gap: 1,
                        is_older_first,
                        missing: number,
                    });
                }
            }
        }
        all
    }

    /// Whether two games that follow one another in [`Self::sweeps`] belong to one sweep.
    pub fn is_in_sweep_of(self, other: Self) -> bool {
        match (self, other) {
            (Self::Staircase { apples, .. }, Self::Staircase { apples: others, .. }) => {
                (apples == 0) == (others == 0)
            }
            _ => discriminant(&self) == discriminant(&other),
        }
    }

    /// Its numbers, for a fuzzer to change.
    pub fn numbers(&mut self) -> Vec<&mut u64> {
        match self {
            Self::Staircase { steps, cut, apples } => vec![steps, cut, apples],
            Self::Laps { size, seconds, width, bites } => vec![size, seconds, width, bites],
            Self::Spiral { size, runs, apples } => vec![size, runs, apples],
            Self::Rivals { batches, second, gap, is_older_first, missing } => {
                vec![batches, second, gap, is_older_first, missing]
            }
        }
    }

    /// Roughly how many apples and turns its game has.
    pub fn weight(self) -> u64 {
        match self {
            Self::Staircase { steps, apples, .. } => steps + apples,
            Self::Laps { seconds, .. } => seconds,
            Self::Spiral { size, runs, apples } => apples.min(size * runs) + size * runs / 100,
            Self::Rivals { batches, second, gap, .. } => batches * BATCH + second / 100 + gap,
        }
    }

    /// `None` if the numbers do not fit together.
    pub fn game(mut self) -> Option<Game> {
        if self.numbers().iter().any(|number| **number > MOST) {
            return None;
        }
        match self {
            Self::Staircase { steps, cut, apples } => staircase(steps, cut, apples),
            Self::Laps { size, seconds, width, bites } => laps(size, seconds, width, bites > 0),
            Self::Spiral { size, runs, apples } => spiral(size, runs, apples),
            Self::Rivals { batches, second, gap, is_older_first, missing } => {
                rivals(batches, second, gap, is_older_first > 0, missing)
            }
        }
    }
}

fn without_apples(size: u64, turns: Vec<Turn>) -> Option<Game> {
    Game::new(size.try_into().ok()?, Vec::new(), turns).ok()
}

/// With an apple on so many of the route's new cells, from a second on.
fn fed(route: &Game, first_second: u64, apples: u64) -> Option<Game> {
    let mut passed = HashSet::from_iter([Cell::START]);
    let cells =
        route.route(first_second, first_second + 2 * apples).filter(|&cell| passed.insert(cell));
    Game::new(route.size(), cells.take(apples as usize).collect(), route.turns().to_vec()).ok()
}

fn staircase(steps: u64, cut: u64, apples: u64) -> Option<Game> {
    let side = |second: u64| if second % 2 == 1 { Side::Right } else { Side::Left };
    let mut turns = Vec::from_iter((1..steps).map(|second| Turn::new(second, side(second))));
    turns.extend([steps, steps + cut].map(|second| Turn::new(second, side(steps).opposite())));
    let route = without_apples(steps / 2 + 2, turns)?;
    let age = route.moves(u64::MAX).find_map(|step| step.age)?;
    fed(&route, 1, if apples > 0 { apples } else { age - 1 })
}

fn laps(size: u64, seconds: u64, width: u64, bites: bool) -> Option<Game> {
    let mut turns = Vec::new();
    let mut second = 0;
    for moves in [width.max(1), 1].into_iter().cycle() {
        if second + moves > seconds {
            break;
        }
        second += moves;
        turns.push(Turn::new(second, Side::Right));
    }
    if bites {
        turns.extend((second + 1..second + 5).map(|second| Turn::new(second, Side::Right)));
    }
    // Only a wider lap has room for a snake of four, which passes the stamps' trial.
    fed(&without_apples(size, turns)?, 1, if width > 1 { 3 } else { 2 })
}

fn spiral(size: u64, runs: u64, apples: u64) -> Option<Game> {
    // Three runs go along the walls, and then each pair is a cell shorter.
    let leg = |run: u64| {
        Leg::new(Heading::ALL[run as usize % 4], size.saturating_sub(1 + run.saturating_sub(1) / 2))
    };
    let legs = (0..runs).map(leg).take_while(|leg| leg.moves > 0);
    let route = without_apples(size, turns_along(legs)?)
        .filter(|route| route.last_turn_second() < 2 * MOST)?;
    fed(&route, 1, apples.min(*Limits::ENGINE.apples.end()))
}

/// The snake has enough apples to bite both runs, less those that are `missing` from the first bite.
fn rivals(batches: u64, second: u64, gap: u64, is_older_first: bool, missing: u64) -> Option<Game> {
    // Two runs of 4 along rows `gap` apart, a way round them, and a run through both.
    let hairpin = [(Right, 4), (Down, gap), (Left, 4)];
    let way_round = match is_older_first {
        true => [(Down, 1), (Left, 1), (Up, gap + 2), (Right, 3), (Down, 1)],
        false => [(Down, 1), (Left, 1), (Down, 1), (Right, 3), (Up, 2)],
    };
    let knot = Vec::from_iter(
        hairpin.into_iter().chain(way_round).map(|(heading, moves)| Leg { heading, moves }),
    );
    let through = knot.last()?.heading;
    let knot_seconds: u64 = knot.iter().map(|leg| leg.moves).sum();

    // Laps of a rectangle use up most of the time, and the way down to the knot the rest.
    let square = |side: u64| Heading::ALL.map(|heading| Leg { heading, moves: side });
    const LAPS: u64 = 24;
    const WAY_IN: u64 = 8;
    let spare = second.checked_sub(knot_seconds + 1 + WAY_IN + 4)?;
    let side = spare / (4 * LAPS);
    let depth = WAY_IN + spare % (4 * LAPS);
    let mut legs = square(2).repeat((batches * BATCH / 4) as usize);
    let batch_start = 2 * legs.len() as u64;
    legs.extend(square(side).repeat(LAPS as usize));
    legs.extend([Leg::new(Right, 1), Leg::new(Down, depth), Leg::new(Right, 4)]);
    legs.extend(knot);
    legs.push(Leg::new(through, gap));
    legs.extend(
        [1, 2, 3].map(|quarters| Leg::new(Heading::ALL[(through as usize + quarters) % 4], 1)),
    );

    let route = without_apples(side.max(depth + gap) + 20, turns_along(legs)?)?;
    let first_bite = batch_start + second;
    let bitten = route.route(first_bite, first_bite).next()?;
    let age = first_bite - route.last_visit(bitten, first_bite - 1)?;
    // The second run is bitten `gap` later, and may be older by the way round the hairpin.
    let length = if missing == 0 { age + 2 * gap + 4 } else { (age + 1).checked_sub(missing)? };
    fed(&route, first_bite.checked_sub(knot_seconds + depth + 4)?, length.checked_sub(1)?)
}
