//! A game's route a second at a time, with what happens on it.

use foldhash::{HashMap, HashSet};

use super::{Cell, Game, Heading, Side};

/// One second of a route.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Move {
    /// Which second, from 1.
    pub second: u64,
    /// The cell that the head enters.
    pub cell: Cell,
    /// The direction of the move.
    pub heading: Heading,
    /// The snake's length before it.
    pub length: u64,
    /// How many seconds ago the head was last on this cell, if it ever was.
    pub age: Option<u64>,
    /// Whether the cell has, or had, an apple.
    pub is_apple_cell: bool,
    /// The turn that follows the move.
    pub turn: Option<Side>,
}

impl Move {
    /// Where the head points after the move and its turn.
    pub fn next_heading(&self) -> Heading {
        self.turn.map_or(self.heading, |side| self.heading.turned(side))
    }

    /// Whether the cell still has its apple.
    pub fn eats(&self) -> bool {
        self.is_apple_cell && self.age.is_none()
    }

    /// Whether the cell is the one that the tail left in the second before.
    pub fn follows_tail(&self) -> bool {
        self.age == Some(self.length + 1)
    }
}

impl Game {
    /// The moves of [`route`](Self::route) up to second `last`. Like it, they go on after a bite and
    /// stop before the wall. It keeps every cell that it has passed, so it suits only short games.
    ///
    /// ```
    /// let game: snake_core::Game = "3  1  1 3  1  2 D".parse()?;
    /// let meal = game.moves(99).find(|step| step.eats()).unwrap();
    /// assert_eq!((meal.second, meal.turn), (2, Some(snake_core::Side::Right)));
    /// # Ok::<(), snake_core::ReadError>(())
    /// ```
    pub fn moves(&self, last: u64) -> impl Iterator<Item = Move> {
        let apples = HashSet::from_iter(self.apples.iter().copied());
        let mut entered = HashMap::from_iter([(Cell::START, 0)]);
        let mut turns = self.turns.iter().peekable();
        let mut heading = Heading::Right;
        let mut length = 1;
        self.route(1, last).zip(1..).map(move |(cell, second)| {
            let age = entered.insert(cell, second).map(|before| second - before);
            let turn = turns.next_if(|turn| turn.second() == second).map(|turn| turn.side());
            let step = Move {
                second,
                cell,
                heading,
                length,
                age,
                is_apple_cell: apples.contains(&cell),
                turn,
            };
            length += u64::from(step.eats());
            heading = step.next_heading();
            step
        })
    }
}
