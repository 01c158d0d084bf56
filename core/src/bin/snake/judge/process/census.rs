//! A look at the processes that descend from the judge.

use std::collections::HashMap;
use std::time::Duration;

use nix::unistd::{Pid as GroupId, getpgid};
use sysinfo::{Pid, Process, ProcessRefreshKind, ProcessStatus, ProcessesToUpdate, System};

pub struct Census {
    system: System,
    children: HashMap<Pid, Vec<Pid>>,
}

/// What a family of processes uses.
#[derive(Default)]
pub struct Usage {
    pub cpu: Duration,
    pub memory: u64,
    /// Whether one of them is running, or only waits for a processor.
    pub is_busy: bool,
}

impl Census {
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

    /// The judge's children that `chosen` accepts, and all their descendants.
    fn families(&self, chosen: impl Fn(u32) -> bool) -> impl Iterator<Item = &Process> {
        let children_of = |parent: Pid| self.children.get(&parent).into_iter().flatten().copied();
        let own_children = children_of(Pid::from_u32(std::process::id()));
        let mut pending = Vec::from_iter(own_children.filter(|child| chosen(child.as_u32())));
        std::iter::from_fn(move || {
            let next = pending.pop()?;
            pending.extend(children_of(next));
            self.system.process(next)
        })
    }

    /// The processes of a run: its group, with orphans that the judge has adopted, and what they started.
    fn of_run(&self, leader: u32) -> impl Iterator<Item = &Process> {
        let id = |process: u32| GroupId::from_raw(process as i32);
        self.families(move |child| child == leader || getpgid(Some(id(child))) == Ok(id(leader)))
    }

    pub fn usage(&self, leader: u32) -> Usage {
        self.of_run(leader).fold(Usage::default(), |usage, process| Usage {
            cpu: usage.cpu + Duration::from_millis(process.accumulated_cpu_time()),
            memory: usage.memory + process.memory(),
            is_busy: usage.is_busy || process.status() == ProcessStatus::Run,
        })
    }

    pub fn kill_run(&self, leader: u32) {
        self.of_run(leader).for_each(|process| _ = process.kill());
    }

    /// Kills every descendant of the judge. Returns whether any was still alive.
    pub fn kill_all(&self) -> bool {
        let alive =
            self.families(|_| true).filter(|process| process.status() != ProcessStatus::Zombie);
        alive.map(Process::kill).count() > 0
    }
}
