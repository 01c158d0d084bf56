//! A moment of a game, as text or as SVG, and a sentence on it.

mod story;
mod svg;
mod table;
mod text;
mod window;

use snake_core::{Cell, Engine, Game, State};

pub use self::window::Room;
use self::window::Window;

/// A game at one second.
pub struct Scene<'game> {
    game: &'game Game,
    state: State,
}

impl<'game> Scene<'game> {
    /// A second past the end gives the crash.
    pub fn new(engine: &mut Engine, game: &'game Game, second: u64) -> Self {
        Self { game, state: engine.state_at(game, second) }
    }

    fn title(&self, window: &Window) -> String {
        let second = self.state.outcome.map_or(self.state.second, |crash| crash.second);
        format!("Second {second}, {}", window.caption(self.game.size()))
    }

    fn head(&self) -> Cell {
        self.state.body[0]
    }

    fn crash_cell(&self) -> Option<Cell> {
        self.state.outcome.map(|crash| crash.cell)
    }
}
