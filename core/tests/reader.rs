//! The input grammar, and what the reader says about each kind of fault.

use std::io::{self, Read};

use snake_core::{Cell, Engine, Fault, Game, GameError, PostedAnswer, Reader, Side, Turn};

/// `/` stands for a line break.
fn lines(text: &str) -> String {
    text.replace('/', "\n")
}

/// The answers up to the first error, and that error.
fn read(source: impl Read) -> (Vec<u64>, String) {
    let mut reader = Reader::new(source);
    let mut answers = Vec::new();
    loop {
        match reader.next_game() {
            Ok(Some(entry)) => answers.push(Engine::new().solve(entry.game).second),
            Ok(None) => return (answers, String::new()),
            Err(error) => {
                assert!(reader.next_game().unwrap().is_none(), "nothing is read after an error");
                return (answers, error.to_string());
            }
        }
    }
}

#[test]
fn what_stands_between_games_is_told_apart() {
    let cases: &[(&str, &[u64])] = &[
        ("5/0/1/3 D/5/0/1/3 L", &[8, 4]),
        ("5/0/1/3 D/8/5/0/1/3 L/4", &[8, 4]),
        ("5/0/1/3 D/8/5/1/2 2/1/3 L", &[8, 4]),
        ("5/0/1/3 D/5/1/2 2/1/3 L", &[8, 4]),
        ("5/0/0/5/5/0/0/5", &[5, 5]),
        ("5/0/0/6/0/0", &[5, 6]),
        ("5 0 1 3 D 5 0 1 3 L", &[8, 4]),
        ("5 0 1 3 D/8/5 0 1 3 L/4", &[8, 4]),
        ("5/0/1/3 D/5/0 1 3 L", &[8, 4]),
        ("5/0/1/3 D   # the last turn", &[8]),
        ("# 3 D/2 games follow/1번/5/0/1/3 D/Output 1/8/---/1. again/5/0/1/3 L/-", &[8, 4]),
        ("D is right/2D version/5/0/1/3 D/8 (expected)/1 번", &[8]),
        ("\u{feff}5/0/1/3 D/\u{feff}5/0/1/3\u{3000}L\u{200b}\u{a0}", &[8, 4]),
        ("5\r0\r1\r003\x0bd\x0c\r", &[8]),
        ("1/0/0", &[1]),
        ("# 3190/import sys/# 0 1 2 3 = 동 남 서 북/dx = [0, 1]/# 5/# 0/# 1/# 3 D", &[8]),
        ("10 # N/2#K/# apples/5 1/3 4/1/3 D#turn", &[13]),
        (
            "시간 제한/1 초 128 MB 80000 34000 23000 40.5%/(2 ≤ N ≤ 100) (0 ≤ K ≤ 100)/(1 ≤ L ≤ 100)/예제 입력 1/5 0/1/3 D",
            &[8],
        ),
        (
            "dx = [1, -1, 0, 0]/d = 1/x = 0/y = 0/turn = {'L': -1, 'D': 1}/\"\"\"/5/0/1/3 D/\"\"\"",
            &[8],
        ),
        ("#include <cstdio>/int n = 5;/int x = 0;/int y = 0;/# 5/# 0/# 1/# 3 D", &[8]),
        ("5 x 5 board/5/0/1/3 D", &[8]),
        ("> 5/> 0/> 1/> 3 D//6/0/1/3 L", &[8, 4]),
        ("5/0/1/3 D/- 6/- 1/- 2 2/- 1/- 3 L/* 7/* 0/* 0", &[8, 4, 7]),
        ("* 3190/* 0 1 0/* 1 0 0/* a turn such as 3 D is made late/5/0/1/3 D/* 7/* notes", &[8]),
        ("예제 입력 1/6 3/3 4/2 5/5 3/3/3 D/15 L/17 D", &[9]),
        ("u32 d = 0;/go(1, 1, 2, 3, d);/dx = [0, 1, 0, 1]; d = 0/5/0/1/3 D", &[8]),
        ("10000/1/10000 10000/1/1000000000000000000 D", &[10_000]),
    ];
    for (text, answers) in cases {
        assert_eq!(read(lines(text).as_bytes()), (answers.to_vec(), String::new()), "{text:?}");
    }
}

