//! One execution: start the program, wait for its end, take its output.

use std::fs::File;
use std::io::{self, BufReader, Read, Seek, SeekFrom};
use std::ops::Range;
use std::path::{MAIN_SEPARATOR, Path};
use std::process::Command;
use std::sync::Arc;

use anyhow::Result;
use wait4::Wait4;

use super::confinement::confined;
use super::supervisor::Outputs;
use super::{Allowance, Ending, Execution, KEPT, OUTPUT_LIMIT, Overrun, Supervisor, Usage, system};

/// Runs a command to its end. Given a folder to be `confined_to`, it may write only there.
pub fn execute(
    supervisor: &Supervisor,
    command: &mut Command,
    allowance: Allowance,
    confined_to: Option<&Path>,
) -> Result<Execution> {
    // Files, not pipes: they never fill up, and no stray child can hold them open. They lie where
    // the program may write, since some programs open `/dev/stdout`.
    let new_file = || tempfile::tempfile_in(confined_to.unwrap_or(supervisor.folder()));
    let outputs = Arc::new(Outputs { output: new_file()?, errors: new_file()? });
    command.stdout(outputs.output.try_clone()?).stderr(outputs.errors.try_clone()?);
    // These make programs colour their output even in a file.
    command.env_remove("FORCE_COLOR").env_remove("CLICOLOR_FORCE");

    let mut start = || supervisor.spawn(command, allowance, Arc::clone(&outputs));
    let started = match confined_to {
        Some(folder) => confined(folder, start)?,
        None => start()?,
    };
    let ended = started.child.wait4();
    let sampled = supervisor.release(started.key);
    let ended = ended?;

    // The supervisor only samples. These are the system's exact accounts.
    let cpu = ended.rusage.utime + ended.rusage.stime;
    let memory = ended.rusage.maxrss;
    let ending = if let Some(overrun) = sampled.overrun {
        Ending::Overrun(overrun)
    } else if outputs.output.metadata()?.len() > OUTPUT_LIMIT {
        Ending::Overrun(Overrun::Output)
    } else if memory > allowance.memory && memory > system::inherited_memory() {
        Ending::Overrun(Overrun::Memory(allowance.memory))
    } else if cpu > allowance.time {
        Ending::Overrun(Overrun::Cpu(allowance.time))
    } else if ended.status.success() {
        Ending::Success
    } else {
        Ending::Failure(ended.status.to_string())
    };
    Ok(Execution {
        ending,
        usage: sampled.usage.max(Usage { cpu, memory, ..Usage::default() }),
        output: text_of(&outputs.output)?,
        errors: without_folders(&text_of(&outputs.errors)?, supervisor.folder()),
    })
}

/// A file's text without the whitespace round it, and without its middle if it is long.
pub fn text_of(file: &File) -> io::Result<String> {
    let Range { start, end } = solid_part(file)?;
    let text = if end - start <= 2 * KEPT {
        part_of(file, start..end)?
    } else {
        part_of(file, start..start + KEPT)? + "\n...\n" + &part_of(file, end - KEPT..end)?
    };
    Ok(text.trim().into())
}

/// Leaves out the blanks round a long text, since they may be all that makes it long.
fn solid_part(file: &File) -> io::Result<Range<u64>> {
    let length = file.metadata()?.len();
    if length <= 2 * KEPT || length > OUTPUT_LIMIT {
        return Ok(0..length);
    }
    let mut bytes = BufReader::new(file);
    bytes.rewind()?;
    let mut solid: Option<Range<u64>> = None;
    for (place, byte) in (0..length).zip(bytes.bytes()) {
        if !byte?.is_ascii_whitespace() {
            solid.get_or_insert(place..place).end = place + 1;
        }
    }
    Ok(solid.unwrap_or_default())
}

fn part_of(mut file: &File, part: Range<u64>) -> io::Result<String> {
    let mut bytes = Vec::new();
    file.seek(SeekFrom::Start(part.start))?;
    file.take(part.end - part.start).read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

/// The path of a file that is about to vanish only hides its name. It lies one folder below `top`.
fn without_folders(errors: &str, top: &Path) -> String {
    let top = format!("{}{MAIN_SEPARATOR}", top.display());
    let mut pieces = errors.split(&top);
    let mut text = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        text += piece.split_once(MAIN_SEPARATOR).map_or(piece, |(_folder, name)| name);
    }
    text
}
