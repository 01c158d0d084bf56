//! `snake solve`

use std::cell::RefCell;
use std::io::{self, BufWriter, Read, Write};

use anyhow::Result;

use crate::input::InputFile;
use crate::{terminal, vectors};

pub fn run(inputs: &[InputFile]) -> Result<()> {
    let output = RefCell::new(BufWriter::new(io::stdout().lock()));
    let mut engine = vectors::engine();
    for input in inputs {
        let mut reader = vectors::reader(FlushFirst { source: input.open()?, output: &output });
        while let Some(entry) = input.next_game(&mut reader)? {
            let second = engine.solve(entry.game).second;
            let mut output = output.borrow_mut();
            output.write_all(itoa::Buffer::new().format(second).as_bytes())?;
            output.write_all(b"\n")?;
            if let Some(warning) = input.wrong_posted_answer(&entry, second) {
                output.flush()?;
                terminal::tell(&format!("warning: {warning}"));
            }
        }
    }
    Ok(output.into_inner().flush()?)
}

/// Sends out the answers so far before each read, since a read may wait for a slow writer.
struct FlushFirst<'a, R, W> {
    source: R,
    output: &'a RefCell<W>,
}

impl<R: Read, W: Write> Read for FlushFirst<'_, R, W> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        // A failure leaves the answers in the buffer, and is reported by a later write.
        let _ = self.output.borrow_mut().flush();
        self.source.read(buffer)
    }
}
