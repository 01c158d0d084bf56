//! The times of the latest run of each benchmark, and the tables made of them.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result};

/// One of ours against its rivals, timed by turns. Times are nanoseconds for one game.
#[derive(Clone)]
pub struct Row {
    /// The benchmark group, such as `solve-twisty`.
    pub group: String,
    /// Ours, and its time.
    pub ours: (String, f64),
    /// Each rival, and its time.
    pub rivals: Vec<(String, f64)>,
}

type Stored = Vec<(String, (String, f64), Vec<(String, f64)>)>;

/// The workspace's folder.
pub fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..")
}

fn file() -> PathBuf {
    env::var_os("CARGO_TARGET_DIR")
        .map_or(root().join("target"), Into::into)
        .join("criterion/ratios.json")
}

/// The rows that have been saved on this machine.
pub fn load() -> Result<Vec<Row>> {
    let stored: Stored =
        serde_json::from_slice(&fs::read(file()).context("run `cargo bench` first")?)?;
    Ok(stored.into_iter().map(|(group, ours, rivals)| Row { group, ours, rivals }).collect())
}

/// Saves these rows in place of earlier ones like them.
pub fn save(new: &[Row]) -> Result<()> {
    let mut rows = load().unwrap_or_default();
    for row in new {
        match rows.iter_mut().find(|old| (&old.group, &old.ours.0) == (&row.group, &row.ours.0)) {
            Some(old) => *old = row.clone(),
            None => rows.push(row.clone()),
        }
    }
    let stored: Stored = rows.into_iter().map(|row| (row.group, row.ours, row.rivals)).collect();
    fs::create_dir_all(file().with_file_name(""))?;
    Ok(fs::write(file(), serde_json::to_vec(&stored)?)?)
}

impl Row {
    /// The group's first word, and the rest.
    pub fn kind_and_games(&self) -> (&str, &str) {
        self.group.split_once('-').unwrap_or((&self.group, ""))
    }

    /// The time of the fastest rival that is chosen.
    pub fn fastest(&self, is_chosen: impl Fn(&str) -> bool) -> Option<f64> {
        self.rivals
            .iter()
            .filter(|(name, _)| is_chosen(name))
            .map(|&(_, time)| time)
            .reduce(f64::min)
    }
}

/// A Markdown table for each kind of group among the rows.
pub fn tables(rows: &[Row]) -> Vec<(&str, String)> {
    let kinds = distinct(rows.iter().map(|row| row.kind_and_games().0));
    let table = |kind| {
        let rows = Vec::from_iter(rows.iter().filter(|row| row.kind_and_games().0 == kind));
        let rivals =
            distinct(rows.iter().flat_map(|row| &row.rivals).map(|(name, _)| name.as_str()));
        let header =
            ["Games", "Ours", "Time"].iter().chain(&rivals).map(ToString::to_string).collect();
        let cells = |row: &&Row| {
            let against = |rival: &&str| {
                row.fastest(|name| name == *rival)
                    .map(|time| format!("{} ({})", ratio(time / row.ours.1), duration(time)))
            };
            let ours =
                [row.kind_and_games().1.to_owned(), row.ours.0.clone(), duration(row.ours.1)];
            ours.into_iter()
                .chain(rivals.iter().map(|rival| against(rival).unwrap_or_default()))
                .collect()
        };
        (kind, markdown(header, rows.iter().map(cells).collect()))
    };
    kinds.into_iter().map(table).collect()
}

fn distinct<'a>(names: impl Iterator<Item = &'a str>) -> Vec<&'a str> {
    let mut seen = BTreeSet::new();
    names.filter(|name| seen.insert(*name)).collect()
}

/// A table whose columns line up in a terminal too.
pub fn markdown(header: Vec<String>, mut lines: Vec<Vec<String>>) -> String {
    lines.insert(0, header);
    let width =
        |column: usize| lines.iter().map(|cells| cells[column].chars().count()).fold(3, usize::max);
    let widths = Vec::from_iter((0..lines[0].len()).map(width));
    lines.insert(1, widths.iter().map(|&width| "-".repeat(width)).collect());
    let line = |cells: &Vec<String>| {
        String::from_iter(
            cells.iter().zip(&widths).map(|(cell, &width)| format!("| {cell:width$} ")),
        ) + "|\n"
    };
    lines.iter().map(line).collect()
}

/// Such as `2.5×`.
pub fn ratio(times: f64) -> String {
    format!("{times:.*}×", usize::from(times < 20.0) + usize::from(times < 1.0))
}

/// Three digits and a unit.
pub fn duration(nanoseconds: f64) -> String {
    let (amount, unit) = match nanoseconds {
        ..1e3 => (nanoseconds, "ns"),
        ..1e6 => (nanoseconds / 1e3, "µs"),
        _ => (nanoseconds / 1e6, "ms"),
    };
    format!("{amount:.*} {unit}", usize::from(amount < 100.0) + usize::from(amount < 10.0))
}
