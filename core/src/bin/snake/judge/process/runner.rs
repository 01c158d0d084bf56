//! One run: start the program, take its output, wait for its end.

use std::fs::File;
use std::io::{self, Read};
use std::os::fd::{AsFd, OwnedFd};
use std::os::unix::fs::FileExt;
use std::process::{Child, Command, Stdio};

use anyhow::Result;
use nix::errno::Errno;
use nix::poll::{PollFd, PollFlags, poll};
use nix::sys::resource::{UsageWho, getrusage};
use tempfile::NamedTempFile;
use wait4::{ResUse, Wait4};

use super::{Limits, OUTPUT_LIMIT, Overrun, Run, Supervisor};

/// Bytes kept of each end of the error output.
const ERRORS_KEPT: usize = 32 << 10;
/// How soon to notice a program that has ended while a child of its own holds the pipes open.
const PATIENCE_MS: u8 = 20;

pub struct Runner<'a> {
    supervisor: &'a Supervisor,
    /// A file, not a pipe: programs that map their input or ask for its size need one.
    input: NamedTempFile,
    buffer: Vec<u8>,
}

impl<'a> Runner<'a> {
    pub fn new(supervisor: &'a Supervisor) -> io::Result<Self> {
        Ok(Self {
            supervisor,
            input: NamedTempFile::new_in(supervisor.folder())?,
            buffer: vec![0; 64 << 10],
        })
    }

    pub fn run(&mut self, mut command: Command, input: &str, limits: Limits) -> Result<Run> {
        self.input.as_file().write_all_at(input.as_bytes(), 0)?;
        self.input.as_file().set_len(input.len() as u64)?;
        command.stdin(File::open(self.input.path())?).stdout(Stdio::piped()).stderr(Stdio::piped());

        let mut child = self.supervisor.spawn(&mut command, limits)?;
        let (id, mut texts) = (child.id(), [Vec::new(), Vec::new()]);
        let ended = match self.drain(&mut child, &mut texts)? {
            Some(ended) => ended,
            None => child.wait4()?,
        };
        let overrun = self.supervisor.release(id).or_else(|| overrun_in(&ended, limits));
        let [output, errors] = texts.map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
        // The path of a file that is about to vanish only hides its name.
        let errors = errors.replace(&format!("{}/", self.supervisor.folder().display()), "");
        Ok(Run { status: ended.status, overrun, output, errors })
    }

    /// Reads both pipes until they close. If the program is seen to end first, returns how.
    fn drain(
        &mut self,
        child: &mut Child,
        [output, errors]: &mut [Vec<u8>; 2],
    ) -> Result<Option<ResUse>> {
        let pipes =
            [child.stdout.take().map(OwnedFd::from), child.stderr.take().map(OwnedFd::from)];
        let mut pipes =
            Vec::from_iter(pipes.into_iter().flatten().map(File::from).zip([true, false]));
        let mut ended = None;
        while !pipes.is_empty() {
            let mut polled = Vec::from_iter(
                pipes.iter().map(|(pipe, _)| PollFd::new(pipe.as_fd(), PollFlags::POLLIN)),
            );
            let is_quiet = match poll(&mut polled, PATIENCE_MS) {
                Err(Errno::EINTR) => continue,
                ready => ready? == 0,
            };
            let ready = Vec::from_iter(polled.iter().map(|pipe| pipe.any().unwrap_or(true)));
            for place in (0..pipes.len()).rev().filter(|&place| ready[place]) {
                let (pipe, is_output) = &mut pipes[place];
                let count = pipe.read(&mut self.buffer)?;
                let text = if *is_output { &mut *output } else { &mut *errors };
                text.extend_from_slice(&self.buffer[..count]);
                if count == 0 {
                    pipes.remove(place);
                }
            }
            if errors.len() > 2 * ERRORS_KEPT {
                errors.drain(ERRORS_KEPT..errors.len() - ERRORS_KEPT);
            }
            if output.len() > OUTPUT_LIMIT {
                self.supervisor.stop(child.id(), Overrun::Output);
            }
            // A child that got away could keep the pipes open, or busy, for ever.
            if self.supervisor.has_stopped(child.id()) || is_quiet && ended.is_some() {
                break;
            }
            if is_quiet {
                ended = child.try_wait4()?;
            }
        }
        Ok(ended)
    }
}

/// The supervisor only samples. These are the system's exact accounts.
fn overrun_in(ended: &ResUse, limits: Limits) -> Option<Overrun> {
    let used = ended.rusage;
    if used.maxrss > limits.memory && used.maxrss > own_peak_memory() {
        Some(Overrun::Memory)
    } else {
        (used.utime + used.stime > limits.time).then_some(Overrun::Cpu)
    }
}

/// Linux starts a child's peak at its parent's, so a peak no higher than ours says nothing.
fn own_peak_memory() -> u64 {
    let kibibytes = getrusage(UsageWho::RUSAGE_SELF).map_or(0, |usage| usage.max_rss());
    if cfg!(target_os = "linux") { kibibytes as u64 * 1_024 } else { 0 }
}
