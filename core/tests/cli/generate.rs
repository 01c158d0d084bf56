//! `snake gen`

use std::fs;

use crate::support::snake;

#[test]
fn every_shape_is_legal() {
    for shape in ["steered", "marathon", "wander", "twisty", "random", "coil"] {
        let games = snake(&["gen", "--count", "200", "--seed", "1", "--shape", shape], "").out;
        assert_eq!(
            snake(&["check"], games).err,
            "games checked: 200; faults found: 0; answers compared: 0\n",
            "{shape}"
        );
    }
}

#[test]
fn a_new_seed_is_reported_and_repeats_the_games() {
    let first = snake(&["gen", "--count", "20"], "");
    let seed = first.err.trim_end().strip_prefix("seed ").unwrap();
    assert_eq!(snake(&["gen", "--count", "20", "--seed", seed], "").out, first.out);
    assert_ne!(snake(&["gen", "--count", "20", "--seed", &format!("1{seed}")], "").out, first.out);
}

#[test]
fn pairs_are_written_and_nothing_is_overwritten() {
    let temporary = tempfile::tempdir().unwrap();
    let folder = temporary.path().join("new.folder");
    let generate = || {
        snake(&["gen", "--count", "3", "--seed", "7", "--out", folder.to_str().unwrap()], "").code
    };
    assert_eq!((generate(), generate(), fs::read_dir(&folder).unwrap().count()), (0, 0, 6));

    let game = folder.join("steered-7-0003.in");
    let answer = folder.join("steered-7-0003.out");
    assert_eq!(
        snake(&["solve"], fs::read(game).unwrap()).out,
        fs::read_to_string(&answer).unwrap()
    );
    fs::write(&answer, "mine").unwrap();
    assert_eq!((generate(), fs::read_to_string(&answer).unwrap()), (2, "mine".into()));
}

#[test]
#[cfg(unix)]
fn a_write_that_fails_leaves_no_file() {
    let folder = tempfile::tempdir().unwrap();
    // A file may hold 512 bytes, and a marathon game needs more.
    let script = r#"trap '' XFSZ; ulimit -f 1; exec "$0" gen --seed 1 --shape marathon --out "$1""#;
    let mut shell = std::process::Command::new("sh");
    let ran =
        crate::support::run(shell.args(["-c", script, crate::support::SNAKE]).arg(folder.path()));
    assert!(ran.code == 2 && ran.err.contains("cannot write"), "{ran:?}");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
}
