//! A grid of ordinary contest games: every mix of a few boards, run lengths, counts and apple layouts.

use std::collections::HashSet;
use std::fmt;

use fastrand::Rng;
use serde::{Deserialize, Serialize};
use snake_core::{Cell, Game, Heading, Side, Turn};

/// The values along each side of the grid.
pub const SIZES: [u16; 4] = [5, 10, 30, 100];
/// A run of 99 is as long as any board allows.
pub const LONGEST_RUNS: [u16; 3] = [2, 6, 99];
/// Values of L.
pub const TURNS: [usize; 3] = [4, 20, 100];
/// Values of K.
pub const APPLES: [usize; 3] = [3, 20, 90];

/// Games whose route is a random walk that keeps to the board until its turns run out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameKind {
    /// N.
    pub size: u16,
    /// The most moves between two turns.
    pub longest_run: u16,
    /// L.
    pub turns: usize,
    /// K.
    pub apples: usize,
    /// Whether the apples lie on the route's first cells, as far as it has enough, or anywhere.
    pub is_fed: bool,
}

impl GameKind {
    /// Every kind whose apples fit the board, and whose runs differ from another kind's.
    pub fn all() -> Vec<Self> {
        let mut kinds = Vec::new();
        for size in SIZES {
            for longest_run in LONGEST_RUNS.into_iter().filter(|&run| run < size || run == 99) {
                for turns in TURNS {
                    for apples in
                        APPLES.into_iter().filter(|&count| count < usize::from(size).pow(2))
                    {
                        kinds.extend([true, false].map(|is_fed| Self {
                            size,
                            longest_run,
                            turns,
                            apples,
                            is_fed,
                        }));
                    }
                }
            }
        }
        kinds
    }

    /// So many games, the same on every call.
    pub fn games(self, count: usize) -> Vec<Game> {
        let mut rng = Rng::with_seed(3190);
        (0..count).map(|_| self.game(&mut rng)).collect()
    }

    fn game(self, rng: &mut Rng) -> Game {
        let turns = self.walk(rng);
        let bare = Game::new(self.size, Vec::new(), turns.clone()).expect("the turns are in order");
        let route = bare.route(1, if self.is_fed { u64::MAX } else { 0 });
        let anywhere =
            std::iter::repeat_with(|| Cell::new(rng.u16(1..=self.size), rng.u16(1..=self.size)));
        let mut taken = HashSet::from([Cell::START]);
        let mut apples = Vec::from_iter(
            route.chain(anywhere).filter(|&cell| taken.insert(cell)).take(self.apples),
        );
        rng.shuffle(&mut apples);
        Game::new(self.size, apples, turns).expect("the apples are on the board")
    }

    fn walk(self, rng: &mut Rng) -> Vec<Turn> {
        let room = |cell: Cell, heading: Heading| match heading {
            Heading::Right => self.size - cell.column(),
            Heading::Down => self.size - cell.row(),
            Heading::Left => cell.column() - 1,
            Heading::Up => cell.row() - 1,
        };
        let mut turns = Vec::new();
        let mut head = Cell::START;
        let mut heading = Heading::Right;
        let mut second = 0;
        while turns.len() < self.turns {
            for _ in 0..rng.u16(1..=room(head, heading).min(self.longest_run)) {
                head = head.neighbour(heading);
                second += 1;
            }
            let side = if rng.bool() { Side::Left } else { Side::Right };
            let side = if room(head, heading.turned(side)) > 0 { side } else { side.opposite() };
            heading = heading.turned(side);
            turns.push(Turn::new(second, side));
        }
        turns
    }
}

impl fmt::Display for GameKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { size, longest_run, turns, apples, is_fed } = *self;
        let place = if is_fed { "on the route" } else { "anywhere" };
        let longest_run = longest_run.min(size - 1);
        write!(f, "N = {size}, runs up to {longest_run}, L = {turns}, K = {apples} {place}")
    }
}
