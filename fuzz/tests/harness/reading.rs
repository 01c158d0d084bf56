//! Properties of the reader. Its examples and messages are tested in `core`.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::TestRunner;
use snake_core::{Cell, Game, Reader, Side, Turn};
use snake_fuzz::end_on_failure;
use snake_fuzz::settings::{config as cases, seed};

use crate::{any_game, contest_game};

const BLANKS: &[&str] = &[" ", " ", "  ", "\t", "\u{a0}", "\u{3000}", " \u{200b}", "\x0b"];
const LINE_ENDS: &[&str] = &["\n", "\n", "\r\n", "\r", " \n", "\n\n", "\t\r\n \r\n"];
const NOTES: &[&[u8]] = &[
    b"",
    b"",
    b"\n",
    b"// 3 D\n",
    b"ans 6\n",
    b"2 more\n",
    b"1\xb9\xf8\n",
    "예제 입력 1\n".as_bytes(),
];
const SCRAPS: &[&str] =
    &["", "0", "1", "7", "99999", " ", "\n", "\r", "D", "l", "R", "-", "é", "\u{a0}"];

/// What people write round a line's data, which stands for the `@`.
const ANNOTATIONS: &[&str] = &[
    "N = @",
    "@ (size)",
    "@ <- max 100",
    "@.",
    "@,",
    "(@)",
    "\"@\"",
    "- @",
    "1) @",
    "case 2: @",
    "@ 개",
    "사과: @",
    "답 @",
    "@ // K",
    "@ x",
    "input @",
    "@;",
];

fn check_reader(bytes: &[u8]) -> Vec<Game> {
    end_on_failure(snake_fuzz::check_reader(bytes))
}

fn text_of(games: &[Game]) -> String {
    games.iter().map(Game::to_string).collect()
}

proptest! {
    #![proptest_config(cases(500))]

    #[test]
    fn spacing_case_notes_and_answers_change_nothing(
        parts in prop::collection::vec(
            (any_game(), select(BLANKS), select(LINE_ENDS), select(NOTES), select(NOTES), any::<Option<u16>>(), any::<bool>()),
            1..4,
        )
    ) {
        let mut bytes = Vec::new();
        for (game, blank, line_end, before, after, answer, lower_case) in &parts {
            let text = game.to_string().replace(' ', blank).replace('\n', line_end);
            let text = if *lower_case { text.to_ascii_lowercase() } else { text };
            let answer = answer.map_or(String::new(), |answer| format!("{answer}{line_end}"));
            bytes.extend([before, text.as_bytes(), after, answer.as_bytes()].concat());
        }
        let games = Vec::from_iter(parts.into_iter().map(|part| part.0));
        prop_assert!(check_reader(&bytes) == games);
    }

    #[test]
    fn damaged_text_is_read_alike_with_or_without_the_short_cut(
        games in prop::collection::vec(contest_game(), 3),
        line_end in select(LINE_ENDS),
        place: Index,
        removed in 0..3_usize,
        scrap in select(SCRAPS),
    ) {
        let mut text = text_of(&games).replace('\n', line_end);
        let place = place.index(text.len() - 2);
        text.replace_range(place..place + removed, scrap);
        check_reader(text.as_bytes());
    }

    #[test]
    fn comments_change_nothing(
        games in prop::collection::vec(any_game(), 1..4),
        comments in prop::collection::vec(select(&["", "", " # 3 4", "// 7 D", "\t#답 9 x", "\n# apples"][..]), 1..9),
    ) {
        let lines = text_of(&games);
        let text = String::from_iter(lines.lines().zip(comments.iter().cycle()).map(|(line, comment)| format!("{line}{comment}\n")));
        prop_assert!(check_reader(text.as_bytes()) == games);
    }

    #[test]
    fn quoted_games_are_read_and_commented_ones_only_if_none_is_live(
        games in prop::collection::vec(contest_game(), 2..4),
        mark in select(&["# ", "#", "// ", " * ", "> ", "/// ", "> > ", "- "][..]),
        live in any::<Option<Index>>(),
    ) {
        let live = live.map(|live| live.index(games.len()));
        let marked = |(place, game): (usize, &Game)| {
            let mark = if live == Some(place) { "" } else { mark };
            String::from_iter(game.to_string().lines().map(|line| format!("{mark}{line}\n")))
        };
        let text = format!("int x = 0, d = 1;\n{}}}\n", String::from_iter(games.iter().enumerate().map(marked)));
        let live = live.filter(|_| mark.contains(['#', '/']));
        prop_assert!(check_reader(text.as_bytes()) == live.map_or(&games[..], |live| &games[live..=live]));
    }

    #[test]
    fn a_line_too_many_or_too_few_is_never_accepted(game in contest_game(), place: Index, repeat: bool) {
        let text = game.to_string();
        let mut lines = Vec::from_iter(text.lines());
        let pairs = Vec::from_iter((0..lines.len()).filter(|&line| lines[line].contains(' ')));
        let line = *place.get(&pairs);
        if repeat { lines.insert(line, lines[line]) } else { _ = lines.remove(line) }
        prop_assert_eq!(check_reader(lines.join("\n").as_bytes()), []);
    }
}

