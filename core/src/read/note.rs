//! A line between games that is not game data. Its kind depends on that line alone.

use std::borrow::Cow;

use super::answer::{self, Reading};
use super::words::{is_blank, quote_mark_length};
use crate::Side;

/// What else people write for a turn's letter.
const OTHER_SIDES: [&str; 5] = ["r", "left", "right", "왼쪽", "오른쪽"];

pub enum NoteKind {
    /// A turn or a piece of one, however punctuated: `4 L.`, `(4, R)`, `4L` or `L`.
    Turn,
    /// A turn or a whole game among other text: `case 2: 7 0 1 3 D`.
    HidesGame,
    /// Game data behind `#` or `//`.
    SwitchedOff,
    /// An answer, its label, or both.
    Answer(Reading),
    Prose,
}

/// A stretch of digits, or a stretch of letters.
pub struct Piece<'line> {
    /// The blanks and punctuation since the piece before.
    pub gap: &'line str,
    pub text: &'line str,
    /// `None` for letters. Too many digits give the largest number.
    pub number: Option<u64>,
}

pub struct Note<'line> {
    pub line: &'line str,
    /// The quote and comment marks that it starts with.
    pub marks: &'line str,
    /// What follows the marks, up to a comment.
    pub text: &'line str,
    pub pieces: Vec<Piece<'line>>,
    /// The punctuation after the last piece.
    pub ending: &'line str,
}

/// Korean Windows saves its own code page, and the labels must be read in it too.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let korean = |_| encoding_rs::EUC_KR.decode_without_bom_handling(bytes).0;
    str::from_utf8(bytes).map_or_else(korean, Cow::from)
}

impl<'line> Note<'line> {
    pub fn new(line: &'line str) -> Self {
        let line = line.trim_matches(is_blank);
        let mut unmarked = line;
        while let Some(length) = mark_length(unmarked.as_bytes()) {
            unmarked = unmarked[length..].trim_start_matches(is_blank);
        }
        let marks = &line[..line.len() - unmarked.len()];
        let text = before_comment(unmarked).trim_end_matches(is_blank);

        let mut pieces = Vec::with_capacity(8);
        let mut rest = text;
        while let Some(start) = rest.find(|c: char| c.is_ascii_digit() || is_letter(c)) {
            let (gap, after) = rest.split_at(start);
            let digits = after.bytes().take_while(u8::is_ascii_digit).count();
            let length = if digits > 0 {
                digits
            } else {
                after.find(|c| !is_letter(c)).unwrap_or(after.len())
            };
            let text = &after[..length];
            pieces.push(Piece {
                gap,
                text,
                number: (digits > 0).then(|| text.parse().unwrap_or(u64::MAX)),
            });
            rest = &after[length..];
        }
        Self { line, marks, text, pieces, ending: rest }
    }

    pub fn kind(&self) -> NoteKind {
        if self.is_switched_off() {
            if self.pieces.len() > 1 && self.is_numeric() {
                return NoteKind::SwitchedOff;
            }
        } else if self.is_turn() {
            return NoteKind::Turn;
        } else if self.holds_a_game() || self.marks.is_empty() && self.holds_a_turn() {
            return NoteKind::HidesGame;
        }
        answer::read(self).map_or(NoteKind::Prose, NoteKind::Answer)
    }

    pub fn is_switched_off(&self) -> bool {
        !self.marks.is_empty() && (self.marks.contains('#') || self.marks.contains("//"))
    }

    pub fn numbers(&self) -> impl Iterator<Item = u64> {
        self.pieces.iter().filter_map(|piece| piece.number)
    }

    /// Whether a game, or its list of turns, reaches this line.
    pub fn ends_a_game(&self) -> bool {
        let starts_with_number = self.pieces.first().is_some_and(|first| first.number.is_some());
        starts_with_number && (self.is_turn() || self.holds_a_turn() || self.holds_a_game())
    }

    fn is_numeric(&self) -> bool {
        self.pieces.iter().all(|piece| piece.number.is_some() || piece.is_side())
    }

