//! Writing to a terminal safely.

use std::io::{self, ErrorKind, Write};

/// The text with everything that could steer a terminal written out as an escape.
pub fn harmless(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for character in text.chars() {
        let reorders_text = matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        if reorders_text || character.is_control() && !matches!(character, '\n' | '\t') {
            safe.extend(character.escape_default());
        } else {
            safe.push(character);
        }
    }
    safe
}

/// Writes a line to standard error. Unlike `eprintln!`, it does not panic if that is closed.
pub fn tell(message: &str) {
    let _ = io::stderr().write_all(format!("{}\n", harmless(message)).as_bytes());
}

pub fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == ErrorKind::BrokenPipe)
}

/// Prints a verdict. Its exit status must stand even if nobody reads it to the end.
pub fn print_verdict(text: &str) -> io::Result<()> {
    match anstream::stdout().write_all(text.as_bytes()) {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        result => result,
    }
}

/// Breaks prose into lines that fit any terminal, but never inside a cell's name.
pub fn wrap(text: &str) -> String {
    let digits = ('0'..='9').map(|digit| (format!(", {digit}"), format!(",\u{a0}{digit}")));
    let glued = digits.fold(text.to_owned(), |text, (loose, tight)| text.replace(&loose, &tight));
    textwrap::fill(&glued, 79).replace('\u{a0}', " ")
}
