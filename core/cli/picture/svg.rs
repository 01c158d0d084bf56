//! The board as an SVG picture. Inside the board's group, one unit is one cell.

use std::collections::{BTreeMap, HashSet};
use std::fmt::Write;
use std::ops::RangeInclusive;

use snake_core::Cell;

use super::Scene;
use super::window::{Room, Window};
use crate::terminal;

/// Enough for the route of any contest game.
const ROOM: Room = Room { rows: 102, columns: 102 };
const MOST_SECONDS: u64 = 10_000;

/// With more turns in view than this, their seconds are left out.
const MOST_LABELS: usize = 128;

// In pixels.
const WIDTH: f64 = 640.0;
const PADDING: f64 = 16.0;
/// Room for the rows' numbers.
const LEFT: f64 = 48.0;
const LINE_HEIGHT: f64 = 20.0;
const FONT_SIZE: f64 = 14.0;
const LARGEST_CELL: f64 = 56.0;
const BOARD_TOP: f64 = PADDING + 2.2 * LINE_HEIGHT;
/// From one numbered row or column to the next, at least.
const NUMBER_SPACING: f64 = 36.0;
/// From a number to the board.
const NUMBER_GAP: f64 = 4.0;
const TURN_ARROW_DISTANCE: f64 = 10.0;
const TURN_ARROW_SIZE: f64 = 5.0;

// In cells.
const HEAD_RADIUS: f64 = 0.4;
const APPLE_RADIUS: f64 = 0.27;
const TURN_RADIUS: f64 = 0.11;
const HEAD_ARROW_DISTANCE: f64 = 0.03;
const HEAD_ARROW_SIZE: f64 = 0.22;
/// In a wider window than this, the crash's mark is larger than a cell, so that it can still be found.
const CRASH_FITS_A_CELL: f64 = 30.0;

const STYLE: &str = "text{font:14px sans-serif;fill:#222}\
polyline,.crash{fill:none;stroke-linejoin:round;stroke-linecap:round}\
.route{stroke:#7f9cc0;stroke-width:.1}.turn{fill:#35608f}\
.body{stroke:#3d9a57;stroke-width:.62;opacity:.85}.head{fill:#175c2b}\
.apple{fill:#d6403a}.eaten{fill:none;stroke:#d6403a;stroke-width:.07}\
.row,.column,.second{font-size:11px;fill:#666}.row{text-anchor:end}.column{text-anchor:middle}\
.second{fill:#1c3f66}.arrow{fill:#35608f}.heading{fill:#fff}\
.crash{stroke:#e07b00;stroke-width:.18}";

const LEGEND: &str = r##"<tspan fill="#3d9a57">■</tspan> snake  <tspan fill="#7f9cc0">━</tspan> route  <tspan fill="#35608f">•</tspan> turn, with its second  <tspan fill="#d6403a">●</tspan> apple  <tspan fill="#d6403a">○</tspan> eaten  <tspan fill="#e07b00">✕</tspan> crash"##;

/// The turns made on one cell.
#[derive(Default)]
struct Corner {
    seconds: Vec<u64>,
    /// Where the head goes after the last of them.
    next: Option<Cell>,
}

