//! `snake judge` on source files. Most need their language's tools, so only `.ci/run` runs those.

use std::fs;
use std::process::Command;

use serde_json::{Value, json};

use crate::support::{SNAKE, run, snake, verdict};

const PYTHON: &str = include_str!("../solutions/right.py");
const C: &str = include_str!("../solutions/right.c");
const JAVA: &str = include_str!("../solutions/right.java");
const JAVASCRIPT: &str = include_str!("../solutions/right.js");

fn judge(extension: &str, source: impl AsRef<[u8]>, options: &[&str]) -> Value {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(format!("-3190 뱀 (풀이).{extension}"));
    fs::write(&path, source).unwrap();
    verdict(&[options, &["--cases", "50", path.to_str().unwrap()]].concat())
}

#[test]
#[ignore = "needs Python, GCC, a JDK and Node.js"]
fn right_solutions_are_accepted() {
    for (extension, source) in
        [("py", PYTHON), ("c", C), ("cpp", C), ("java", JAVA), ("js", JAVASCRIPT)]
    {
        assert_eq!(judge(extension, source, &[])["verdict"], "accepted", "{extension}");
    }
}

#[test]
#[ignore = "needs Python, GCC and a JDK"]
fn sources_as_people_save_them_are_accepted() {
    let korean_windows = [b"# -*- coding: cp949 -*-\r\n# \xb9\xec\r\n", PYTHON.as_bytes()].concat();
    assert_eq!(judge("py", korean_windows, &[])["verdict"], "accepted");
    assert_eq!(judge("java", format!("\u{feff}{JAVA}"), &[])["verdict"], "accepted");
    let before_cpp17 = format!(
        "#include <vector>\nusing namespace std;\nint data;\nint first() {{ return data; }}\n{C}"
    );
    assert_eq!(judge("cpp", before_cpp17, &[])["verdict"], "accepted");
}

#[test]
#[ignore = "needs Python, GCC, a JDK and Node.js"]
fn broken_sources_are_compile_errors() {
    for extension in ["py", "c", "cpp", "java", "js"] {
        assert_eq!(judge(extension, "} oops (", &[])["verdict"], "compile_error", "{extension}");
    }
}

#[test]
#[ignore = "needs Python"]
fn a_mistake_written_apart_from_the_catalogue_is_named() {
    let json = judge("py", PYTHON.replace("apples.remove(head)", "pass"), &[]);
    assert_eq!(json["diagnosis"], "eaten-apple-stays");
}

#[test]
#[ignore = "needs GCC and its sanitizers"]
fn the_sanitizer_finds_an_index_out_of_bounds_but_forgives_a_leak() {
    let overrun = C.replace("turn[10001]", "turn[10000]");
    assert_eq!(judge("c", overrun, &["--sanitize"])["verdict"], "runtime_error");
    let leak = C.replace(
        "char letter;",
        "char letter; for (int n = 9; n--;) { int *volatile lost = new int[9]; }",
    );
    assert_eq!(judge("cpp", leak, &["--sanitize"])["verdict"], "accepted");
}

#[test]
#[ignore = "needs GCC"]
fn the_stack_is_bounded_only_by_the_memory_limit() {
    let deep =
        C.replace("char letter;", "char letter; volatile char frame[20 << 20]; frame[0] = 0;");
    assert_eq!(judge("c", deep, &[])["verdict"], "accepted");
}

#[test]
#[ignore = "needs a JDK"]
fn java_out_of_heap_is_a_memory_limit() {
    let greedy = JAVA.replace("int size =", "long[] all = new long[1 << 27]; int size =");
    assert_eq!(judge("java", greedy, &[])["verdict"], "memory_limit");
}

#[test]
#[cfg(unix)]
fn a_source_file_is_built_and_a_broken_one_rejected() {
    assert_eq!(judge("rs", include_str!("../solutions/right.rs"), &[])["verdict"], "accepted");
    assert_eq!(judge("rs", "fn main() { oops }", &[])["verdict"], "compile_error");
}

#[test]
fn what_cannot_be_run_is_an_error_and_not_a_verdict() {
    let cases = [
        (&["tests/solutions/right.c"][..], "`gcc` was not found"),
        (&["--", "no-such-program"], "`no-such-program` was not found"),
        (&["missing.py"], "cannot read missing.py"),
        (&["Cargo.toml"], "snake judge -- COMMAND Cargo.toml"),
        (&["samples"], "no solution found"),
        (&["--out", "Cargo.toml/a", "--", "no-such-program"], "cannot write in Cargo.toml/a"),
        (&["--sanitize", "tests/solutions/right.py"], "--sanitize is for C and C++"),
    ];
    for (args, message) in cases {
        let ran = run(Command::new(SNAKE).env("PATH", "/nowhere").arg("judge").args(args));
        assert!(ran.code == 2 && ran.out.is_empty() && ran.err.contains(message), "{ran:?}");
    }
}

