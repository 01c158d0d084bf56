//! Writes the results of `cargo bench` into the README and `docs/performance.md`. A table for which
//! nothing has been measured stays as it is.

mod chart;

use std::fs;

use anyhow::{Context, Result};
use snake_benches::results::{GridSummary, Results, STEPPER, root};
use snake_benches::tables::{self, markdown, ratio};
use snake_core::generate::Shape;
use snake_reference::Program;

/// The width that most processors have.
const HEADLINE: &str = "256-bit";
const NARROW: &str = "128-bit";

fn main() -> Result<()> {
    let results = Results::load()?;
    for table in tables::all(&results) {
        rewrite("docs/performance.md", &table.name, &table.text)?;
    }
    if let Some(table) = headline(&results) {
        rewrite("README.md", "headline", &table)?;
    }
    if let Some(svg) = chart::svg(&results.grid, HEADLINE) {
        fs::write(root().join("docs/performance.svg"), svg)?;
    }
    Ok(())
}

/// The grid, and the slowest and the quickest of the shapes. `None` unless all were timed.
fn headline(results: &Results) -> Option<String> {
    let count = results.grid.len();
    let mut rows = vec![
        vec![format!("{count} kinds of contest game, over the stepper: geometric mean")],
        vec!["The worst of those kinds".into()],
        vec!["Six named shapes, over the stepper".into()],
        vec!["Six named shapes, over the fastest blog solution".into()],
        vec!["`snake solve` on those, over the stepper's process".into()],
    ];
    for width in [HEADLINE, NARROW] {
        let grid = GridSummary::of(&results.grid, width, STEPPER)?;
        let cells = [
            format!("**{}**", ratio(grid.mean)),
            format!("**{}**", ratio(grid.worst)),
            range(results, "solve", width, &[STEPPER])?,
            range(results, "solve", width, &Program::ALL.map(Program::name))?,
            range(results, "process", width, &[STEPPER])?,
        ];
        rows.iter_mut().zip(cells).for_each(|(row, cell)| row.push(cell));
    }
    Some(markdown(&["Times as fast", "256-bit vectors", "128-bit"], rows))
}

/// The lowest and the highest ratio over the shapes, each against the fastest of these rivals.
fn range(results: &Results, topic: &str, width: &str, rivals: &[&str]) -> Option<String> {
    let mut ratios = Vec::new();
    for shape in Shape::ALL {
        let race = results.race(topic, shape.name())?;
        ratios.push(rivals.iter().filter_map(|rival| race.ratio(width, rival)).reduce(f64::min)?);
    }
    ratios.sort_by(f64::total_cmp);
    Some(format!("{} to {}", ratio(*ratios.first()?), ratio(*ratios.last()?)))
}

/// Replaces what stands between `<!-- NAME -->` and `<!-- end -->`.
fn rewrite(page: &str, name: &str, table: &str) -> Result<()> {
    let path = root().join(page);
    let text = fs::read_to_string(&path)?;
    let begin = format!("<!-- {name} -->\n");
    let no_place = || format!("{page} has no place for {name}");
    let (before, rest) = text.split_once(&begin).with_context(no_place)?;
    let (_, after) = rest.split_once("<!-- end -->").with_context(no_place)?;
    fs::write(path, format!("{before}{begin}{table}<!-- end -->{after}"))?;
    println!("{page}: {name}");
    Ok(())
}
