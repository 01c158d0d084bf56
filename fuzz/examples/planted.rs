//! Reports whether each bug of `planted-bugs.txt` is found by the tests, by a minute of fuzzing, and by
//! a minute of random bytes on the same target. Numbers as arguments choose the bugs, counted from 1.
//!
//! All the bugs go into one copy of the workspace, each behind a switch, so that it is built only once.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;
use std::{env, fs, thread};

use anyhow::{Context, Result, ensure};

const TABLE: &str = include_str!("../planted-bugs.txt");
const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/..");
const TEST: &str = "test -p snake-fuzz --test harness";

/// Added to the library in the copy.
const SWITCH: &str = r#"
#[inline(always)]
fn is_planted(number: usize) -> bool {
    static CHOSEN: std::sync::LazyLock<usize> =
        std::sync::LazyLock::new(|| std::env::var("SNAKE_BUG").map_or(0, |text| text.parse().unwrap()));
    *CHOSEN == number
}
"#;

struct Bug {
    number: usize,
    idea: &'static str,
    target: &'static str,
    file: &'static str,
    /// The expression, and the text on either side that makes it unique.
    before: &'static str,
    old: &'static str,
    after: &'static str,
    new: &'static str,
}

fn bugs() -> Result<Vec<Bug>> {
    let bug = |(entry, number): (&'static str, usize)| {
        let field = |name: &str| {
            let value = entry.lines().find_map(|line| line.strip_prefix(name));
            value.map(str::trim).with_context(|| format!("no {name} in:\n{entry}"))
        };
        let context = field("old:")?;
        let (before, rest) = context.split_once('«').unwrap_or(("", context));
        let (old, after) = rest.split_once('»').unwrap_or((rest, ""));
        Ok(Bug {
            number,
            idea: field("idea:")?,
            target: field("fuzz:")?,
            file: field("file:")?,
            before,
            old,
            after,
            new: field("new:")?,
        })
    };
    TABLE.split("\n\n").skip(1).zip(1..).map(bug).collect()
}

/// A file's text with each of its bugs behind a switch.
fn planted(file: &str, bugs: &[Bug]) -> Result<String> {
    let source = fs::read_to_string(Path::new(ROOT).join(file))?;
    let code = source.split("#[cfg(test)]").next().unwrap_or_default();
    let mut insertions = Vec::new();
    for Bug { number, before, old, after, new, .. } in bugs.iter().filter(|bug| bug.file == file) {
        let context = format!("{before}{old}{after}");
        ensure!(code.matches(&context).count() == 1, "{file}: `{context}` must occur once");
        let start = code.find(&context).unwrap_or_default() + before.len();
        insertions.push((start, format!("(if crate::is_planted({number}) {{ {new} }} else {{ ")));
        insertions.push((start + old.len(), " })".into()));
    }
    insertions.sort();
    let mut text = source.clone();
    for (place, inserted) in insertions.iter().rev() {
        text.insert_str(*place, inserted);
    }
    Ok(text)
}

/// Copies all but the build's and the fuzzer's output.
fn copy(from: &Path, to: &Path) -> Result<()> {
    fs::create_dir_all(to)?;
    for entry in fs::read_dir(from)? {
        let entry = entry?;
        let name = entry.file_name();
        if entry.path().is_file() {
            fs::write(to.join(name), fs::read(entry.path())?)?;
        } else if !["target", ".git", "corpus", "artifacts"].iter().any(|output| name == *output) {
            copy(&entry.path(), &to.join(name))?;
        }
    }
    Ok(())
}

struct Workspace(PathBuf);

impl Workspace {
    fn with(bugs: &[Bug]) -> Result<Self> {
        let workspace = Self(Path::new(ROOT).join("target/planted"));
        copy(Path::new(ROOT), &workspace.0)?;
        for file in BTreeSet::from_iter(bugs.iter().map(|bug| bug.file)) {
            fs::write(workspace.0.join(file), planted(file, bugs)?)?;
        }
        let library = workspace.0.join("core/src/lib.rs");
        fs::write(&library, fs::read_to_string(&library)? + SWITCH)?;
        for words in ["fuzz build -s none", TEST] {
            let output = workspace.cargo(words).output()?;
            let errors = String::from_utf8_lossy(&output.stderr);
            ensure!(output.status.success(), "`cargo {words}` fails without any bug:\n{errors}");
        }
        Ok(workspace)
    }

    fn cargo(&self, words: &str) -> Command {
        let mut cargo = Command::new("cargo");
        cargo.args(words.split(' ')).current_dir(&self.0).env_remove("CARGO_TARGET_DIR");
        cargo
    }

    /// Only the harness. What it finds, `cargo test` finds.
    fn test(&self, bug: &Bug) -> Result<Option<u64>> {
        seconds_to_fail(&mut self.cargo(TEST), bug)
    }

    fn fuzz(&self, bug: &Bug, is_blind: bool) -> Result<Option<u64>> {
        let corpus = tempfile::tempdir()?;
        let mut command = self.cargo(&format!("fuzz run -s none {}", bug.target));
        command.arg(corpus.path()).args(["--", "-max_total_time=60"]);
        seconds_to_fail(command.envs(is_blind.then_some(("SNAKE_FUZZ_BLIND", "1"))), bug)
    }
}

/// The time includes shrinking.
fn seconds_to_fail(command: &mut Command, bug: &Bug) -> Result<Option<u64>> {
    let failures = tempfile::tempdir()?;
    let start = Instant::now();
    let output =
        command.env("SNAKE_BUG", bug.number.to_string()).env("TMPDIR", failures.path()).output()?;
    Ok((!output.status.success()).then(|| start.elapsed().as_secs()))
}

/// How many bugs one way has found.
#[derive(Default)]
struct BugsFound(usize);

impl BugsFound {
    /// Counts a result, and returns it as a cell of the table.
    fn add(&mut self, seconds: Option<u64>) -> String {
        self.0 += usize::from(seconds.is_some());
        seconds.map_or("missed".into(), |seconds| format!("{seconds} s"))
    }
}

fn main() -> Result<()> {
    let chosen: Vec<usize> =
        env::args().skip(1).map(|word| word.parse()).collect::<Result<_, _>>()?;
    let mut bugs = bugs()?;
    let workspace = Workspace::with(&bugs)?;
    bugs.retain(|bug| chosen.is_empty() || chosen.contains(&bug.number));

    println!(
        "| | Bug | Target | `cargo test` | Fuzzing | Random bytes |\n|--:|---|---|---|---|---|"
    );
    let [mut by_tests, mut by_fuzzing, mut by_chance] = <[BugsFound; 3]>::default();
    for bug in &bugs {
        // Random bytes take longest, so the other two share a processor.
        thread::scope(|scope| {
            let blind = scope.spawn(|| workspace.fuzz(bug, true));
            let fuzzed = by_fuzzing.add(workspace.fuzz(bug, false)?);
            let tested = by_tests.add(workspace.test(bug)?);
            let blind = by_chance.add(blind.join().expect("it does not panic")?);
            println!(
                "| {} | {} | {} | {tested} | {fuzzed} | {blind} |",
                bug.number, bug.idea, bug.target
            );
            anyhow::Ok(())
        })?;
    }
    println!(
        "\nOf {} bugs, `cargo test` finds {}, fuzzing {} and random bytes {}.",
        bugs.len(),
        by_tests.0,
        by_fuzzing.0,
        by_chance.0
    );
    Ok(())
}

#[test]
fn every_bug_still_applies() -> Result<()> {
    let bugs = bugs()?;
    bugs.iter().try_for_each(|bug| planted(bug.file, &bugs).map(drop))
}
