//! Watches all running programs from one thread, stops those that break a limit, and cleans up.

use std::collections::HashMap;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Child, Command};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, RwLock};
use std::time::{Duration, Instant};
use std::{fs, io, thread};

use anyhow::{Context, Result, anyhow};
use nix::sys::resource::{Resource, getrlimit, rlim_t, setrlimit};
use nix::sys::signal::{Signal, killpg};
use nix::sys::wait::waitpid;
use nix::unistd::Pid;
use tempfile::TempDir;

use super::census::Census;
use super::{Limits, Overrun};

const TICK: Duration = Duration::from_millis(40);
/// A run may wait idle for its time limit and this much more.
const GRACE: Duration = Duration::from_secs(1);
/// However busy the machine, a run ends after this many times that.
const BACKSTOP: u32 = 20;
const STACK: rlim_t = 512 << 20;
/// The shell's status for a command that was interrupted.
const INTERRUPTED: i32 = 130;

pub struct Supervisor {
    shared: Arc<Shared>,
    folder: TempDir,
}

#[derive(Default)]
struct Shared {
    /// Held for reading while a program starts. Whoever holds it for writing knows that none will.
    gate: RwLock<()>,
    /// By the id of the program's first process, which is also that of its process group.
    runs: Mutex<HashMap<u32, Watched>>,
}

struct Watched {
    limits: Limits,
    start: Instant,
    cpu: Duration,
    idle: Duration,
    overrun: Option<Overrun>,
}

impl Supervisor {
    pub fn start() -> Result<Self> {
        // Orphans come to the judge instead of to init, so that it can still find them.
        #[cfg(target_os = "linux")]
        nix::sys::prctl::set_child_subreaper(true)?;
        // Runs inherit this. A deep recursion should meet the memory limit, not a desktop's 8 MB stack.
        let (stack, most) = getrlimit(Resource::RLIMIT_STACK)?;
        let _ = setrlimit(Resource::RLIMIT_STACK, stack.max(STACK.min(most)), most);
        let folder = TempDir::with_prefix("snake-").context("cannot make a temporary folder")?;
        let shared = Arc::new(Shared::default());

        let (on_signal, path) = (Arc::clone(&shared), folder.path().to_owned());
        ctrlc::set_handler(move || {
            // The locks are never given back, so no job starts a run or takes a killed one for a verdict.
            let _held = (on_signal.gate.write(), on_signal.runs());
            kill_all();
            let _ = fs::remove_dir_all(&path);
            std::process::exit(INTERRUPTED);
        })?;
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

    pub fn spawn(&self, command: &mut Command, limits: Limits) -> Result<Child> {
        let _open = self.shared.gate.read();
        let child = command.process_group(0).spawn().map_err(|error| {
            let program = command.get_program().display();
            match error.kind() {
                io::ErrorKind::NotFound => {
                    anyhow!("`{program}` was not found; install it, or add it to PATH")
                }
                _ => anyhow!("cannot run `{program}`: {error}"),
            }
        })?;
        let (start, zero) = (Instant::now(), Duration::ZERO);
        self.shared
            .runs()
            .insert(child.id(), Watched { limits, start, cpu: zero, idle: zero, overrun: None });
        Ok(child)
    }

    pub fn stop(&self, leader: u32, overrun: Overrun) {
        if let Some(run) = self.shared.runs().get_mut(&leader) {
            run.stop(leader, overrun);
        }
    }

    pub fn has_stopped(&self, leader: u32) -> bool {
        self.shared.runs().get(&leader).is_some_and(|run| run.overrun.is_some())
    }

    /// Ends what is left of a run whose first process has ended. Tells why it was stopped, if it was.
    pub fn release(&self, leader: u32) -> Option<Overrun> {
        let run = self.shared.runs().remove(&leader);
        if kill_group(leader) {
            while waitpid(Pid::from_raw(-(leader as i32)), None).is_ok() {}
        }
        run?.overrun
    }
}

impl Drop for Supervisor {
    fn drop(&mut self) {
        kill_all();
    }
}

impl Shared {
    fn runs(&self) -> MutexGuard<'_, HashMap<u32, Watched>> {
        self.runs.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn inspect(&self) {
        // Most runs end within a tick, and cost no census.
        let is_due = |run: &Watched| run.start.elapsed() > TICK;
        if !self.runs().values().any(is_due) {
            return;
        }
        let Ok(census) = Census::take() else { return };
        for (&leader, run) in self.runs().iter_mut().filter(|(_, run)| is_due(run)) {
            if let Some(overrun) = run.account(leader, &census) {
                run.stop(leader, overrun);
            }
        }
    }
}

impl Watched {
    /// Time spent waiting for a processor is the machine's fault, and counts only to the backstop.
    fn account(&mut self, leader: u32, census: &Census) -> Option<Overrun> {
        let usage = census.usage(leader);
        if !usage.is_busy && usage.cpu == self.cpu {
            self.idle += TICK;
        }
        self.cpu = usage.cpu;
        let patience = self.limits.time + GRACE;
        if usage.memory > self.limits.memory {
            Some(Overrun::Memory)
        } else if usage.cpu > self.limits.time {
            Some(Overrun::Cpu)
        } else {
            (self.idle > patience || self.start.elapsed() > BACKSTOP * patience)
                .then_some(Overrun::Waiting)
        }
    }

    fn stop(&mut self, leader: u32, overrun: Overrun) {
        self.overrun.get_or_insert(overrun);
        // First, while the children that have left the group can still be traced to it.
        if let Ok(census) = Census::take() {
            census.kill_run(leader);
        }
        kill_group(leader);
    }
}

/// Returns whether the group had any process.
fn kill_group(leader: u32) -> bool {
    killpg(Pid::from_raw(leader as i32), Signal::SIGKILL).is_ok()
}

/// Repeats, because a process may start another before its signal arrives.
fn kill_all() {
    let start = Instant::now();
    while Census::take().is_ok_and(|census| census.kill_all()) && start.elapsed() < GRACE {
        thread::sleep(Duration::from_millis(1));
    }
}
