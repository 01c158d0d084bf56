//! The board at a chosen second.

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

        self.apples_by_line.fill(game);
        game.runs_until(second).for_each(|run| self.apples_by_line.take(run, |_| {}));
        let mut apples = game.apples().to_vec();
        apples.retain(|&apple| self.apples_by_line.contains(apple));
        self.apples_by_line.clear(game);

        let eaten = game.apples().len() - apples.len();
        let mut body = Vec::from_iter(game.route(second - eaten as u64, second));
        body.reverse();
        State { second, body, heading: game.heading_at(second), apples, outcome }
    }
}
