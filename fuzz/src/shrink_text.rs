//! Making a failing text small. Lines of a list can go only together with its count.

use std::ops::Range;

const MOST_TRIES: usize = 20_000;

/// The shortest text found on which `still_fails` holds, starting from one on which it does.
pub fn shrink_text(mut text: Vec<u8>, mut still_fails: impl FnMut(&[u8]) -> bool) -> Vec<u8> {
    let mut tries = 0;
    let mut is_better = |candidate: &[u8]| {
        tries += 1;
        tries <= MOST_TRIES && still_fails(candidate)
    };
    loop {
        let before = text.len();
        drop_pieces(&mut text, |text| lines_of(text).len(), without_lines, &mut is_better);
        let without_bytes =
            |text: &[u8], cut: Range<usize>| Some([&text[..cut.start], &text[cut.end..]].concat());
        drop_pieces(&mut text, <[u8]>::len, without_bytes, &mut is_better);
        if text.len() == before {
            return text;
        }
    }
}

/// Tries the text without each half of its parts, then without each quarter, and so on.
fn drop_pieces(
    text: &mut Vec<u8>,
    count_parts: impl Fn(&[u8]) -> usize,
    without: impl Fn(&[u8], Range<usize>) -> Option<Vec<u8>>,
    is_better: &mut impl FnMut(&[u8]) -> bool,
) {
    let mut piece = count_parts(text) / 2;
    while piece > 0 {
        let mut start = 0;
        while start + piece <= count_parts(text) {
            match without(text, start..start + piece).filter(|shorter| is_better(shorter)) {
                Some(shorter) => *text = shorter,
                None => start += piece,
            }
        }
        piece /= 2;
    }
}

/// Each with its line break. A lone carriage return ends a line only in a text without line feeds inside it.
fn lines_of(text: &[u8]) -> Vec<&[u8]> {
    let line_break = if text.trim_ascii_end().contains(&b'\n') { b'\n' } else { b'\r' };
    text.split_inclusive(|&byte| byte == line_break).collect()
}

/// Without these lines, and with the count above them lowered to match.
fn without_lines(text: &[u8], cut: Range<usize>) -> Option<Vec<u8>> {
    let lines = lines_of(text);
    let count_in = |line: &[u8]| str::from_utf8(line).ok()?.trim().parse::<usize>().ok();
    let place = lines[..cut.start].iter().rposition(|line| count_in(line).is_some())?;
    let count = count_in(lines[place])?;
    let lowered = str::from_utf8(lines[place])
        .ok()?
        .replace(&count.to_string(), &count.checked_sub(cut.len())?.to_string());
    Some(
        [&lines[..place], &[lowered.as_bytes()], &lines[place + 1..cut.start], &lines[cut.end..]]
            .concat()
            .concat(),
    )
}

#[cfg(test)]
mod tests {
    use snake_core::Game;
    use snake_core::generate::{Shape, seeded};

    #[test]
    fn a_text_that_must_stay_a_game_loses_its_lists() {
        let has_late_turn = |text: &[u8]| {
            let game = str::from_utf8(text).ok().and_then(|text| text.parse::<Game>().ok());
            game.is_some_and(|game| game.last_turn_second() > 999)
        };
        let text =
            super::shrink_text(seeded(Shape::Marathon, 0, 0).to_string().into(), has_late_turn);
        assert!(has_late_turn(&text) && text.len() <= 12, "{}", text.escape_ascii());
    }
}
