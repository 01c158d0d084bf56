//! Results as Markdown tables, whose columns line up in a terminal too.

use crate::results::{GridSummary, Race, Results, STAMPS_ONLY, STEPPER, Topic};

/// A table, and the name of its place in the manual.
pub struct Table {
    /// A topic's name, or `grid`.
    pub name: String,
    /// Its Markdown.
    pub text: String,
}

/// A table for the grid, if it was timed, and one for each topic.
pub fn all(results: &Results) -> Vec<Table> {
    let mut tables = Vec::from_iter(grid(results));
    tables.extend(results.topics.iter().map(topic));
    tables
}

fn grid(results: &Results) -> Option<Table> {
    let mut rows = Vec::new();
    for rival in [STEPPER, STAMPS_ONLY] {
        for ours in &results.grid.first()?.ours {
            let summary = GridSummary::of(&results.grid, &ours.name, rival)?;
            rows.push(vec![
                rival.into(),
                ours.name.clone(),
                ratio(summary.mean),
                format!("{} of {}", summary.losses, results.grid.len()),
                format!("{} ({})", ratio(summary.worst), summary.worst_kind),
            ]);
        }
    }
    let text = markdown(&["Rival", "Engine", "Geometric mean", "Kinds lost", "Worst kind"], rows);
    Some(Table { name: "grid".into(), text })
}

fn topic(topic: &Topic) -> Table {
    let mut rivals: Vec<&str> = Vec::new();
    for rival in topic.races.iter().flat_map(|race| &race.rivals) {
        if !rivals.contains(&rival.name.as_str()) {
            rivals.push(&rival.name);
        }
    }
    let mut rows = Vec::new();
    for race in &topic.races {
        for ours in &race.ours {
            let mut row = vec![race.games.clone(), ours.name.clone(), duration(ours.time)];
            row.extend(
                rivals.iter().map(|rival| against(race, &ours.name, rival).unwrap_or_default()),
            );
            rows.push(row);
        }
    }
    let text = markdown(&[&["Games", "Timed", "Time"], &rivals[..]].concat(), rows);
    Table { name: topic.name.clone(), text }
}

fn against(race: &Race, ours: &str, rival: &str) -> Option<String> {
    Some(format!("{} ({})", ratio(race.ratio(ours, rival)?), duration(race.time_of(rival)?)))
}

/// The table with this header and these rows.
pub fn markdown(header: &[&str], rows: Vec<Vec<String>>) -> String {
    let mut lines = vec![Vec::from_iter(header.iter().map(ToString::to_string))];
    lines.extend(rows);
    let width =
        |column: usize| lines.iter().map(|cells| cells[column].chars().count()).fold(3, usize::max);
    let widths = Vec::from_iter((0..header.len()).map(width));
    lines.insert(1, widths.iter().map(|&width| "-".repeat(width)).collect());

    let mut text = String::new();
    for cells in lines {
        for (cell, &width) in cells.iter().zip(&widths) {
            text += &format!("| {cell:width$} ");
        }
        text += "|\n";
    }
    text
}

/// Such as `2.5×`.
pub fn ratio(times: f64) -> String {
    let decimals = match times {
        ..1.0 => 2,
        ..20.0 => 1,
        _ => 0,
    };
    format!("{times:.decimals$}×")
}

/// Three digits and a unit.
fn duration(nanoseconds: f64) -> String {
    let (amount, unit) = match nanoseconds {
        ..1e3 => (nanoseconds, "ns"),
        ..1e6 => (nanoseconds / 1e3, "µs"),
        _ => (nanoseconds / 1e6, "ms"),
    };
    let decimals = match amount {
        ..10.0 => 2,
        ..100.0 => 1,
        _ => 0,
    };
    format!("{amount:.decimals$} {unit}")
}
