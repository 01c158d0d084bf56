//! Everything else that users wait for.

use std::cell::LazyCell;
use std::hint::black_box;

use criterion::Criterion;
use snake_core::generate::{Shape, seeded};
use snake_core::{Engine, Game};
use snake_fuzz::Checker;

use crate::corpus::{GAMES, games, race};

pub fn bench(criterion: &mut Criterion) {
    let steered = LazyCell::new(|| {
        let (games, mut checker) = (games(Shape::Steered, GAMES), Checker::default());
        games.iter().for_each(|game| checker.check(game, &[128]));
        games
    });
    let on_huge_board =
        |game: &Game| Game::new(10_000, game.apples().to_vec(), game.turns().to_vec()).unwrap();
    race(
        criterion,
        "width",
        GAMES,
        &mut [
            ("generate-and-write", &mut |bencher| {
                bencher.iter(|| {
                    (0..GAMES).for_each(|index| {
                        _ = black_box(seeded(Shape::Steered, 1, index).to_string())
                    })
                });
            }),
            ("solve", &mut |bencher| solve_each(bencher, &steered)),
            ("solve-on-huge-board", &mut |bencher| {
                solve_each(bencher, &Vec::from_iter(steered.iter().map(on_huge_board)))
            }),
            ("state-halfway", &mut |bencher| {
                let mut engine = Engine::new();
                let halfway = Vec::from_iter(
                    steered.iter().map(|game| (game, engine.solve(game).second / 2)),
                );
                bencher.iter(|| {
                    halfway
                        .iter()
                        .for_each(|&(game, second)| _ = black_box(engine.state_at(game, second)))
                });
            }),
            ("differential-check", &mut |bencher| {
                let (games, mut checker) = (&*steered, Checker::default());
                bencher.iter(|| games.iter().for_each(|game| checker.check(game, &[128])));
            }),
        ],
    );
}

fn solve_each(bencher: &mut criterion::Bencher<'_>, games: &[Game]) {
    let mut engine = Engine::new();
    bencher.iter(|| games.iter().for_each(|game| _ = black_box(engine.solve(game))));
}
