//! From a source file to a program that can be run.

mod c_family;
mod gcc_11;
mod java;
pub mod language;
mod recipes;
mod redirect;
mod source;
mod tools;

use std::ffi::OsString;
use std::path::PathBuf;

use anyhow::{Result, bail};

pub use self::language::Language;
pub use self::source::{Literal, STRING, Source, regex};
use self::tools::{Rejection, Tools};
use super::process::{Allowance, Supervisor};

#[derive(Clone, Default)]
pub struct Executable {
    /// The executable, by its full path if a version manager could pick another, and its arguments.
    pub words: Vec<OsString>,
    /// A script, which is copied to the folder that it runs in.
    pub script: Option<PathBuf>,
    pub warnings: Vec<Warning>,
    /// The user's own command runs in their folder and environment, and is not confined.
    pub is_command: bool,
}

/// A compiler's warning of a kind that nearly always means a bug.
#[derive(Clone)]
pub struct Warning {
    pub line: usize,
    pub text: String,
}

impl Executable {
    pub fn new(words: impl IntoIterator<Item: Into<OsString>>) -> Self {
        Self { words: words.into_iter().map(Into::into).collect(), ..Self::default() }
    }
}

/// The program, or the compiler's messages.
pub type Compiled = Result<Executable, String>;

pub struct Builder<'a> {
    pub supervisor: &'a Supervisor,
    pub allowance: Allowance,
    pub sanitize: bool,
}

impl Builder<'_> {
    /// Fails if the tools do not work, which is no fault of the source.
    pub fn build(&self, source: &Source) -> Result<Compiled> {
        let built = self.try_build(source)?;
        if built.is_err()
            && let Err(messages) =
                self.try_build(&source.with_text(source.language.empty_program.into()))?
        {
            bail!(
                "the tools for {} do not work, even on an empty program:\n{}",
                source.path.display(),
                messages.trim()
            );
        }
        Ok(built)
    }

    pub fn try_build(&self, source: &Source) -> Result<Compiled> {
        let Self { supervisor, allowance, sanitize } = *self;
        let folder = supervisor.in_folder(|folder| tempfile::tempdir_in(folder))?.keep();
        match (source.language.build)(&Tools { supervisor, source, folder, allowance, sanitize }) {
            Ok(program) => Ok(Ok(program)),
            Err(error) => error.downcast().map(|Rejection(messages)| Err(messages)),
        }
    }
}