#[test]
fn annotating_lines_gives_the_same_games_or_an_error() {
    let texts = (
        prop::collection::vec(small_game(), 1..4),
        prop::collection::vec(select(ANNOTATIONS), 1..4),
        any::<Index>(),
        prop_oneof![any::<u16>(), (1..16_u16).prop_map(|count| (1_u16 << count) - 1)],
    );
    let config = cases(30_000);
    let accepted = std::cell::Cell::new(0);
    let result =
        TestRunner::new(config.clone()).run(&texts, |(games, annotations, first, chosen)| {
            let text = annotated(&games, &annotations, first, chosen);
            if let Ok(read) = Reader::new(text.as_bytes()).collect::<Result<Vec<Game>, _>>() {
                prop_assert!(read == games, "{:?}", text);
                accepted.set(accepted.get() + u32::from(text != text_of(&games)));
            }
            Ok(())
        });
    result.unwrap();
    // Of the 17 annotations, only the comment and the list's mark leave a line readable.
    assert!(
        accepted.get() >= config.cases / 40,
        "only {} texts were accepted (seed {})",
        accepted.get(),
        seed()
    );
}

/// From line `first` on, each line whose bit is `chosen` gets the next annotation. The L of a game
/// without turns gets none: it is all that tells such a game from prose.
fn annotated(games: &[Game], annotations: &[&str], first: Index, chosen: u16) -> String {
    let first = first.index(text_of(games).lines().count());
    let mut annotations = annotations.iter().cycle();
    let mut text = String::new();
    for game in games {
        let plain = game.to_string();
        for (place, line) in plain.lines().enumerate() {
            let bit = text.lines().count().checked_sub(first).filter(|&bit| bit < 16);
            let is_spared = game.turns().is_empty() && place + 1 == plain.lines().count();
            let is_chosen = bit.is_some_and(|bit| chosen >> bit & 1 == 1) && !is_spared;
            let annotation = if is_chosen { annotations.next().unwrap() } else { "@" };
            text += &(annotation.replace('@', line) + "\n");
        }
    }
    text
}

/// With so few lines and such small numbers, a part of a game is most often a game too.
fn small_game() -> impl Strategy<Value = Game> {
    let apples = prop::collection::vec(
        (1..=3_u16, 2..=3_u16).prop_map(|(row, column)| Cell::new(column, row)),
        0..5,
    );
    (3..=5_u16, apples, 0..3_u64).prop_map(|(size, apples, turns)| {
        Game::new(size, apples, (1..=turns).map(|second| Turn::new(second, Side::Right)).collect())
            .unwrap()
    })
}

#[test]
fn nothing_is_allocated_on_the_word_of_a_count() {
    for text in ["9\n1000000\n2 2\n", "9\n0\n1000000\n2 D\n", "10000\n4000000000\n"] {
        let used = allocation_counter::measure(|| assert!(text.parse::<Game>().is_err()));
        assert!(used.bytes_max < 64 << 10, "{text:?}: {used:?}");
    }
}

#[test]
fn memory_does_not_grow_with_the_stream() {
    let text = snake_core::SAMPLES.concat().repeat(20_000);
    let used = allocation_counter::measure(|| {
        let mut reader = Reader::new(text.as_bytes());
        let mut engine = snake_core::Engine::new();
        let mut total = 0;
        while let Some(entry) = reader.next_game().unwrap() {
            total += engine.solve(entry.game).second;
        }
        assert_eq!(total, 20_000 * (9 + 21 + 13));
    });
    // The reader's buffer, and the engine's stamps.
    assert!(used.bytes_max < (256 + 80) << 10, "{used:?}");
}
