//! The temporary folder in which a source file is built.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use anyhow::{Context, Result};

use crate::judge::process::{Limits, Runner, Supervisor};

const COMPILER: Limits = Limits { time: Duration::from_secs(60), memory: 4 << 30 };

/// The source does not compile, and these messages say why. It is a verdict, not the judge's error.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Rejection(pub String);

pub struct Workshop<'a> {
    runner: Runner<'a>,
    pub folder: PathBuf,
    pub source: PathBuf,
    /// The source as the online judge would have got it from a browser: UTF-8, without a mark.
    pub text: String,
}

impl<'a> Workshop<'a> {
    pub fn new(supervisor: &'a Supervisor, source: &Path) -> Result<Self> {
        let bytes =
            fs::read(source).with_context(|| format!("cannot read {}", source.display()))?;
        let folder = supervisor.folder().to_owned();
        let text = encoding_rs::UTF_8.decode(&bytes).0.into_owned();
        Ok(Self {
            runner: Runner::new(supervisor)?,
            folder,
            source: std::path::absolute(source)?,
            text,
        })
    }

    /// Writes the source under a plain name, which no tool mistakes for an option or a module.
    pub fn copy_as(&self, name: &str) -> Result<PathBuf> {
        let path = self.folder.join(name);
        fs::write(&path, &self.text)?;
        Ok(path)
    }

    /// Runs a tool, and returns what it prints. Its failure is a [`Rejection`].
    ///
    /// Tools run in the user's own folder, where version managers pick the version the user expects.
    pub fn run(&mut self, mut command: Command) -> Result<String> {
        // A compiler that is killed leaves its temporary files where they will be removed.
        command.env("TMPDIR", &self.folder);
        let run = self.runner.run(command, "", COMPILER)?;
        if run.overrun.is_some() {
            return Err(Rejection("The compiler ran out of time or memory.".into()).into());
        }
        if !run.status.success() {
            return Err(Rejection(run.errors + &run.output).into());
        }
        Ok(run.output)
    }
}
