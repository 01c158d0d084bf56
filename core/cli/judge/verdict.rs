//! From what a program did to what the judge says of it.

use super::process::{Overrun, Run};

/// What the languages' runtimes print when they are refused memory.
const OUT_OF_MEMORY: [&str; 4] =
    ["MemoryError", "std::bad_alloc", "memory allocation of", "heap out of memory"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    RuntimeError,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    CompileError,
}

impl Verdict {
    pub fn of(run: &Run, is_right: bool) -> Self {
        match run.overrun {
            Some(Overrun::Cpu | Overrun::Waiting) => Self::TimeLimit,
            Some(Overrun::Memory) => Self::MemoryLimit,
            Some(Overrun::Output) => Self::OutputLimit,
            None if is_right => Self::Accepted,
            None if run.status.success() => Self::WrongAnswer,
            None if OUT_OF_MEMORY.iter().any(|sign| run.errors.contains(sign)) => Self::MemoryLimit,
            None => Self::RuntimeError,
        }
    }

    pub fn key(self) -> &'static str {
        match self {
            Self::Accepted => "accepted",
            Self::WrongAnswer => "wrong_answer",
            Self::RuntimeError => "runtime_error",
            Self::TimeLimit => "time_limit",
            Self::MemoryLimit => "memory_limit",
            Self::OutputLimit => "output_limit",
            Self::CompileError => "compile_error",
        }
    }
}
