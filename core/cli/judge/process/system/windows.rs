//! What the judge does differently on Windows. Each run is a job object.

use std::collections::HashSet;
use std::io;
use std::os::windows::io::AsRawHandle;
use std::path::PathBuf;
use std::process::{Child, Command};
use std::sync::{Arc, Mutex, PoisonError};

use anyhow::Result;
use win32job::{ExtendedLimitInfo, Job};

use super::snapshot::Snapshot;
use super::supervisor::Shared;

pub const PYTHON: &str = "python";
pub const KOTLIN_COMPILER: &str = "kotlinc.bat";
/// The linker fixes a program's stack.
pub const STACK_FOR_GCC: Option<&str> = Some("-Wl,--stack,536870912");
pub const STACK_FOR_RUSTC: Option<&str> =
    if cfg!(target_env = "msvc") { Some("/STACK:536870912") } else { STACK_FOR_GCC };
/// Here sysinfo calls every process running.
pub const TELLS_RUNNING_FROM_WAITING: bool = false;

/// Closing the job kills its processes.
pub struct Group(Mutex<Option<Job>>);

fn new_job() -> io::Result<Job> {
    Ok(Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close())?)
}

impl Group {
    pub fn spawn(command: &mut Command) -> io::Result<(Child, Self)> {
        let job = new_job()?;
        let mut child = command.spawn()?;
        // That fails for a program that has ended already.
        if let Err(error) = job.assign_process(child.as_raw_handle() as isize)
            && child.try_wait()?.is_none()
        {
            child.kill()?;
            return Err(error.into());
        }
        Ok((child, Self(Mutex::new(Some(job)))))
    }

    pub fn members(&self, _: &Snapshot) -> HashSet<u32> {
        let job = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let ids = job.as_ref().and_then(|job| job.query_process_id_list().ok());
        ids.into_iter().flatten().map(|id| id as u32).collect()
    }

    pub fn kill(&self) {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).take();
    }

    /// Ends what is left after the first process has.
    pub fn finish(self) {
        self.kill();
    }
}

/// Killed processes keep their files open for a moment. Any that escaped their run's job end with the
/// judge's own.
pub fn kill_strays() {
    let has_children =
        |snapshot: Snapshot| snapshot.children_of(std::process::id()).next().is_some();
    for _ in (0..20).take_while(|_| Snapshot::take().is_ok_and(has_children)) {
        std::thread::sleep(std::time::Duration::from_millis(10));
    }
}

pub fn inherited_memory() -> u64 {
    0
}

pub fn prepare(shared: Arc<Shared>, folder: PathBuf) -> Result<()> {
    // The handle stays open until the judge ends, however it ends, and then every descendant dies.
    let job = new_job()?;
    job.assign_current_process()?;
    job.into_handle();
    Ok(ctrlc::set_handler(move || shared.end_the_judge(&folder, 130))?)
}
