//! A line between games that does not start as game data: is it game data after all?

use std::borrow::Cow;

use super::words::is_blank;

/// What people write for a turn's letter.
const OTHER_SIDES: [&str; 5] = ["r", "left", "right", "왼쪽", "오른쪽"];
const MARKS: [&str; 6] = ["#", "///", "//", "/*", "*", ">"];

pub struct Note<'line> {
    pub line: &'line str,
    /// The line without the comment and quote marks round it.
    pub unmarked: &'line str,
    /// That, up to its comment.
    pub text: &'line str,
    /// Each stretch of digits in it, and each stretch of letters.
    pub pieces: Vec<&'line str>,
    pub numbers: Vec<u64>,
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
        while let Some(rest) = MARKS.iter().find_map(|mark| unmarked.strip_prefix(mark)) {
            unmarked = rest.trim_start_matches(is_blank);
        }
        let unmarked = unmarked.strip_suffix("*/").unwrap_or(unmarked);

        // The `#2` of `Case #2` starts no comment.
        let is_comment = |&at: &usize| match unmarked.as_bytes()[at..] {
            [b'#', b'0'..=b'9', ..] => false,
            [b'#', ..] | [b'/', b'/', ..] => true,
            _ => false,
        };
        let text = unmarked[..(0..unmarked.len()).find(is_comment).unwrap_or(unmarked.len())]
            .trim_end_matches(is_blank);

        let (mut pieces, mut rest) = (Vec::new(), text);
        while let Some(start) = rest.find(|c: char| c.is_ascii_digit() || is_letter(c)) {
            let is_number = rest.as_bytes()[start].is_ascii_digit();
            let ends = |c: char| if is_number { !c.is_ascii_digit() } else { !is_letter(c) };
            let end = rest[start..].find(ends).map_or(rest.len(), |length| start + length);
            pieces.push(&rest[start..end]);
            rest = &rest[end..];
        }
        let numbers = pieces.iter().filter_map(|piece| piece.parse().ok()).collect();
        Self { line, unmarked, text, pieces, numbers }
    }

    pub fn is_marked(&self) -> bool {
        MARKS.iter().any(|mark| self.line.starts_with(mark))
    }

    /// The numbers that would be the line's data, if the rest were a label or a remark: the first
    /// ones in a row after any `2:` or `2)`. Source code has none.
    pub fn values(&self) -> Vec<u64> {
        let (text, has_digit) =
            (self.text, |text: &str| text.contains(|c: char| c.is_ascii_digit()));
        if self.is_marked() || text.contains(['[', '{', ';']) && text.contains(is_letter) {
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
        !self.numbers.is_empty()
            && self.pieces.iter().all(|piece| is_number(piece) || is_side(piece))
    }

    /// Whether it is a turn, or a piece of one, however punctuated: `4 L.`, `(4, R)`, `4L` or `L`.
    pub fn is_turn(&self) -> bool {
        let is_turn = |pair: &[&str]| match *pair {
            [second, side] => {
                is_number(second)
                    && (is_side(side) || OTHER_SIDES.contains(&&*side.to_ascii_lowercase()))
            }
            _ => false,
        };
        let is_plain = |c: char| c.is_alphanumeric() || is_blank(c) || ",.()[]'\":;-".contains(c);
        let is_one_letter = |word: &str| word.len() == 1 && word.starts_with(is_letter);
        let mut words = self.words();
        is_side(self.text)
            || words.next().is_some_and(is_number) && words.next().is_some_and(is_one_letter)
            || !self.pieces.is_empty()
                && self.pieces.chunks(2).all(is_turn)
                && self.text.chars().all(is_plain)
    }

    fn words(&self) -> impl Iterator<Item = &str> {
        self.text.split(is_blank).filter(|word| !word.is_empty())
    }

    /// Whether a turn stands anywhere in it, or it ends with a whole game that has no turn.
    pub fn holds_game_data(&self) -> bool {
        if self.numbers.len() < 3 && !self.pieces.iter().any(|piece| is_side(piece)) {
            return false;
        }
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
            || self.pieces.windows(4).any(ends_a_game)
            || numbers.first() == Some(&0) && (1..numbers.len() - 1).step_by(2).any(is_count)
    }

    /// Enough of it to find it by.
    pub fn excerpt(&self) -> String {
        let text = if self.is_marked() { self.line } else { self.text };
        text.chars().take(60).collect()
    }
}

pub fn is_number(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit())
}

fn is_side(word: &str) -> bool {
    matches!(word, "L" | "D" | "l" | "d")
}

/// Korean first, since Unicode's own table is slow.
fn is_letter(character: char) -> bool {
    matches!(character, '가'..='힣') || character.is_alphabetic()
}
