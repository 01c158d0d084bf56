//! `snake judge` leaves nothing behind, however it or a solution ends.

use std::fs;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use tempfile::{NamedTempFile, TempDir};

use crate::support::{SNAKE, verdict};

/// Starts a child, and one that leaves the group. Notes their ids in `$1`.
const LEAVES_CHILDREN: &str =
    r#"sleep 600 & echo $! >>"$1"; (setsid sleep 600 & echo $! >>"$1"); "#;

/// The state of each process that was noted: `S` if it sleeps, `T` if it is stopped.
fn states(ids: &NamedTempFile) -> Vec<Option<char>> {
    let state = |id| {
        fs::read_to_string(format!("/proc/{id}/stat"))
            .ok()?
            .split_once("(sleep) ")?
            .1
            .chars()
            .next()
    };
    fs::read_to_string(ids).unwrap().lines().map(state).collect()
}

fn wait_until(holds: impl Fn() -> bool) {
    let mut naps = (0..6_000).map(|_| std::thread::sleep(Duration::from_millis(10)));
    assert!(naps.any(|()| holds()), "it never happened");
}

fn assert_all_gone(ids: &NamedTempFile) {
    assert!(
        states(ids).len() >= 2 && states(ids).iter().all(|state| matches!(state, None | Some('Z')))
    );
}

/// A judge whose solution has started its children and waits for them.
fn waiting_judge(wrapper: &str) -> (Child, NamedTempFile, TempDir) {
    let ids = NamedTempFile::new().unwrap();
    let temporary = tempfile::tempdir().unwrap();
    let mut command = Command::new(wrapper);
    command.args([
        SNAKE,
        "judge",
        "--jobs",
        "1",
        "--time-limit",
        "600",
        "--",
        "sh",
        "-c",
        &format!("{LEAVES_CHILDREN}wait"),
        SNAKE,
    ]);
    let judge = command
        .arg(ids.path())
        .env("TMPDIR", temporary.path())
        .stdout(Stdio::null())
        .spawn()
        .unwrap();
    wait_until(|| states(&ids) == [Some('S'); 2]);
    (judge, ids, temporary)
}

fn send(signal: &str, judge: &Child) {
    assert!(
        Command::new("sh")
            .args(["-c", &format!("kill -{signal} {}", judge.id())])
            .status()
            .unwrap()
            .success()
    );
}

#[test]
fn no_process_is_left_after_an_answer() {
    let ids = NamedTempFile::new().unwrap();
    let script = format!(r#"{LEAVES_CHILDREN}"$0" solve"#);
    let json =
        verdict(&["--cases", "2", "--", "sh", "-c", &script, SNAKE, ids.path().to_str().unwrap()]);
    assert_eq!(json["verdict"], "accepted");
    assert_all_gone(&ids);
}

#[test]
fn no_process_or_file_is_left_after_a_signal() {
    for (signal, status) in [("INT", 130), ("QUIT", 131), ("TERM", 143)] {
        let (mut judge, ids, temporary) = waiting_judge("env");
        send(signal, &judge);
        assert_eq!(judge.wait().unwrap().code(), Some(status));
        assert_all_gone(&ids);
        assert_eq!(fs::read_dir(temporary.path()).unwrap().count(), 0);
    }
}

#[test]
fn the_solution_is_suspended_with_the_judge_and_nohup_is_obeyed() {
    let (mut judge, ids, _temporary) = waiting_judge("nohup");
    send("HUP", &judge);
    send("TSTP", &judge);
    let is_stopped =
        || fs::read_to_string(format!("/proc/{}/stat", judge.id())).unwrap().contains(") T ");
    wait_until(|| states(&ids)[0] == Some('T') && is_stopped());
    send("CONT", &judge);
    wait_until(|| states(&ids)[0] == Some('S'));
    send("TERM", &judge);
    assert_eq!(judge.wait().unwrap().code(), Some(143));
}
