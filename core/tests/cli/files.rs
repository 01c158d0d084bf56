//! Files as people save them, through every command that reads games, by path and by pipe.

use crate::support::{Ran, snake};

const SIX: &str = "7\n4\n1 2\n1 3\n2 4\n5 5\n4\n3 D\n4 D\n5 D\n20 L\n";
const THIRTEEN: &str = "9\n1\n4 3\n2\n2 D\n6 L\n";
const EIGHT: &str = "5\n0\n1\n3 D\n";

/// The results of `solve`, `show` and `check`, which must not depend on how the file is given.
fn through_each_command(bytes: &[u8]) -> [Ran; 3] {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("입력 1.txt");
    std::fs::write(&path, bytes).unwrap();
    let path = path.to_str().unwrap();
    ["solve", "show", "check"].map(|command| {
        let piped = snake(&[command], bytes);
        let named = snake(&[command, path], "");
        let renamed = |text: &str| text.replace("standard input", path);
        assert_eq!(
            (named.code, named.out, named.err),
            (piped.code, renamed(&piped.out), renamed(&piped.err))
        );
        piped
    })
}

fn assert_reads(bytes: impl AsRef<[u8]>, answers: &[&str], check_status: i32) {
    let [solve, show, check] = through_each_command(bytes.as_ref());
    let shown = Vec::from_iter(show.out.lines().filter_map(|line| line.strip_prefix("Answer: ")));
    let context = bytes.as_ref().escape_ascii();
    assert_eq!(
        (Vec::from_iter(solve.out.lines()), shown),
        (answers.into(), answers.into()),
        "{context}"
    );
    assert_eq!([solve.code, show.code, check.code], [0, 0, check_status], "{context}");
}

#[test]
fn spacing_case_and_encoding_change_nothing() {
    let windows = format!("\u{feff}{}", SIX.replace('\n', "\r\n"));
    let texts = [
        SIX.into(),
        SIX.trim_end().into(),
        SIX.replace('\n', " \r\n"),
        SIX.replace('\n', "\r"),
        format!("\n{}", SIX.replace('\n', "\n\n").replace(' ', "\t")),
        SIX.replace('\n', " "),
        SIX.to_lowercase(),
        SIX.replace(' ', "\u{a0}"),
        format!("\u{feff}{SIX}"),
    ];
    texts.iter().for_each(|text| assert_reads(text, &["6"], 0));
    for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
        assert_reads(Vec::from_iter(windows.encode_utf16().flat_map(to_bytes)), &["6"], 0);
    }
}

#[test]
fn games_may_follow_one_another_with_notes_and_answers() {
    assert_reads(format!("{SIX}\n{THIRTEEN}{EIGHT}"), &["6", "13", "8"], 0);
    assert_reads(
        format!("// 다시\n{SIX}ans 6\n\n\n{THIRTEEN}output: 13\n1번 더\n{EIGHT}답 8\n"),
        &["6", "13", "8"],
        0,
    );
    assert_reads(
        format!("예제 입력 1 \n{SIX}예제 출력 1 \n6\n예제 입력 2 \n{THIRTEEN}예제 출력 2 \n13\n"),
        &["6", "13"],
        0,
    );
    assert_reads(format!("{SIX}\n6\n\n{EIGHT}\n8\n"), &["6", "8"], 0);
    // "예제 1" in the Korean Windows code page.
    assert_reads([b"\xbf\xb9\xc1\xa6 1\n", SIX.as_bytes()].concat(), &["6"], 0);
}

#[test]
fn what_only_the_contest_forbids_is_solved_and_fails_the_check() {
    assert_reads(SIX.replacen("4\n1 2\n", "5\n1 2\n1 2\n", 1), &["6"], 1);
    assert_reads("6\n1\n1 4\n0\n", &["6"], 1);
    for wrong in ["7", "답 7", "ans: 7", ">> 7"] {
        assert_reads(format!("{SIX}{wrong}\n"), &["6"], 1);
    }
}

#[test]
fn bad_input_is_refused_with_its_line_and_cause() {
    let spoil = |good: &str, bad: &str| THIRTEEN.replace(good, bad);
    let cases = [
        (String::new(), 1, "no game found"),
        ("# only\n// notes\n".into(), 1, "every line is a note"),
        ("N = 10\nK = 2\n5 1\n3 4\n1\n3 D\n".into(), 1, "may be part of a game"),
        (format!("{EIGHT}4 L.\n"), 5, "is left over"),
        (format!("{EIGHT}case 2: 7 0 1 3 D\n"), 5, "may be part of a game"),
        (spoil("4 3", "1 1"), 3, "where the snake starts"),
        (spoil("4 3", "0 3"), 3, "rows and columns count from 1"),
        (spoil("4 3", "4 10"), 3, "the board is 9 by 9"),
        (spoil("4 3", "4 3\n5 3"), 5, "the apples do not match their count, 1"),
        (spoil("2 D", "0 D"), 5, "the first turn can follow second 1"),
        (spoil("6 L", "2 L"), 6, "turn times must increase"),
        (spoil("2 D", "2 R"), 5, "right is written D"),
        (spoil("6 L\n", ""), 5, "2 turns promised, 1 found"),
        (spoil("6 L", "6 L\n7 L"), 7, "\"7 L\" is left over"),
        (spoil("9", "10001"), 1, "the limit is 10,000"),
    ];
    for (text, line, cause) in cases {
        let [solve, show, check] = through_each_command(text.as_bytes());
        assert_eq!((solve.out.as_str(), show.out.as_str()), ("", ""));
        for ran in [solve, show, check] {
            let start = format!("error: standard input: line {line}: ");
            assert!(
                ran.code == 2 && ran.err.starts_with(&start) && ran.err.contains(cause),
                "{text:?}: {ran:?}"
            );
        }
    }
}
