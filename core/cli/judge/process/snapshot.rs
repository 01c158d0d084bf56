//! A look at the processes that are running.

use std::collections::{HashMap, HashSet};
use std::fs;
use std::time::Duration;

use sysinfo::{Pid, Process, ProcessRefreshKind, ProcessStatus, ProcessesToUpdate, System};

use super::Usage;
use super::system::Group;

pub struct Snapshot {
    system: System,
    children: HashMap<Pid, Vec<Pid>>,
}

impl Snapshot {
    pub fn take() -> Result<Self, sysinfo::Error> {
        let mut system = System::new()?;
        let wanted = ProcessRefreshKind::nothing().without_tasks().with_cpu().with_memory();
        system.refresh_processes_specifics(ProcessesToUpdate::All, true, wanted);
        let mut children: HashMap<Pid, Vec<Pid>> = HashMap::new();
        for process in system.processes().values() {
            if let Some(parent) = process.parent() {
                children.entry(parent).or_default().push(process.pid());
            }
        }
        Ok(Self { system, children })
    }

    pub fn children_of(&self, parent: u32) -> impl Iterator<Item = u32> {
        self.children.get(&Pid::from_u32(parent)).into_iter().flatten().map(|child| child.as_u32())
    }

    /// Those of these processes that are still alive.
    pub fn alive(&self, ids: HashSet<u32>) -> impl Iterator<Item = &Process> {
        let found = ids.into_iter().filter_map(|id| self.system.process(Pid::from_u32(id)));
        found.filter(|process| process.status() != ProcessStatus::Zombie)
    }

    /// The CPU time and the memory of a run's processes together.
    pub fn usage(&self, group: &Group) -> Usage {
        let mut usage = Usage::default();
        for process in self.alive(group.members(self)) {
            usage.cpu += Duration::from_millis(process.accumulated_cpu_time());
            usage.memory += process.memory();
        }
        usage
    }

    /// Whether one of a run's threads is known to need only a processor. Only Linux tells.
    pub fn is_ready_to_run(&self, group: &Group) -> bool {
        cfg!(target_os = "linux") && group.members(self).into_iter().any(has_running_thread)
    }
}

/// A process's own state is only that of its first thread, which may be waiting for the others.
fn has_running_thread(process: u32) -> bool {
    let threads = fs::read_dir(format!("/proc/{process}/task")).into_iter().flatten().flatten();
    let mut states = threads.filter_map(|thread| fs::read(thread.path().join("stat")).ok());
    // The state follows the thread's name, which stands in brackets.
    states.any(|stat| {
        stat.rsplit(|&byte| byte == b')').next().is_some_and(|rest| rest.starts_with(b" R"))
    })
}
