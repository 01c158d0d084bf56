//! Which game takes which path through the engine. Every path gives the same outcome.

use super::apples::{FEW_RUNS, RunsByLine};
use super::ring::BATCH;

/// The engine's thresholds. Only its tests and benchmarks change them, so this is no stable API.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Paths {
    /// Whether a game of at most three runs takes the short path.
    pub three_runs: bool,
    /// The most runs in a route whose apples are tested directly.
    pub few_runs: usize,
    /// The largest board on which the runs go into bitsets, not the apples.
    pub small_board: u16,
    /// That costs a look-up for each apple in each batch, so with more apples than this it serves
    /// only a route of one batch.
    pub few_apples: usize,
    /// Whether runs are laid out a vector at a time where they can be.
    pub vector_layout: bool,
    /// Runs laid out at a time.
    pub batch: usize,
    /// Runs before a batch that are never indexed.
    pub near: usize,
    /// A body is indexed once it has more runs than this behind the near ones.
    pub long_body: usize,
}

impl Paths {
    /// The quickest thresholds found.
    pub const USUAL: Self = Self {
        three_runs: true,
        few_runs: FEW_RUNS,
        small_board: RunsByLine::LARGEST_BOARD,
        few_apples: 256,
        vector_layout: true,
        batch: BATCH,
        near: 64,
        long_body: 1_024,
    };

    /// Whether the thresholds keep to what the engine's parts rely on.
    pub(super) const fn is_sound(&self) -> bool {
        self.few_runs <= FEW_RUNS && self.small_board <= RunsByLine::LARGEST_BOARD
            // A batch starts with a horizontal run, and never straddles the ring's end.
            && self.batch >= 2 && self.batch.is_power_of_two() && self.batch <= BATCH
            // The run just before a batch touches it without a bite, and the ring keeps the near runs.
            && self.near >= 2 && self.near <= BATCH / 2
    }
}

const _: () = assert!(Paths::USUAL.is_sound());
