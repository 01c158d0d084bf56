//! Plants each bug of `planted-bugs.txt` in a copy of the workspace, and reports whether the tests and
//! a minute of fuzzing find it. Numbers as arguments choose the bugs, counted from 1.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::thread;
use std::time::Instant;

use anyhow::{Context, Result, ensure};

const TABLE: &str = include_str!("../planted-bugs.txt");
const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/..");

struct Bug {
    idea: &'static str,
    target: &'static str,
    file: &'static str,
    old: &'static str,
    new: &'static str,
}

fn bugs() -> Result<Vec<Bug>> {
    let bug = |entry: &'static str| {
        let field = |name: &str| {
            let value = entry.lines().find_map(|line| line.strip_prefix(name));
            value.map(str::trim).with_context(|| format!("no {name} in:\n{entry}"))
        };
        let (idea, target, file) = (field("idea:")?, field("fuzz:")?, field("file:")?);
        Ok(Bug { idea, target, file, old: field("old:")?, new: field("new:")? })
    };
    TABLE.split("\n\n").skip(1).map(bug).collect()
}

impl Bug {
    /// The file's text with the bug in it.
    fn planted(&self, source: &str) -> Result<String> {
        ensure!(
            source.matches(self.old).count() == 1,
            "{}: `{}` must occur once",
            self.file,
            self.old
        );
        Ok(source.replace(self.old, self.new))
    }
}

/// Copies all but the build's and the fuzzer's output.
fn copy(from: &Path, to: &Path) -> Result<()> {
    fs::create_dir_all(to)?;
    for entry in fs::read_dir(from)? {
        let (path, name) = entry.map(|entry| (entry.path(), entry.file_name()))?;
        if path.is_file() {
            fs::write(to.join(name), fs::read(path)?)?;
        } else if !["target", ".git", "corpus", "artifacts"].iter().any(|output| name == *output) {
            copy(&path, &to.join(name))?;
        }
    }
    Ok(())
}

struct Workspace(PathBuf);

impl Workspace {
    fn cargo(&self, words: &str) -> Result<Output> {
        let mut cargo = Command::new("cargo");
        Ok(cargo
            .args(words.split(' '))
            .current_dir(&self.0)
            .env_remove("CARGO_TARGET_DIR")
            .output()?)
    }

    /// The seconds until `run` fails, if it does. A bug that does not build is not one that was found.
    fn finds(&self, build: &str, run: &str) -> Result<Option<u64>> {
        let built = self.cargo(build)?;
        ensure!(built.status.success(), "{}", String::from_utf8_lossy(&built.stderr));
        let start = Instant::now();
        Ok((!self.cargo(run)?.status.success()).then(|| start.elapsed().as_secs()))
    }

    /// Only the harness, which is quicker to build. What it finds, `cargo test` finds.
    fn test(&self) -> Result<Option<u64>> {
        self.finds(
            "test -p snake-fuzz --test harness --no-run",
            "test -p snake-fuzz --test harness",
        )
    }

    fn fuzz(&self, target: &str) -> Result<Option<u64>> {
        let _ = fs::remove_dir_all(self.0.join("fuzz/corpus"));
        let run = format!("fuzz run -s none {target} -- -max_total_time=60");
        self.finds(&format!("fuzz build -s none {target}"), &run)
    }
}

fn main() -> Result<()> {
    let chosen: Vec<usize> =
        std::env::args().skip(1).map(|word| word.parse()).collect::<Result<_, _>>()?;
    let workspace = Workspace(Path::new(ROOT).join("target/planted"));
    copy(Path::new(ROOT), &workspace.0)?;
    ensure!(workspace.test()?.is_none(), "the tests fail without any bug");

    println!("| | Bug | `cargo test` | A minute of fuzzing |\n|--:|---|---|---|");
    let (mut count, mut scores) = (0, [0, 0]);
    for (bug, number) in bugs()?
        .into_iter()
        .zip(1..)
        .filter(|(_, number)| chosen.is_empty() || chosen.contains(number))
    {
        let path = workspace.0.join(bug.file);
        let source = fs::read_to_string(&path)?;
        fs::write(&path, bug.planted(&source)?)?;
        let found = thread::scope(|scope| {
            let fuzzed = scope.spawn(|| workspace.fuzz(bug.target));
            anyhow::Ok([workspace.test()?, fuzzed.join().expect("it does not panic")?])
        })?;
        fs::write(&path, source)?;

        let [test, fuzz] =
            found.map(|seconds| seconds.map_or("missed".into(), |seconds| format!("{seconds} s")));
        println!("| {number} | {} | {test} | {fuzz} (`{}`) |", bug.idea, bug.target);
        count += 1;
        scores = [0, 1].map(|kind| scores[kind] + usize::from(found[kind].is_some()));
    }
    println!("\nOf {count} bugs, `cargo test` finds {} and fuzzing {}.", scores[0], scores[1]);
    Ok(())
}

#[test]
fn every_bug_still_applies() -> Result<()> {
    for bug in bugs()? {
        bug.planted(&fs::read_to_string(Path::new(ROOT).join(bug.file))?)?;
    }
    Ok(())
}
