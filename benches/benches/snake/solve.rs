//! Solving games that are already in memory: the engine, the stepper and the transcriptions.

use std::cell::LazyCell;
use std::hint::black_box;

use criterion::{Bencher, Criterion};
use snake_benches::SHAPES;
use snake_benches::Stepper;
use snake_core::{Engine, Game};
use snake_fuzz::input_of;
use snake_reference::{Input, Program};

use crate::corpus::{GAMES, games, race};

pub fn bench(criterion: &mut Criterion) {
    for (shape, name) in SHAPES {
        let corpus = LazyCell::new(|| checked(games(shape, GAMES)));
        let (mut engine, mut stepper) = (Engine::new(), Stepper::default());
        let transcription = |program: Program| {
            let corpus = &corpus;
            move |bencher: &mut Bencher<'_>| each(bencher, &corpus.1, |input| program.run(input))
        };
        let rivals = &mut [
            (
                "engine",
                &mut (|bencher: &mut Bencher<'_>| {
                    each(bencher, &corpus.0, |game| engine.solve(game))
                }) as _,
            ),
            (
                "stepper",
                &mut (|bencher: &mut Bencher<'_>| {
                    each(bencher, &corpus.0, |game| {
                        stepper.solve(game.size(), game.apples(), game.turns())
                    });
                }) as _,
            ),
            (Program::WhileLoop.name(), &mut transcription(Program::WhileLoop) as _),
            (Program::ForLoop.name(), &mut transcription(Program::ForLoop) as _),
            (Program::Rotate.name(), &mut transcription(Program::Rotate) as _),
        ];
        race(criterion, &format!("solve-{name}"), GAMES, rivals);
    }
}

fn each<G, R>(bencher: &mut Bencher<'_>, games: &[G], mut solve: impl FnMut(&G) -> R) {
    bencher.iter(|| games.iter().for_each(|game| _ = black_box(solve(game))));
}

fn checked(games: Vec<Game>) -> (Vec<Game>, Vec<Input>) {
    let (mut engine, mut stepper) = (Engine::new(), Stepper::default());
    let inputs = Vec::from_iter(games.iter().map(input_of));
    for (game, input) in games.iter().zip(&inputs) {
        let outcome = engine.solve(game);
        assert_eq!(stepper.solve(game.size(), game.apples(), game.turns()), outcome, "\n{game}");
        assert_eq!(
            Program::ALL.map(|program| program.run(input).second),
            [outcome.second; 3],
            "\n{game}"
        );
    }
    (games, inputs)
}
