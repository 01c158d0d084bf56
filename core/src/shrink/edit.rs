//! Changes to a game that keep as much of its play as they can.

use std::ops::Range;

use foldhash::{HashMap, HashSet};

use crate::{Cell, Game, Turn};

/// Apples reached later than this stay where they are, which bounds the cost of an edit.
const HORIZON: u64 = 200_000;

pub enum Edit {
    DropApples(Range<usize>),
    DropUneaten,
    /// The other turns keep their seconds.
    DropTurns(Range<usize>),
    /// Takes out the moves after `seconds.start` up to `seconds.end`, with their turns. What comes
    /// later comes sooner, with left and right swapped if `mirror` is set.
    Cut {
        seconds: Range<u64>,
        mirror: bool,
        meals: Meals,
    },
    /// Takes `moves` moves out after each of two seconds.
    Narrow {
        starts: [u64; 2],
        moves: u64,
        meals: Meals,
    },
    /// Apples that it leaves outside are dropped or, if it moves them, keep their distance from the far walls.
    Resize {
        size: u16,
        moves_apples: bool,
    },
}

/// Where the apples on the route go when it changes.
#[derive(Clone, Copy)]
pub enum Meals {
    /// Each goes with its move.
    Follow,
    /// All that were eaten, less this many, go to the first cells of the new route.
    First(usize),
}

/// A game, and what the edits need to know of its play.
pub struct PlayedGame {
    pub game: Game,
    /// The second of the crash. A bite after the horizon is overlooked.
    pub end: u64,
    /// When the route first reaches each apple that lies on it, even after a bite.
    reached: HashMap<Cell, u64>,
}

impl PlayedGame {
    pub fn new(game: Game) -> Self {
        // Without the engine, which may be the very thing that fails on this game.
        let mut reached = HashMap::default();
        let mut bite = None;
        for step in game.moves(HORIZON) {
            reached.extend(step.eats().then_some((step.cell, step.second)));
            bite = bite.or(step.age.filter(|&age| age <= step.length).map(|_| step.second));
        }
        let last_run = || game.runs_until(u64::MAX).last().expect("a route has a run");
        let end = bite.unwrap_or_else(|| last_run().start + u64::from(last_run().steps()) + 1);
        Self { game, end, reached }
    }

    fn is_eaten(&self, apple: &Cell) -> bool {
        self.reached.get(apple).is_some_and(|&second| second < self.end)
    }

    /// The edited game, if it is a valid one.
    pub fn apply(&self, edit: &Edit) -> Option<Game> {
        let Game { mut size, mut apples, mut turns } = self.game.clone();
        match *edit {
            Edit::DropApples(ref range) => _ = apples.drain(range.clone()),
            Edit::DropUneaten => apples.retain(|apple| self.is_eaten(apple)),
            Edit::DropTurns(ref range) => _ = turns.drain(range.clone()),
            Edit::Resize { size: smaller, moves_apples } => {
                let less = if moves_apples { size - smaller } else { 0 };
                let moved =
                    |place: u16| if place > smaller { place.saturating_sub(less) } else { place };
                apples.iter_mut().for_each(|apple| {
                    *apple = Cell::new(moved(apple.row()), moved(apple.column()))
                });
                size = smaller;
                apples.retain(|apple| apple.is_on_board(size));
            }
            Edit::Cut { ref seconds, mirror, meals } => {
                return self.without_moves(std::slice::from_ref(seconds), mirror, meals);
            }
            Edit::Narrow { starts, moves, meals } => {
                return self.without_moves(&starts.map(|start| start..start + moves), false, meals);
            }
        }
        Game::new(size, apples, turns).ok()
    }

    fn without_moves(&self, cuts: &[Range<u64>], mirror: bool, meals: Meals) -> Option<Game> {
        let retime = |second: u64| {
            let mut before = cuts.iter().filter(|cut| cut.start < second);
            before.try_fold(second, |new, cut| {
                (cut.end < second).then(|| new - (cut.end - cut.start))
            })
        };
        let move_turn = |turn: &Turn| {
            let side = if mirror { turn.side().opposite() } else { turn.side() };
            Some(Turn::new(retime(turn.second())?, side))
        };
        let turns = self.game.turns().iter().filter_map(move_turn).collect();
        let bare = Game::new(self.game.size(), Vec::new(), turns).ok()?;
        let route = Vec::from_iter(bare.route(0, HORIZON));

        let old = self.game.apples().iter();
        let mut apples: Vec<Cell> = match meals {
            Meals::Follow => old
                .filter_map(|apple| match self.reached.get(apple) {
                    Some(&second) => route.get(retime(second)? as usize).copied(),
                    None => Some(*apple),
                })
                .collect(),
            Meals::First(_) => route,
        };
        let mut seen = HashSet::from_iter([Cell::START]);
        apples.retain(|&apple| seen.insert(apple));
        if let Meals::First(fewer) = meals {
            let eaten = self.game.apples().iter().filter(|apple| self.is_eaten(apple)).count();
            apples.truncate(eaten.saturating_sub(fewer));
        }
        Game::new(bare.size, apples, bare.turns).ok()
    }
}
