//! `snake judge`, on solutions that need only a shell and the Rust compiler.

use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use serde_json::{Value, json};

use crate::support::{SNAKE, run, snake, verdict};

/// Judges a shell script, in which `$0` is the `snake` binary.
fn script(options: &[&str], text: &str) -> Value {
    verdict(&[options, &["--", "sh", "-c", text, SNAKE]].concat())
}

fn report(text: &str) -> String {
    snake(&["judge", "--seed", "1", "--", "sh", "-c", text, SNAKE], "").out
}

/// A solution with the catalogue's mistake of this name.
fn mistaken_solution(folder: &Path) -> impl Fn(&str) -> Value {
    let program = folder.join("mistaken").to_str().unwrap().to_owned();
    let built = Command::new("rustc")
        .args([
            "--edition=2024",
            "-Awarnings",
            "-Copt-level=1",
            "-o",
            &program,
            "tests/solutions/mistaken.rs",
        ])
        .status();
    assert!(built.unwrap().success());
    move |name| verdict(&["--", &program, name])
}

#[test]
fn a_right_solution_is_accepted_with_any_whitespace_round_its_answer() {
    let expected = json!({
        "verdict": "accepted", "cases": 60, "seed": 1, "input": null, "expected": null, "actual": null, "diagnosis": null,
    });
    assert_eq!(
        script(&["--cases", "60"], r#"printf ' \n%s\r\n\n' "$("$0" solve)"; echo chatter >&2"#),
        expected
    );
}

#[test]
fn solutions_get_legal_games_in_the_exact_format() {
    let exact = r#"cat >"$1/$$"; "$0" check "$1/$$" && ! grep -qvE '^[1-9][0-9]*( ([1-9][0-9]*|L|D))?$|^0$' "$1/$$" &&
        [ -z "$(tail -c 1 "$1/$$")" ] && "$0" solve "$1/$$""#;
    let folder = tempfile::tempdir().unwrap();
    let json = verdict(&[
        "--cases",
        "80",
        "--",
        "sh",
        "-c",
        exact,
        SNAKE,
        folder.path().to_str().unwrap(),
    ]);
    assert_eq!(json["verdict"], "accepted");
}

#[test]
fn every_mistake_in_the_catalogue_is_named() {
    let folder = tempfile::tempdir().unwrap();
    let judge = mistaken_solution(folder.path());
    let names = Command::new(folder.path().join("mistaken")).output().unwrap().stdout;
    let names = String::from_utf8(names).unwrap();
    assert!(names.lines().count() >= 15);
    for name in names.lines() {
        let json = judge(name);
        assert_eq!(
            (&json["verdict"], &json["diagnosis"]),
            (&json!("wrong_answer"), &json!(name)),
            "{json}"
        );
    }
}

#[test]
fn a_mistake_that_only_resembles_a_known_one_is_not_named() {
    let json = script(&[], r#"answer=$("$0" solve); echo $((answer < 500 ? answer - 1 : answer))"#);
    assert_eq!((&json["verdict"], &json["diagnosis"]), (&json!("wrong_answer"), &Value::Null));
}

#[test]
fn the_result_does_not_depend_on_the_jobs() {
    let rare = r#"answer=$("$0" solve); echo $((answer % 50 == 37 ? 0 : answer))"#;
    let alone = script(&["--jobs", "1"], rare);
    assert_eq!((&alone["expected"].as_u64().unwrap() % 50, &alone["actual"]), (37, &json!("0")));
    assert_eq!(script(&["--jobs", "7"], rare), alone);
}

#[test]
fn the_report_shows_the_game_the_answers_the_board_and_the_mistake() {
    let text = report(r#"echo $(($("$0" solve) - 1))"#);
    let start = "Wrong answer on game 1 (seed 1). The smallest such game found:\n\n2\n0\n1\n1 D\n\nRight answer: 3\nYour program: 2\n";
    assert!(text.starts_with(start) && text.contains("2  #  .  @  #"), "{text}");
    assert!(
        text.contains("Mistake: fatal-second-not-counted") && text.lines().count() <= 26,
        "{text}"
    );
}

#[test]
fn other_text_is_a_wrong_answer() {
    let hint = "The right number is in the output";
    assert!(report(r#"echo "time: $("$0" solve)""#).contains(hint));
    assert!(!report(r#"echo "time: 1$("$0" solve)""#).contains(hint));
    assert_eq!(script(&[], r"printf '\377\376'")["actual"], "\u{fffd}\u{fffd}");
    assert!(report("true").contains("printed nothing"));
}

#[test]
fn a_crash_is_shown_with_harmless_error_output() {
    let crash = r#""$0" solve; printf 'no \033[2Jinput.txt\n' >&2; kill -ABRT $$"#;
    assert_eq!(script(&[], crash)["verdict"], "runtime_error");
    let text = report(crash);
    assert!(
        text.contains("SIGABRT")
            && text.contains(r"no \u{1b}[2Jinput.txt")
            && !text.contains('\x1b'),
        "{text}"
    );
}

#[test]
fn an_unsteady_solution_is_noticed_and_not_diagnosed() {
    let text = report("echo $$");
    assert!(
        text.contains("answers the same game differently") && !text.contains("Mistake:"),
        "{text}"
    );
}

#[test]
fn limits_are_enforced() {
    let quick = ["--time-limit", "0.1", "--jobs", "1"];
    assert_eq!(script(&quick, "while :; do :; done")["verdict"], "time_limit");
    assert_eq!(script(&quick, "yes >&2")["verdict"], "time_limit");
    assert_eq!(script(&[], "yes")["verdict"], "output_limit");
    assert_eq!(script(&["--memory-limit", "40"], "tail /dev/zero")["verdict"], "memory_limit");
}

#[test]
fn waiting_a_little_is_not_a_time_limit() {
    assert_eq!(
        script(&["--time-limit", "0.2", "--cases", "2"], r#"sleep 0.5; "$0" solve"#)["verdict"],
        "accepted"
    );
}

/// Starts a child and, where `setsid` exists, one that leaves the group. Notes their ids in `$1`.
const LEAVES_CHILDREN: &str =
    r#"sleep 600 & echo $! >>"$1"; (setsid sleep 600 & echo $! >>"$1"); "#;

fn assert_all_gone(ids: &Path) {
    let ids = fs::read_to_string(ids).unwrap();
    assert!(ids.lines().count() >= 2);
    for id in ids.lines() {
        let status = fs::read_to_string(format!("/proc/{id}/stat")).unwrap_or_default();
        assert!(!status.contains("(sleep) S"), "{status}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn no_process_is_left_after_an_answer_or_a_time_out() {
    for (rest, expected) in [(r#""$0" solve"#, "accepted"), ("wait", "time_limit")] {
        let ids = tempfile::NamedTempFile::new().unwrap();
        let text = format!("{LEAVES_CHILDREN}{rest}");
        let options = [
            "--cases",
            "2",
            "--time-limit",
            "0.2",
            "--",
            "sh",
            "-c",
            &text,
            SNAKE,
            ids.path().to_str().unwrap(),
        ];
        assert_eq!(verdict(&options)["verdict"], expected);
        assert_all_gone(ids.path());
    }
}

#[test]
#[cfg(target_os = "linux")]
fn no_process_or_file_is_left_after_an_interrupt() {
    let (ids, temporary) = (tempfile::NamedTempFile::new().unwrap(), tempfile::tempdir().unwrap());
    let mut command = Command::new(SNAKE);
    command.args([
        "judge",
        "--jobs",
        "1",
        "--",
        "sh",
        "-c",
        &format!("{LEAVES_CHILDREN}wait"),
        SNAKE,
    ]);
    let mut judge = command.arg(ids.path()).env("TMPDIR", temporary.path()).spawn().unwrap();
    while fs::read_to_string(ids.path()).unwrap().lines().count() < 2 {
        std::thread::sleep(Duration::from_millis(10));
    }
    assert!(
        Command::new("sh")
            .args(["-c", &format!("kill -INT {}", judge.id())])
            .status()
            .unwrap()
            .success()
    );
    assert_eq!(judge.wait().unwrap().code(), Some(130));
    assert_all_gone(ids.path());
    assert_eq!(fs::read_dir(temporary.path()).unwrap().count(), 0);
}

#[test]
fn the_failing_game_is_saved_beside_what_is_there() {
    let folder = tempfile::tempdir().unwrap();
    let read = |name: &str| fs::read_to_string(folder.path().join(name)).unwrap();
    fs::write(folder.path().join("counterexample-1.out"), "mine").unwrap();
    let json = script(&["--out", folder.path().to_str().unwrap()], "echo 0");
    assert_eq!(read("counterexample-1.out"), "mine");
    assert_eq!(json["input"], read("counterexample-2.in"));
    assert_eq!(format!("{}\n", json["expected"]), read("counterexample-2.out"));
}

#[test]
fn a_source_file_is_built_and_a_broken_one_rejected() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("3190 뱀.rs");
    fs::copy("tests/solutions/right.rs", &path).unwrap();
    assert_eq!(verdict(&["--cases", "100", path.to_str().unwrap()])["verdict"], "accepted");
    fs::write(&path, "fn main() { oops }").unwrap();
    assert_eq!(verdict(&[path.to_str().unwrap()])["verdict"], "compile_error");
}

#[test]
fn what_cannot_be_run_is_an_error_and_not_a_verdict() {
    let cases = [
        (&["tests/solutions/right.c"][..], "`gcc` was not found"),
        (&["--", "no-such-program"], "`no-such-program` was not found"),
        (&["missing.py"], "cannot read missing.py"),
        (&["Cargo.toml"], "cannot tell the language"),
        (&["--sanitize", "tests/solutions/right.py"], "--sanitize is for C and C++"),
    ];
    for (args, message) in cases {
        let ran =
            run(assert_cmd::Command::new(SNAKE).env("PATH", "/nowhere").arg("judge").args(args));
        assert!(ran.code == 2 && ran.out.is_empty() && ran.err.contains(message), "{ran:?}");
    }
}
