//! Every benchmark. Each checks its answers before it is timed, and makes its input only if it runs.

mod games;
mod grid;
mod growth;
mod judge;
mod other;
mod process;
mod race;
mod read;
mod solve;

use std::time::Duration;

use criterion::Criterion;
use snake_benches::results::Results;
use snake_benches::tables;

fn main() -> anyhow::Result<()> {
    let criterion = Criterion::default()
        .warm_up_time(Duration::from_millis(100))
        .measurement_time(Duration::from_millis(400))
        .sample_size(10)
        .nresamples(10_000)
        .noise_threshold(0.1)
        .configure_from_args();
    let mut races = race::Races { criterion, results: Results::default() };
    for bench in [
        grid::bench,
        solve::bench,
        solve::paths,
        read::bench,
        process::bench,
        judge::bench,
        growth::bench,
        other::bench,
    ] {
        bench(&mut races);
    }
    races.criterion.final_summary();
    let tables = tables::all(&races.results);
    if tables.is_empty() {
        return Ok(());
    }
    println!(
        "The time for one game, and how many times as long each rival takes (medians of runs by turns):"
    );
    for table in tables {
        print!("\n{}\n{}", table.name, table.text);
    }
    races.results.save()
}
