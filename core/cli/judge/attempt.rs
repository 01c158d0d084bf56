//! What a solution did on one game, and what the judge says of it.

use std::time::Duration;

use snake_core::Game;

use super::process::{Ending, Execution, Overrun};

/// What the languages' runtimes print when they are refused memory.
const OUT_OF_MEMORY: [&str; 4] =
    ["MemoryError", "std::bad_alloc", "memory allocation of", "heap out of memory"];
/// A game that lasts no longer than this is never too much work, so a time-out on it is a hang.
pub const SHORT_GAME: u64 = 300;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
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
    /// Its name in JSON.
    pub fn key(self) -> &'static str {
        self.into()
    }

    pub fn words(self) -> String {
        self.key().replace('_', " ")
    }
}

/// What is taken from an output.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    Number(u64),
    /// The output is no answer, or the program did not end well.
    Missing,
    /// Other text is being overlooked, and it hides which number is the answer.
    InDoubt,
}

impl Answer {
    /// As the online judge read it: one number, written in the usual way.
    pub fn exact(output: &str) -> Self {
        let number = output.parse().ok().filter(|number: &u64| number.to_string() == output);
        number.map_or(Self::Missing, Self::Number)
    }
}

#[derive(Clone)]
pub struct Attempt {
    pub game: Game,
    pub expected: u64,
    pub answer: Answer,
    pub execution: Execution,
}

impl Attempt {
    pub fn verdict(&self) -> Verdict {
        let lacks_memory = || OUT_OF_MEMORY.iter().any(|sign| self.execution.errors.contains(sign));
        match self.execution.ending {
            Ending::Success if self.is_right() => Verdict::Accepted,
            Ending::Success => Verdict::WrongAnswer,
            Ending::Failure(_) if lacks_memory() => Verdict::MemoryLimit,
            Ending::Failure(_) => Verdict::RuntimeError,
            Ending::Overrun(Overrun::Cpu(_) | Overrun::Waiting) => Verdict::TimeLimit,
            Ending::Overrun(Overrun::Memory(_)) => Verdict::MemoryLimit,
            Ending::Overrun(Overrun::Output) => Verdict::OutputLimit,
        }
    }

    pub fn number(&self) -> Option<u64> {
        if let Answer::Number(number) = self.answer { Some(number) } else { None }
    }

    pub fn is_right(&self) -> bool {
        self.number() == Some(self.expected)
    }

    /// An attempt in doubt is neither right nor failed.
    pub fn fails(&self) -> bool {
        !self.is_right() && self.answer != Answer::InDoubt
    }

    pub fn crashes(&self) -> bool {
        self.verdict() == Verdict::RuntimeError
    }

    pub fn is_silent(&self) -> bool {
        self.execution.ending == Ending::Success && self.execution.output.is_empty()
    }

    pub fn hangs(&self) -> bool {
        self.verdict() == Verdict::TimeLimit && self.expected <= SHORT_GAME
    }

    /// A wrong number is like a wrong number, and a crash like the same crash.
    pub fn fails_like(&self, other: &Self) -> bool {
        self.fails()
            && self.verdict() == other.verdict()
            && self.number().is_some() == other.number().is_some()
            && (!self.crashes() || self.execution.ending == other.execution.ending)
    }

    /// Whether two attempts on one game went the same way.
    pub fn repeats(&self, other: &Self) -> bool {
        self.verdict() == other.verdict() && self.answer == other.answer
    }

    /// How long it took, had it had a processor to itself.
    pub fn cost(&self) -> Duration {
        self.execution.usage.cpu + self.execution.usage.idle
    }
}
