//! A solution as a process, and one game of it.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;
use std::{env, io};

use anyhow::Result;
use snake_core::Game;
use tempfile::TempDir;

use super::attempt::{Answer, Attempt};
use super::compile::Executable;
use super::habits::Leniency;
use super::process::{self, Allowance, Ending, Execution, Overrun, Supervisor};

/// The game is a file, since some programs map their input or ask for its size. Under this name it
/// also serves those that open `./dev/stdin`, as they could on the online judge.
const INPUT: &str = "dev/stdin";
/// All that a built solution gets of the user's environment: what it may need in order to start.
const INHERITED: [&str; 4] = ["PATH", "LD_LIBRARY_PATH", "DYLD_LIBRARY_PATH", "SYSTEMROOT"];
/// These name the folder that it runs in.
const FOLDERS: [&str; 7] =
    ["HOME", "USERPROFILE", "APPDATA", "LOCALAPPDATA", "TMPDIR", "TEMP", "TMP"];
const VARIABLES: [(&str, &str); 3] = [
    // Korean class names become file names, which the JVM can spell only in a UTF-8 locale.
    ("LC_ALL", "C.UTF-8"),
    // Leaks are no fault in a contest, and a failed assertion should show its line.
    ("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1:handle_sigill=1"),
    ("UBSAN_OPTIONS", "print_stacktrace=1"),
];

#[derive(Clone)]
pub struct Solution<'a> {
    supervisor: &'a Supervisor,
    program: Executable,
    allowance: Allowance,
    leniency: Leniency,
    /// Folders in which a run has left nothing, kept for the next.
    clean_folders: Arc<Mutex<Vec<TempDir>>>,
}

impl<'a> Solution<'a> {
    pub fn new(supervisor: &'a Supervisor, program: Executable, allowance: Allowance) -> Self {
        Self {
            supervisor,
            program,
            allowance,
            leniency: Leniency::default(),
            clean_folders: Arc::default(),
        }
    }

    pub fn with_leniency(&self, leniency: Leniency) -> Self {
        Self { leniency, ..self.clone() }
    }

    pub fn leniency(&self) -> &Leniency {
        &self.leniency
    }

    pub fn play(&self, game: &Game, time: Duration) -> Result<Attempt> {
        let folder = self.supervisor.in_folder(|parent| self.prepare(parent, game))?;
        let mut execution = self.execute(folder.path(), Allowance { time, ..self.allowance })?;
        if let Some(name) = &self.leniency.output_file
            && let path = folder.path().join(name)
            && path.is_file()
        {
            let written = process::text_of(&File::open(path)?)?;
            execution.output = format!("{}\n{written}", execution.output).trim().into();
        }
        if fs::read_dir(&folder)?.count() == 1 + usize::from(self.program.script.is_some()) {
            self.clean_folders().push(folder);
        }

        let expected = crate::vectors::engine().solve(game).second;
        let answer = match (&execution.ending, &self.leniency.answer_place) {
            (Ending::Success, None) => Answer::exact(&execution.output),
            (Ending::Success, Some(place)) => place.answer_in(&execution.output, expected),
            // The text that is being overlooked has filled the output.
            (Ending::Overrun(Overrun::Output), Some(_)) => Answer::InDoubt,
            _ => Answer::Missing,
        };
        if answer == Answer::Number(expected) {
            // Nobody will read it, and many attempts are kept at once.
            execution.errors = String::new();
        }
        Ok(Attempt { game: game.clone(), expected, answer, execution })
    }

    fn execute(&self, folder: &Path, allowance: Allowance) -> Result<Execution> {
        let mut command = Command::new(&self.program.words[0]);
        command.args(&self.program.words[1..]).stdin(File::open(folder.join(INPUT))?);
        if self.program.is_command {
            return process::execute(self.supervisor, &mut command, allowance, None);
        }
        command.current_dir(folder).env_clear();
        command.envs(INHERITED.into_iter().filter_map(|name| Some((name, env::var_os(name)?))));
        command.envs(FOLDERS.map(|name| (name, folder))).envs(VARIABLES);
        process::execute(self.supervisor, &mut command, allowance, Some(folder))
    }

    fn clean_folders(&self) -> MutexGuard<'_, Vec<TempDir>> {
        self.clean_folders.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// A folder that holds the game, and the solution if it is a script.
    fn prepare(&self, parent: &Path, game: &Game) -> Result<TempDir> {
        let clean = self.clean_folders().pop();
        let folder = clean.map_or_else(|| self.new_folder(parent), Ok)?;
        supply(folder.path().join(INPUT), game)?;
        for name in &self.leniency.input_files {
            // These names are guesses from the source, and need not be possible ones.
            let _ = supply(folder.path().join(name), game);
        }
        Ok(folder)
    }

    fn new_folder(&self, parent: &Path) -> io::Result<TempDir> {
        let folder = TempDir::new_in(parent)?;
        if let Some(script) = &self.program.script {
            fs::copy(script, folder.path().join(script.file_name().unwrap_or_default()))?;
        }
        Ok(folder)
    }
}

fn supply(path: PathBuf, game: &Game) -> io::Result<()> {
    fs::create_dir_all(path.parent().unwrap_or(&path))?;
    // Writing a new file is much quicker than cutting an old one short, which some systems flush.
    let _ = fs::remove_file(&path);
    fs::write(path, game.to_string())
}
