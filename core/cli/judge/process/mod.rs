//! Running other people's programs within limits, and leaving none of their processes behind.

mod runner;
mod snapshot;
mod supervisor;
#[cfg_attr(unix, path = "system/unix.rs")]
#[cfg_attr(windows, path = "system/windows.rs")]
pub mod system;

use std::process::ExitStatus;
use std::time::Duration;

pub use self::runner::run;
pub use self::supervisor::Supervisor;

/// Bytes of standard output that a run may write.
pub const OUTPUT_LIMIT: u64 = 1 << 20;
/// Bytes kept of each end of the error output.
const ERRORS_KEPT: u64 = 32 << 10;

#[derive(Clone, Copy)]
pub struct Limits {
    /// CPU time, of the program and its children together.
    pub time: Duration,
    /// Resident memory in bytes.
    pub memory: u64,
}

impl Limits {
    pub const fn new(seconds: u64, megabytes: u64) -> Self {
        Self { time: Duration::from_secs(seconds), memory: megabytes << 20 }
    }
}

#[derive(Clone, Copy, Default)]
pub struct Usage {
    pub cpu: Duration,
    pub memory: u64,
}

impl Usage {
    pub fn max(self, other: Self) -> Self {
        Self { cpu: self.cpu.max(other.cpu), memory: self.memory.max(other.memory) }
    }

    pub fn megabytes(self) -> f64 {
        (self.memory as f64 / f64::from(1 << 20) * 10.0).round() / 10.0
    }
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
#[derive(Clone)]
pub struct Run {
    pub status: ExitStatus,
    pub overrun: Option<Overrun>,
    pub usage: Usage,
    pub output: String,
    /// The start and the end of its error output.
    pub errors: String,
}
