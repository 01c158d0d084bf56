//! The games that a solution is judged on, in order: the user's own, the fixed suite, then steered games.

use snake_core::Game;
use snake_core::generate::{Shape, seeded};

pub struct Games {
    fixed: Vec<Game>,
    pub own: u64,
    pub seed: u64,
}

impl Games {
    pub fn new(mut own: Vec<Game>, seed: u64) -> Self {
        let count = own.len() as u64;
        own.extend(crate::suite::games());
        Self { fixed: own, own: count, seed }
    }

    /// How many games do not depend on the seed.
    pub fn fixed_count(&self) -> u64 {
        self.fixed.len() as u64
    }

    /// The built-in games.
    pub fn suite(&self) -> &[Game] {
        &self.fixed[self.own as usize..]
    }

    pub fn get(&self, index: u64) -> Game {
        match index.checked_sub(self.fixed.len() as u64) {
            Some(index) => seeded(Shape::Steered, self.seed, index),
            None => self.fixed[index as usize].clone(),
        }
    }
}
