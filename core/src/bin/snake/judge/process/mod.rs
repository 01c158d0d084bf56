//! Running other people's programs within limits, and leaving none of their processes behind.

mod census;
mod runner;
mod supervisor;

use std::process::ExitStatus;
use std::time::Duration;

pub use self::runner::Runner;
pub use self::supervisor::Supervisor;

/// Bytes of standard output that a run may write.
pub const OUTPUT_LIMIT: usize = 1 << 20;

#[derive(Clone, Copy)]
pub struct Limits {
    /// CPU time, of the program and its children together.
    pub time: Duration,
    /// Resident memory in bytes.
    pub memory: u64,
}

/// The limit that a run broke.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Overrun {
    Cpu,
    /// It slept, or waited for something, instead of ending.
    Waiting,
    Memory,
    Output,
}

/// What a program did. Bytes that are not text are replaced.
pub struct Run {
    pub status: ExitStatus,
    pub overrun: Option<Overrun>,
    pub output: String,
    /// The start and the end of its error output.
    pub errors: String,
}
