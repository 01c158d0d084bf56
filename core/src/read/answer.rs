//! Reading a note as a posted answer: a line of nothing but labels, numbers and small words.

use super::note::{Note, Piece};
use super::words::is_blank;

const ARROWS: [char; 5] = ['>', '→', '⇒', '➡', '▶'];

/// How surely a number is the right answer. Of several after one game, the surest counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Sureness {
    /// A label that people also put on their own program's answer.
    Output,
    Unlabelled,
    Right,
}

pub enum Reading {
    /// A label for the number on the next line.
    Heading(Sureness),
    Number {
        value: u64,
        sureness: Sureness,
        /// Whether it is a heading after all if a number follows, as `Output 1` is.
        may_be_heading: bool,
    },
}

/// What the words of an answer's line do.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    Label(Sureness),
    /// It makes a heading of a label and a number.
    Sample,
    Filler,
}

const RIGHT: Role = Role::Label(Sureness::Right);
const OUTPUT: Role = Role::Label(Sureness::Output);

const ENGLISH: [(Role, &[&str]); 4] = [
    (RIGHT, &["answer", "ans", "expected", "expect", "correct", "right"]),
    (OUTPUT, &["output", "out", "result", "res"]),
    (Role::Sample, &["sample", "example", "case", "test"]),
    (Role::Filler, &["the", "is", "should", "be", "s", "sec", "second", "seconds"]),
];
const KOREAN: [(Role, &[&str]); 4] = [
    (RIGHT, &["답", "정답", "기대", "기댓", "예상"]),
    (OUTPUT, &["출력", "결과"]),
    (Role::Sample, &["예제", "예시", "테스트", "케이스"]),
    (Role::Filler, &["초", "값", "은", "는", "입니다"]),
];

/// A number, and the words between it and the number before.
#[derive(Clone, Copy, Default)]
struct Phrase {
    label: Option<Sureness>,
    is_sample: bool,
    /// Whether a colon, an equals sign or an arrow stands before the number.
    is_pointed_at: bool,
    value: u64,
}

/// `None` unless the whole note is a label or an answer.
pub fn read(note: &Note<'_>) -> Option<Reading> {
    let mut phrases = Vec::new();
    let mut phrase = Phrase::default();
    let mut pieces = &note.pieces[..];
    while let [piece, rest @ ..] = pieces {
        pieces = rest;
        let Some(first_digits) = piece.number else {
            phrase.add_words(piece.text)?;
            continue;
        };
        phrase.value = with_thousands(first_digits, &mut pieces)?;
        let before = piece.gap.trim_end_matches(is_blank);
        let after = pieces.first().map_or(note.ending, |next| next.gap);
        let is_fraction = after == "." && pieces.first().is_some_and(|next| next.number.is_some());
        let is_negative =
            piece.gap.strip_suffix('-').is_some_and(|gap| gap.ends_with([' ', ':', '=']));
        if is_fraction || is_negative {
            return None;
        }
        phrase.is_pointed_at = before.ends_with([':', '=']) || before.ends_with(ARROWS);
        // As in `Output #1`, `예제 출력 1`, `Output 1:` and `3. 출력`.
        let is_numbering = before.ends_with('#')
            || phrase.is_sample && !phrase.is_pointed_at
            || after.trim_start_matches(is_blank).starts_with([':', '='])
            || phrase.label.is_none() && !pieces.is_empty() && after.starts_with(['.', ')']);
        if is_numbering {
            phrase.is_sample = false;
        } else {
            phrases.push(std::mem::take(&mut phrase));
        }
    }
    let last_label = phrase.label;
    if phrases.is_empty() {
        return last_label.map(Reading::Heading);
    }
    if phrases[0].label.is_none() {
        // The labels follow their numbers, as in `8 (expected) 7 (output)`.
        for place in 0..phrases.len() {
            phrases[place].label = phrases.get(place + 1).map_or(last_label, |next| next.label);
        }
    }
    if let [Phrase { label: None, value, .. }] = phrases[..] {
        return unlabelled(note, value);
    }
    // A number without a label of its own leaves in doubt which is meant.
    let surest = phrases.iter().max_by_key(|phrase| phrase.label)?;
    let sureness = surest.label.filter(|_| phrases.iter().all(|phrase| phrase.label.is_some()))?;
    let may_be_heading =
        phrases.len() == 1 && !surest.is_pointed_at && note.pieces[0].number.is_none();
    Some(Reading::Number { value: surest.value, sureness, may_be_heading })
}

/// A number after an arrow or dashes, or one that only its commas or its marks keep from being data.
fn unlabelled(note: &Note<'_>, value: u64) -> Option<Reading> {
    let first_number = note.pieces.iter().find(|piece| piece.number.is_some())?;
    let sign = first_number.gap.trim_matches(is_blank);
    let has_dashes =
        sign.len() > 1 && sign.bytes().all(|byte| byte == b'-') && note.ending.is_empty();
    let sureness =
        if sign.ends_with(ARROWS) || sign == "=" || has_dashes || note.marks.contains(">>") {
            Sureness::Output
        } else if note.text.bytes().all(|byte| byte.is_ascii_digit() || byte == b',')
            && note.ending.is_empty()
        {
            Sureness::Unlabelled
        } else {
            return None;
        };
    Some(Reading::Number { value, sureness, may_be_heading: false })
}

/// Takes the `,008` of `1,008`.
fn with_thousands(mut value: u64, pieces: &mut &[Piece<'_>]) -> Option<u64> {
    while let [Piece { gap: ",", text, number: Some(group) }, rest @ ..] = *pieces
        && text.len() == 3
    {
        value = value.checked_mul(1_000)?.checked_add(*group)?;
        *pieces = rest;
    }
    Some(value)
}

impl Phrase {
    /// `None` if a word is unknown. Korean joins its words, so they are taken apart from the front.
    fn add_words(&mut self, mut letters: &str) -> Option<()> {
        let is_english = letters.is_ascii();
        while !letters.is_empty() {
            let fits = |word: &&&str| {
                if is_english {
                    word.eq_ignore_ascii_case(letters)
                } else {
                    letters
                        .as_bytes()
                        .get(..word.len())
                        .is_some_and(|start| start.iter().eq(word.as_bytes()))
                }
            };
            let language = if is_english { &ENGLISH } else { &KOREAN };
            let (role, word) =
                language.iter().find_map(|(role, words)| Some((role, words.iter().find(fits)?)))?;
            match *role {
                Role::Label(sureness) => self.label = self.label.max(Some(sureness)),
                Role::Sample => self.is_sample = true,
                Role::Filler => {}
            }
            letters = &letters[word.len()..];
        }
        Some(())
    }
}
