//! From the command line to a solution that can be run.

mod java;
mod language;
mod recipes;
mod workshop;

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::Command;
use std::time::Duration;

use anyhow::{Result, ensure};

use self::language::Language;
use self::workshop::{Rejection, Workshop};
use super::process::{Limits, Supervisor};
use crate::args::Judge;

const CONTEST: Limits = Limits { time: Duration::from_secs(1), memory: 128 << 20 };
/// For interpreters, the JVM, sanitized builds and commands of unknown kind.
const GENEROUS: Limits = Limits { time: Duration::from_secs(3), memory: 512 << 20 };

pub struct Solution {
    /// The program, then its arguments.
    words: Vec<OsString>,
    /// Where a source file runs: away from any input file that its author left beside it.
    folder: Option<PathBuf>,
    variable: Option<(&'static str, &'static str)>,
    pub limits: Limits,
    pub default_cases: u64,
}

pub enum Built {
    Solution(Solution),
    /// The compiler's messages.
    Rejected(String),
}

impl Solution {
    pub fn command(&self) -> Command {
        let mut command = Command::new(&self.words[0]);
        command.args(&self.words[1..]).envs(self.variable);
        if let Some(folder) = &self.folder {
            command.current_dir(folder);
        }
        command
    }
}

pub fn solution(args: &Judge, supervisor: &Supervisor) -> Result<Built> {
    let language = args.source.as_deref().map(Language::of).transpose()?;
    ensure!(
        !args.sanitize || matches!(language, Some(Language::C | Language::Cpp)),
        "--sanitize is for C and C++"
    );
    let usual = if language.is_some_and(Language::is_native) && !args.sanitize {
        CONTEST
    } else {
        GENEROUS
    };
    let limits = Limits {
        time: args.time_limit.unwrap_or(usual.time),
        memory: args.memory_limit.map_or(usual.memory, |megabytes| megabytes << 20),
    };
    let default_cases = Language::default_cases(language);

    let variable = (language == Some(Language::Java)).then_some(java::LOCALE);
    let solution = |words: Vec<OsString>, folder: Option<PathBuf>| {
        Ok(Built::Solution(Solution { words, folder, variable, limits, default_cases }))
    };

    let (Some(source), Some(language)) = (&args.source, language) else {
        return solution(args.command.clone(), None);
    };
    let mut workshop = Workshop::new(supervisor, source)?;
    let words = match language {
        Language::Python => recipes::python(&mut workshop),
        Language::C | Language::Cpp => recipes::c_family(&mut workshop, language, args.sanitize),
        Language::Java => java::build(&mut workshop, limits),
        Language::Rust => recipes::rust(&mut workshop),
        Language::JavaScript => recipes::javascript(&mut workshop),
    };
    match words.map_err(anyhow::Error::downcast) {
        Ok(words) => solution(words, Some(workshop.folder)),
        Err(Ok(Rejection(messages))) => Ok(Built::Rejected(messages)),
        Err(Err(error)) => Err(error),
    }
}