#[test]
fn a_posted_answer_comes_with_its_line() {
    let text = lines("5/0/1/3 D/answer//9/5/0/1/3 L");
    let mut reader = Reader::new(text.as_bytes());
    assert_eq!(
        reader.next_game().unwrap().unwrap().posted,
        Some(PostedAnswer { second: 9, line: 7 })
    );
    assert_eq!(reader.next_game().unwrap().unwrap().posted, None);
}

#[test]
fn each_fault_has_its_line_its_text_and_its_cure() {
    let cases = [
        ("", "line 1: no game found"),
        ("# 5/# 0/# 2/# 1 D", "line 4: the input ends before the second of turn 2"),
        ("if d > 3:/a/b/c/x/e/6/3 4/1/3 D", "line 10: found \"D\" in place of"),
        ("5 0 1 3 D/7, 0, 1, 3, d", "line 2: \"7, 0, 1, 3, d\" may be part of a game"),
        ("# 10/# 2/code/# 5 1/# 3 4/# 1/# 3 D", "line 1: \"10\" may be part of a game"),
        ("5 0 1 3 D/7, 0, 1, 3, D", "line 2: \"7, 0, 1, 3, D\" may be part of a game"),
        ("5 0 1 3 D/4 left", "line 2: \"4 left\" is left over"),
        (r"5 0 1 3 D/s = '7\n0\n1\n3 D'", "line 2: \"s = '7"),
        ("N = 10/K = 2/5 1/3 4/1/3 D", "line 1: \"N = 10\" may be part of a game"),
        ("10 (N)/2/5 1/3 4/1/3 D", "line 1: \"10 (N)\" may be part of a game"),
        ("입력: 5/0/1/3 D", "line 1: \"입력: 5\" may be part of a game"),
        ("# 10/# 2/5 1/3 4/1/3 D", "line 1: \"# 10\" may be part of a game"),
        ("5 0 1 3 D/Case #2: 7 0 1 3 D", "line 2: \"Case #2: 7 0 1 3 D\" may be part of a game"),
        ("5 0 1 3 D/next: 7 0 0", "line 2: \"next: 7 0 0\" may be part of a game"),
        ("5/0/1/3 D/(4, L)", "line 5: \"(4, L)\" is left over"),
        ("0/0/0", "line 1: the board's size is 0; it must be at least 1"),
        (
            "10001/0/0",
            "line 1: the board's size is 10001; it must be at least 1, and the limit is 10,000",
        ),
        ("-5/0/1/3 D", "line 1: found \"-5\" in place of the board's size; write plain digits"),
        (
            "5\0/\x000\0",
            "line 1: found \"5\\0\" in place of the board's size; save the file as UTF-8",
        ),
        ("5", "line 1: the input ends before the number of apples; finish the game"),
        ("5/1000001", "line 2: 1000001 apples are too many"),
        (
            "5/99999999999999999999",
            "line 2: found \"99999999999999999999\" in place of the number of apples; that number is too large",
        ),
        (
            "5/3/2 2//",
            "line 3: the input ends before the row and column of apple 2; 3 apples promised, 1 found",
        ),
        ("5/1/1 1/0", "line 3: the apple \"1 1\" lies where the snake starts"),
        (
            "5/1/0 3/0",
            "line 3: the apple \"0 3\" is off the board; the board is 5 by 5, and rows and columns count from 1",
        ),
        ("5/1/65538 2/0", "line 3: the apple \"65538 2\" is off the board"),
        (
            "5/1/2,3/0",
            "line 3: found \"2,3\" in place of the row and column of apple 1; write plain digits",
        ),
        (
            "5/1/one/2 3/0",
            "line 3: found \"one\" in place of the row and column of apple 1; write plain digits",
        ),
        (
            "5/1/2 3/4 3/2/2 D/6 L",
            "line 5: found \"2\" in place of the letter of turn 1; the apples do not match their count, 1",
        ),
        (
            "5/2/2 3/1/2 D",
            "line 5: found \"D\" in place of the number of turns; the apples do not match their count, 2",
        ),
        (
            "5/3/2 3/1/2 L",
            "line 5: found \"L\" in place of the row and column of apple 3; the apples do not match their count, 3",
        ),
        ("5/0/4000000000", "line 3: 4000000000 turns are too many"),
        ("5/0/1/0 D", "line 4: a turn at second 0; the first turn can follow second 1"),
        ("5/0/1/1000000000000000001 D", "line 4: a turn at second 1000000000000000001;"),
        (
            "5/0/2/2 D/2 L",
            "line 5: a turn at second 2 follows one at second 2; turn times must increase",
        ),
        (
            "5\r\n0\r1\r\n2 R",
            "line 4: found \"R\" in place of the letter of turn 1; right is written D",
        ),
        (
            "5/0/1/2 Left",
            "line 4: found \"Left\" in place of the letter of turn 1; write L for left or D for right",
        ),
        (
            "5/0/1/2 Down",
            "line 4: found \"Down\" in place of the letter of turn 1; write L for left or D for right",
        ),
        ("5/0/1/2 \x1b[2J", "line 4: found \"\\u{1b}[2J\" in place of the letter"),
        (
            "5/0/2/2 D/3L",
            "line 5: found \"3L\" in place of the second of turn 2; write plain digits",
        ),
        (
            "5/0/2/2 D/",
            "line 4: the input ends before the second of turn 2; 2 turns promised, 1 found",
        ),
        (
            "5/0/2/2 D/ans 8",
            "line 5: found \"ans\" in place of the second of turn 2; 2 turns promised, 1 found",
        ),
        (
            "5/0/2/2 D//5/0/0",
            "line 7: found \"0\" in place of the letter of turn 2; 2 turns promised, 1 found",
        ),
        (
            "5/0/1/2 D/3 L",
            "line 5: \"3 L\" is left over: the game's number of turns is 1; remove it",
        ),
        ("5/0/1/2 D/note/7/3 R # late", "line 7: \"3 R\" is left over"),
        ("5/0/1/2 D/7/note/3D", "line 7: \"3D\" is left over"),
        ("5/0/1/2 D/l", "line 5: \"l\" is left over"),
    ];
    for (text, start) in cases {
        let (answers, error) = read(lines(text).as_bytes());
        assert!(answers.is_empty() && error.starts_with(start), "{text:?}: {answers:?} {error}");
    }
}

