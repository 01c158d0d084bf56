//! `snake judge` on solutions that need no other tool, on any system. This program is also the
//! solutions, so it has its own `main`.

mod solution;
#[path = "../cli/support.rs"]
mod support;

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{env, fs, thread};

use libtest_mimic::{Arguments, Trial};
use serde_json::{Value, json};
use snake_core::{Engine, Game};

use crate::support::{Ran, SNAKE, snake, verdict};

macro_rules! trials {
    ($($test:ident),* $(,)?) => {
        vec![$(Trial::test(stringify!($test), || {
            $test();
            Ok(())
        })),*]
    };
}

fn main() {
    match &Vec::from_iter(env::args().skip(1))[..] {
        [mode, behaviour, argument] if mode == "play" => {
            return solution::play(behaviour, argument);
        }
        [mode, path] if mode == "tick" => return solution::tick(path),
        _ => {}
    }
    let tests = trials![
        limits_are_enforced,
        a_right_solution_gets_exact_legal_games_and_may_print_whitespace,
        a_report_has_its_trigger_its_labelled_game_and_its_contrast,
        the_verdict_comes_before_the_explanation_is_sought,
        the_result_does_not_depend_on_the_jobs,
        a_long_counterexample_is_saved_exactly,
        the_users_own_games_come_first_and_must_be_legal,
        other_text_is_a_wrong_answer,
        a_crash_is_shown_with_harmless_error_output,
        an_unsteady_solution_is_noticed_and_not_diagnosed,
        a_command_with_a_scratch_file_is_accepted,
        waiting_a_little_is_not_a_time_limit,
        a_blocked_solution_is_stopped_with_its_child,
    ];
    libtest_mimic::run(&Arguments::from_args(), tests).exit();
}

fn with_solution<T>(options: &[&str], behaviour: &str, judge: impl FnOnce(&[&str]) -> T) -> T {
    let (program, (behaviour, argument)) =
        (env::current_exe().unwrap(), behaviour.split_once(' ').unwrap_or((behaviour, "-")));
    let cases = if options.contains(&"--cases") { &[][..] } else { &["--cases", "80"] };
    judge(
        &[options, cases, &["--", program.to_str().unwrap(), "play", behaviour, argument]].concat(),
    )
}

fn judge(options: &[&str], behaviour: &str) -> Value {
    with_solution(options, behaviour, verdict)
}

fn report(options: &[&str], behaviour: &str) -> Ran {
    with_solution(options, behaviour, |args| snake(&[&["judge", "--seed", "1"], args].concat(), ""))
}

fn a_right_solution_gets_exact_legal_games_and_may_print_whitespace() {
    let mut json = judge(&[], "exact");
    assert!(json["seconds"].take().is_f64() && json["megabytes"].take().is_f64());
    let expected = json!({
        "file": null, "verdict": "accepted", "cases": 80, "seed": 1, "input": null, "expected": null, "actual": null,
        "stderr": null, "diagnosis": null, "trigger": null, "contrast": null, "findings": [], "seconds": null, "megabytes": null,
    });
    assert_eq!(json, expected);
}

fn a_report_has_its_trigger_its_labelled_game_and_its_contrast() {
    let text = report(&[], "eats-while-turning").out;
    let parts = [
        "It fails only when the snake eats and turns in the same second",
        "found (size N = 2, apples K = 1, turns L = 1):\n2\n1\n1 2\n1\n1 ",
        "Your answer would be right if ",
        "eats, turns",
    ];
    assert!(parts.iter().all(|part| text.contains(part)) && text.lines().count() <= 30, "{text}");
}

