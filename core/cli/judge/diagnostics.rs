//! What compilers, sanitizers and runtimes already know about a solution.

use super::build::{Program, Warning, regex};
use super::finding::Finding;
use super::process::Run;

pub fn warnings(program: &Program) -> impl Iterator<Item = Finding> {
    let finding = |Warning { line, text }: &Warning| Finding {
        name: "compiler-warning",
        advice: format!("The compiler warns: {text}"),
        line: Some(*line),
    };
    program.warnings.iter().take(2).map(finding)
}

/// The report of a sanitized build.
pub fn undefined_behaviour(run: &Run) -> Option<Finding> {
    let find =
        |pattern: &str| regex(pattern).captures(&run.errors).map(|found| found[1].to_owned());
    let fault = match find(r"Assertion '(.*)' failed") {
        Some(test) if test.contains("empty()") => "it takes from a container that is empty".into(),
        Some(test) if test.contains("size()") => "an index is out of a container's bounds".into(),
        // An abort that is no assertion of the library's is the program's own.
        _ => find(r"runtime error: (.*)")
            .or_else(|| find(r"ERROR: AddressSanitizer: ([a-zS][\w-]+)"))?,
    };
    let line = find(r"solution\.\w+:(\d+)")?.parse().ok();
    let advice = format!(
        "Undefined behaviour, which may work on one machine and fail on the next: {fault}."
    );
    Some(Finding { name: "undefined-behaviour", advice, line })
}

/// The innermost line of the solution in a stack trace.
pub fn crash(run: &Run) -> Option<Finding> {
    if let Some(module) =
        regex(r"No module named '(\w+)|Cannot find module '([\w-]+)'").captures(&run.errors)
    {
        let module = module.iter().flatten().last()?.as_str();
        let advice =
            format!("It needs `{module}`. The online judge had only the standard library.");
        return Some(Finding { name: "missing-library", advice, line: crash_line(&run.errors) });
    }
    Some(Finding {
        name: "crash",
        advice: "It crashes on this line.".into(),
        line: Some(crash_line(&run.errors)?),
    })
}

fn crash_line(errors: &str) -> Option<usize> {
    // Python lists the innermost frame last, and the others first. The JVM's own frames have a module.
    let python = regex(r#"solution\.py", line (\d+)"#).captures_iter(errors).last();
    let others = regex(r"solution\.\w+:(\d+)|(?m)^\s*at [^/\n]*\.java:(\d+)\)").captures(errors);
    python.or(others)?.iter().flatten().last()?.as_str().parse().ok()
}
