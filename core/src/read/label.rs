//! Telling a posted answer by its label.

use super::note::{Note, is_number};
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
const ARROWS: [char; 5] = ['>', '→', '⇒', '➡', '▶'];

/// How surely a number is the posted answer. Of several after one game, the surest counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Label {
    Output,
    Right,
    /// The number stands alone on its line, so a labelled one before it was a heading.
    None,
}

impl Note<'_> {
    /// Its number, if it is only an answer's label and that number.
    pub fn answer(&self) -> Option<(Label, u64)> {
        let (mut label, mut is_sample) = (None, false);
        for word in self.pieces.iter().filter(|piece| !is_number(piece)) {
            // Korean joins its words, so each is taken apart from the front.
            let word = word.to_ascii_lowercase();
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
        let numbers = &self.numbers;
        let up_to_number = self.text.trim_end_matches(|c: char| !c.is_ascii_digit());
        let before = up_to_number.trim_end_matches(|c: char| c.is_ascii_digit());
        let sign = before.trim_end_matches(is_blank);
        // One `>` at the start is a quote mark, and two are an arrow.
        let has_arrow = sign.ends_with(ARROWS) || sign == "=" || self.line.starts_with(">>");
        let is_heading = self.text.ends_with(':')
            || before.ends_with('#')
            || is_sample && numbers.len() == 1 && !has_arrow && !sign.ends_with([':', '=']);
        let label = label.or((has_arrow && numbers.len() == 1).then_some(Label::Output))?;
        (!is_heading && numbers.len() <= 2).then_some((label, *numbers.last()?))
    }
}
