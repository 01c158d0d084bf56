//! Games at the engine's limits, each with an answer known from its construction.

use snake_core::{Cell, Game, Heading, Turn};

const SIZE: u16 = 10_000;
const SIDE: u64 = SIZE as u64 - 1;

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
    /// Each shape, with its name.
    pub const ALL: [(Self, &str); 4] = [
        (Self::Laps, "laps"),
        (Self::SquareWave, "square-wave"),
        (Self::Serpentine, "serpentine"),
        (Self::NarrowSerpentine, "narrow-serpentine"),
    ];

    /// The game with so many turns and apples, and the second at which its route meets a wall.
    pub fn game(self, turns: usize, apples: usize) -> (Game, u64) {
        let route = |turns: usize| match self {
            Self::Laps => follow(laps(), turns),
            Self::SquareWave => follow(square_wave(), turns),
            Self::Serpentine => follow(serpentine(4_000), turns),
            Self::NarrowSerpentine => follow(serpentine(1_500), turns),
        };
        let apples = match self {
            // The multiplier shares no factor with the inner area, so the cells are distinct.
            Self::Laps => (0..apples as u64).map(|n| inner_cell(n * 61_803_399)).collect(),
            _ => route(apples).0.route(1, apples as u64).collect(),
        };
        let (game, answer) = route(turns);
        (Game::new(SIZE, apples, game.turns().to_vec()).expect("giants are legal"), answer)
    }
}

fn inner_cell(number: u64) -> Cell {
    let side = SIDE - 1;
    Cell::new((2 + number / side % side) as u16, (2 + number % side) as u16)
}

type Leg = (Heading, u64);

fn laps() -> impl Iterator<Item = Leg> {
    Heading::ALL.into_iter().cycle().map(|heading| (heading, SIDE))
}

/// Bands two rows high, to the right and back again.
fn square_wave() -> impl Iterator<Item = Leg> {
    let band = |along: Heading| {
        let wave = [along, Heading::Down, along, Heading::Up].map(|heading| (heading, 1));
        wave.into_iter().cycle().take(4 * 4_000).chain([(along, 1), (Heading::Down, 3)])
    };
    [Heading::Right, Heading::Left].into_iter().cycle().flat_map(band)
}

/// To and fro down the board, then back up the left wall to begin again.
fn serpentine(width: u64) -> impl Iterator<Item = Leg> {
    let rows =
        [(Heading::Down, 1), (Heading::Left, width), (Heading::Down, 1), (Heading::Right, width)];
    let descent = rows.into_iter().cycle().take(4 * 4_990);
    let home = [(Heading::Down, 1), (Heading::Left, width + 1), (Heading::Up, 2 * 4_990 + 1)];
    std::iter::once((Heading::Right, width + 1)).chain(descent).chain(home).cycle()
}

/// A game without apples that takes the first `turns` legs, then one more out through the wall.
fn follow(legs: impl Iterator<Item = Leg>, turns: usize) -> (Game, u64) {
    let legs = Vec::from_iter(legs.take(turns + 1));
    let mut second = 0;
    let turn = |pair: &[Leg]| {
        second += pair[0].1;
        Turn::new(second, pair[0].0.side_to(pair[1].0).expect("legs meet at right angles"))
    };
    let game =
        Game::new(SIZE, Vec::new(), legs.windows(2).map(turn).collect()).expect("giants are legal");
    let last_straight = game.route(second + 1, u64::MAX).count() as u64;
    (game, second + last_straight + 1)
}
