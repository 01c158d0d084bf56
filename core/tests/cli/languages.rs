//! `snake judge` on source files. These need each language's tools, so only `.ci/run` runs them.

use serde_json::Value;

use crate::support::verdict;

const PYTHON: &str = include_str!("../solutions/right.py");
const C: &str = include_str!("../solutions/right.c");
const JAVA: &str = include_str!("../solutions/right.java");
const JAVASCRIPT: &str = include_str!("../solutions/right.js");

fn judge(extension: &str, source: impl AsRef<[u8]>, options: &[&str]) -> Value {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(format!("-3190 뱀 (풀이).{extension}"));
    std::fs::write(&path, source).unwrap();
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
