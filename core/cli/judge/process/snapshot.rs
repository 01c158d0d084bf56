//! A look at the processes that are running.

use std::collections::{HashMap, HashSet};
use std::time::Duration;

use sysinfo::{Pid, Process, ProcessRefreshKind, ProcessStatus, ProcessesToUpdate, System};

use super::Usage;
use super::system::{self, Group};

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

    /// What a run uses, and whether one of its processes is known to be only waiting for a processor.
    pub fn usage(&self, group: &Group) -> (Usage, bool) {
        self.alive(group.members(self)).fold(
            (Usage::default(), false),
            |(usage, is_ready), process| {
                let cpu = usage.cpu + Duration::from_millis(process.accumulated_cpu_time());
                let is_running =
                    system::TELLS_RUNNING_FROM_WAITING && process.status() == ProcessStatus::Run;
                (Usage { cpu, memory: usage.memory + process.memory() }, is_ready || is_running)
            },
        )
    }
}