#[test]
#[cfg(unix)]
fn a_compiler_that_cannot_start_is_not_the_solutions_fault() {
    let folder = tempfile::tempdir().unwrap();
    std::os::unix::fs::symlink("/usr/bin/false", folder.path().join("gcc")).unwrap();
    let ran = run(Command::new(SNAKE)
        .env("PATH", folder.path())
        .args(["judge", "tests/solutions/right.c"]));
    assert!(ran.code == 2 && ran.err.contains("even on an empty program"), "{ran:?}");
}

#[test]
#[ignore = "needs Python, GCC, a JDK and Node.js"]
fn what_the_online_judge_took_is_accepted() {
    let deep_java = JAVA.replace(
        "int size =",
        "new Object() { int f(int n) { return n == 0 ? 0 : 1 + f(n - 1); } }.f(200000); int size =",
    );
    let deep_node =
        format!("(function f(n) {{ return n && 1 + f(n - 1); }})(200000);\n{JAVASCRIPT}");
    let scratch = r#"char letter; FILE *f = fopen("in", "a"); for (int c; (c = getchar()) != EOF;) fputc(c, f); fclose(f); freopen("in", "r", stdin);"#;
    // Two Korean names, and two strings, that differ only in CP949.
    let korean = |source: &str, line: &[u8]| [line, source.as_bytes()].concat();
    let sources = [
        ("java", deep_java.into()),
        ("js", deep_node.into()),
        ("js", JAVASCRIPT.replace("/dev/stdin", "./dev/stdin").into()),
        (
            "c",
            C.replace(
                "char letter;",
                "char letter; memset(turn, 0, 9); int *none = 0L + size * 0;",
            )
            .into(),
        ),
        ("c", C.replace("char letter;", scratch).into()),
        (
            "py",
            korean(
                PYTHON,
                b"\xbb\xf3 = '\xbb\xf3'; \xc7\xcf = '\xc7\xcf'; assert \xbb\xf3 != \xc7\xcf\n",
            ),
        ),
        ("cpp", korean(C, b"static_assert(sizeof \"\xbb\xf3\" == 3, \"\");\n")),
        ("cpp", korean(C, b"int \xbb\xf3, \xc7\xcf;\n")),
    ];
    for (extension, source) in sources {
        let json = judge(extension, source, &["--jobs", "2"]);
        assert_eq!(json["verdict"], "accepted", "{json}");
    }
    let mut coloured = Command::new(SNAKE);
    coloured.env("FORCE_COLOR", "1").args(["judge", "--cases", "3", "tests/solutions/right.js"]);
    assert_eq!(run(&mut coloured).code, 0);
}

