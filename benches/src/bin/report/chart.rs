//! The grid as a picture: a square for each kind of game, with its ratio to the stepper.

use snake_benches::grid::GameKind;
use snake_benches::results::{Race, STEPPER};

const LEFT: usize = 150;
const TOP: usize = 104;
const WIDTH: usize = 38;
const HEIGHT: usize = 24;

/// What the kinds in one row share, and those in one column.
#[derive(PartialEq)]
struct Row {
    size: u16,
    longest_run: u16,
}

#[derive(PartialEq)]
struct Column {
    turns: usize,
    apples: usize,
    is_fed: bool,
}

/// `None` unless this width was timed.
pub fn svg(grid: &[Race<GameKind>], width: &str) -> Option<String> {
    let mut rows = Vec::new();
    let mut columns = Vec::new();
    for race in grid {
        add_once(&mut rows, row_of(race.games));
        add_once(&mut columns, column_of(race.games));
    }
    columns.sort_by_key(|column| (!column.is_fed, column.turns, column.apples));

    let mut body = text(
        16,
        24,
        "start",
        &format!("How many times as fast as the stepper, with {width} vectors"),
    );
    for (place, Row { size, longest_run }) in rows.iter().enumerate() {
        let label = format!("N = {size}, runs up to {}", (*longest_run).min(size - 1));
        body += &text(LEFT - 8, TOP + place * HEIGHT + 16, "end", &label);
    }
    body += &text(LEFT - 8, TOP - 26, "end", "Turns, L");
    body += &text(LEFT - 8, TOP - 8, "end", "Apples, K");
    for (place, column) in columns.iter().enumerate() {
        let left = LEFT + place * WIDTH;
        body += &text(left + WIDTH / 2, TOP - 26, "middle", &column.turns.to_string());
        body += &text(left + WIDTH / 2, TOP - 8, "middle", &column.apples.to_string());
        if place == 0 || columns[place - 1].is_fed != column.is_fed {
            let label =
                if column.is_fed { "Apples on the route's first cells" } else { "Apples anywhere" };
            body += &text(left + 8, TOP - 48, "start", label);
        }
    }
    for race in grid {
        let left =
            LEFT + WIDTH * columns.iter().position(|column| *column == column_of(race.games))?;
        let top = TOP + HEIGHT * rows.iter().position(|row| *row == row_of(race.games))?;
        let ratio = race.ratio(width, STEPPER)?;
        body += &format!(
            "<rect x=\"{left}\" y=\"{top}\" width=\"{WIDTH}\" height=\"{HEIGHT}\" fill=\"{}\" stroke=\"#fff\"/>",
            colour(ratio)
        );
        body += &text(left + WIDTH / 2, top + 16, "middle", &format!("{ratio:.1}"));
    }
    (!grid.is_empty()).then(|| {
        format!(
            r##"<svg xmlns="http://www.w3.org/2000/svg" width="{}" height="{}" font-family="sans-serif" font-size="12" fill="#222">
<rect width="100%" height="100%" fill="#fff"/>
{body}</svg>
"##,
            LEFT + columns.len() * WIDTH + 16,
            TOP + rows.len() * HEIGHT + 16
        )
    })
}

fn row_of(kind: GameKind) -> Row {
    Row { size: kind.size, longest_run: kind.longest_run }
}

fn column_of(kind: GameKind) -> Column {
    Column { turns: kind.turns, apples: kind.apples, is_fed: kind.is_fed }
}

fn add_once<T: PartialEq>(list: &mut Vec<T>, item: T) {
    if !list.contains(&item) {
        list.push(item);
    }
}

fn colour(ratio: f64) -> &'static str {
    match ratio {
        ..1.0 => "#f1a99b",
        ..2.0 => "#f3ecc8",
        ..4.0 => "#c4e3c1",
        _ => "#82c28f",
    }
}

fn text(x: usize, y: usize, anchor: &str, words: &str) -> String {
    format!("<text x=\"{x}\" y=\"{y}\" text-anchor=\"{anchor}\">{words}</text>\n")
}
