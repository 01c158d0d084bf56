//! Games at the engine's limits, each with an answer known from its construction.

use std::iter::{once, repeat_n};

use snake_core::Heading::{self, Down, Left, Right, Up};
use snake_core::generate::{Leg, turns_along};
use snake_core::{Cell, Game};

const SIZE: u16 = 10_000;
const SIDE: u64 = SIZE as u64 - 1;
/// It shares no factor with the area inside the outermost cells, so its multiples are distinct cells.
const SCATTER: u64 = 61_803_399;
/// Waves in a band of the square wave.
const WAVES: usize = 4_000;
/// Pairs of rows in a serpentine.
const ROW_PAIRS: usize = 4_990;

/// A shape that scales to a million turns.
#[derive(Clone, Copy, Debug)]
pub enum Giant {
    /// Laps along the walls, 10¹⁰ seconds at full size. The apples lie scattered inside.
    Laps,
    /// A square wave that turns and eats on every move: a body of a million runs at full size.
    SquareWave,
    /// Runs of 4,000 cells to and fro: a body of 500 runs at full size, all of which are scanned.
    Serpentine,
    /// The worst found for this engine: runs of 1,500, just too many in the body to scan. Each enters
    /// the index, asks it, and leaves it.
    NarrowSerpentine,
}

impl Giant {
    /// Every shape.
    pub const ALL: [Self; 4] =
        [Self::Laps, Self::SquareWave, Self::Serpentine, Self::NarrowSerpentine];

    /// Its name in the benchmarks.
    pub fn name(self) -> &'static str {
        match self {
            Self::Laps => "laps",
            Self::SquareWave => "square-wave",
            Self::Serpentine => "serpentine",
            Self::NarrowSerpentine => "narrow-serpentine",
        }
    }

    /// The game with so many turns and apples.
    pub fn game(self, turns: usize, apples: usize) -> Game {
        let apples = match self {
            Self::Laps => (0..apples as u64).map(|number| inner_cell(number * SCATTER)).collect(),
            _ => self.without_apples(apples).route(1, apples as u64).collect(),
        };
        Game::new(SIZE, apples, self.without_apples(turns).turns().to_vec())
            .expect("giants are legal")
    }

    /// The second at which its route with so many turns meets a wall.
    pub fn answer(self, turns: usize) -> u64 {
        let game = self.without_apples(turns);
        let last_turn = game.last_turn_second();
        last_turn + game.route(last_turn + 1, u64::MAX).count() as u64 + 1
    }

    fn without_apples(self, turns: usize) -> Game {
        let legs: Box<dyn Iterator<Item = Leg>> = match self {
            Self::Laps => Box::new(laps()),
            Self::SquareWave => Box::new(square_wave()),
            Self::Serpentine => Box::new(serpentine(4_000)),
            Self::NarrowSerpentine => Box::new(serpentine(1_500)),
        };
        let turns = turns_along(legs.take(turns + 1)).expect("legs meet at right angles");
        Game::new(SIZE, Vec::new(), turns).expect("giants are legal")
    }
}

fn inner_cell(number: u64) -> Cell {
    let side = SIDE - 1;
    Cell::new((2 + number / side % side) as u16, (2 + number % side) as u16)
}

fn laps() -> impl Iterator<Item = Leg> {
    Heading::ALL.into_iter().cycle().map(|heading| Leg::new(heading, SIDE))
}

/// Bands two rows high, to the right and back again.
fn square_wave() -> impl Iterator<Item = Leg> {
    let band = |along: Heading| {
        let wave = [along, Down, along, Up].map(|heading| Leg::new(heading, 1));
        repeat_n(wave, WAVES).flatten().chain([Leg::new(along, 1), Leg::new(Down, 3)])
    };
    [Right, Left].into_iter().cycle().flat_map(band)
}

/// To and fro down the board, then back up the left wall to begin again.
fn serpentine(width: u64) -> impl Iterator<Item = Leg> {
    let down = Leg::new(Down, 1);
    let two_rows = [down, Leg::new(Left, width), down, Leg::new(Right, width)];
    let home = [down, Leg::new(Left, width + 1), Leg::new(Up, 2 * ROW_PAIRS as u64 + 1)];
    once(Leg::new(Right, width + 1))
        .chain(repeat_n(two_rows, ROW_PAIRS).flatten())
        .chain(home)
        .cycle()
}
