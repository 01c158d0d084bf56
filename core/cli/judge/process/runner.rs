//! One run: start the program, wait for its end, take its output.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::path::MAIN_SEPARATOR;
use std::process::Command;
use std::sync::Arc;

use anyhow::Result;
use wait4::Wait4;

use super::{ERRORS_KEPT, Limits, OUTPUT_LIMIT, Overrun, Run, Supervisor, Usage, system};

/// The output goes to files, not pipes: they never fill up, and no stray child can hold them open.
pub fn run(supervisor: &Supervisor, mut command: Command, limits: Limits) -> Result<Run> {
    let new_file = || tempfile::tempfile_in(supervisor.folder());
    let files = Arc::new([new_file()?, new_file()?]);
    let [output, errors] = &*files;
    command.stdout(output.try_clone()?).stderr(errors.try_clone()?);
    // These make programs colour their output even in a file.
    command.env_remove("FORCE_COLOR").env_remove("CLICOLOR_FORCE");

    let child = supervisor.spawn(&mut command, limits, Arc::clone(&files))?;
    let (id, ended) = (child.id(), child.wait4());
    let (overrun, sampled) = supervisor.release(id);
    let ended = ended?;

    // The supervisor only samples. These are the system's exact accounts.
    let usage = Usage { cpu: ended.rusage.utime + ended.rusage.stime, memory: ended.rusage.maxrss };
    let overrun = overrun.or(match output.metadata()?.len() {
        length if length > OUTPUT_LIMIT => Some(Overrun::Output),
        _ if usage.memory > limits.memory && usage.memory > system::inherited_memory() => {
            Some(Overrun::Memory)
        }
        _ => (usage.cpu > limits.time).then_some(Overrun::Cpu),
    });
    let (output, errors) = (both_ends(output, OUTPUT_LIMIT / 2)?, both_ends(errors, ERRORS_KEPT)?);
    // The path of a file that is about to vanish only hides its name. It lies one folder further down.
    let folder = format!("{}{MAIN_SEPARATOR}", supervisor.folder().display());
    let mut pieces = errors.split(&folder);
    let names = pieces.next().into_iter().chain(
        pieces.map(|piece| piece.split_once(MAIN_SEPARATOR).map_or(piece, |(_, name)| name)),
    );
    let errors = names.collect();
    Ok(Run { status: ended.status, overrun, usage: usage.max(sampled), output, errors })
}

fn both_ends(mut file: &File, kept: u64) -> io::Result<String> {
    let (length, mut bytes) = (file.metadata()?.len(), Vec::new());
    for start in
        [0, length.saturating_sub(kept).max(kept)].into_iter().filter(|&start| start < length)
    {
        file.seek(SeekFrom::Start(start))?;
        file.take(kept).read_to_end(&mut bytes)?;
    }
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}
