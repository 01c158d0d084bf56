//! The board in ASCII. Colour only repeats what the characters say, so it reads as well without.

use std::collections::HashMap;
use std::fmt::Write;

use anstyle::{AnsiColor, Style};
use snake_core::{Cell, Heading};

use super::Scene;
use super::window::{Room, Window};

type Glyph = (char, Style);

const FAINT: Style = Style::new().dimmed();
const BODY: Style = AnsiColor::Green.on_default();
const HEAD: Glyph = ('@', BODY.bold());
const APPLE: Glyph = ('*', AnsiColor::Red.on_default());
const CRASH: Glyph = ('X', AnsiColor::Yellow.on_default().bold().invert());

impl Scene<'_> {
    /// At most so many rows and columns of the board, under a title and a line of column numbers.
    pub fn text(&self, room: Room) -> String {
        self.grid(room)
            + &format!("{FAINT}@ head   >v<^ body   * apple   X crash   # wall{FAINT:#}\n")
    }

    /// The same without its legend.
    pub fn grid(&self, room: Room) -> String {
        let size = self.game.size();
        let window = Window::new(size, room, self.head(), &self.state.body);
        let glyphs = self.glyphs(&window);
        // Only the last two digits of a column's number fit above it.
        let label = |place: u16, shown: u16| {
            if (1..=size).contains(&place) { shown.to_string() } else { String::new() }
        };
        let margin = window.rows.end().min(&size).to_string().len();

        let mut text = self.title(&window) + "\n";
        let columns = String::from_iter(
            window.columns.clone().map(|column| format!("{:>3}", label(column, column % 100))),
        );
        let _ = writeln!(text, "{FAINT}{:margin$}{}{FAINT:#}", "", columns.trim_end());
        for row in window.rows.clone() {
            let _ = write!(text, "{FAINT}{:>margin$}{FAINT:#}", label(row, row));
            for cell in window.columns.clone().map(|column| Cell::new(row, column)) {
                let ground = (if cell.is_on_board(size) { '.' } else { '#' }, FAINT);
                let (character, style) = glyphs.get(&cell).unwrap_or(&ground);
                let _ = write!(text, "  {style}{character}{style:#}");
            }
            text.push('\n');
        }
        text
    }

    fn glyphs(&self, window: &Window) -> HashMap<Cell, Glyph> {
        let apples = self.state.apples.iter().map(|&apple| (apple, APPLE));
        let body =
            self.state.body.windows(2).map(|pair| (pair[1], (arrow(pair[1], pair[0]), BODY)));
        let crash = self.crash_cell().map(|cell| (cell, CRASH));
        let all = apples.chain(body).chain([(self.head(), HEAD)]).chain(crash);
        all.filter(|&(cell, _)| window.contains(cell)).collect()
    }
}

fn arrow(from: Cell, to: Cell) -> char {
    let mut arrows = Heading::ALL.into_iter().zip(['>', 'v', '<', '^']);
    arrows.find(|&(heading, _)| from.neighbour(heading) == to).map_or('?', |(_, arrow)| arrow)
}
