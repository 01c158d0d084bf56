//! `snake check`

use std::fs;
use std::io::Write;
use std::process::{Command, Stdio};

use crate::support::{SNAKE, snake};

#[test]
fn legal_games_pass() {
    let ran = snake(&["check", "samples/1.in", "samples/2.in"], "");
    assert_eq!(
        (ran.code, ran.out.as_str(), ran.err.as_str()),
        (0, "", "games checked: 2; faults found: 0; answers compared: 0\n")
    );
}

#[test]
fn an_answer_with_an_unknown_label_shows_in_the_count() {
    let ran = snake(&["check"], "5 0 1 3 D\n정답: 8\n5 0 1 3 D\nréponse: 7\n");
    assert_eq!(ran.err, "games checked: 2; faults found: 0; answers compared: 1\n");
}

#[test]
fn each_breach_and_wrong_answer_is_listed() {
    let ran = snake(&["check"], "101\n2\n2 2\n2 2\n1\n10001 D\n7\n\n5\n0\n0\n5\n");
    let expected = "\
standard input: line 1: N is 101; the contest allows 2 to 100
standard input: line 4: the apple at (2, 2) is already on line 3; apples must be distinct
standard input: line 6: X is 10001; the contest allows 1 to 10000
standard input: line 7: the posted answer is 7, but the right one is 101
standard input: line 11: L is 0; the contest allows 1 to 100
";
    assert_eq!((ran.code, ran.out.as_str()), (1, expected));
}

#[test]
fn it_reads_on_past_invalid_apples_and_bad_files() {
    let ran = snake(&["check", "missing.txt", "-"], "5\n2\n1 1\n6 6\n0\n99\n");
    assert_eq!((ran.code, ran.err.lines().count(), ran.out.lines().count()), (2, 3, 1), "{ran:?}");
}

#[test]
fn a_flood_of_one_kind_is_summed_up() {
    let turns = String::from_iter((20_001..=21_000).map(|second| format!("{second} D\n")));
    let ran = snake(&["check"], format!("5\n0\n1000\n{turns}"));
    assert_eq!(
        (ran.out.lines().count(), &*ran.err),
        (12, "games checked: 1; faults found: 1001; answers compared: 0\n")
    );
    assert!(
        ran.out.ends_with("and 990 more values of X outside the contest's limits\n"),
        "{ran:?}"
    );
}

#[test]
fn it_stops_when_its_output_is_closed() {
    let mut child = Command::new(SNAKE)
        .arg("check")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    drop(child.stdout.take());
    let mut input = child.stdin.take().unwrap();
    while input.write_all(b"101 0 1 3 D\n").is_ok() {}
    assert_eq!(child.wait().unwrap().code(), Some(1));
}

#[test]
fn in_a_folder_each_game_is_held_to_its_answer() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().to_str().unwrap();
    assert_eq!(snake(&["check", path], "").code, 2);
    assert_eq!(snake(&["gen", "--suite", "--out", path], "").code, 0);
    let games = fs::read_dir(path).unwrap().count() / 2;
    assert!((30..=100).contains(&games));
    assert_eq!(
        snake(&["check", path], "").err,
        format!("games checked: {games}; faults found: 0; answers compared: {games}\n")
    );

    let answers = [
        ("\u{feff}9\r\n", ""),
        ("8\n", "the answer is 8, but the right one is 9"),
        ("", "missing"),
        ("9\n9\n", "line 2: there are more"),
    ];
    for (answer, fault) in answers {
        fs::write(folder.path().join("suite-0001.out"), answer).unwrap();
        let ran = snake(&["check", path], "");
        assert!(ran.code == i32::from(!fault.is_empty()) && ran.out.contains(fault), "{ran:?}");
    }
}
