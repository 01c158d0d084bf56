//! Timing any solver beside the engine and a published solution.

use std::hint::black_box;
use std::time::Duration;

use criterion::{Criterion, Throughput};
use snake_core::generate::{Shape, seeded};
use snake_core::{Engine, Game};
use snake_reference::Program;

use crate::check::Seconds;
use crate::{Case, check, input_of};

/// Enough different games that the branch predictor cannot learn them all.
const GAMES: u64 = 2_000;
/// The transcription is slow, so it gets only the first so many.
const TRANSCRIBED: usize = 100;

/// The `main` of a benchmark with `harness = false`. For each shape of game it checks a solver's
/// answers, and then has criterion time it as `SHAPE/yours`. Criterion's arguments apply.
///
/// # Panics
///
/// If an answer is wrong.
pub fn bench_solver(mut solver: impl FnMut(&Game) -> u64) {
    let mut criterion = Criterion::default()
        .warm_up_time(Duration::from_millis(300))
        .measurement_time(Duration::from_secs(2))
        .sample_size(10)
        .configure_from_args();
    let mut engine = Engine::new();
    for shape in Shape::ALL {
        let games = Vec::from_iter((0..GAMES).map(|index| seeded(shape, 3190, index)));
        let inputs = Vec::from_iter(games[..TRANSCRIBED].iter().map(input_of));
        check(games.iter().cloned().map(Case::from), &mut Seconds(&mut solver)).unwrap();

        let mut group = criterion.benchmark_group(shape.name());
        group.throughput(Throughput::Elements(1));
        group.bench_function("yours", |bencher| time(bencher, &games, &mut solver));
        group.bench_function("engine", |bencher| time(bencher, &games, |game| engine.solve(game)));
        group.bench_function("blog-solution", |bencher| {
            time(bencher, &inputs, |input| Program::WhileLoop.run(input))
        });
        group.finish();
    }
    criterion.final_summary();
}

/// Each iteration takes the next game, so that criterion's time is for one game.
fn time<G, R>(bencher: &mut criterion::Bencher<'_>, games: &[G], mut solve: impl FnMut(&G) -> R) {
    let mut games = games.iter().cycle();
    bencher.iter(|| games.next().map(|game| solve(black_box(game))));
}
