//! The `snake` command.

mod args;
mod check;
mod generate;
mod input;
mod judge;
mod pair;
mod picture;
mod show;
mod solve;
mod suite;
mod terminal;
mod vectors;

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::Result;
use clap::{CommandFactory, FromArgMatches};

use crate::args::{Args, Command};

/// Bad input or usage. A failed verdict is [`ExitCode::FAILURE`], which is 1.
const BAD_INPUT: u8 = 2;

fn main() -> ExitCode {
    match run() {
        Ok(code) => code,
        // Whoever reads our output has seen enough.
        Err(error) if terminal::is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            terminal::tell(&format!("error: {error:#}"));
            ExitCode::from(BAD_INPUT)
        }
    }
}

fn run() -> Result<ExitCode> {
    let version = format!("{} (vectors: {})", env!("CARGO_PKG_VERSION"), vectors::choose()?);
    // Windows leaves it to the program to expand `*.in`.
    let matches = Args::command().version(version).get_matches_from(wild::args_os());
    match Args::from_arg_matches(&matches)?.command {
        Command::Solve(files) => solve::run(&files.inputs())?,
        Command::Check(files) => return check::run(files.inputs()),
        Command::Gen(args) => generate::run(&args)?,
        Command::Show(args) => show::run(&args)?,
        Command::Judge(args) => return judge::run(&args),
        Command::Completions { shell } => {
            // Through a buffer, because the generator panics when a write fails.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Args::command(), "snake", &mut script);
            io::stdout().write_all(&script)?;
        }
    }
    Ok(ExitCode::SUCCESS)
}