#[test]
fn games_before_a_fault_are_given() {
    for (rest, line) in [("5/0", 6), ("8/note/9", 7), ("2 3", 5), ("5/2/2 2", 7), ("+5/0/0", 5)] {
        let (answers, error) = read(lines(&format!("5/0/1/3 D/{rest}")).as_bytes());
        assert!(
            answers == [8] && error.starts_with(&format!("line {line}:")),
            "{rest}: {answers:?} {error}"
        );
    }
}

/// Long lists are read in bulk, so each fault is tried at each place of one.
#[test]
fn a_fault_is_found_anywhere_in_a_long_list() {
    for (first_second, line_end) in
        [(1, "\n"), (9_900, "\r\n"), (99_999_900, "\n"), (10_u64.pow(16) - 100, "\r\n")]
    {
        let apples = Vec::from_iter((0..200).map(|n| Cell::new(2 + n * 50, 9_999 - n)));
        let sides = [Side::Left, Side::Right, Side::Right];
        let turns =
            Vec::from_iter((0..200).map(|n| Turn::new(first_second + n, sides[n as usize % 3])));
        let game = Game::new(9_999, apples, turns).unwrap();
        let text = game.to_string();
        let clean = Vec::from_iter(text.lines());
        assert_eq!(clean.join(line_end).parse::<Game>().unwrap(), game);

        for line in (2..202).chain(204..403) {
            let first_word = clean[line].split(' ').next().unwrap();
            let faults = match line {
                ..202 => ["1 1", "0 5", "5 0", "5 D", "10000 5", "5 5x", "5 :"].map(String::from),
                _ => [
                    clean[line - 1].into(),
                    "D D".into(),
                    format!("{first_word} 9999"),
                    format!("{first_word} R"),
                    format!("{first_word} DD"),
                    format!("{first_word}-D"),
                    format!("{}: D", &first_word[..first_word.len() - 1]),
                ],
            };
            for fault in &faults {
                let mut spoiled = clean.clone();
                spoiled[line] = fault;
                spoiled.push(
                    "a note that keeps the fault well before the end of the input, as in a stream",
                );
                let error = spoiled.join(line_end).parse::<Game>().unwrap_err();
                assert_eq!(error.line, line as u64 + 1, "{fault}: {error}");
            }
        }
    }
}

#[test]
fn an_endless_line_is_refused() {
    for (byte, start) in [
        (b'x', "line 2: the line runs on"),
        (b' ', "line 2: the line runs on"),
        (b'7', "line 2: found \"777"),
    ] {
        let (_, error) = read(b"\n".chain(io::repeat(byte)));
        assert!(error.starts_with(start) && error.len() < 200, "{error}");
    }
}

