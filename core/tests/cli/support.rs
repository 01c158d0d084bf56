//! Running the binary.

use std::io::{Seek, Write};
use std::process::Command;

pub const SNAKE: &str = env!("CARGO_BIN_EXE_snake");

#[derive(Debug)]
pub struct Ran {
    pub code: i32,
    pub out: String,
    pub err: String,
}

pub fn run(command: &mut Command) -> Ran {
    let output = command.env_remove("CLICOLOR_FORCE").output().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Ran { code: output.status.code().unwrap(), out, err }
}

pub fn snake(args: &[&str], input: impl Into<Vec<u8>>) -> Ran {
    let mut file = tempfile::tempfile().unwrap();
    file.write_all(&input.into()).and_then(|()| file.rewind()).unwrap();
    run(Command::new(SNAKE).args(args).stdin(file))
}

/// Judges with a fixed seed, and returns the JSON.
pub fn verdict(args: &[&str]) -> serde_json::Value {
    let ran = snake(&[&["judge", "--json", "--seed", "1"], args].concat(), "");
    let json: serde_json::Value =
        serde_json::from_str(&ran.out).unwrap_or_else(|_| panic!("{ran:?}"));
    assert_eq!(ran.code, i32::from(json["verdict"] != "accepted"), "{ran:?}");
    json
}
