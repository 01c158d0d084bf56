//! Watches all running programs from one thread, stops those that break a limit, and cleans up.

use std::collections::HashMap;
use std::fs::File;
use std::io::{Seek, SeekFrom};
use std::path::Path;
use std::process::{Child, Command};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, RwLock};
use std::time::Duration;
use std::{fs, io, thread};

use anyhow::{Context, Result, anyhow};
use tempfile::TempDir;

use super::snapshot::Snapshot;
use super::system::{self, Group};
use super::{Allowance, KEPT, OUTPUT_LIMIT, Overrun, Usage};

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
    /// By a key of their own, since a process's id can be reused before its entry is released.
    runs: Mutex<HashMap<u64, Watched>>,
    next_key: AtomicU64,
}

/// Where a program writes.
pub struct Outputs {
    pub output: File,
    pub errors: File,
}

pub struct Started {
    pub child: Child,
    /// For [`Supervisor::release`].
    pub key: u64,
}

/// What the supervisor has seen of a program.
#[derive(Default)]
pub struct Sampled {
    pub usage: Usage,
    /// Why it was stopped, if it was.
    pub overrun: Option<Overrun>,
}

struct Watched {
    group: Group,
    allowance: Allowance,
    outputs: Arc<Outputs>,
    /// Counted in ticks, so that time for which the judge is suspended is left out.
    age: Duration,
    sampled: Sampled,
}

impl Supervisor {
    pub fn start() -> Result<Self> {
        let folder = system::temporary_folder()
            .and_then(|parent| TempDir::with_prefix_in("snake-", parent))
            .context("cannot make a temporary folder")?;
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
        allowance: Allowance,
        outputs: Arc<Outputs>,
    ) -> Result<Started> {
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
        let key = self.shared.next_key.fetch_add(1, Ordering::Relaxed);
        let watched =
            Watched { group, allowance, outputs, age: Duration::ZERO, sampled: Sampled::default() };
        self.shared.runs().insert(key, watched);
        Ok(Started { child, key })
    }

    /// Ends what is left of a run whose first process has ended.
    pub fn release(&self, key: u64) -> Sampled {
        let run = self.shared.runs().remove(&key).expect("it was spawned here");
        run.group.finish();
        run.sampled
    }
}

impl Drop for Supervisor {
    fn drop(&mut self) {
        system::kill_strays();
    }
}

impl Shared {
    fn runs(&self) -> MutexGuard<'_, HashMap<u64, Watched>> {
        self.runs.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Acts on every run, while no job can start another or take a killed one for a verdict.
    pub fn with_all_runs<T>(&self, act: impl FnOnce(&[&Group]) -> T) -> T {
        let _closed = self.gate.write();
        let runs = self.runs();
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
                run.sampled.overrun.get_or_insert(overrun);
                run.group.kill();
            }
        }
    }
}

impl Watched {
    /// Time spent waiting for a processor is the machine's fault, and counts only to the backstop.
    fn account(&mut self, snapshot: &Snapshot) -> Option<Overrun> {
        let before = self.sampled.usage;
        let mut usage = Usage { idle: before.idle, ..snapshot.usage(&self.group) };
        if usage.cpu <= before.cpu && !snapshot.is_ready_to_run(&self.group) {
            usage.idle += TICK;
        }
        self.sampled.usage = before.max(usage);

        let is_long = |file: &File| file.metadata().is_ok_and(|file| file.len() > OUTPUT_LIMIT);
        let mut errors = &self.outputs.errors;
        if is_long(errors) {
            // The program shares this position, so it writes on from here.
            let _ = errors.set_len(KEPT).and_then(|()| errors.seek(SeekFrom::End(0)));
        }
        let Allowance { time, memory } = self.allowance;
        let patience = time + GRACE;
        if is_long(&self.outputs.output) {
            Some(Overrun::Output)
        } else if usage.memory > memory {
            Some(Overrun::Memory(memory))
        } else if usage.cpu > time {
            Some(Overrun::Cpu(time))
        } else {
            (usage.idle > patience || self.age > BACKSTOP * patience).then_some(Overrun::Waiting)
        }
    }
}