#[test]
fn a_mebibyte_of_blanks_is_the_limit() {
    let with_blanks = |count| read(format!("5{}0 0", " ".repeat(count)).as_bytes()).0;
    assert_eq!((with_blanks(1 << 20), with_blanks((1 << 20) + 1)), (vec![5], vec![]));
}

#[test]
fn an_interrupted_read_is_retried_and_a_failed_one_reported() {
    struct Failing(Option<io::ErrorKind>);
    impl Read for Failing {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            self.0.take().map_or(Ok(0), |kind| Err(kind.into()))
        }
    }
    let with = |kind| read(b"5 0 1".chain(Failing(Some(kind))).chain(&b" 3 D"[..]));
    assert_eq!(with(io::ErrorKind::Interrupted), (vec![8], String::new()));
    assert_eq!(with(io::ErrorKind::TimedOut), (vec![], "line 1: timed out".into()));
}

#[test]
fn a_long_stream_is_read_in_large_pieces() {
    struct Counting<'a>(&'a [u8], usize);
    impl Read for Counting<'_> {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            self.1 += 1;
            self.0.read(buffer)
        }
    }
    let text = lines("5/0/1/3 D/").repeat(100_000);
    let mut source = Counting(text.as_bytes(), 0);
    assert_eq!(read(&mut source).0.len(), 100_000);
    assert!(source.1 < 20, "{} reads", source.1);
}

#[test]
fn an_audit_lists_every_breach() {
    let text = lines("101/4/2 2/1 1/3 3/2 2/3/5 D/4 L/10001 D/1/0/0");
    let mut reader = Reader::new(text.as_bytes());
    let mut found = Vec::new();
    while reader
        .audit_game(|line, breach| found.push(format!("{line}: {breach}")))
        .unwrap()
        .is_some()
    {}
    let expected = [
        "1: N is 101; the contest allows 2 to 100",
        "4: the apple \"1 1\" lies where the snake starts; move it or remove it",
        "6: the apple at (2, 2) is already on line 3; apples must be distinct",
        "9: a turn at second 4 follows one at second 5; turn times must increase",
        "10: X is 10001; the contest allows 1 to 10000",
        "11: N is 1; the contest allows 2 to 100",
        "13: L is 0; the contest allows 1 to 100",
    ];
    assert_eq!(found, expected);
}

#[test]
fn parsing_takes_exactly_one_game() {
    let error = lines("5/0/0/5/6/0/0").parse::<Game>().unwrap_err();
    assert!(matches!(error.fault, Fault::SecondGame) && error.line == 5, "{error}");
}

#[test]
fn an_invalid_game_cannot_be_built() {
    let turn = |second| Turn::new(second, Side::Left);
    assert_eq!(Game::new(0, vec![], vec![]), Err(GameError::Size(0)));
    assert_eq!(
        Game::new(2, vec![Cell::new(1, 3)], vec![]),
        Err(GameError::AppleOffBoard { row: 1, column: 3, size: 2 })
    );
    assert_eq!(
        Game::new(2, vec![Cell::new(2, 2); 1_000_001], vec![]),
        Err(GameError::AppleCount(1_000_001))
    );
    assert_eq!(
        Game::new(2, vec![], (1..=1_000_001).map(turn).collect()),
        Err(GameError::TurnCount(1_000_001))
    );
    assert_eq!(
        Game::new(2, vec![], vec![turn(3), turn(2)]),
        Err(GameError::TurnOrder { previous: 3, second: 2 })
    );
    assert_eq!(
        Game::new(2, vec![], vec![turn(u64::MAX)]),
        Err(GameError::TurnSecond(u64::MAX >> 1))
    );
}

#[test]
fn apples_keep_the_order_in_which_each_was_first_given() {
    let cells = (1..=128).rev().flat_map(|row| (1..=128).map(move |column| Cell::new(row, column)));
    let apples = Vec::from_iter(cells.filter(|&cell| cell != Cell::START));
    for (size, copies) in [(128, 1), (128, 2), (10_000, 1), (10_000, 3)] {
        assert!(Game::new(size, apples.repeat(copies), vec![]).unwrap().apples() == apples);
    }
}

#[test]
fn cells_and_turns_are_shown_as_in_the_input() {
    assert_eq!(format!("{:?}", (Cell::new(2, 3), Turn::new(4, Side::Right))), "((2, 3), 4 D)");
}