impl Scene<'_> {
    pub fn svg(&self) -> String {
        let size = self.game.size();
        let second = self.state.second;
        let route = Vec::from_iter(self.game.route(second.saturating_sub(MOST_SECONDS), second));
        let window = Window::new(size, ROOM, self.head(), &route);
        let rows = window.rows.len() as f64;
        let columns = window.columns.len() as f64;
        let scale = ((WIDTH - LEFT - PADDING) / rows.max(columns)).min(LARGEST_CELL);

        let title = self.title(&window);
        let story = terminal::wrap(&self.story());
        let captions = Vec::from_iter(story.lines().chain([LEGEND]));

        let captions_top = BOARD_TOP + rows * scale + 0.3 * LINE_HEIGHT;
        let height = (captions_top + captions.len() as f64 * LINE_HEIGHT + PADDING).ceil();

        let mut svg = format!(
            r##"<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{height}" viewBox="0 0 {WIDTH} {height}">
<title>{title}</title>
<style>{STYLE}</style>
<rect width="100%" height="100%" fill="#fff"/>
<text x="{PADDING}" y="{}">{title}</text>
<svg x="{LEFT}" y="{BOARD_TOP}" width="{:.1}" height="{:.1}" viewBox="{} {} {columns} {rows}">
{}</svg>
"##,
            PADDING + FONT_SIZE,
            columns * scale,
            rows * scale,
            f64::from(*window.columns.start()) - 0.5,
            f64::from(*window.rows.start()) - 0.5,
            self.board(&window, &route, scale),
        );
        svg += &numbers(&window, size, scale);
        for (caption, line) in captions.iter().zip(1_u8..) {
            let y = captions_top + f64::from(line) * LINE_HEIGHT;
            let _ = writeln!(
                svg,
                r#"<text x="{PADDING}" y="{y:.1}" xml:space="preserve">{caption}</text>"#
            );
        }
        svg + "</svg>\n"
    }

    fn board(&self, window: &Window, route: &[Cell], scale: f64) -> String {
        let size = self.game.size();
        let walled = self.game.size() + 2;
        let mut svg = format!(
            r##"<pattern id="cell" x=".5" y=".5" width="1" height="1" patternUnits="userSpaceOnUse"><rect width="1" height="1" fill="#fbfaf6" stroke="#dedbd0" stroke-width=".05"/></pattern>
<rect x="-.5" y="-.5" width="{walled}" height="{walled}" fill="#c9c6bd"/>
<rect x=".5" y=".5" width="{size}" height="{size}" fill="url(#cell)"/>
"##
        );
        svg += &polylines("route", route, window);
        svg += &polylines("body", &self.state.body, window);

        let corners = self.corners(window, route);
        let mut circle = |class: &str, radius: f64, cell: Cell| {
            if window.contains(cell) {
                let x = cell.column();
                let y = cell.row();
                let _ = writeln!(
                    svg,
                    r#"<circle class="{class}" cx="{x}" cy="{y}" r="{radius}"><title>{class} {cell}</title></circle>"#
                );
            }
        };
        let head = self.head();
        circle("head", HEAD_RADIUS, head);
        let left: HashSet<&Cell> = self.state.apples.iter().collect();
        for apple in self.game.apples() {
            circle(if left.contains(apple) { "apple" } else { "eaten" }, APPLE_RADIUS, *apple);
        }
        for &cell in corners.keys() {
            circle("turn", TURN_RADIUS, cell);
        }
        if corners.len() <= MOST_LABELS {
            for (&cell, corner) in &corners {
                svg += &corner.label(cell, scale);
            }
        }
        let ahead = head.neighbour(self.state.heading);
        svg += &arrow("heading", head, ahead, HEAD_ARROW_DISTANCE, HEAD_ARROW_SIZE);
        if let Some(cell) = self.crash_cell() {
            svg += &crash(cell, window);
        }
        svg
    }

    /// `route` ends at this scene's second.
    fn corners(&self, window: &Window, route: &[Cell]) -> BTreeMap<Cell, Corner> {
        let first_second = self.state.second + 1 - route.len() as u64;
        let mut corners = BTreeMap::<Cell, Corner>::new();
        for turn in self.game.turns_until(self.state.second) {
            let Some(moves) = turn.second().checked_sub(first_second) else { continue };
            let cell = route[moves as usize];
            if window.contains(cell) {
                let corner = corners.entry(cell).or_default();
                corner.seconds.push(turn.second());
                corner.next = route.get(moves as usize + 1).copied();
            }
        }
        corners
    }
}

