//! The input before its first game, kept without its marks in case its only games stand behind them.

use super::note::Note;

/// The most text that is kept.
const LIMIT: usize = 16 << 20;
/// N, K and L.
const LINES_OF_A_GAME: usize = 3;

/// Each line keeps its number.
#[derive(Default)]
pub struct Held {
    text: Vec<u8>,
    line_breaks: u64,
    /// Where the current block of marked lines starts, and how many lines of a game it seems to have.
    block: usize,
    data_lines: usize,
}

impl Held {
    /// `None` once the text is too long.
    pub fn with(mut self, note: &Note<'_>, line: u64) -> Option<Self> {
        let breaks = usize::try_from(line - 1 - self.line_breaks).ok()?;
        if self.text.len() + breaks + note.unmarked.len() >= LIMIT {
            return None;
        }
        if !note.is_marked() {
            self.end_block();
        }
        // The blank keeps a place for the mark to come back.
        self.text
            .extend(std::iter::repeat_n(b'\n', breaks).chain([b' ']).chain(note.unmarked.bytes()));
        self.line_breaks = line - 1;
        if !note.is_marked() {
            self.block = self.text.len();
        } else if note.is_turn() || note.holds_game_data() {
            self.data_lines += LINES_OF_A_GAME;
        } else {
            self.data_lines += usize::from(note.is_numeric());
        }
        Some(self)
    }

    /// A comment that cannot hold a game, such as `// 3190` above a program, stays a comment.
    fn end_block(&mut self) {
        if std::mem::take(&mut self.data_lines) < LINES_OF_A_GAME {
            let lines = self.text[self.block..].split_mut(|&byte| byte == b'\n');
            lines.filter_map(<[u8]>::first_mut).for_each(|blank| *blank = b'#');
        }
    }

    pub fn into_text(mut self) -> Vec<u8> {
        self.end_block();
        self.text
    }
}