#[test]
#[ignore = "needs Python and GCC"]
fn a_habit_is_named_and_what_is_behind_it_is_judged() {
    let opens = |path: &str| PYTHON.replace("sys.stdin.read()", &format!("open('{path}').read()"));
    let chatty = PYTHON.replace("    second += 1", "    second += 1\n    print('at', second)");
    let cases = [
        ("py", opens("input.txt"), "runtime_error", "reads-a-file", Value::Null),
        (
            "py",
            opens("../../in.txt").replace("apples.remove(head)", "pass"),
            "runtime_error",
            "reads-a-file",
            json!("eaten-apple-stays"),
        ),
        (
            "py",
            chatty.replace("print(second)", "print(second + 1)"),
            "wrong_answer",
            "extra-output",
            json!("one-second-too-many"),
        ),
        (
            "cpp",
            format!("#include <ctime>\nint time;\n{C}"),
            "compile_error",
            "msvc-habit",
            Value::Null,
        ),
        ("c", format!("#include <vector>\n{C}"), "compile_error", "cpp-in-a-c-file", Value::Null),
        (
            "c",
            C.replace("turn[10001]", "turn[10000]"),
            "accepted",
            "undefined-behaviour",
            Value::Null,
        ),
        (
            "c",
            C.replace(r#""%d\n", second"#, r#""%d\n", (long) second"#),
            "accepted",
            "compiler-warning",
            Value::Null,
        ),
    ];
    for (extension, source, verdict, finding, diagnosis) in cases {
        let json = judge(extension, source, &[]);
        assert_eq!(
            [&json["verdict"], &json["findings"], &json["diagnosis"]],
            [&json!(verdict), &json!([finding]), &diagnosis]
        );
    }
}

#[test]
#[ignore = "needs Python and Node.js"]
fn a_group_gets_a_line_each_and_then_the_details() {
    let folder = tempfile::tempdir().unwrap();
    let no_top_wall =
        PYTHON.replace("1 <= head[0] <= size and", "[0][head[0] < 1] <= head[0] <= size and");
    for (name, text) in
        [("a.py", PYTHON), ("b.py", &no_top_wall), ("c.js", "null.L('D')"), ("notes.md", "")]
    {
        fs::write(folder.path().join(name), text).unwrap();
    }
    let args = ["judge", "--cases", "50", folder.path().to_str().unwrap()];
    let ran = snake(&args, "");
    let (table, details) = ran.out.split_once("\n\n").unwrap();
    let verdicts = table.lines().map(|line| line.split_whitespace().nth(1).unwrap());
    assert_eq!((ran.code, Vec::from_iter(verdicts)), (1, vec!["Accepted", "Runtime", "Runtime"]));
    for lead in ["b.py:14: if head in body", "only when the snake hits the top wall", "TypeError"] {
        assert!(details.contains(lead), "{details}");
    }
    let objects = snake(&[&args[..], &["--json"]].concat(), "").out;
    assert_eq!(
        objects
            .lines()
            .filter(|line| serde_json::from_str::<Value>(line).unwrap()["file"].is_string())
            .count(),
        3
    );
}

#[test]
#[ignore = "needs Kotlin"]
fn kotlin_is_built_and_run() {
    assert_eq!(judge("kt", include_str!("../solutions/right.kt"), &[])["verdict"], "accepted");
}

#[test]
#[ignore = "needs GCC and Node.js"]
fn a_header_that_gcc_11_implied_and_an_import_in_a_comment_do_no_harm() {
    let no_array_header = format!("#include <map>\nstd::array<int, 4> steps;\n{C}");
    assert_eq!(judge("cpp", no_array_header, &[])["verdict"], "accepted");
    let commented = format!("/*\nimport fs from \"fs\";\n*/\n{JAVASCRIPT}");
    assert_eq!(judge("js", commented, &[])["verdict"], "accepted");
}

/// Judges with a script first on the PATH, in place of one tool.
#[cfg(unix)]
fn judge_with_tool(tool: &str, script: &str, name: &str, source: &str) -> crate::support::Ran {
    let folder = tempfile::tempdir().unwrap();
    // Another process writes it: a file that this one has open for writing may be too busy to run.
    let write = r#"printf '#!/bin/sh\n%s\n' "$1" >"$0" && chmod +x "$0""#;
    run(Command::new("sh").args(["-c", write]).arg(folder.path().join(tool)).arg(script));
    fs::write(folder.path().join(name), source).unwrap();
    let path = format!("{}:{}", folder.path().display(), std::env::var("PATH").unwrap());
    let mut judge = Command::new(SNAKE);
    run(judge.env("PATH", path).args(["judge", "--cases", "5"]).arg(folder.path().join(name)))
}

#[test]
#[cfg(unix)]
#[ignore = "needs Clang"]
fn what_gcc_took_is_accepted_where_the_compiler_is_clang() {
    let extensions = "char letter; long wide = 9; int narrow[] = {wide}; int zeros[narrow[0]] = {0}; if (zeros[8]) return 1;";
    let source = C.replace("char letter;", extensions);
    let ran = judge_with_tool("g++", r#"exec clang++ "$@""#, "a.cpp", &source);
    assert_eq!(ran.code, 0, "{ran:?}");
}

#[test]
#[cfg(unix)]
#[ignore = "needs a JDK"]
fn java_runs_on_the_compilers_own_jvm() {
    let ran = judge_with_tool("java", "exit 1", "a.java", JAVA);
    assert_eq!(ran.code, 0, "{ran:?}");
}

#[test]
#[ignore = "needs Python, GCC and Node.js"]
fn recurring_faults_are_named() {
    let behind_a_file = JAVASCRIPT.replace("/dev/stdin", "input.txt") + "null.x;";
    assert_eq!(judge("js", behind_a_file, &[])["findings"], json!(["reads-a-file", "crash"]));
    let void_main = C.replace("int main(void)", "void main(void)");
    assert_eq!(judge("c", void_main, &[])["findings"], json!(["msvc-habit"]));
    let counter =
        "static int d, steps[4]; if (turn[second]) d = (d + sign) % 4; length += steps[d];";
    let below_zero =
        C.replace("if (turn[second]) down", &format!("{counter} if (turn[second]) down"));
    assert_eq!(
        judge("c", below_zero, &[])["findings"],
        json!(["undefined-behaviour", "heading-out-of-range"])
    );
}
