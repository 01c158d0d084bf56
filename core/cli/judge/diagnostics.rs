//! What compilers, sanitizers and runtimes already know about a solution.

use super::compile::{Executable, Warning, regex};
use super::explain::{CrashCause, HEADING_OUT_OF_RANGE};
use super::finding::Finding;

pub fn warnings(program: &Executable) -> impl Iterator<Item = Finding> {
    let finding = |Warning { line, text }: &Warning| Finding {
        name: "compiler-warning",
        advice: format!("The compiler warns: {text}"),
        line: Some(*line),
    };
    program.warnings.iter().take(2).map(finding)
}

/// What the error output of a sanitized build reports.
pub fn undefined_behaviour(errors: &str) -> Vec<Finding> {
    let find = |pattern: &str| regex(pattern).captures(errors).map(|found| found[1].to_owned());
    let fault = match find(r"Assertion '(.*)' failed") {
        Some(test) if test.contains("empty()") => {
            Some("it takes from a container that is empty".into())
        }
        Some(test) if test.contains("size()") => {
            Some("an index is out of a container's bounds".into())
        }
        // An abort that is no assertion of the library's is the program's own.
        _ => find(r"runtime error: (.*)")
            .or_else(|| find(r"ERROR: AddressSanitizer: ([a-zS][\w-]+)")),
    };
    let line = find(r"solution\.\w+:(\d+)").and_then(|line| line.parse().ok());
    let Some(fault) = fault.filter(|_| line.is_some()) else { return Vec::new() };

    let advice = format!(
        "Undefined behaviour, which may work on one machine and fail on the next: {fault}."
    );
    let mut findings = vec![Finding { name: "undefined-behaviour", advice, line }];
    // A board needs room for 100 cells, so an array of four can only be one of directions.
    if regex(r"^index (-1|4) out of bounds for type '[\w <>,:]+\[4\]").is_match(&fault) {
        findings.push(crash_cause(&HEADING_OUT_OF_RANGE));
    }
    findings
}

pub fn crash_cause(cause: &CrashCause) -> Finding {
    Finding { name: cause.name, advice: cause.advice.into(), line: None }
}

/// The crash on the game that is shown, with the innermost line of the solution in its stack trace.
pub fn crash(errors: &str) -> Option<Finding> {
    let line = crash_line(errors);
    if let Some(module) =
        regex(r"No module named '(\w+)|Cannot find module '([\w-]+)'").captures(errors)
    {
        let module = module.iter().flatten().last()?.as_str();
        let advice =
            format!("It needs `{module}`. The online judge had only the standard library.");
        return Some(Finding { name: "missing-library", advice, line });
    }
    line.is_some().then(|| Finding {
        name: "crash",
        advice: "It crashes on this line.".into(),
        line,
    })
}

/// A crash on other games than the one that is shown.
pub fn other_crash(errors: &str) -> Finding {
    let line = crash_line(errors);
    let place = if line.is_some() { ", on this line" } else { "" };
    Finding { name: "crash", advice: format!("On other games it also crashes{place}."), line }
}

fn crash_line(errors: &str) -> Option<usize> {
    // Python lists the innermost frame last, and the others first. The JVM's own frames have a module.
    let python = regex(r#"solution\.py", line (\d+)"#).captures_iter(errors).last();
    let others = regex(r"solution\.\w+:(\d+)|(?m)^\s*at [^/\n]*\.java:(\d+)\)").captures(errors);
    python.or(others)?.iter().flatten().last()?.as_str().parse().ok()
}
