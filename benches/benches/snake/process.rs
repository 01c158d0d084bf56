//! Whole processes: `snake solve` against the stepper behind a plain byte reader.

use std::cell::LazyCell;
use std::fs::File;
use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::sync::LazyLock;

use snake_core::generate::Shape;
use snake_core::{Engine, Game, SAMPLES};
use tempfile::NamedTempFile;

use crate::games::{IS_TIMED, games, text_of, widths};
use crate::race::{Races, contender};

/// The stream repeats this many different games, which is far more than a processor can learn.
const DIFFERENT: u64 = if IS_TIMED { 10_000 } else { 200 };
const STREAM: u64 = 10 * DIFFERENT;

/// Cargo builds no other package's binary for a benchmark, so this asks it to.
pub static SNAKE: LazyLock<PathBuf> = LazyLock::new(|| {
    let build = escargot::CargoBuild::new().package("snake-core").bin("snake");
    let build = build.args(["--profile", if IS_TIMED { "release" } else { "test" }]);
    build.run().expect("the snake binary builds").path().to_owned()
});

pub fn bench(races: &mut Races) {
    for shape in Shape::ALL {
        compare(races, shape.name(), STREAM, || games(shape, DIFFERENT));
    }
    compare(races, "one-sample", 1, || vec![SAMPLES[0].parse().unwrap()]);
}

fn compare(races: &mut Races, name: &str, count: u64, games: impl FnOnce() -> Vec<Game>) {
    let stream = &LazyCell::new(|| {
        let games = games();
        let copies = count as usize / games.len();
        let mut file = NamedTempFile::new().unwrap();
        file.write_all(text_of(&games).repeat(copies).as_bytes()).unwrap();
        let mut engine = Engine::new();
        let answers =
            String::from_iter(games.iter().map(|game| format!("{}\n", engine.solve(game).second)));
        Stream { file, answers: answers.repeat(copies) }
    });
    let running = |name: &str, command: Box<dyn Fn() -> Command>| {
        let mut is_checked = false;
        contender(name, move || {
            let mut command = command();
            command.stdin(File::open(stream.file.path()).unwrap());
            if std::mem::replace(&mut is_checked, true) {
                assert!(command.stdout(Stdio::null()).status().unwrap().success());
            } else {
                assert!(
                    command.output().unwrap().stdout == stream.answers.as_bytes(),
                    "{command:?} is wrong"
                );
            }
            count as usize
        })
    };
    let ours = widths().map(|(name, vectors)| {
        let snake = move || {
            let mut command = Command::new(&*SNAKE);
            command.arg("solve").env("SNAKE_VECTOR_BITS", vectors.bits().to_string());
            command
        };
        running(&name, Box::new(snake))
    });
    let stepper = running("stepper", Box::new(|| Command::new(env!("CARGO_BIN_EXE_stepper"))));
    races.race("process", name, ours, [stepper]);
}

/// A file of games, and what a right program prints for it.
struct Stream {
    file: NamedTempFile,
    answers: String,
}
