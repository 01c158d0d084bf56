//! Writes the results of `cargo bench` into the README and `docs/performance.md`. A table for which
//! nothing has been measured stays as it is.

mod chart;

use std::fs;

use anyhow::{Context, Result};
use snake_benches::results::{self, Row, markdown, ratio, root};

/// The width that most processors have.
const HEADLINE: &str = "256-bit";

fn main() -> Result<()> {
    let rows = results::load()?;
    for (kind, table) in results::tables(&rows) {
        rewrite("docs/performance.md", kind, &table)?;
    }
    let solving = Vec::from_iter(rows.iter().filter(|row| {
        row.kind_and_games().0 == "solve" && row.ours.0 == HEADLINE && row.rivals.len() > 1
    }));
    if !solving.is_empty() {
        rewrite("README.md", "headline", &headline(&rows, &solving))?;
        fs::write(root().join("docs/performance.svg"), chart::svg(&solving)?)?;
    }
    Ok(())
}

fn headline(rows: &[Row], solving: &[&Row]) -> String {
    let over = |kind: &str, games: &str, ours: &str, is_stepper: bool| {
        let row =
            rows.iter().find(|row| row.kind_and_games() == (kind, games) && row.ours.0 == ours);
        let times = row.and_then(|row| {
            Some(row.fastest(|name| (name == "stepper") == is_stepper)? / row.ours.1)
        });
        times.map_or("-".into(), ratio)
    };
    let cells = |row: &&Row| {
        let games = row.kind_and_games().1;
        let other_widths = ["128-bit", "512-bit"].map(|ours| over("solve", games, ours, true));
        vec![
            format!("`{games}`"),
            over("solve", games, HEADLINE, false),
            format!("**{}** ({})", over("solve", games, HEADLINE, true), other_widths.join(", ")),
            over("process", games, HEADLINE, true),
        ]
    };
    let header = [
        "Games",
        "Engine over the blog solutions",
        "Over a tuned stepper (at 128, 512 bits)",
        "Whole process",
    ];
    markdown(header.map(String::from).into(), solving.iter().map(cells).collect())
}

/// Replaces what stands between `<!-- NAME -->` and `<!-- end -->`.
fn rewrite(page: &str, name: &str, table: &str) -> Result<()> {
    let (path, begin) = (root().join(page), format!("<!-- {name} -->\n"));
    let text = fs::read_to_string(&path)?;
    let parts = text
        .split_once(&begin)
        .and_then(|(before, rest)| Some((before, rest.split_once("<!-- end -->")?.1)));
    let (before, after) = parts.with_context(|| format!("{page} has no place for {name}"))?;
    fs::write(path, format!("{before}{begin}{table}<!-- end -->{after}"))?;
    println!("{page}: {name}");
    Ok(())
}
