//! `snake check`

use crate::support::snake;

#[test]
fn legal_games_pass() {
    let ran = snake(&["check", "samples/1.in", "samples/2.in"], "");
    assert_eq!(
        (ran.code, ran.out.as_str(), ran.err.as_str()),
        (0, "", "games checked: 2; faults found: 0\n")
    );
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
