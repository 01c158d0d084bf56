//! The command line's grammar and help.

use std::ffi::OsString;
use std::num::{NonZeroU64, NonZeroUsize};
use std::path::PathBuf;
use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{ArgGroup, Parser, Subcommand, ValueHint, value_parser};
use snake_core::generate::Shape;

use crate::input::InputFile;

/// Solve, check, draw and judge Baekjoon problem 3190 (Snake)
#[derive(Parser)]
#[command(
    name = "snake",
    version,
    after_help = "\
Examples:
  snake judge solution.py          Find a game that the solution gets wrong
  snake solve game.txt             Print the answer
  snake show game.txt              Draw how the game ends
  snake gen --count 5 | snake solve

Exit status: 0 for success, 1 for a failed verdict, 2 for bad input or usage."
)]
pub struct Args {
    #[command(subcommand)]
    pub command: Command,
}

#[derive(Subcommand)]
pub enum Command {
    /// Print each game's final second, one a line
    #[command(after_help = "Example:\n  echo '5 0 1 3 D' | snake solve")]
    Solve(Files),
    /// List each breach of the contest's limits, and each wrong answer, in files or folders
    #[command(after_help = "Example:\n  snake check tests")]
    Check(Files),
    /// Make legal games
    #[command(after_help = "Examples:\n  snake gen --seed 1\n  snake gen --suite --out tests")]
    Gen(Gen),
    /// Draw a game and explain its end
    #[command(after_help = "\
Examples:
  snake show game.txt --at 12
  snake show game.txt --step
  snake show game.txt --svg > game.svg")]
    Show(Show),
    /// Judge solutions, and explain each failure
    #[command(after_help = "\
Examples:
  snake judge solution.py
  snake judge --tests my-games --out failures solutions/
  snake judge -- pypy3 solution.py

Judge only code that you would run yourself: it can read your files and use the network.")]
    Judge(Judge),
    /// Print a completion script for a shell
    #[command(after_help = "Example:\n  source <(snake completions bash)")]
    Completions {
        /// The shell that will read the script
        shell: clap_complete::Shell,
    },
}

#[derive(clap::Args)]
pub struct Files {
    /// Files of games; none, or -, means standard input
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
}

impl Files {
    pub fn inputs(self) -> Vec<InputFile> {
        if self.files.is_empty() {
            return vec![InputFile::Stdin];
        }
        self.files.into_iter().map(InputFile::from).collect()
    }
}

#[derive(clap::Args)]
pub struct Gen {
    /// How many games
    #[arg(long, value_name = "N", default_value_t = 1)]
    pub count: u64,
    /// Gives the same games again [default: a new one, reported on standard error]
    #[arg(long, value_name = "S")]
    pub seed: Option<u64>,
    /// The kind of game
    #[arg(long, value_name = "NAME", default_value = "steered", value_parser = shapes())]
    pub shape: Shape,
    /// The judge's fixed games instead
    #[arg(long, conflicts_with_all = ["count", "seed", "shape"])]
    pub suite: bool,
    /// Write NAME.in and NAME.out pairs into this folder instead
    #[arg(long, value_name = "DIR", value_hint = ValueHint::DirPath)]
    pub out: Option<PathBuf>,
}

#[derive(clap::Args)]
pub struct Show {
    /// A file of games; - means standard input
    #[arg(default_value = "-")]
    pub file: PathBuf,
    /// Only this game of the file, counted from 1
    #[arg(long, value_name = "N")]
    pub game: Option<NonZeroUsize>,
    /// The second to draw [default: the end; 0 with --step]
    #[arg(long, value_name = "SECOND")]
    pub at: Option<u64>,
    /// Step through the game with the arrow keys
    #[arg(long, conflicts_with = "svg")]
    pub step: bool,
    /// Print an SVG picture instead of text
    #[arg(long)]
    pub svg: bool,
}

#[derive(clap::Args)]
#[command(group = ArgGroup::new("solution").required(true))]
#[command(
    override_usage = "snake judge [OPTIONS] <SOURCE>...\n       snake judge [OPTIONS] -- <COMMAND>..."
)]
pub struct Judge {
    /// Python, C, C++, Java, Kotlin, Rust or JavaScript files, or folders of them
    #[arg(group = "solution", value_name = "SOURCE")]
    pub sources: Vec<PathBuf>,
    /// Any command that reads a game and prints its answer
    #[arg(last = true, group = "solution")]
    pub command: Vec<OsString>,
    /// Play the games in this file or folder before all others
    #[arg(long, value_name = "PATH")]
    pub tests: Vec<PathBuf>,
    /// How many games [default: 1000; 600 for Python; 250 for Java, Kotlin and JavaScript; fewer if slow]
    #[arg(long, value_name = "N")]
    pub cases: Option<NonZeroU64>,
    /// Repeats a run [default: a new one]
    #[arg(long, value_name = "S")]
    pub seed: Option<u64>,
    /// Games at a time [default: one for each processor]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=256))]
    pub jobs: Option<u16>,
    /// CPU time for one game [default: the online judge's, by language]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub time_limit: Option<Duration>,
    /// Memory for one game [default: the online judge's, by language]
    #[arg(long, value_name = "MB", value_parser = value_parser!(u64).range(1..=1 << 20))]
    pub memory_limit: Option<u64>,
    /// Save the failing game and its answer in this folder
    #[arg(long, value_name = "DIR", value_hint = ValueHint::DirPath)]
    pub out: Option<PathBuf>,
    /// Count undefined behaviour in C or C++ as a failure, on every game
    #[arg(long, conflicts_with = "command")]
    pub sanitize: bool,
    /// Print the result as JSON, one object a line
    #[arg(long)]
    pub json: bool,
}

impl Judge {
    /// Whether there may be several solutions.
    pub fn is_group(&self) -> bool {
        self.sources.len() > 1 || self.sources.iter().any(|source| source.is_dir())
    }
}

fn shapes() -> impl TypedValueParser<Value = Shape> {
    let by_name = |name: String| Shape::ALL.into_iter().find(|shape| shape.name() == name);
    PossibleValuesParser::new(Shape::ALL.map(Shape::name))
        .try_map(move |name| by_name(name).ok_or("no such shape"))
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=3_600.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("give a number of seconds from 0.001 to 3600")
}
