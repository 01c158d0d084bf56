//! The engine: it jumps whole straight runs instead of moving a cell a second.
//!
//! The simple algorithm keeps the snake in a queue and, each second, adds a head, looks for a wall
//! or the body, and drops the tail unless there is an apple. Five steps lead from there to here.
//!
//! 1. **The route does not depend on the apples.** The turns alone say where the head goes, until
//!    it meets a wall. So the route is laid out first, as straight runs (`route`).
//! 2. **The tail is a time.** A cell entered at second `s` is body at second `t` exactly when
//!    `t - s` is at most the length before that move. Nothing is ever trimmed: the body is a ring
//!    buffer of time-stamped runs, compared sixteen at a time (`body`, `block`).
//! 3. **Apples are bits,** once by row and once by column, so one masked count finds those on a
//!    run (`orchard`).
//! 4. **Most runs cannot bite.** A bite closes a loop round the two runs before it, so the snake
//!    must be at least twice as long as those two together. A game that ends within three runs has
//!    no loop at all, and needs neither ring nor bitsets (`sprint`).
//! 5. **A long body is indexed.** Runs far behind the head go into bitsets that tell in a few
//!    look-ups whether any of them is crossed (`crossings`). This keeps the largest games linear.

mod bit_grid;
mod block;
mod body;
mod crossings;
mod orchard;
mod route;
mod sprint;
mod state;

use fearless_simd::{Level, Simd, dispatch};

use self::body::Body;
use self::orchard::Orchard;
use self::route::{Axis, Route, Run};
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
    body: Body,
}

impl Default for Engine {
    fn default() -> Self {
        Self::new()
    }
}

impl Engine {
    /// An engine that uses the widest vectors of this processor. It allocates on first use.
    pub fn new() -> Self {
        Self { level: Level::new(), orchard: Orchard::default(), body: Body::default() }
    }

    /// Plays a game to its end.
    pub fn solve(&mut self, game: &Game) -> Outcome {
        self.solve_with_turns(game, game.turns())
    }

    fn solve_with_turns(&mut self, game: &Game, turns: &[Turn]) -> Outcome {
        let route = Route::new(game.size(), turns);
        dispatch!(self.level, simd => match sprint::solve(simd, route.clone(), game.apples()) {
            Some(outcome) => outcome,
            None => simd.vectorize(
                #[inline(always)]
                || self.play_and_tidy(simd, game, route),
            ),
        })
    }

    #[inline(always)]
    fn play_and_tidy<S: Simd>(&mut self, simd: S, game: &Game, route: Route<'_>) -> Outcome {
        self.orchard.plant(game);
        self.body.prepare(game);
        let outcome = self.play(simd, route);
        self.orchard.clear(game);
        self.body.clear();
        outcome
    }

    #[inline(always)]
    fn play<S: Simd>(&mut self, simd: S, mut route: Route<'_>) -> Outcome {
        let mut snake = Snake { length: 1, recent_steps: [Snake::NO_RUN; 2] };
        loop {
            let runs = self.body.lay_out(&mut route, snake.length);
            let block = self.body.newest();
            for lane in 0..runs.div_ceil(2) {
                let across = block.run(Axis::Across, lane);
                if let Some(bite) = snake.follow(simd, across, &mut self.orchard, &self.body) {
                    return bite;
                }
                if 2 * lane + 1 == runs {
                    break;
                }
                let down = block.run(Axis::Down, lane);
                if let Some(bite) = snake.follow(simd, down, &mut self.orchard, &self.body) {
                    return bite;
                }
            }
            if route.has_ended() {
                return route.crash(snake.length);
            }
        }
    }
}

/// All that changes from run to run, besides the apples.
struct Snake {
    length: u32,
    /// How long the last two runs were.
    recent_steps: [u32; 2],
}

impl Snake {
    /// Stands for a run before the start: too long for any snake to loop round.
    const NO_RUN: u32 = 1 << 24;

    /// Moves along one run. Returns the bite that ends the game on it, if there is one.
    #[inline(always)]
    fn follow<S: Simd>(
        &mut self,
        simd: S,
        run: Run,
        orchard: &mut Orchard,
        body: &Body,
    ) -> Option<Outcome> {
        let meals = orchard.count(run);
        let [older, newer] = self.recent_steps;
        if 2 * (older + newer) <= self.length + meals {
            let length = self.length;
            let length_at = |steps: u32| length + orchard.count(run.cut(steps));
            if let Some(steps) = body.first_bite(simd, run, length + meals, length_at) {
                return Some(Outcome {
                    second: run.start + u64::from(steps),
                    cause: Cause::Body,
                    cell: run.cut(steps).last_cell(),
                    length: length_at(steps),
                });
            }
        }
        if meals != 0 {
            orchard.eat(run);
            self.length += meals;
        }
        self.recent_steps = [newer, run.steps()];
        None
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
