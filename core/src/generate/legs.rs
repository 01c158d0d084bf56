//! A route given as straight legs, and the turns that make it.

use crate::{Heading, Turn};

/// A straight part of a route.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Leg {
    /// Where it goes.
    pub heading: Heading,
    /// How far. A leg of no moves is left out.
    pub moves: u64,
}

impl Leg {
    /// So many moves in a direction.
    pub const fn new(heading: Heading, moves: u64) -> Self {
        Self { heading, moves }
    }
}

/// The turns of a route that takes these legs. `None` unless it starts to the right and never doubles
/// back. After the last turn the snake goes straight on, so the last leg's length does not matter.
///
/// ```
/// use snake_core::Heading::{Down, Right};
/// use snake_core::generate::{Leg, turns_along};
///
/// let turns = turns_along([Leg::new(Right, 2), Leg::new(Right, 1), Leg::new(Down, 1)]);
/// assert_eq!(turns, Some(vec![snake_core::Turn::new(3, snake_core::Side::Right)]));
/// ```
pub fn turns_along(legs: impl IntoIterator<Item = Leg>) -> Option<Vec<Turn>> {
    let mut turns = Vec::new();
    let mut heading = Heading::Right;
    let mut second = 0;
    for leg in legs.into_iter().filter(|leg| leg.moves > 0) {
        if leg.heading != heading {
            turns.push(Turn::new(second, heading.side_to(leg.heading).filter(|_| second > 0)?));
            heading = leg.heading;
        }
        second += leg.moves;
    }
    Some(turns)
}