    fn is_turn(&self) -> bool {
        let is_turn = |pair: &[Piece<'_>]| match pair {
            [second, side] if second.number.is_some() => {
                side.is_side()
                    || OTHER_SIDES.iter().any(|other| other.eq_ignore_ascii_case(side.text))
            }
            _ => false,
        };
        let is_plain = |c: char| c.is_alphanumeric() || is_blank(c) || ",.()[]'\":;-".contains(c);
        Side::from_word(self.text).is_some()
            || !self.pieces.is_empty()
                && self.pieces.chunks(2).all(is_turn)
                && self.text.chars().all(is_plain)
    }

    /// A number that is no part of a name, then blanks, then a turn's letter that is none either.
    fn holds_a_turn(&self) -> bool {
        (1..self.pieces.len()).any(|place| {
            let second = &self.pieces[place - 1];
            let side = &self.pieces[place];
            let is_turn = second.number.is_some() && side.is_side() && is_only_blanks(side.gap);
            // In a program's string, `\n` stands between the lines.
            let follows_name = || {
                place > 1 && second.gap.is_empty() && !self.pieces[place - 2].gap.ends_with('\\')
            };
            let starts_name = || self.pieces.get(place + 1).is_some_and(|next| next.gap.is_empty());
            is_turn && !follows_name() && !starts_name()
        })
    }

    /// A whole game: N, K, L, X and a letter in a row, or numbers that end as a game without turns.
    fn holds_a_game(&self) -> bool {
        let separates =
            |piece: &Piece<'_>| piece.gap.chars().all(|c| is_blank(c) || ",/|;".contains(c));
        let first_turn = |five: &[Piece<'_>]| {
            five[4].is_side()
                && five[..4].iter().all(|piece| piece.number.is_some())
                && five[2..4].iter().all(|piece| piece.number > Some(0))
                && five[1..].iter().all(separates)
        };
        // A call such as `go(1, 1, 2, 3, d)` is no game.
        let is_call = self.pieces.first().is_some_and(|first| first.number.is_none())
            && self.pieces.iter().skip(1).any(|piece| piece.gap == "(");
        let is_list = self.pieces.len() > 2
            && self.pieces[0].number.is_some()
            && self.pieces[0].gap.is_empty()
            && self.pieces.last().is_some_and(Piece::is_side)
            && self.is_numeric()
            && self.pieces[1..].iter().all(separates);
        is_list || !is_call && self.pieces.windows(5).any(first_turn) || self.ends_without_turns()
    }

    /// Backwards from the end: L = 0, two numbers for each apple, K, and then N. With an N of 1
    /// it is more likely a row of a table.
    fn ends_without_turns(&self) -> bool {
        if self.pieces.last().is_none_or(|last| last.number != Some(0)) {
            return false;
        }
        let words = self.text.rsplit(is_blank).filter(|word| !word.is_empty());
        let numbers = words.map_while(|word| word.trim_matches(['"', '\'', '`', '.']).parse().ok());
        let numbers: Vec<usize> = numbers.collect();
        (1..numbers.len().saturating_sub(1))
            .step_by(2)
            .any(|place| numbers[place] == place / 2 && numbers[place + 1] > 1)
    }

    /// Enough of it to find it by.
    pub fn excerpt(&self) -> String {
        let text = if self.is_switched_off() { self.line } else { self.text };
        text.chars().take(60).collect()
    }
}

impl Piece<'_> {
    fn is_side(&self) -> bool {
        Side::from_word(self.text).is_some()
    }
}

fn mark_length(bytes: &[u8]) -> Option<usize> {
    match bytes {
        [b'#', ..] => Some(1),
        [b'/', b'/', b'/', ..] => Some(3),
        [b'/', b'/', ..] => Some(2),
        _ => quote_mark_length(bytes),
    }
}

fn before_comment(text: &str) -> &str {
    let starts_comment = |&place: &usize| match text.as_bytes()[place..] {
        // The `#2` of `Case #2` starts none.
        [b'#', b'0'..=b'9', ..] => false,
        [b'#', ..] | [b'/', b'/', ..] | [b'*', b'/'] => true,
        _ => false,
    };
    &text[..(0..text.len()).find(starts_comment).unwrap_or(text.len())]
}

fn is_only_blanks(gap: &str) -> bool {
    !gap.is_empty() && gap.chars().all(is_blank)
}

/// Korean first, since Unicode's own table is slow.
fn is_letter(character: char) -> bool {
    matches!(character, '가'..='힣') || character.is_alphabetic()
}
