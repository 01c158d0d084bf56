//! A line between games that does not start as game data: is it an answer, or game data after all?

use std::borrow::Cow;

use super::words::is_blank;

/// Labels of the right answer.
const RIGHT: &[&str] = &[
    "answer", "ans", "expected", "expect", "correct", "right", "답", "정답", "기대", "기댓", "예상",
];
/// Labels that people also put on their own program's answer.
const OUTPUT: &[&str] = &["output", "out", "result", "res", "출력", "결과"];
/// Words that make a heading of a label and a number.
const SAMPLE: &[&str] = &["sample", "example", "case", "test", "예제", "예시", "테스트", "케이스"];
/// Words that may stand round a label and its number.
const FILLER: &[&str] = &[
    "the",
    "is",
    "should",
    "be",
    "s",
    "sec",
    "second",
    "seconds",
    "초",
    "값",
    "은",
    "는",
    "입니다",
];
/// What people write for a turn's letter.
const OTHER_SIDES: [&str; 5] = ["r", "left", "right", "왼쪽", "오른쪽"];
const ARROWS: [char; 5] = ['>', '→', '⇒', '➡', '▶'];

pub struct Note<'line> {
    line: Cow<'line, str>,
}

/// How surely a number is the posted answer. Of several after one game, the surest counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Label {
    Output,
    Right,
    /// The number stands alone on its line, so a labelled one before it was a heading.
    None,
}

impl<'line> Note<'line> {
    pub fn new(bytes: &'line [u8]) -> Self {
        // Korean Windows saves its own code page, and the labels must be read in it too.
        let korean = |_| encoding_rs::EUC_KR.decode_without_bom_handling(bytes).0;
        Self { line: str::from_utf8(bytes).map_or_else(korean, Cow::from) }
    }

    /// The line without the comment and quote marks round it.
    pub fn unmarked(&self) -> &str {
        let mut text = self.line.trim_matches(is_blank);
        while let Some(rest) =
            ["#", "///", "//", "/*", "*", ">"].iter().find_map(|mark| text.strip_prefix(mark))
        {
            text = rest.trim_start_matches(is_blank);
        }
        text.strip_suffix("*/").unwrap_or(text)
    }

    pub fn is_marked(&self) -> bool {
        let text = self.line.trim_start_matches(is_blank);
        text.starts_with(['#', '*', '>']) || text.starts_with("//") || text.starts_with("/*")
    }

    /// The unmarked line up to its comment. The `#2` of `Case #2` starts none.
    pub fn text(&self) -> &str {
        let text = self.unmarked();
        let text = text.split_once("//").map_or(text, |(before, _)| before);
        let is_comment = |&at: &usize| !text[at + 1..].starts_with(|c: char| c.is_ascii_digit());
        let comment = text.match_indices('#').map(|(at, _)| at).find(is_comment);
        text[..comment.unwrap_or(text.len())].trim_end_matches(is_blank)
    }

    /// Each stretch of digits, and each stretch of letters.
    fn pieces(&self) -> impl Iterator<Item = &str> {
        let mut rest = self.text();
        std::iter::from_fn(move || {
            rest = rest.trim_start_matches(|c: char| !c.is_ascii_digit() && !c.is_alphabetic());
            let is_number = rest.chars().next()?.is_ascii_digit();
            let ends = |c: char| if is_number { !c.is_ascii_digit() } else { !c.is_alphabetic() };
            let piece;
            (piece, rest) = rest.split_at(rest.find(ends).unwrap_or(rest.len()));
            Some(piece)
        })
    }

    pub fn numbers(&self) -> impl Iterator<Item = u64> {
        self.pieces().filter_map(|piece| piece.parse().ok())
    }

    /// The numbers that would be the line's data, if the rest were a label or a remark: the first
    /// ones in a row after any `2:` or `2)`. Source code has none.
    pub fn values(&self) -> Vec<u64> {
        let (text, has_digit) =
            (self.text(), |text: &str| text.contains(|c: char| c.is_ascii_digit()));
        if self.is_marked() || text.contains(char::is_alphabetic) && text.contains(['[', '{', ';'])
        {
            return Vec::new();
        }
        let data = text
            .split_once([':', ')'])
            .map(|(_, rest)| rest)
            .filter(|rest| has_digit(rest))
            .unwrap_or(text);
        let row = data
            .split(|c: char| !c.is_ascii_digit() && !is_blank(c) && c != ',')
            .find(|row| has_digit(row));
        row.unwrap_or_default()
            .split(|c: char| !c.is_ascii_digit())
            .filter_map(|word| word.parse().ok())
            .collect()
    }

