//! `snake judge` on a compiled solution, against the rate at which that program can be started.

use std::fs::File;
use std::process::{Command, Stdio};
use std::thread;

use criterion::Criterion;

use crate::corpus::race;
use crate::process::SNAKE;

const SOLUTION: &str = env!("CARGO_BIN_EXE_stepper");
const SAMPLE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../core/samples/1.in");
const JOBS: u64 = 2;
const GAMES: u64 = 1_000;

pub fn bench(criterion: &mut Criterion) {
    let judge = || {
        let options = format!("judge --seed 1 --jobs {JOBS} --cases {GAMES} --");
        succeed(Command::new(&*SNAKE).args(options.split(' ')).arg(SOLUTION));
    };
    let job = || {
        (0..GAMES / JOBS)
            .for_each(|_| succeed(Command::new(SOLUTION).stdin(File::open(SAMPLE).unwrap())))
    };
    let start = || thread::scope(|scope| (0..JOBS).for_each(|_| _ = scope.spawn(job)));
    race(
        criterion,
        "judge-stepper",
        GAMES,
        &mut [
            ("snake-judge", &mut |bencher| bencher.iter(judge)),
            ("bare-start", &mut |bencher| bencher.iter(start)),
        ],
    );
}

fn succeed(command: &mut Command) {
    assert!(command.stdout(Stdio::null()).status().unwrap().success(), "{command:?}");
}
