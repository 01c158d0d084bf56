//! The board as an SVG picture. Inside the board's group, one unit is one cell.

use std::collections::{BTreeMap, HashSet};
use std::fmt::Write;
use std::ops::RangeInclusive;

use snake_core::Cell;

use super::Scene;
use super::window::Window;
use crate::terminal;

/// Enough for the route of any contest game.
const MOST_CELLS: u16 = 102;
const MOST_SECONDS: u64 = 10_000;

const MOST_LABELS: usize = 128;

const WIDTH: f64 = 640.0;
const PADDING: f64 = 16.0;
/// Room for the rows' numbers.
const LEFT: f64 = 48.0;
const LINE_HEIGHT: f64 = 20.0;

const STYLE: &str = "text{font:14px sans-serif;fill:#222}\
polyline,.crash{fill:none;stroke-linejoin:round;stroke-linecap:round}\
.route{stroke:#7f9cc0;stroke-width:.1}.turn{fill:#35608f}\
.body{stroke:#3d9a57;stroke-width:.62;opacity:.85}.head{fill:#175c2b}\
.apple{fill:#d6403a}.eaten{fill:none;stroke:#d6403a;stroke-width:.07}\
.row,.column,.second{font-size:11px;fill:#666}.row{text-anchor:end}.column{text-anchor:middle}\
.second{fill:#1c3f66}.arrow{fill:#35608f}.heading{fill:#fff}\
.crash{stroke:#e07b00;stroke-width:.18}";

const LEGEND: &str = r##"<tspan fill="#3d9a57">■</tspan> snake  <tspan fill="#7f9cc0">━</tspan> route  <tspan fill="#35608f">•</tspan> turn, with its second  <tspan fill="#d6403a">●</tspan> apple  <tspan fill="#d6403a">○</tspan> eaten  <tspan fill="#e07b00">✕</tspan> crash"##;

impl Scene<'_> {
    pub fn svg(&self) -> String {
        let size = self.game.size();
        let second = self.state.second;
        let route = Vec::from_iter(self.game.route(second.saturating_sub(MOST_SECONDS), second));
        let window = Window::new(size, (MOST_CELLS, MOST_CELLS), self.head(), &route);
        let rows = window.rows.len() as f64;
        let columns = window.columns.len() as f64;
        let scale = ((WIDTH - LEFT - PADDING) / rows.max(columns)).min(56.0);

        let title = self.title(&window);
        let story = terminal::wrap(&self.story());
        let captions = Vec::from_iter(story.lines().chain([LEGEND]));
        let board_top = PADDING + 2.2 * LINE_HEIGHT;
        let captions_top = board_top + rows * scale + 0.3 * LINE_HEIGHT;
        let height = (captions_top + captions.len() as f64 * LINE_HEIGHT + PADDING).ceil();

        let mut svg = format!(
            r##"<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{height}" viewBox="0 0 {WIDTH} {height}">
<title>{title}</title>
<style>{STYLE}</style>
<rect width="100%" height="100%" fill="#fff"/>
<text x="{PADDING}" y="{}">{title}</text>
<svg x="{LEFT}" y="{board_top}" width="{:.1}" height="{:.1}" viewBox="{} {} {columns} {rows}">
{}</svg>
"##,
            PADDING + 14.0,
            columns * scale,
            rows * scale,
            f64::from(*window.columns.start()) - 0.5,
            f64::from(*window.rows.start()) - 0.5,
            self.board(&window, &route, scale),
        );
        // As many of the rows and columns are numbered as there is room for.
        let every =
            [1, 2, 5, 10].into_iter().find(|&every| f64::from(every) * scale >= 36.0).unwrap_or(10);
        let numbered = |places: &RangeInclusive<u16>| {
            let centres = places
                .clone()
                .zip(0_u16..)
                .map(|(place, before)| (place, (f64::from(before) + 0.5) * scale));
            Vec::from_iter(
                centres.filter(|&(place, _)| (1..=size).contains(&place) && place % every == 0),
            )
        };
        for (row, y) in numbered(&window.rows) {
            let _ = writeln!(
                svg,
                r#"<text class="row" x="{}" y="{:.1}">{row}</text>"#,
                LEFT - 4.0,
                board_top + y + 4.0
            );
        }
        for (column, x) in numbered(&window.columns) {
            let _ = writeln!(
                svg,
                r#"<text class="column" x="{:.1}" y="{}">{column}</text>"#,
                LEFT + x,
                board_top - 4.0
            );
        }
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
        circle("head", 0.4, self.head());
        let left: HashSet<&Cell> = self.state.apples.iter().collect();
        for apple in self.game.apples() {
            circle(if left.contains(apple) { "apple" } else { "eaten" }, 0.27, *apple);
        }
        let first_second = self.state.second + 1 - route.len() as u64;
        // The seconds of the turns on each cell, and the way that the head leaves it after the last.
        let mut corners: BTreeMap<Cell, (Vec<u64>, Option<Cell>)> = BTreeMap::new();
        for turn in self.game.turns_until(self.state.second) {
            if let Some(index) = turn
                .second()
                .checked_sub(first_second)
                .filter(|&index| window.contains(route[index as usize]))
            {
                let corner = corners.entry(route[index as usize]).or_default();
                corner.0.push(turn.second());
                corner.1 = route.get(index as usize + 1).copied();
            }
        }
        corners.keys().for_each(|&cell| circle("turn", 0.11, cell));
        // Marks keep their size in pixels however small the cells are.
        let pixel = 1.0 / scale;
        let is_crowded = corners.len() > MOST_LABELS;
        for (cell, (seconds, next)) in corners.iter().filter(|_| !is_crowded) {
            let label = match seconds[..] {
                [first, second] => format!("{first},{second}"),
                [first, .., last] => format!("{first}..{last}"),
                _ => seconds[0].to_string(),
            };
            let x = cell.column();
            let y = cell.row();
            let _ = writeln!(
                svg,
                r#"<text class="second" transform="translate({x} {y}) scale({pixel:.4})" x="6" y="-6">{label}</text>"#
            );
            svg.extend(
                next.map(|next| arrow("arrow", *cell, next, (10.0 * pixel).max(0.5), 5.0 * pixel)),
            );
        }
        svg +=
            &arrow("heading", self.head(), self.head().neighbour(self.state.heading), 0.03, 0.22);
        if let Some(cell) = self.crash_cell() {
            // Larger than a cell where the cells are tiny, so that it can still be found.
            let zoom = (window.rows.len().max(window.columns.len()) as f64 / 30.0).max(1.0);
            let x = cell.column();
            let y = cell.row();
            let _ = writeln!(
                svg,
                r#"<path class="crash" transform="translate({x} {y}) scale({zoom:.1})" d="M-.3 -.3l.6 .6m0 -.6l-.6 .6"/>"#
            );
        }
        svg
    }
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
