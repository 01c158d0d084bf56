//! Whole processes: `snake solve` against the stepper behind a plain byte reader.

use std::cell::LazyCell;
use std::fs::File;
use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::sync::LazyLock;

use criterion::{Bencher, Criterion};
use snake_benches::SHAPES;
use snake_core::{Engine, Game, SAMPLES};
use tempfile::NamedTempFile;

use crate::corpus::{IS_TIMED, games, race, text_of};

/// The stream repeats this many different games, which is far more than a processor can learn.
const DIFFERENT: u64 = if IS_TIMED { 10_000 } else { 200 };
const STREAM: u64 = 10 * DIFFERENT;

/// Cargo builds no other package's binary for a benchmark, so this asks it to.
pub static SNAKE: LazyLock<PathBuf> = LazyLock::new(|| {
    let build = escargot::CargoBuild::new().package("snake-core").bin("snake");
    let build = build.args(["--profile", if IS_TIMED { "release" } else { "test" }]);
    build.run().expect("the snake binary builds").path().to_owned()
});

pub fn bench(criterion: &mut Criterion) {
    for (shape, name) in SHAPES {
        compare(criterion, name, STREAM, || games(shape, DIFFERENT));
    }
    compare(criterion, "one-sample", 1, || vec![SAMPLES[0].parse().unwrap()]);
}

fn compare(criterion: &mut Criterion, name: &str, count: u64, games: impl FnOnce() -> Vec<Game>) {
    let snake = || {
        let mut command = Command::new(&*SNAKE);
        command.arg("solve");
        command
    };
    let stepper = || Command::new(env!("CARGO_BIN_EXE_stepper"));
    let stream = LazyCell::new(|| {
        let games = games();
        let copies = count as usize / games.len();
        let mut file = NamedTempFile::new().unwrap();
        file.write_all(text_of(&games).repeat(copies).as_bytes()).unwrap();
        let mut engine = Engine::new();
        let answers =
            String::from_iter(games.iter().map(|game| format!("{}\n", engine.solve(game).second)));
        for mut command in [snake(), stepper()] {
            let output = command.stdin(file.reopen().unwrap()).output().unwrap();
            assert!(output.stdout == answers.repeat(copies).as_bytes(), "{command:?} is wrong");
        }
        file
    });
    let time = |bencher: &mut Bencher<'_>, mut command: Command| {
        let path = stream.path();
        bencher.iter(|| {
            let status = command.stdin(File::open(path).unwrap()).stdout(Stdio::null()).status();
            assert!(status.unwrap().success());
        });
    };
    race(
        criterion,
        &format!("process-{name}"),
        count,
        &mut [
            ("snake-solve", &mut |bencher| time(bencher, snake())),
            ("stepper", &mut |bencher| time(bencher, stepper())),
        ],
    );
}
