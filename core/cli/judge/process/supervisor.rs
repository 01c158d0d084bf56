//! Watches all running programs from one thread, stops those that break a limit, and cleans up.

use std::collections::HashMap;
use std::fs::File;
use std::io::{Seek, SeekFrom};
use std::path::Path;
use std::process::{Child, Command};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, RwLock};
use std::time::Duration;
use std::{fs, io, thread};

use anyhow::{Context, Result, anyhow};
use tempfile::TempDir;

use super::snapshot::Snapshot;
use super::system::{self, Group};
use super::{ERRORS_KEPT, Limits, OUTPUT_LIMIT, Overrun, Usage};

const TICK: Duration = Duration::from_millis(40);
/// A run may wait idle for its time limit and this much more.
const GRACE: Duration = Duration::from_secs(1);
/// However busy the machine, a run ends after this many times that.
const BACKSTOP: u32 = 20;

pub struct Supervisor {
    shared: Arc<Shared>,
    folder: TempDir,
}

#[derive(Default)]
pub struct Shared {
    /// Held for reading while a program starts. Whoever holds it for writing knows that none will.
    gate: RwLock<()>,
    /// By the id of the program's first process.
    runs: Mutex<HashMap<u32, Watched>>,
}

struct Watched {
    group: Group,
    limits: Limits,
    /// Its standard output and its error output.
    files: Arc<[File; 2]>,
    /// Counted in ticks, so that time for which the judge is suspended is left out.
    age: Duration,
    idle: Duration,
    usage: Usage,
    overrun: Option<Overrun>,
}

impl Supervisor {
    pub fn start() -> Result<Self> {
        let folder = TempDir::with_prefix("snake-").context("cannot make a temporary folder")?;
        let shared = Arc::new(Shared::default());
        system::prepare(Arc::clone(&shared), folder.path().to_owned())?;
        let watched = Arc::clone(&shared);
        thread::spawn(move || {
            loop {
                thread::sleep(TICK);
                watched.inspect();
            }
        });
        Ok(Self { shared, folder })
    }

    /// A temporary folder that goes when the judge does.
    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    /// Does work in that folder, unless the judge is being ended and the folder removed.
    pub fn in_folder<T>(&self, work: impl FnOnce(&Path) -> T) -> T {
        let _open = self.shared.gate.read();
        work(self.folder())
    }

    pub fn spawn(
        &self,
        command: &mut Command,
        limits: Limits,
        files: Arc<[File; 2]>,
    ) -> Result<Child> {
        let _open = self.shared.gate.read();
        let (child, group) = Group::spawn(command).map_err(|error| {
            let program = command.get_program().display();
            match error.kind() {
                io::ErrorKind::NotFound => {
                    anyhow!("`{program}` was not found; install it, or add it to PATH")
                }
                _ => anyhow!("cannot run `{program}`: {error}"),
            }
        })?;
        let (age, idle, usage) = Default::default();
        self.shared
            .runs()
            .insert(child.id(), Watched { group, limits, files, age, idle, usage, overrun: None });
        Ok(child)
    }

    /// Ends what is left of a run whose first process has ended. Tells why it was stopped, if it was.
    pub fn release(&self, id: u32) -> (Option<Overrun>, Usage) {
        let run = self.shared.runs().remove(&id).expect("it was spawned here");
        run.group.finish();
        (run.overrun, run.usage)
    }
}

impl Drop for Supervisor {
    fn drop(&mut self) {
        system::kill_strays();
    }
}

impl Shared {
    fn runs(&self) -> MutexGuard<'_, HashMap<u32, Watched>> {
        self.runs.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Acts on every run, while no job can start another or take a killed one for a verdict.
    pub fn with_all_runs<T>(&self, act: impl FnOnce(&[&Group]) -> T) -> T {
        let (_closed, runs) = (self.gate.write(), self.runs());
        act(&Vec::from_iter(runs.values().map(|run| &run.group)))
    }

    pub fn end_the_judge(&self, folder: &Path, status: i32) -> ! {
        self.with_all_runs(|groups| {
            groups.iter().for_each(|group| group.kill());
            system::kill_strays();
            let _ = fs::remove_dir_all(folder);
            std::process::exit(status)
        })
    }

    fn inspect(&self) {
        let mut snapshot = None;
        for run in self.runs().values_mut() {
            run.age += TICK;
            // Most runs end within a tick, and cost no snapshot.
            if run.age > TICK
                && let Ok(snapshot) = snapshot.get_or_insert_with(Snapshot::take)
                && let Some(overrun) = run.account(snapshot)
            {
                run.overrun.get_or_insert(overrun);
                run.group.kill();
            }
        }
    }
}

impl Watched {
    /// Time spent waiting for a processor is the machine's fault, and counts only to the backstop.
    fn account(&mut self, snapshot: &Snapshot) -> Option<Overrun> {
        let (usage, is_ready) = snapshot.usage(&self.group);
        if !is_ready && usage.cpu <= self.usage.cpu {
            self.idle += TICK;
        }
        self.usage = self.usage.max(usage);
        let [output, mut errors] = self.files.each_ref();
        let is_long = |file: &File| file.metadata().is_ok_and(|file| file.len() > OUTPUT_LIMIT);
        if is_long(errors) {
            // The program shares this position, so it writes on from here.
            let _ = errors.set_len(ERRORS_KEPT).and_then(|()| errors.seek(SeekFrom::End(0)));
        }
        let patience = self.limits.time + GRACE;
        let overruns = [
            (is_long(output), Overrun::Output),
            (usage.memory > self.limits.memory, Overrun::Memory),
            (usage.cpu > self.limits.time, Overrun::Cpu),
            (self.idle > patience || self.age > BACKSTOP * patience, Overrun::Waiting),
        ];
        overruns.into_iter().find_map(|(is_over, overrun)| is_over.then_some(overrun))
    }
}
