//! The engine: it jumps whole straight runs instead of moving a cell a second.
//!
//! The simple algorithm keeps the snake in a queue and, each second, adds a head, looks for a wall
//! or the body, and drops the tail unless there is an apple. Five steps lead from there to here.
//!
//! 1. **The route does not depend on the apples.** The turns alone say where the head goes, until
//!    it meets a wall. So the route is laid out first, as straight runs (`route`), a batch at a time,
//!    into a ring buffer (`ring`).
//! 2. **A run takes all its apples at once** (`apples`). Up to 128 of them are compared in vector
//!    registers; more are kept as bitsets by row and by column. Either way each meal gets its second,
//!    which gives the length at any time.
//! 3. **The tail is a time.** A cell entered at second `s` is body at second `t` exactly when its
//!    age, `t - s`, is at most the length before that move. Nothing is ever trimmed. Sixteen runs at
//!    once are compared with ever older ones, until those are too old to be body (`bites`).
//! 4. **A long body is indexed.** Runs far behind the head go into bitsets that tell in a few
//!    look-ups whether any of them is crossed (`far_body`). This keeps the largest games linear.
//! 5. **Three runs make no loop.** A game that ends so soon needs none of the above (`sprint`).

mod apples;
mod bit_grid;
mod bites;
mod crossings;
mod far_body;
mod ring;
mod route;
mod sprint;
mod state;

use fearless_simd::{Level, Simd, dispatch};

use self::apples::{Apples, Basket, Orchard};
use self::bites::Search;
use self::far_body::FarBody;
use self::ring::Ring;
use self::route::Route;
pub use self::state::State;
use crate::{Cell, Game, Turn};

/// What ended a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Cause {
    /// The head left the board.
    Wall,
    /// The head entered a cell of the snake.
    Body,
}

/// How a game ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Outcome {
    /// The second of the crash: the problem's answer.
    pub second: u64,
    /// What the head ran into.
    pub cause: Cause,
    /// The cell that it ran into. A wall's cell has 0 or N + 1 as its row or column.
    pub cell: Cell,
    /// The snake's length before the fatal move.
    pub length: u32,
}

/// Solves games, keeping its buffers from one to the next.
///
/// ```
/// use snake_core::{Cause, Cell, Engine, Game};
///
/// let game: Game = "2  3  1 2  2 2  2 1  3  1 D  2 D  3 D".parse()?;
/// let outcome = Engine::new().solve(&game);
/// assert_eq!((outcome.second, outcome.cause), (4, Cause::Body));
/// assert_eq!((outcome.cell, outcome.length), (Cell::START, 4));
/// # Ok::<(), snake_core::ReadError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Engine {
    level: Level,
    orchard: Orchard,
    ring: Ring,
    far_body: FarBody,
}

impl Default for Engine {
    fn default() -> Self {
        Self::new()
    }
}

impl Engine {
    /// An engine that uses the widest vectors of this processor. It allocates on first use.
    pub fn new() -> Self {
        Self {
            level: Level::new(),
            orchard: Orchard::default(),
            ring: Ring::default(),
            far_body: FarBody::default(),
        }
    }

    /// Plays a game to its end.
    #[inline]
    pub fn solve(&mut self, game: &Game) -> Outcome {
        self.solve_with_turns(game, game.turns())
    }

    #[inline]
    fn solve_with_turns(&mut self, game: &Game, turns: &[Turn]) -> Outcome {
        dispatch!(self.level, simd => match sprint::solve(simd, game, turns) {
            Some(outcome) => outcome,
            None => self.solve_in_batches(game, turns),
        })
    }

    #[inline(never)]
    fn solve_in_batches(&mut self, game: &Game, turns: &[Turn]) -> Outcome {
        let Self { level, orchard, ring, far_body } = self;
        let route = Route::new(game.size(), turns);
        ring.restart(game);
        let outcome = dispatch!(*level, simd => match Basket::new(simd, game) {
            Some(mut basket) => play(simd, route, &mut basket, ring, far_body),
            None => {
                orchard.plant(game);
                let outcome = play(simd, route, orchard, ring, far_body);
                orchard.clear(game);
                outcome
            }
        });
        far_body.clear(ring);
        outcome
    }
}

#[inline(always)]
fn play<S: Simd>(
    simd: S,
    mut route: Route<'_>,
    apples: &mut impl Apples<S>,
    ring: &mut Ring,
    far_body: &mut FarBody,
) -> Outcome {
    let mut length = 1;
    loop {
        let start = route.second();
        let batch = ring.lay_out(&mut route);
        let longest = length + apples.eat(simd, ring, batch.clone());
        far_body.update(ring, batch.clone(), length, route.size());
        if let Some(bite) =
            (Search { ring, apples, batch, start, length, longest }).first_bite(simd, far_body)
        {
            return bite;
        }
        if route.has_ended() {
            return route.crash(longest);
        }
        length = longest;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::generate::{Shape, seeded};

    /// The differential tests see only this processor's widest vectors.
    #[test]
    fn every_vector_width_gives_the_same_outcome() {
        let mut widest = Engine::new();
        for level in crate::vector_levels() {
            let mut engine = Engine { level, ..Engine::new() };
            for index in 0..2_000 {
                let game = seeded(Shape::Steered, 1, index);
                assert_eq!(engine.solve(&game), widest.solve(&game), "{level:?} on\n{game}");
            }
        }
    }
}
