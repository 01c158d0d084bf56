//! Properties of the reader. Its examples and messages are tested in `core`.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use snake_core::generate::Scale;
use snake_core::{Game, Reader};
use snake_fuzz::check_reader;

use crate::effort::{any_game, cases, steered};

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

fn text_of(games: &[Game]) -> String {
    games.iter().map(Game::to_string).collect()
}

proptest! {
    #![proptest_config(cases(1_000))]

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
        prop_assert_eq!(check_reader(&bytes), games);
    }

    /// An audit never reads in bulk, so it is a second opinion on where a fault lies.
    #[test]
    fn damaged_text_is_refused_at_the_same_line_with_or_without_the_short_cut(
        games in prop::collection::vec(steered(Scale::Contest), 3),
        line_end in select(LINE_ENDS),
        place: Index,
        removed in 0..3_usize,
        scrap in select(SCRAPS),
    ) {
        let mut text = text_of(&games).replace('\n', line_end);
        let place = place.index(text.len() - 2);
        text.replace_range(place..place + removed, scrap);
        check_reader(text.as_bytes());

        let (mut quick, mut careful) = (Reader::new(text.as_bytes()), Reader::new(text.as_bytes()));
        loop {
            let mut invalid = None;
            let audited = careful.audit_game(|line, breach| {
                if matches!(breach, snake_core::Breach::Invalid(_)) {
                    invalid.get_or_insert(line);
                }
            });
            let audited = audited.map(|entry| entry.map(|entry| entry.game)).map_err(|error| error.line);
            let read = quick.next_game().map(|entry| entry.map(|entry| entry.game)).map_err(|error| error.line);
            prop_assert_eq!(read, invalid.map_or(audited, Err), "{:?}", text);
            if !matches!(read, Ok(Some(_))) {
                break;
            }
        }
    }

    #[test]
    fn a_line_too_many_or_too_few_is_never_accepted(game in steered(Scale::Contest), place: Index, repeat: bool) {
        let text = game.to_string();
        let mut lines = Vec::from_iter(text.lines());
        let pairs = Vec::from_iter((0..lines.len()).filter(|&line| lines[line].contains(' ')));
        let line = *place.get(&pairs);
        if repeat { lines.insert(line, lines[line]) } else { _ = lines.remove(line) }
        prop_assert_eq!(check_reader(lines.join("\n").as_bytes()), []);
    }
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
        let (mut reader, mut engine) = (Reader::new(text.as_bytes()), snake_core::Engine::new());
        let mut total = 0;
        while let Some(entry) = reader.next_game().unwrap() {
            total += engine.solve(entry.game).second;
        }
        assert_eq!(total, 20_000 * (9 + 21 + 13));
    });
    assert!(used.bytes_max < 256 << 10, "{used:?}");
}
