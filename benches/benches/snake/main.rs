//! Every benchmark. Each checks its answers before it is timed, and makes its input only if it runs.

mod corpus;
mod growth;
mod judge;
mod process;
mod read;
mod solve;
mod width;

use std::time::Duration;

use criterion::Criterion;

fn main() {
    let mut criterion = Criterion::default()
        .warm_up_time(Duration::from_millis(200))
        .measurement_time(Duration::from_millis(700))
        .sample_size(10)
        .nresamples(10_000)
        .configure_from_args();
    solve::bench(&mut criterion);
    read::bench(&mut criterion);
    process::bench(&mut criterion);
    judge::bench(&mut criterion);
    growth::bench(&mut criterion);
    width::bench(&mut criterion);
    criterion.final_summary();
}
