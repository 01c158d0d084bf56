//! Running other people's programs within limits, and leaving none of their processes behind.

mod confinement;
mod runner;
mod snapshot;
mod supervisor;
#[cfg_attr(unix, path = "system/unix.rs")]
#[cfg_attr(windows, path = "system/windows.rs")]
pub mod system;

use std::time::Duration;

pub use self::runner::{execute, text_of};
pub use self::supervisor::Supervisor;

/// Bytes of standard output that a run may write.
pub const OUTPUT_LIMIT: u64 = 1 << 20;
/// Bytes kept of each end of an output. On Linux a child's peak memory starts at the judge's own,
/// so the judge must stay small whatever a solution prints.
const KEPT: u64 = 16 << 10;

#[derive(Clone, Copy)]
pub struct Allowance {
    /// CPU time, of the program and its children together.
    pub time: Duration,
    /// Resident memory in bytes.
    pub memory: u64,
}

impl Allowance {
    pub const fn new(seconds: u64, megabytes: u64) -> Self {
        Self { time: Duration::from_secs(seconds), memory: megabytes << 20 }
    }
}

#[derive(Clone, Copy, Default)]
pub struct Usage {
    pub cpu: Duration,
    /// Time spent neither running nor waiting for a processor.
    pub idle: Duration,
    pub memory: u64,
}

impl Usage {
    pub fn max(self, other: Self) -> Self {
        Self {
            cpu: self.cpu.max(other.cpu),
            idle: self.idle.max(other.idle),
            memory: self.memory.max(other.memory),
        }
    }

    pub fn megabytes(self) -> f64 {
        (self.memory as f64 / f64::from(1 << 20) * 10.0).round() / 10.0
    }
}

/// How a program stopped.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ending {
    Success,
    /// With its exit status or its signal, in words.
    Failure(String),
    Overrun(Overrun),
}

/// The limit that a program broke.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Overrun {
    Cpu(Duration),
    /// It slept, or waited for something, instead of ending.
    Waiting,
    Memory(u64),
    Output,
}

/// What a program did. Its texts are trimmed, and only the two ends of a long one are kept.
#[derive(Clone)]
pub struct Execution {
    pub ending: Ending,
    pub usage: Usage,
    pub output: String,
    pub errors: String,
}
