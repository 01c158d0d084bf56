//! Games as text, in the contest's exact format.

use std::fmt;

use crate::Game;

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // One write for the whole game: the formatter's cost for each number would outweigh the rest.
        let mut text = String::with_capacity(8 * (3 + self.item_count()));
        push_number(&mut text, self.size.into(), '\n');
        push_number(&mut text, self.apples.len() as u64, '\n');
        for apple in &self.apples {
            push_number(&mut text, apple.row().into(), ' ');
            push_number(&mut text, apple.column().into(), '\n');
        }
        push_number(&mut text, self.turns.len() as u64, '\n');
        for turn in &self.turns {
            push_number(&mut text, turn.second(), ' ');
            text.push(turn.side().letter());
            text.push('\n');
        }
        f.write_str(&text)
    }
}

fn push_number(text: &mut String, number: u64, separator: char) {
    text.push_str(itoa::Buffer::new().format(number));
    text.push(separator);
}
