//! `snake solve`, and what all commands share.

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use snake_core::SAMPLES;

use crate::support::{SNAKE, run, snake};

#[test]
fn files_and_standard_input_are_solved_in_order() {
    let ran = snake(&["solve", "samples/1.in", "-", "samples/3.in"], SAMPLES[1]);
    assert_eq!((ran.code, ran.out.as_str(), ran.err.as_str()), (0, "9\n21\n13\n", ""));
}

#[test]
fn a_wrong_posted_answer_is_a_warning() {
    let ran = snake(&["solve"], "5\n0\n1\n3 D\n9\n");
    let warning =
        "warning: standard input: line 5: the posted answer is 9, but the right one is 8\n";
    assert_eq!((ran.code, ran.out.as_str(), ran.err.as_str()), (0, "8\n", warning));
}

#[test]
fn answers_before_an_error_are_printed_and_names_are_made_harmless() {
    let ran = snake(&["solve", "samples/1.in", "missing\x1b[2J.txt"], "");
    assert_eq!((ran.code, ran.out.as_str()), (2, "9\n"));
    assert!(ran.err.starts_with("error: cannot open missing\\u{1b}[2J.txt: "), "{ran:?}");
}

#[test]
fn answers_come_while_the_input_is_open_and_a_closed_pipe_ends_quietly() {
    let mut command = Command::new(SNAKE);
    let piped =
        command.arg("solve").stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = piped.spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    input.write_all(SAMPLES[0].repeat(2).as_bytes()).unwrap();
    let first = BufReader::new(child.stdout.take().unwrap()).lines().next();
    assert_eq!(first.unwrap().unwrap(), "9");
    while input.write_all(SAMPLES[0].as_bytes()).is_ok() {}
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}

#[test]
fn version_help_and_completions() {
    let version = |bits| run(Command::new(SNAKE).arg("--version").env("SNAKE_VECTOR_BITS", bits));
    let start = format!("snake {} (vectors: 128 bits, ", env!("CARGO_PKG_VERSION"));
    // A build for one processor has no narrower code.
    let has_128_bits = snake_core::Vectors::all().any(|vectors| vectors.bits() == 128);
    assert_eq!(version("128").out.starts_with(&start), has_128_bits);
    assert_eq!(version("128").code, if has_128_bits { 0 } else { 2 });
    assert!(version("").out.contains(&snake_core::Vectors::widest().to_string()));
    assert_eq!(version("100").code, 2);
    assert!(snake(&["judge", "--help"], "").out.contains("snake judge solution.py"));
    assert!(snake(&["completions", "bash"], "").out.contains("--time-limit"));
    assert_eq!(snake(&["solve", "--fast"], "").code, 2);
}

#[test]
#[cfg(windows)]
fn a_wildcard_is_expanded() {
    assert_eq!(snake(&["solve", "samples/*.in"], "").out, "9\n21\n13\n");
}
