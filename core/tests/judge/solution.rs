//! The solutions that are judged: this test program, run with `play` and a behaviour.

use std::io::{self, Write};
use std::path::Path;
use std::time::Duration;
use std::{env, fs, process, thread};

use snake_core::{Engine, Game};

pub fn play(behaviour: &str, argument: &str) {
    let text = io::read_to_string(io::stdin()).unwrap();
    let game: Game = text.parse().unwrap();
    let right = Engine::new().solve(&game).second;
    // Faults that are slow to show act on one game alone, so that explaining them is quick.
    let is_first_sample = text == snake_core::SAMPLES[0];
    let answer = match behaviour {
        "exact" if text == game.to_string() && game.is_within_contest_limits() => {
            eprintln!("chatter");
            return print!(" \n{right}\r\n\n");
        }
        "waits" => {
            let is_first_run = fs::File::create_new(Path::new(argument).join("ran")).is_ok();
            while !is_first_run && !Path::new(argument).join("read").exists() {
                thread::sleep(Duration::from_millis(10));
            }
            process::id().into()
        }
        "eats-while-turning" => {
            right
                + 3 * u64::from(
                    game.moves(right - 1).any(|step| step.eats() && step.turn.is_some()),
                )
        }
        "rare" if right % 50 == 37 => 0,
        "many-apples" if game.apples().len() >= 30 => 0,
        "size" if game.size().to_string() == argument && game.apples().is_empty() => 0,
        "unsteady" => process::id().into(),
        "labelled" => return println!("time: {right}"),
        "bytes" => return io::stdout().write_all(b"\xff\xfe").unwrap(),
        "crash" => {
            println!("{right}");
            eprintln!("no \x1b[2Jinput.txt");
            process::exit(3);
        }
        "scratch" => {
            fs::write(argument, &text).unwrap();
            thread::sleep(Duration::from_millis(5));
            Engine::new().solve(&fs::read_to_string(argument).unwrap().parse().unwrap()).second
        }
        "nap" => {
            thread::sleep(Duration::from_millis(argument.parse().unwrap()));
            right
        }
        "spin" if is_first_sample => loop {
            eprintln!("still here");
        },
        "flood" if is_first_sample => loop {
            println!("{text}");
        },
        "greedy" if is_first_sample => std::hint::black_box(vec![1_u8; 200 << 20])[0].into(),
        "parent" if is_first_sample => {
            let mut child = process::Command::new(env::current_exe().unwrap());
            child.args(["tick", argument]).spawn().unwrap().wait().unwrap();
            right
        }
        "exact" => 0,
        _ => right,
    };
    println!("{answer}");
}

/// Adds to a file for ever, which shows whether it is still alive.
pub fn tick(path: &str) {
    let mut file = fs::File::options().append(true).open(path).unwrap();
    while file.write_all(b".").is_ok() {
        thread::sleep(Duration::from_millis(100));
    }
}
