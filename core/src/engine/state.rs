//! The board at a chosen second.

use super::route::{Route, Run};
use super::{Engine, Outcome};
use crate::{Cell, Game, Heading};

/// The board after a second's move and turn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct State {
    /// The second shown. Once the game has ended, this is the second before the crash.
    pub second: u64,
    /// The snake's cells, head first.
    pub body: Vec<Cell>,
    /// Where the next move goes.
    pub heading: Heading,
    /// The apples that are left, in the game's order.
    pub apples: Vec<Cell>,
    /// The crash, if it came at or before the second asked for.
    pub outcome: Option<Outcome>,
}

impl Engine {
    /// The board at any second, from 0. The cost follows the turns before it and the apples.
    ///
    /// ```
    /// use snake_core::{Cell, Engine, Game, Heading};
    ///
    /// let game: Game = "5  1  1 3  1  3 D".parse()?;
    /// let state = Engine::new().state_at(&game, 4);
    /// assert_eq!(state.body, [Cell::new(2, 4), Cell::new(1, 4)]);
    /// assert_eq!((state.heading, state.outcome), (Heading::Down, None));
    /// # Ok::<(), snake_core::ReadError>(())
    /// ```
    pub fn state_at(&mut self, game: &Game, second: u64) -> State {
        let outcome = Some(self.solve_with_turns(game, game.turns_until(second)))
            .filter(|outcome| outcome.second <= second);
        let second = outcome.map_or(second, |outcome| outcome.second - 1);

        self.orchard.plant(game);
        runs_until(game, second).for_each(|run| self.orchard.pick(run, |_| {}));
        let mut apples = game.apples().to_vec();
        apples.retain(|&apple| self.orchard.contains(apple));
        self.orchard.clear(game);

        let eaten = game.apples().len() - apples.len();
        let mut body = game.route(second - eaten as u64, second);
        body.reverse();
        let turns = game.turns_until(second).iter();
        let heading = turns.fold(Heading::Right, |heading, turn| heading.turned(turn.side()));
        State { second, body, heading, apples, outcome }
    }
}

impl Game {
    /// The head's cell at each second from `first` to `last`, were there no body to run into. The
    /// list stops at the wall.
    ///
    /// ```
    /// use snake_core::{Cell, Game};
    ///
    /// let game: Game = "2  0  1  1 D".parse()?;
    /// assert_eq!(game.route(1, 99), [Cell::new(1, 2), Cell::new(2, 2)]);
    /// # Ok::<(), snake_core::ReadError>(())
    /// ```
    pub fn route(&self, first: u64, last: u64) -> Vec<Cell> {
        let mut cells = Vec::from_iter((first == 0).then_some(Cell::START));
        for run in runs_until(self, last) {
            let skipped = first.saturating_sub(run.start).clamp(1, u32::MAX.into()) as u32;
            cells.extend((skipped..run.steps() + 1).map(|steps| run.cut(steps).last_cell()));
        }
        cells
    }

    /// The latest second, up to `last`, at which [`route`](Self::route) is on a cell.
    ///
    /// ```
    /// use snake_core::{Cell, Game};
    ///
    /// let game: Game = "3  0  4  2 D  4 D  6 D  8 D".parse()?;
    /// assert_eq!([0, 8, 9].map(|last| game.last_visit(Cell::new(1, 2), last)), [None, Some(1), Some(9)]);
    /// # Ok::<(), snake_core::ReadError>(())
    /// ```
    pub fn last_visit(&self, cell: Cell, last: u64) -> Option<u64> {
        let visit = |run: Run| {
            let first = run.cell_at(run.from);
            let steps = u32::from(first.row().abs_diff(cell.row()))
                + u32::from(first.column().abs_diff(cell.column()));
            (run.cut(steps.min(run.steps())).last_cell() == cell)
                .then(|| run.start + u64::from(steps))
        };
        runs_until(self, last).filter_map(visit).last()
    }
}

/// The route as far as the head has come at `second`.
fn runs_until(game: &Game, second: u64) -> impl Iterator<Item = Run> {
    let runs = Route::new(game.size(), game.turns_until(second)).runs();
    runs.map(move |run| run.cut((second - run.start).min(run.steps().into()) as u32))
}
