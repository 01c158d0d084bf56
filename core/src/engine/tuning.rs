//! Which game takes which path through the engine. Every path gives the same outcome.

use super::apples::RunsByLine;
use super::ring::BATCH;
use super::short_games;
use super::stamps::{self, LONGEST};

/// Which games are played a second at a time, on a board that has room for them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(not(feature = "internals"), allow(dead_code, reason = "only tests need some"))]
pub enum Stamping {
    /// None.
    Never,
    /// Those that are likely to be short.
    IfShort,
    /// All, for as long as the stamps can play.
    Always,
}

/// The engine's switches and thresholds. Only its tests and benchmarks change them, so this is no
/// stable API.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tuning {
    /// Whether the first few runs are looked at by themselves.
    pub few_runs: bool,
    /// Which games are played a second at a time.
    pub stamping: Stamping,
    /// Where the clock of those games starts, and starts again when it runs out.
    pub first_clock: i32,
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

#[cfg_attr(not(feature = "internals"), allow(dead_code, reason = "only tests need some"))]
impl Tuning {
    /// The quickest thresholds found.
    pub const USUAL: Self = Self {
        few_runs: true,
        stamping: Stamping::IfShort,
        first_clock: 0,
        small_board: RunsByLine::LARGEST_BOARD,
        few_apples: 256,
        vector_layout: true,
        batch: BATCH,
        near: 64,
        long_body: 1_024,
    };

    /// The largest board that is played a second at a time.
    pub const STAMPED_BOARD: u16 = stamps::LARGEST_BOARD;
    /// The seconds at which that is given up: after the trial, as a rule, and at the latest.
    pub const STAMPED_SECONDS: [usize; 3] = [stamps::TRIAL, short_games::HORIZON, LONGEST];

    /// Whether the thresholds keep to what the engine's parts rely on.
    pub(super) const fn is_sound(&self) -> bool {
        self.small_board <= RunsByLine::LARGEST_BOARD
            // The clock has room for a whole game.
            && self.first_clock >= 0 && self.first_clock < i32::MAX - LONGEST as i32
            // A batch starts with a horizontal run, and never straddles the ring's end.
            && self.batch >= 2 && self.batch.is_power_of_two() && self.batch <= BATCH
            // The run just before a batch touches it without a bite, and the ring keeps the near runs.
            && self.near >= 2 && self.near <= BATCH / 2
    }
}

const _: () = assert!(Tuning::USUAL.is_sound());
