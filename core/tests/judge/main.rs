//! `snake judge` on solutions that need no other tool, on any system. This program is also the
//! solutions, so it has its own `main`.

mod solution;
#[path = "../cli/support.rs"]
mod support;

use std::time::Duration;
use std::{env, fs, thread};

use libtest_mimic::{Arguments, Trial};
use serde_json::{Value, json};
use snake_core::mistakes::{Kind, Mistake};
use snake_core::{Engine, Game};

use crate::support::{Ran, snake, verdict};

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
    let mut tests = trials![
        limits_are_enforced,
        a_right_solution_gets_exact_legal_games_and_may_print_whitespace,
        mistakes_that_combine_and_vary_are_named,
        a_mistake_that_only_resembles_a_known_one_is_not_named,
        an_unknown_mistake_gets_a_trigger_and_a_contrast,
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
    let slow = trials![every_mistake_in_the_catalogue_is_named];
    tests.extend(slow.into_iter().map(|test| test.with_ignored_flag(true)));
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

fn assert_named(name: &str) {
    assert_eq!(judge(&["--cases", "1000"], &format!("mistaken {name}"))["diagnosis"], name);
}

fn every_mistake_in_the_catalogue_is_named() {
    let catalogue = Mistake::catalogue(&[])
        .into_iter()
        .filter(|mistake| mistake.kind != Kind::SilentWithoutCrash);
    catalogue.for_each(|mistake| assert_named(&mistake.to_string()));
    assert_named("ends-at-fixed-second(1000)+silent-without-crash");
}

fn mistakes_that_combine_and_vary_are_named() {
    assert_named("never-hits-itself+turn-before-move+row-and-column-zero-allowed(rows only)");
}

fn a_mistake_that_only_resembles_a_known_one_is_not_named() {
    let json = judge(&[], "resembling");
    assert_eq!((&json["verdict"], &json["diagnosis"]), (&json!("wrong_answer"), &Value::Null));
}

fn an_unknown_mistake_gets_a_trigger_and_a_contrast() {
    let text = report(&[], "eats-while-turning").out;
    let words = text.replace('\n', " ");
    assert!(
        words.contains(
            "It fails only when the snake eats and turns in the same second (20 of 20 fresh games"
        ),
        "{text}"
    );
    assert!(
        words.contains("its answer is then 3 too large") && words.contains("It is right "),
        "{text}"
    );
    assert!(
        text.contains("found:\n2\n1\n1 2\n1\n1 ")
            && text.contains("eats, turns")
            && text.lines().count() <= 30,
        "{text}"
    );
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
    assert!(text.contains("34 lines, saved as") && text.contains("counterexample-2.in"), "{text}");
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
