//! What the benchmarks have in common: their games, and the way a group is timed.

use criterion::measurement::WallTime;
use criterion::{Bencher, BenchmarkGroup, BenchmarkId, Criterion, SamplingMode, Throughput};
use snake_benches::ROUNDS;
use snake_core::Game;
use snake_core::generate::{Shape, seeded};

/// False under `cargo test`, which runs each benchmark once, only for its checks.
pub const IS_TIMED: bool = !cfg!(debug_assertions);

/// Enough different games that the branch predictor cannot learn them all.
pub const GAMES: u64 = 2_000;

pub fn games(shape: Shape, count: u64) -> Vec<Game> {
    (0..count).map(|index| seeded(shape, 3190, index)).collect()
}

pub fn text_of(games: &[Game]) -> String {
    games.iter().map(Game::to_string).collect()
}

pub type Rival<'a> = (&'a str, &'a mut dyn FnMut(&mut Bencher<'_>));

/// Times the rivals by turns, each over `elements` games or turns at a go.
pub fn race(criterion: &mut Criterion, name: &str, elements: u64, rivals: &mut [Rival<'_>]) {
    let mut group: BenchmarkGroup<'_, WallTime> = criterion.benchmark_group(name);
    group.sampling_mode(SamplingMode::Flat).throughput(Throughput::Elements(elements));
    for round in ROUNDS {
        for (rival, routine) in rivals.iter_mut() {
            group.bench_function(BenchmarkId::new(*rival, round), routine);
        }
    }
    group.finish();
}
