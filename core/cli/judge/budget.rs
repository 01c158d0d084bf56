//! How much running of a solution a report can still afford.

use std::time::Duration;

/// Games that are played side by side are charged as if on this many processors, whatever `--jobs` is.
pub const PROCESSORS: u32 = 2;

/// It is charged with what the solution uses, not by the clock, so a busy machine gets as many games.
pub struct Budget {
    left: Duration,
}

impl Budget {
    pub fn new(left: Duration) -> Self {
        Self { left }
    }

    pub fn left(&self) -> Duration {
        self.left
    }

    pub fn is_spent(&self) -> bool {
        self.left.is_zero()
    }

    pub fn spend(&mut self, cost: Duration) {
        self.left = self.left.saturating_sub(cost);
    }

    /// Gives a step at most this share of what is left, and takes back what it does not use.
    pub fn with_share<T>(&mut self, share: f64, step: impl FnOnce(&mut Self) -> T) -> T {
        let given = self.left.mul_f64(share);
        let mut part = Self::new(given);
        let result = step(&mut part);
        self.spend(given - part.left);
        result
    }
}
