//! The `snake` command.

mod args;
mod check;
mod generate;
mod input;
#[cfg(unix)]
mod judge;
mod pair;
mod picture;
mod show;
mod solve;
mod terminal;

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::Result;
use clap::{CommandFactory, Parser};

use crate::args::{Args, Command};

/// Bad input or usage. A failed verdict is [`ExitCode::FAILURE`], which is 1.
const BAD_INPUT: u8 = 2;

fn main() -> ExitCode {
    match run(Args::parse().command) {
        Ok(code) => code,
        // Whoever reads our output has seen enough.
        Err(error) if terminal::is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            terminal::tell(&format!("error: {error:#}"));
            ExitCode::from(BAD_INPUT)
        }
    }
}

fn run(command: Command) -> Result<ExitCode> {
    match command {
        Command::Solve(files) => solve::run(&files.inputs())?,
        Command::Check(files) => return check::run(&files.inputs()),
        Command::Gen(args) => generate::run(&args)?,
        Command::Show(args) => show::run(&args)?,
        #[cfg(unix)]
        Command::Judge(args) => return judge::run(&args),
        #[cfg(not(unix))]
        Command::Judge(_) => anyhow::bail!("the judge needs a Unix system; on Windows, use WSL"),
        Command::Completions { shell } => {
            // Through a buffer, because the generator panics when a write fails.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Args::command(), "snake", &mut script);
            io::stdout().write_all(&script)?;
        }
    }
    Ok(ExitCode::SUCCESS)
}