    /// Whether it has a number, and no word but numbers and turns' letters.
    pub fn is_numeric(&self) -> bool {
        self.numbers().next().is_some()
            && self.pieces().all(|piece| is_number(piece) || is_side(piece))
    }

    /// Whether it is a turn, or a piece of one, however punctuated: `4 L.`, `(4, R)`, `4L` or `L`.
    pub fn is_turn(&self) -> bool {
        let text = self.text();
        let is_plain =
            text.chars().all(|c| c.is_alphanumeric() || is_blank(c) || ",.()[]'\":;-".contains(c));
        let pieces = Vec::from_iter(self.pieces());
        let is_pair = |pair: &[&str]| matches!(pair, [second, side] if is_number(second) && (is_side(side) || OTHER_SIDES.contains(&&*side.to_lowercase())));
        let starts_as_one = matches!(
            self.words().take(2).collect::<Vec<_>>()[..],
            [second, side] if is_number(second) && matches!(side.as_bytes(), [b'A'..=b'Z' | b'a'..=b'z'])
        );
        is_side(text)
            || starts_as_one
            || is_plain && !pieces.is_empty() && pieces.chunks(2).all(is_pair)
    }

    fn words(&self) -> impl Iterator<Item = &str> {
        self.text().split(is_blank).filter(|word| !word.is_empty())
    }

    /// Whether a turn stands anywhere in it, or it ends with a whole game that has no turn.
    pub fn holds_game_data(&self) -> bool {
        let words = Vec::from_iter(self.words());
        let is_turn = |pair: &[&str]| {
            // In a program's string, `\n` stands between the lines.
            let second = pair[0]
                .rsplit("\\n")
                .flat_map(|word| word.rsplit(|c: char| !c.is_alphanumeric()))
                .next();
            let side = pair[1].split(|c: char| !c.is_alphanumeric()).next();
            second.is_some_and(is_number) && side.is_some_and(is_side)
        };
        // Backwards from the end: L = 0, two numbers for each apple, K, and then N.
        let numbers = words
            .iter()
            .rev()
            .map_while(|word| word.trim_matches(['"', '\'', '`', '.']).parse().ok());
        let numbers: Vec<usize> = numbers.collect();
        let is_count = |at: usize| numbers[at] == at / 2;
        let ends_a_game = |pieces: &[&str]| {
            pieces[..3].iter().all(|piece| is_number(piece)) && matches!(pieces[3], "L" | "D")
        };
        words.windows(2).any(is_turn)
            || Vec::from_iter(self.pieces()).windows(4).any(ends_a_game)
            || numbers.first() == Some(&0) && (1..numbers.len() - 1).step_by(2).any(is_count)
    }

    /// Its number, if it is only an answer's label and that number.
    pub fn answer(&self) -> Option<(Label, u64)> {
        let (mut label, mut is_sample) = (None, false);
        for word in self.pieces().filter(|piece| !is_number(piece)) {
            // Korean joins its words, so each is taken apart from the front.
            let word = word.to_lowercase();
            let mut rest = word.as_str();
            while !rest.is_empty() {
                let known = [RIGHT, OUTPUT, SAMPLE, FILLER].into_iter().flatten();
                let known = known.filter(|known| {
                    if known.is_ascii() { rest == **known } else { rest.starts_with(**known) }
                });
                let known = known.max_by_key(|known| known.len())?;
                label = label.max(RIGHT.contains(known).then_some(Label::Right));
                label = label.max(OUTPUT.contains(known).then_some(Label::Output));
                is_sample |= SAMPLE.contains(known);
                rest = &rest[known.len()..];
            }
        }
        let numbers = Vec::from_iter(self.numbers());
        let up_to_number = self.text().trim_end_matches(|c: char| !c.is_ascii_digit());
        let before = up_to_number.trim_end_matches(|c: char| c.is_ascii_digit());
        let sign = before.trim_end_matches(is_blank);
        // One `>` at the start is a quote mark, and two are an arrow.
        let has_arrow = sign.ends_with(ARROWS)
            || sign == "="
            || self.line.trim_start_matches(is_blank).starts_with(">>");
        let is_heading = self.text().ends_with(':')
            || before.ends_with('#')
            || is_sample && numbers.len() == 1 && !has_arrow && !sign.ends_with([':', '=']);
        let label = label.or((has_arrow && numbers.len() == 1).then_some(Label::Output))?;
        (!is_heading && numbers.len() <= 2).then_some((label, *numbers.last()?))
    }

    /// Enough of it to find it by.
    pub fn excerpt(&self) -> String {
        let text = if self.is_marked() { self.line.trim_matches(is_blank) } else { self.text() };
        text.chars().take(60).collect()
    }
}

fn is_number(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit())
}

fn is_side(word: &str) -> bool {
    matches!(word, "L" | "D" | "l" | "d")
}