impl Corner {
    /// Its seconds and its arrow, which keep their size in pixels however small the cells are.
    fn label(&self, cell: Cell, scale: f64) -> String {
        let label = match self.seconds[..] {
            [first, second] => format!("{first},{second}"),
            [first, .., last] => format!("{first}..{last}"),
            _ => self.seconds[0].to_string(),
        };
        let pixel = 1.0 / scale;
        let x = cell.column();
        let y = cell.row();
        let mut svg = format!(
            r#"<text class="second" transform="translate({x} {y}) scale({pixel:.4})" x="6" y="-6">{label}</text>"#
        ) + "\n";
        if let Some(next) = self.next {
            let distance = (TURN_ARROW_DISTANCE * pixel).max(0.5);
            svg += &arrow("arrow", cell, next, distance, TURN_ARROW_SIZE * pixel);
        }
        svg
    }
}

/// The numbers of as many rows and columns as there is room for.
fn numbers(window: &Window, size: u16, scale: f64) -> String {
    let has_room = |&every: &u16| f64::from(every) * scale >= NUMBER_SPACING;
    let every = [1, 2, 5].into_iter().find(has_room).unwrap_or(10);
    let is_numbered = |place: &u16| (1..=size).contains(place) && place.is_multiple_of(every);
    let centre = |place: u16, places: &RangeInclusive<u16>| {
        (f64::from(place - places.start()) + 0.5) * scale
    };

    let mut svg = String::new();
    for row in window.rows.clone().filter(is_numbered) {
        let x = LEFT - NUMBER_GAP;
        let y = BOARD_TOP + centre(row, &window.rows) + NUMBER_GAP;
        let _ = writeln!(svg, r#"<text class="row" x="{x}" y="{y:.1}">{row}</text>"#);
    }
    for column in window.columns.clone().filter(is_numbered) {
        let x = LEFT + centre(column, &window.columns);
        let y = BOARD_TOP - NUMBER_GAP;
        let _ = writeln!(svg, r#"<text class="column" x="{x:.1}" y="{y}">{column}</text>"#);
    }
    svg
}

fn crash(cell: Cell, window: &Window) -> String {
    let cells = window.rows.len().max(window.columns.len()) as f64;
    let zoom = (cells / CRASH_FITS_A_CELL).max(1.0);
    let x = cell.column();
    let y = cell.row();
    format!(
        r#"<path class="crash" transform="translate({x} {y}) scale({zoom:.1})" d="M-.3 -.3l.6 .6m0 -.6l-.6 .6"/>"#
    ) + "\n"
}

/// A triangle that points from a cell to its neighbour, `distance` cells along the way.
fn arrow(class: &str, from: Cell, to: Cell, distance: f64, size: f64) -> String {
    let x = from.column();
    let y = from.row();
    let angle = (f64::from(to.row()) - f64::from(y))
        .atan2(f64::from(to.column()) - f64::from(x))
        .to_degrees();
    let transform =
        format!("translate({x} {y}) rotate({angle:.0}) translate({distance:.2}) scale({size:.3})");
    format!("<path class=\"{class}\" transform=\"{transform}\" d=\"M-1 -1L1 0L-1 1z\"/>\n")
}

/// Lines through the cells where they are in the window, with a point at each end and each corner.
fn polylines(class: &str, cells: &[Cell], window: &Window) -> String {
    let is_corner =
        |trio: &&[Cell]| trio[0].row() != trio[2].row() && trio[0].column() != trio[2].column();
    let line = |cells: &[Cell]| {
        let corners = cells.windows(3).filter(is_corner).map(|trio| &trio[1]);
        let points = cells.first().into_iter().chain(corners).chain(cells.last());
        let points = Vec::from_iter(points.map(|cell| format!("{},{}", cell.column(), cell.row())));
        format!("<polyline class=\"{class}\" points=\"{}\"/>\n", points.join(" "))
    };
    let pieces = cells.chunk_by(|&a, &b| window.contains(a) || window.contains(b));
    pieces.filter(|piece| piece.iter().any(|&cell| window.contains(cell))).map(line).collect()
}
