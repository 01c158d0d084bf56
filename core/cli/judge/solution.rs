//! A solution, and one game of it.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Result;
use snake_core::{Engine, Game};
use tempfile::TempDir;

use super::build::Program;
use super::process::{self, Limits, Run, Supervisor};
use super::verdict::Verdict;

/// The game is a file, since some programs map their input or ask for its size. Under this name it
/// also serves those that open `./dev/stdin`, as they could on the online judge.
const INPUT: &str = "dev/stdin";
/// All that a built solution gets of the user's environment: what it may need in order to start.
const INHERITED: [&str; 7] = [
    "PATH",
    "HOME",
    "LD_LIBRARY_PATH",
    "DYLD_LIBRARY_PATH",
    "SYSTEMROOT",
    "APPDATA",
    "USERPROFILE",
];
const VARIABLES: [(&str, &str); 3] = [
    // Korean class names become file names, which the JVM can spell only in a UTF-8 locale.
    ("LC_ALL", "C.UTF-8"),
    // Leaks are no fault in a contest, and a failed assertion should show its line.
    ("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1:handle_sigill=1"),
    ("UBSAN_OPTIONS", "print_stacktrace=1"),
];

#[derive(Clone)]
pub struct Solution {
    pub program: Program,
    /// A command runs in the user's folder and environment. A built solution gets its own.
    pub is_command: bool,
    pub limits: Limits,
    pub allowances: Allowances,
}

/// What the online judge would not have allowed, in order to see what lies behind a habit.
#[derive(Clone, Default)]
pub struct Allowances {
    /// The game is also supplied under these names, which lie inside the folder.
    pub input_files: Vec<PathBuf>,
    /// This file counts as output.
    pub output_file: Option<PathBuf>,
    /// Which of the numbers in the output is the answer.
    pub number: Option<Position>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Position {
    First,
    Last,
}

/// What a solution did on a game.
#[derive(Clone)]
pub struct Attempt {
    pub run: Run,
    pub expected: u64,
    /// The number that it printed, if it ended well.
    pub answer: Option<u64>,
    pub verdict: Verdict,
}

impl Attempt {
    pub fn is_right(&self) -> bool {
        self.verdict == Verdict::Accepted
    }

    /// A wrong number is like a wrong number, and a crash like the same crash.
    pub fn fails_like(&self, other: &Self) -> bool {
        self.verdict == other.verdict
            && self.answer.is_some() == other.answer.is_some()
            && (self.verdict != Verdict::RuntimeError || self.run.status == other.run.status)
    }

    pub fn equals(&self, other: &Self) -> bool {
        self.fails_like(other) && self.answer == other.answer
    }
}

impl Position {
    pub fn number_in(self, output: &str) -> Option<u64> {
        let mut numbers =
            output.split(|c: char| !c.is_ascii_digit()).filter(|digits| !digits.is_empty());
        if self == Self::First { numbers.next() } else { numbers.next_back() }?.parse().ok()
    }
}

impl Solution {
    /// Whether an attempt says nothing, because the text that is being overlooked filled the output.
    pub fn is_unjudged(&self, attempt: &Attempt) -> bool {
        self.allowances.number.is_some() && attempt.verdict == Verdict::OutputLimit
    }
}

/// Plays games one after another, in a folder of its own.
pub struct Player<'a> {
    supervisor: &'a Supervisor,
    solution: &'a Solution,
    engine: Engine,
    /// Kept for the next game unless the solution leaves something in it.
    folder: Option<TempDir>,
}

impl<'a> Player<'a> {
    pub fn new(supervisor: &'a Supervisor, solution: &'a Solution) -> Self {
        Self { supervisor, solution, engine: crate::vectors::engine(), folder: None }
    }

    pub fn play(&mut self, game: &Game) -> Result<Attempt> {
        let Solution { program, is_command, limits, allowances } = self.solution;
        let folder = self.supervisor.in_folder(|parent| self.prepare(parent, game))?;
        let mut command = Command::new(&program.words[0]);
        command.args(&program.words[1..]).stdin(File::open(folder.path().join(INPUT))?);
        if !is_command {
            let inherited =
                INHERITED.into_iter().filter_map(|name| Some((name, std::env::var_os(name)?)));
            let temporary = ["TMPDIR", "TEMP", "TMP"].map(|name| (name, folder.path()));
            command
                .current_dir(&folder)
                .env_clear()
                .envs(inherited)
                .envs(temporary)
                .envs(VARIABLES);
        }

        let mut run = process::run(self.supervisor, command, *limits)?;

        if let Some(name) = &allowances.output_file {
            run.output += &fs::read_to_string(folder.path().join(name)).unwrap_or_default();
        }
        if fs::read_dir(&folder)?.count() == 1 + usize::from(program.script.is_some()) {
            self.folder = Some(folder);
        }

        let text = run.output.trim();
        let number = match allowances.number {
            Some(position) => position.number_in(text),
            None => text.parse().ok().filter(|number: &u64| number.to_string() == text),
        };
        let answer = number.filter(|_| run.overrun.is_none() && run.status.success());
        let expected = self.engine.solve(game).second;
        Ok(Attempt { verdict: Verdict::of(&run, answer == Some(expected)), run, expected, answer })
    }

    fn prepare(&mut self, parent: &Path, game: &Game) -> Result<TempDir> {
        let is_new = self.folder.is_none();
        let folder = self.folder.take().map_or_else(|| TempDir::new_in(parent), Ok)?;
        if let Some(script) = self.solution.program.script.as_ref().filter(|_| is_new) {
            fs::copy(script, folder.path().join(script.file_name().unwrap_or_default()))?;
        }
        let supply = |name: &Path| {
            let path = folder.path().join(name);
            fs::create_dir_all(path.parent().unwrap_or(&path))?;
            // Writing a new file is much quicker than cutting an old one short, which some systems flush.
            let _ = fs::remove_file(&path);
            fs::write(path, game.to_string())
        };
        supply(INPUT.as_ref())?;
        // These names are guesses from the source, and need not be possible ones.
        self.solution.allowances.input_files.iter().for_each(|name| _ = supply(name));
        Ok(folder)
    }
}
