//! What the judge does differently on Windows. Each run is a job object.

use std::collections::HashSet;
use std::os::windows::io::AsRawHandle;
use std::path::PathBuf;
use std::process::{Child, Command};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;
use std::{io, thread};

use anyhow::Result;
use win32job::{ExtendedLimitInfo, Job};

use super::snapshot::Snapshot;
use super::supervisor::Shared;

pub const PYTHON: &str = "python";
/// Python's installer leaves the PATH alone, and installs this launcher.
pub const OTHER_PYTHON: Option<&str> = Some("py");
pub const KOTLIN_COMPILER: &str = "kotlinc.bat";
/// The linker fixes a program's stack. A static program needs no `libstdc++-6.dll` from the PATH.
pub const GCC_FLAGS: &str = "-Wl,--stack,536870912 -static";
pub const STACK_FOR_RUSTC: Option<&str> =
    Some(if cfg!(target_env = "msvc") { "/STACK:536870912" } else { "-Wl,--stack,536870912" });
/// In kilobytes. This only tells node how much stack it has, and the real one is 8 MB.
pub const STACK_FOR_NODE: &str = "--stack-size=7000";

/// Not by its canonical path, which many tools cannot open.
pub fn temporary_folder() -> io::Result<PathBuf> {
    Ok(std::env::temp_dir())
}

/// Closing the job kills its processes.
pub struct Group(Mutex<Option<Job>>);

fn new_job() -> io::Result<Job> {
    Ok(Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close())?)
}

/// A process refuses to join a job a moment before a wait can see its end.
fn ends_soon(child: &mut Child) -> io::Result<bool> {
    for _ in 0..200 {
        if child.try_wait()?.is_some() {
            return Ok(true);
        }
        thread::sleep(Duration::from_millis(10));
    }
    Ok(false)
}

impl Group {
    pub fn spawn(command: &mut Command) -> io::Result<(Child, Self)> {
        let job = new_job()?;
        let mut child = command.spawn()?;
        // That fails for a program that is ending already.
        if let Err(error) = job.assign_process(child.as_raw_handle() as isize)
            && !ends_soon(&mut child)?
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
        thread::sleep(Duration::from_millis(10));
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