/// The solution fails its first game, and then waits until the test has read the verdict.
fn the_verdict_comes_before_the_explanation_is_sought() {
    let folder = tempfile::tempdir().unwrap();
    let behaviour = format!("waits {}", folder.path().display());
    let mut judge = with_solution(&["--time-limit", "600"], &behaviour, |args| {
        Command::new(SNAKE).arg("judge").args(args).stdout(Stdio::piped()).spawn().unwrap()
    });
    let first = BufReader::new(judge.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    fs::write(folder.path().join("read"), "").unwrap();
    assert!(first.starts_with("Wrong answer on game 1") && judge.wait().unwrap().code() == Some(1));
}

fn the_result_does_not_depend_on_the_jobs() {
    let [alone, together] = ["1", "7"].map(|jobs| {
        let mut json = judge(&["--jobs", jobs, "--cases", "400"], "rare");
        _ = (json["seconds"].take(), json["megabytes"].take());
        json
    });
    assert_eq!(alone, together);
    let answer =
        |key: &str| Engine::new().solve(&alone[key].as_str().unwrap().parse().unwrap()).second;
    assert!(answer("input") % 50 == 37 && answer("contrast") % 50 != 37, "{alone}");
}

fn a_long_counterexample_is_saved_exactly() {
    let folder = tempfile::tempdir().unwrap();
    let read = |name: &str| fs::read_to_string(folder.path().join(name)).unwrap();
    fs::write(folder.path().join("counterexample-1.out"), "mine").unwrap();
    let text = report(&["--out", folder.path().to_str().unwrap()], "many-apples").out;
    assert!(
        text.contains("K = 30, turns L = 1):\n  saved as") && text.contains("counterexample-2.in"),
        "{text}"
    );
    let game: Game = read("counterexample-2.in").parse().unwrap();
    assert_eq!(
        (read("counterexample-2.in"), read("counterexample-1.out")),
        (game.to_string(), "mine".into())
    );
    assert_eq!(read("counterexample-2.out"), format!("{}\n", Engine::new().solve(&game).second));
}

fn the_users_own_games_come_first_and_must_be_legal() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let options = ["--tests", file.path().to_str().unwrap()];
    fs::write(&file, "5 0 1 3 D\n77 0 1 3 D\n").unwrap();
    assert_eq!(judge(&options, "size 77")["cases"], 2);
    for (text, fault) in [
        ("101\n0\n1\n3 D\n", "line 1: N is 101"),
        ("5 0 1 3 D\nans: 9\n", "line 2: the posted answer"),
    ] {
        fs::write(&file, text).unwrap();
        let ran = report(&options, "exact");
        assert!(ran.code == 2 && ran.err.contains(fault), "{ran:?}");
    }
}

fn other_text_is_a_wrong_answer() {
    let text = report(&[], "labelled").out;
    assert!(
        text.starts_with("Wrong answer") && text.contains("Apart from that, it passes"),
        "{text}"
    );
    assert_eq!(judge(&[], "bytes")["actual"], "\u{fffd}\u{fffd}");
}

fn a_crash_is_shown_with_harmless_error_output() {
    let text = report(&[], "crash").out;
    assert!(
        text.starts_with("Runtime error")
            && text.contains(r"no \u{1b}[2Jinput.txt")
            && !text.contains('\x1b'),
        "{text}"
    );
}

fn an_unsteady_solution_is_noticed_and_not_diagnosed() {
    let text = report(&[], "unsteady").out;
    assert!(
        text.contains("answers the same game differently") && !text.contains("Mistake:"),
        "{text}"
    );
}

fn a_command_with_a_scratch_file_is_accepted() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let behaviour = format!("scratch {}", file.path().display());
    assert_eq!(judge(&["--jobs", "4", "--cases", "20"], &behaviour)["verdict"], "accepted");
}

fn limits_are_enforced() {
    assert_eq!(judge(&["--time-limit", "0.2"], "spin")["verdict"], "time_limit");
    assert_eq!(judge(&[], "flood")["verdict"], "output_limit");
    assert_eq!(judge(&["--memory-limit", "100"], "greedy")["verdict"], "memory_limit");
}

fn waiting_a_little_is_not_a_time_limit() {
    assert_eq!(judge(&["--time-limit", "0.2", "--cases", "2"], "nap 500")["verdict"], "accepted");
}

fn a_blocked_solution_is_stopped_with_its_child() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let json = judge(&["--time-limit", "0.2"], &format!("parent {}", file.path().display()));
    let ticks = fs::read(&file).unwrap().len();
    thread::sleep(Duration::from_millis(300));
    assert!(
        json["verdict"] == "time_limit" && ticks > 0 && fs::read(&file).unwrap().len() == ticks
    );
}
