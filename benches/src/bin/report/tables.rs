//! The results as Markdown.

use std::fmt::Write;

use anyhow::Result;
use snake_benches::SHAPES;
use snake_benches::giants::Giant;

use crate::results::Results;

pub fn all(results: &Results) -> Result<String> {
    let shapes = SHAPES.map(|(_, name)| name);
    let solving = table(
        "Solving",
        "Shape | Engine | Stepper | Ratio | Fastest transcription | Ratio",
        &shapes,
        |shape| {
            let [engine, stepper, transcription] = results.solvers(shape)?;
            Ok(vec![duration(engine), against(engine, stepper), against(engine, transcription)])
        },
    )?;
    let duel = |kind: &'static str, ours: &'static str, theirs: &'static str| {
        move |shape: &str| {
            let time = |rival: &str| results.time(&format!("{kind}-{shape}"), rival);
            Ok(vec![duration(time(ours)?), against(time(ours)?, time(theirs)?)])
        }
    };
    let reading = table(
        "Reading",
        "Shape | Reader | Split and parse | Ratio",
        &[&shapes[..], &["laps"]].concat(),
        duel("read", "reader", "split-and-parse"),
    )?;
    let process = table(
        "The whole process",
        "Shape | `snake solve` | Stepper with a byte reader | Ratio",
        &[&shapes[..], &["one-sample"]].concat(),
        duel("process", "snake-solve", "stepper"),
    )?;
    let judging = table(
        "Judging",
        "Solution | `snake judge` | Only starting it | Ratio",
        &["stepper"],
        duel("judge", "snake-judge", "bare-start"),
    )?;
    let growth = table(
        "Growth",
        "Shape | Largest game | Over a tenth of the turns | Over a tenth of the apples | Over a tenth of both",
        &Giant::ALL.map(|(_, name)| name),
        |shape| {
            let time = |size: &str| results.time(&format!("growth-{shape}"), size);
            let mut cells = vec![duration(time("whole")?)];
            for size in ["tenth-of-turns", "tenth-of-apples", "tenth-of-both"] {
                cells.push(ratio(time("whole")? / time(size)?));
            }
            Ok(cells)
        },
    )?;
    let tasks = [
        "solve",
        "solve-on-huge-board",
        "state-halfway",
        "generate-and-write",
        "differential-check",
    ];
    let width = table("Other work, on steered games", "Task | Time", &tasks, |task| {
        Ok(vec![duration(results.time("width", task)?)])
    })?;
    Ok([solving, reading, process, judging, growth, width].concat())
}

fn table(
    title: &str,
    header: &str,
    rows: &[&str],
    cells: impl Fn(&str) -> Result<Vec<String>>,
) -> Result<String> {
    let rule = "--:|".repeat(header.matches('|').count());
    let mut text = format!("### {title}\n\n| {header} |\n|---|{rule}\n");
    for row in rows {
        writeln!(text, "| `{row}` | {} |", cells(row)?.join(" | "))?;
    }
    Ok(text + "\n")
}

/// Two cells: their time, and how many times ours it is.
fn against(ours: f64, theirs: f64) -> String {
    format!("{} | **{}**", duration(theirs), ratio(theirs / ours))
}

fn ratio(times: f64) -> String {
    format!("{times:.*}×", usize::from(times < 20.0) + usize::from(times < 1.0))
}

pub fn duration(nanoseconds: f64) -> String {
    let (amount, unit) = match nanoseconds {
        ..1e3 => (nanoseconds, "ns"),
        ..1e6 => (nanoseconds / 1e3, "µs"),
        _ => (nanoseconds / 1e6, "ms"),
    };
    format!("{amount:.*} {unit}", usize::from(amount < 100.0) + usize::from(amount < 10.0))
}
