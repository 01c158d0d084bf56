//! Running compilers on a copy of a source file, in a temporary folder.

use std::fs;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use anyhow::Result;

use super::Source;
use crate::judge::process::{self, Allowance, Ending, Execution, Supervisor};

const COMPILER: Allowance = Allowance::new(120, 4 << 10);

/// The source does not compile, and these messages say why. It is a verdict, not the judge's error.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Rejection(pub String);

pub struct Tools<'a> {
    pub supervisor: &'a Supervisor,
    pub source: &'a Source,
    pub folder: PathBuf,
    pub allowance: Allowance,
    pub sanitize: bool,
}

impl Tools<'_> {
    /// Writes a file under a plain name, which no tool mistakes for an option or a module.
    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> Result<PathBuf> {
        let path = self.folder.join(name);
        self.supervisor.in_folder(|_| {
            fs::create_dir_all(path.parent().unwrap_or(&path))?;
            fs::write(&path, contents)
        })?;
        Ok(path)
    }

    /// Runs a tool. Its failure is a [`Rejection`].
    ///
    /// Unless it has a folder, it runs in the user's, where version managers pick the version that
    /// the user expects.
    pub fn run(&self, command: &mut Command) -> Result<Execution> {
        // A compiler that is killed leaves its temporary files where they will be removed.
        command.env("TMPDIR", &self.folder).env("LC_ALL", "C.UTF-8").stdin(Stdio::null());
        let execution = process::execute(self.supervisor, command, COMPILER, None)?;
        let messages = match execution.ending {
            Ending::Success => return Ok(execution),
            Ending::Failure(_) => format!("{}\n{}", execution.errors, execution.output),
            Ending::Overrun(_) => "The compiler ran out of time or memory.".into(),
        };
        Err(Rejection(messages).into())
    }
}
