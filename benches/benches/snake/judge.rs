//! `snake judge` on a compiled solution, against the rate at which that program can be started.

use std::fs::File;
use std::process::{Command, Stdio};
use std::thread;

use crate::process::SNAKE;
use crate::race::{Races, contender};

const SOLUTION: &str = env!("CARGO_BIN_EXE_stepper");
const SAMPLE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../core/samples/1.in");
const JOBS: usize = 2;
const GAMES: usize = 1_000;

pub fn bench(races: &mut Races) {
    let judge = || {
        let options = format!("judge --seed 1 --jobs {JOBS} --cases {GAMES} --");
        succeed(Command::new(&*SNAKE).args(options.split(' ')).arg(SOLUTION));
        GAMES
    };
    let job = || {
        (0..GAMES / JOBS)
            .for_each(|_| succeed(Command::new(SOLUTION).stdin(File::open(SAMPLE).unwrap())))
    };
    let start = || {
        thread::scope(|scope| (0..JOBS).for_each(|_| _ = scope.spawn(job)));
        GAMES
    };
    races.race(
        "judge",
        "stepper",
        [contender("snake-judge", judge)],
        [contender("bare-start", start)],
    );
}

fn succeed(command: &mut Command) {
    assert!(command.stdout(Stdio::null()).status().unwrap().success(), "{command:?}");
}