#[test]
fn each_contest_limit_is_held() {
    let is_legal = |size, apples: u16, turns: std::ops::Range<u64>| {
        let apples = (0..apples).map(|n| Cell::new(2 + n / 50, 1 + n % 50)).collect();
        let turns = turns.map(|second| Turn::new(second, Side::Left)).collect();
        Game::new(size, apples, turns).unwrap().is_within_contest_limits()
    };
    assert!(is_legal(2, 0, 1..2) && is_legal(100, 100, 9_901..10_001));
    for (size, apples, turns) in [
        (1, 0, 1..2),
        (101, 0, 1..2),
        (100, 101, 1..2),
        (9, 0, 1..1),
        (9, 0, 1..102),
        (9, 0, 10_001..10_002),
    ] {
        assert!(!is_legal(size, apples, turns));
    }
}

#[test]
fn a_labelled_number_is_the_posted_answer_and_a_heading_is_not() {
    let posted = |after: &[u8]| {
        let text = [b"5\n0\n1\n3 D", after].concat();
        Reader::new(&text[..]).next_game().unwrap().unwrap().posted.map(|posted| posted.second)
    };
    let answers = [
        "/답 9",
        "/정답: 9",
        "/정답은 9초입니다",
        "/답:9",
        "/ans = 9",
        "/Answer 9",
        "/Expected output: 9",
        "/>> 9",
        "/=> 9",
        "/→ 9",
        " -> 9",
        "  # 답 9",
        "/예제 출력 1/9",
        "/Output 1/9",
        "/Output 1/ans: 9",
        "/예제 출력 1: 9",
        "/Sample output: 9",
        "/정답 9/출력 7",
        "/9 (expected)",
        "/9 # right",
        "/결과값 : 9",
        "/정답: 9 출력: 7",
        "/출력 7, 정답 9",
        "/7 (output) 9 (expected)",
        "/정답/9//출력/7",
        "/출력/7/정답/```/9/```",
        "/7/정답: 9",
        "/--- 9",
        "/정답: 0,009",
        "/# 정답/# 9",
        "/a/b/c/9",
    ];
    for after in answers {
        assert_eq!(posted(lines(after).as_bytes()), Some(9), "{after}");
    }
    // "답 9" in the Korean Windows code page.
    assert_eq!(posted(b"\n\xb4\xe4 9"), Some(9));
    let others = [
        "/예제 출력 1",
        "/Output 1:",
        "/Output #1",
        "/예제 입력 2",
        "/오답 9",
        "/my output: 9",
        "/> 9",
        "/3.출력",
        "/정답: 7 9",
        "/정답: -9",
        "/정답: 7.9",
        "/--- 9 ---",
        "/a/b/c/x/출력 9",
        "/a/b/c/x/9",
        "/# 7/# 0/# 1/# 3 D/# ans: 9",
    ];
    for after in others {
        assert_eq!(posted(lines(after).as_bytes()), None, "{after}");
    }
}

#[test]
fn a_reader_is_an_iterator_of_games() {
    let text = snake_core::SAMPLES.concat();
    let sizes = Reader::new(text.as_bytes()).map(|game| game.unwrap().size());
    assert_eq!(Vec::from_iter(sizes), [6, 10, 10]);
}

#[test]
fn notes_are_held_only_up_to_a_limit() {
    let notes = "# a comment that is long enough to fill the limit quickly, and holds no number\n"
        .repeat(250_000);
    assert!(read(format!("{notes}# 5 0 0").as_bytes()).1.contains("the limit is 16 MiB"));
    assert_eq!(read(format!("{notes}5 0 0").as_bytes()).0, [5]);
}

#[test]
fn an_error_gives_what_lies_behind_it_as_its_source() {
    use std::error::Error;

    struct Broken;
    impl Read for Broken {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(io::ErrorKind::PermissionDenied.into())
        }
    }
    let error = Reader::new(Broken).next_game().unwrap_err();
    let source = error.source().unwrap().downcast_ref::<io::Error>().unwrap();
    assert_eq!(source.kind(), io::ErrorKind::PermissionDenied);

    let off_the_board = "3 1 4 4 0".parse::<Game>().unwrap_err();
    assert!(off_the_board.source().unwrap().is::<GameError>());
    assert!("3 1".parse::<Game>().unwrap_err().source().is_none());
}
