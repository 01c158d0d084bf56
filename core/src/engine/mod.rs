//! The engine: it jumps whole straight runs instead of moving a cell a second.
//!
//! The simple algorithm keeps the snake in a queue and, each second, adds a head, looks for a wall
//! or the body, and drops the tail unless there is an apple. Four steps lead from there to here.
//!
//! 1. **The route does not depend on the apples.** The turns alone say where the head goes, until
//!    it meets a wall. So the route is laid out first, as straight runs, a batch at a time, into a
//!    ring buffer (`ring`).
//! 2. **Bitsets match apples with runs** (`apples`). That gives the length at any point of the route.
//! 3. **The tail is a time.** A cell entered at second `s` is body at second `t` exactly when its
//!    age, `t - s`, is at most the length before that move. Nothing is ever trimmed. Thirty-two runs
//!    at once are compared with ever older ones, until those are too old to be body (`bites`).
//! 4. **A long body is indexed.** Runs far behind the head go into bitsets that tell in a few
//!    look-ups whether any of them is crossed (`far_body`). This keeps the largest games linear.
//!
//! A batch has a fixed cost, and many contest games are over before it would pay. Two short paths
//! take those: `few_runs` for a route that soon meets a wall, and `stamps`, which moves a second at a
//! time without branches, for a snake that is likely to bite soon. `short_games` makes that guess.

mod apples;
mod bit_grid;
mod bites;
mod crossing_index;
mod far_body;
mod few_runs;
mod layout;
mod ring;
mod short_games;
mod stamps;
mod state;
mod tuning;

use fearless_simd::{Simd, dispatch};

use self::apples::{Apples, ApplesByLine, RunsByLine};
use self::bites::{Bite, BiteSearch};
use self::far_body::FarBody;
use self::few_runs::Opening;
use self::ring::Ring;
use self::stamps::Stamps;
pub use self::state::State;
pub use self::tuning::{Stamping, Tuning};
use crate::game::route::Route;
use crate::{Cell, Game, Turn, Vectors};

/// The run just before shares a corner, and the one before that is parallel.
const NEAREST_THREAT: usize = 3;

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

impl Outcome {
    #[inline(always)]
    fn at_wall(route: &Route<'_>, length: u32) -> Self {
        let cell = route.wall().expect("the route has ended");
        Self { second: route.second() + 1, cause: Cause::Wall, cell, length }
    }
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
    vectors: Vectors,
    tuning: Tuning,
    runs_by_line: RunsByLine,
    apples_by_line: ApplesByLine,
    ring: Ring,
    far_body: FarBody,
    stamps: Stamps,
}

impl Default for Engine {
    fn default() -> Self {
        Self::new()
    }
}

impl Engine {
    /// An engine that uses the widest vectors of this processor. It allocates on first use.
    pub fn new() -> Self {
        Self::with_vectors(Vectors::widest())
    }

    /// An engine that uses these vectors.
    pub fn with_vectors(vectors: Vectors) -> Self {
        Self {
            vectors,
            tuning: Tuning::USUAL,
            runs_by_line: RunsByLine::default(),
            apples_by_line: ApplesByLine::default(),
            ring: Ring::default(),
            far_body: FarBody::default(),
            stamps: Stamps::new(Tuning::USUAL.first_clock),
        }
    }

    /// An engine with other switches and thresholds, so that each path can be tested and timed by itself.
    #[cfg(feature = "internals")]
    pub fn with_tuning(vectors: Vectors, tuning: Tuning) -> Self {
        assert!(tuning.is_sound(), "{tuning:?}");
        Self { tuning, stamps: Stamps::new(tuning.first_clock), ..Self::with_vectors(vectors) }
    }

    /// Plays a game to its end.
    #[inline]
    pub fn solve(&mut self, game: &Game) -> Outcome {
        self.solve_with_turns(game, game.turns())
    }

    // Not in the tests, whose build it would slow: each caller gets a copy for each vector width.
    #[cfg_attr(not(debug_assertions), inline)]
    fn solve_with_turns(&mut self, game: &Game, turns: &[Turn]) -> Outcome {
        let is_cramped = match self.tuning.stamping {
            Stamping::Never => false,
            Stamping::IfShort => {
                short_games::is_cramped(game, turns) && game.size() <= stamps::LARGEST_BOARD
            }
            Stamping::Always => true,
        };
        if is_cramped {
            return self.solve_by_stamps(game, turns);
        }
        if !self.tuning.few_runs {
            return self.solve_in_batches(game, turns);
        }
        dispatch!(self.vectors.level, simd => match few_runs::look(simd, game, turns) {
            Opening::Ends(outcome) => outcome,
            Opening::HasLoop => self.solve_by_stamps(game, turns),
            Opening::GoesOn => self.solve_in_batches(game, turns),
        })
    }

    /// Starts again in batches if the game turns out to be long.
    #[inline(never)]
    fn solve_by_stamps(&mut self, game: &Game, turns: &[Turn]) -> Outcome {
        let stamping = self.tuning.stamping;
        let is_worth_it = |length: u32| match stamping {
            Stamping::Never => false,
            Stamping::IfShort => short_games::is_promising(game, turns, length),
            Stamping::Always => true,
        };
        let horizon =
            if stamping == Stamping::Always { stamps::LONGEST } else { short_games::HORIZON };
        let longest = game.apples().len() as u32 + 1;
        if game.size() <= stamps::LARGEST_BOARD
            && is_worth_it(longest)
            && let Some(outcome) = self.stamps.play(game, turns, horizon, is_worth_it)
        {
            return outcome;
        }
        self.solve_in_batches(game, turns)
    }

    #[inline(never)]
    fn solve_in_batches(&mut self, game: &Game, turns: &[Turn]) -> Outcome {
        dispatch!(self.vectors.level, simd => self.play(simd, game, turns))
    }

    #[inline(always)]
    fn play<S: Simd>(&mut self, simd: S, game: &Game, turns: &[Turn]) -> Outcome {
        let Self { tuning, runs_by_line, apples_by_line, ring, far_body, .. } = self;
        let mut route = Route::new(game.size(), turns);
        ring.restart(game.apples().len(), tuning);
        far_body.restart(game.size(), tuning);
        let mut batch = ring.lay_out(simd, &mut route);

        let is_one_batch = route.wall().is_some();
        let mut apples = if game.size() <= tuning.small_board
            && (is_one_batch || game.apples().len() <= tuning.few_apples)
        {
            runs_by_line.fill(game);
            Apples::RunsByLine(runs_by_line)
        } else {
            apples_by_line.fill(game);
            Apples::ByLine(apples_by_line)
        };

        let mut start = 0;
        let mut length = 1;
        let outcome = loop {
            let longest = length + apples.eat(simd, ring, batch.clone());
            far_body.update(ring, batch.clone(), length);
            let mut search = BiteSearch { ring, apples: &mut apples, batch, length, longest };
            if let Some(Bite { elapsed, cell, length }) = search.first_bite(simd, far_body) {
                break Outcome {
                    second: start + u64::from(elapsed),
                    cause: Cause::Body,
                    cell,
                    length,
                };
            }
            if route.wall().is_some() {
                break Outcome::at_wall(&route, longest);
            }
            start = route.second();
            length = longest;
            batch = ring.lay_out(simd, &mut route);
        };

        if let Apples::ByLine(apples) = apples {
            apples.clear(game);
        }
        far_body.clear(ring);
        outcome
    }
}
