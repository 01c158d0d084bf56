//! What the judge does differently on Linux and macOS. Each run is a process group.

use std::collections::HashSet;
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::{Child, Command};
use std::sync::Arc;
use std::time::Duration;
use std::{io, thread};

use anyhow::Result;
use nix::sys::resource::{Resource, UsageWho, getrlimit, getrusage, setrlimit};
use nix::sys::signal::{Signal, killpg, raise};
use nix::sys::wait::waitpid;
use nix::unistd::{Pid, getpgid};
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};
use signal_hook::iterator::Signals;
use sysinfo::Process;

use super::snapshot::Snapshot;
use super::supervisor::Shared;

pub const PYTHON: &str = "python3";
pub const OTHER_PYTHON: Option<&str> = None;
pub const KOTLIN_COMPILER: &str = "kotlinc";
const IS_MACOS: bool = cfg!(target_os = "macos");
/// macOS lets no process raise its stack past 64 MB, but the linker can.
const LARGE_STACK: &str = "-Wl,-stack_size,0x20000000";
pub const GCC_FLAGS: &str = if IS_MACOS { LARGE_STACK } else { "" };
pub const STACK_FOR_RUSTC: Option<&str> = if IS_MACOS { Some(LARGE_STACK) } else { None };
/// In kilobytes. This only tells node how much stack it has, so it must stay below the real one.
pub const STACK_FOR_NODE: &str = if IS_MACOS { "--stack-size=60000" } else { "--stack-size=65536" };

/// By its real path, which is the one that programs print. On macOS it lies behind a link.
pub fn temporary_folder() -> io::Result<PathBuf> {
    std::env::temp_dir().canonicalize()
}

pub struct Group(Pid);

impl Group {
    pub fn spawn(command: &mut Command) -> io::Result<(Child, Self)> {
        let child = command.process_group(0).spawn()?;
        let group = Self(Pid::from_raw(child.id() as i32));
        Ok((child, group))
    }

    /// The judge's children in the group, among them orphans that it has adopted, and what they started.
    pub fn members(&self, snapshot: &Snapshot) -> HashSet<u32> {
        let is_member = |child: Pid| child == self.0 || getpgid(Some(child)) == Ok(self.0);
        descendants(snapshot, |&child| is_member(Pid::from_raw(child as i32)))
    }

    fn signal(&self, signal: Signal) {
        // First, while the children that have left the group can still be traced to it.
        for member in Snapshot::take().iter().flat_map(|snapshot| self.members(snapshot)) {
            let _ = nix::sys::signal::kill(Pid::from_raw(member as i32), signal);
        }
        let _ = killpg(self.0, signal);
    }

    pub fn kill(&self) {
        self.signal(Signal::SIGKILL);
    }

    /// Ends what is left after the first process has.
    pub fn finish(self) {
        if killpg(self.0, Signal::SIGKILL).is_ok() {
            while waitpid(Pid::from_raw(-self.0.as_raw()), None).is_ok() {}
        }
    }
}

/// The judge's children that are chosen, and all that they started.
fn descendants(snapshot: &Snapshot, is_chosen: impl Fn(&u32) -> bool) -> HashSet<u32> {
    let mut pending = Vec::from_iter(snapshot.children_of(std::process::id()).filter(is_chosen));
    let mut found = HashSet::new();
    while let Some(next) = pending.pop() {
        if found.insert(next) {
            pending.extend(snapshot.children_of(next));
        }
    }
    found
}

/// Kills every descendant of the judge. Repeats, because one may start another before its signal arrives.
pub fn kill_strays() {
    let kill = |snapshot: Snapshot| {
        snapshot.alive(descendants(&snapshot, |_| true)).map(Process::kill).count()
    };
    for _ in (0..200).take_while(|_| Snapshot::take().map_or(0, kill) > 0) {
        thread::sleep(Duration::from_millis(1));
    }
}

/// Linux starts a child's peak at its parent's, so a peak no higher than ours says nothing.
pub fn inherited_memory() -> u64 {
    let kibibytes = getrusage(UsageWho::RUSAGE_SELF).map_or(0, |usage| usage.max_rss());
    if cfg!(target_os = "linux") { kibibytes as u64 * 1_024 } else { 0 }
}

pub fn prepare(shared: Arc<Shared>, folder: PathBuf) -> Result<()> {
    // Orphans come to the judge instead of to init, so that it can still find them.
    #[cfg(target_os = "linux")]
    nix::sys::prctl::set_child_subreaper(true)?;
    // Runs inherit this. A deep recursion should meet the memory limit, not a desktop's 8 MB stack.
    let (stack, most) = getrlimit(Resource::RLIMIT_STACK)?;
    let _ = setrlimit(Resource::RLIMIT_STACK, stack.max(most.min(512 << 20)), most);

    // Under `nohup` a hang-up is ignored. Children inherit that, which tells without `unsafe`.
    let hang_up = Command::new("/bin/sh").args(["-c", "kill -HUP $$"]).status();
    let hang_up = (!hang_up.is_ok_and(|status| status.success())).then_some(SIGHUP);
    let mut signals = Signals::new([SIGINT, SIGQUIT, SIGTERM, SIGTSTP].into_iter().chain(hang_up))?;
    thread::spawn(move || {
        for signal in &mut signals {
            if signal != SIGTSTP {
                shared.end_the_judge(&folder, 128 + signal);
            }
            // The terminal suspends only its own group, so the judge passes that on.
            shared.with_all_runs(|groups| {
                groups.iter().for_each(|group| group.signal(Signal::SIGSTOP));
                let _ = raise(Signal::SIGSTOP);
                groups.iter().for_each(|group| group.signal(Signal::SIGCONT));
            });
        }
    });
    Ok(())
}
