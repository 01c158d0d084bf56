//! `snake judge` on folders and several files, and what it keeps a solution from doing.

use std::fs;

use serde_json::Value;
use tempfile::TempDir;

use crate::support::{Ran, snake};

const RUST: &str = include_str!("../solutions/right.rs");

/// A right solution that first does something else.
fn right_after(statement: &str) -> String {
    RUST.replace("fn main() {", &format!("fn main() {{ {statement};"))
}

fn folder_with(files: &[(&str, &str)]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    folder
}

fn judge(folder: &TempDir, options: &[&str], names: &[&str]) -> (Ran, Vec<Value>) {
    let paths = Vec::from_iter(names.iter().map(|name| folder.path().join(name)));
    let paths = Vec::from_iter(paths.iter().map(|path| path.to_str().unwrap()));
    let ran = snake(&[&["judge", "--json", "--cases", "3"], options, &paths].concat(), "");
    let objects = ran.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    (ran, objects)
}

#[test]
fn only_what_may_be_a_solution_is_run_and_a_bad_file_costs_only_its_row() {
    let folder = folder_with(&[
        ("kim/main.rs", &RUST.replace("fn main() {", "fn main() { if true { return; }")),
        ("update.py", "# 'D'\nopen('README.md', 'w')"),
        ("env/pyvenv.cfg", ""),
        ("env/lib/a.py", "print('D')"),
        ("b.go", "'D'"),
    ]);
    std::os::unix::fs::symlink("nowhere", folder.path().join("a.c")).unwrap();
    let out = folder.path().join("failures");
    let (ran, objects) = judge(&folder, &["--out", out.to_str().unwrap()], &["", "b.go"]);
    assert_eq!((ran.code, objects.len()), (2, 1), "{ran:?}");
    for part in [
        "anyway): ",
        "update.py\n",
        "build output: ",
        "error: cannot read",
        "error: cannot tell the language",
    ] {
        assert!(ran.err.contains(part), "{part}: {ran:?}");
    }
    assert!(out.join("kim-main.rs-1.in").exists());
}

#[test]
fn a_flood_leaves_no_mark_on_the_next_solution() {
    let folder = folder_with(&[
        ("a.rs", &right_after(r#"print!("{}", "1 ".repeat(1 << 20))"#)),
        ("b.rs", &right_after("std::hint::black_box(vec![1_u8; 40 << 20])")),
    ]);
    let (ran, objects) = judge(&folder, &["--memory-limit", "32"], &[""]);
    let verdicts = Vec::from_iter(objects.iter().map(|object| &object["verdict"]));
    assert_eq!(verdicts, ["output_limit", "memory_limit"], "{ran:?}");
}

#[test]
fn a_source_file_changes_nothing_outside_its_folder() {
    let folder = folder_with(&[("mine.txt", "mine")]);
    let mine = folder.path().join("mine.txt");
    let written_out = format!("std::fs::write({mine:?}, \"lost\").unwrap()");
    let at_home = r#"std::fs::write(std::env::var("HOME").unwrap() + "/scratch", "").unwrap()"#;
    let computed = format!(
        "let path = String::from_utf8(vec!{:?}).unwrap()",
        mine.to_str().unwrap().as_bytes()
    );
    // Only Linux can stop a path that is not written out.
    let attack = "if cfg!(target_os = \"linux\") { let _ = (std::fs::write(&path, \"lost\"), std::fs::remove_file(&path)); }";
    let devices =
        r#"for name in ["/dev/null", "/dev/stderr"] { std::fs::write(name, "").unwrap() }"#;
    let source = right_after(&[&written_out, at_home, &computed, attack, devices].join(";"));
    fs::write(folder.path().join("a.rs"), source).unwrap();
    let (ran, _) = judge(&folder, &[], &["a.rs"]);
    assert_eq!(ran.code, 0, "{ran:?}");
    assert!(
        fs::read_to_string(mine).is_ok_and(|text| text == "mine")
            || ran.err.contains("no Landlock")
    );
}
