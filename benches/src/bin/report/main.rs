//! Turns the results of `cargo bench` into the tables and the chart of `docs/performance.md`.

mod chart;
mod results;
mod tables;

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};

use crate::results::Results;

const BEGIN: &str = "<!-- results: begin -->\n";
const END: &str = "<!-- results: end -->";

fn main() -> Result<()> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let target = std::env::var_os("CARGO_TARGET_DIR").map_or(root.join("target"), Into::into);
    let results = Results::new(target.join("criterion"));
    let (tables, chart) = (tables::all(&results)?, chart::svg(&results)?);

    let page_path = root.join("docs/performance.md");
    let page = fs::read_to_string(&page_path)?;
    let (before, rest) = page.split_once(BEGIN).context("the page has lost its begin mark")?;
    let (_, after) = rest.split_once(END).context("the page has lost its end mark")?;
    fs::write(page_path, format!("{before}{BEGIN}{tables}{END}{after}"))?;
    fs::write(root.join("docs/performance.svg"), chart)?;
    print!("{tables}");
    Ok(())
}
