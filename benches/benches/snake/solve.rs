//! Solving games that are already in memory: the engine, the stepper and the transcriptions.

use std::cell::LazyCell;
use std::hint::black_box;

use snake_benches::Stepper;
use snake_benches::giants::Giant;
use snake_core::generate::Shape;
use snake_core::{Engine, Game, Paths, Vectors};
use snake_fuzz::{Case, Engines, Outcomes, check, end_on_failure, input_of};
use snake_reference::Program;

use crate::games::{GAMES, UNTUNED, games, widths};
use crate::race::{Contender, Races, contender};

/// The transcriptions are slow, so they get only the first so many games.
const TRANSCRIBED: usize = 400;

pub fn bench(races: &mut Races) {
    for shape in Shape::ALL {
        compare(races, shape.name(), || games(shape, GAMES), &Program::ALL);
    }
    for (name, games) in UNTUNED {
        compare(races, name, games, &[]);
    }
}

fn compare(races: &mut Races, name: &str, games: impl FnOnce() -> Vec<Game>, programs: &[Program]) {
    let games = &LazyCell::new(|| checked(games()));
    let inputs = &LazyCell::new(|| Vec::from_iter(games[..TRANSCRIBED].iter().map(input_of)));
    let ours = widths().map(|(name, vectors)| solving(&name, Engine::with_vectors(vectors), games));
    let mut stepper = Stepper::default();
    let stepper = contender("stepper", move || {
        each(games, |game| stepper.solve(game.size(), game.apples(), game.turns()))
    });
    let transcriptions = programs
        .iter()
        .map(|program| contender(program.name(), || each(inputs, |input| program.run(input))));
    races.race(&format!("solve-{name}"), ours, [stepper].into_iter().chain(transcriptions));
}

/// Each special path, on the games that it is for, against the engine without it.
pub fn paths(races: &mut Races) {
    let usual = Paths::USUAL;
    let paths: [(&str, Paths, fn() -> Vec<Game>); 5] = [
        ("three-runs-on-random", Paths { three_runs: false, ..usual }, || {
            games(Shape::Random, GAMES)
        }),
        ("few-runs-on-random", Paths { few_runs: 0, ..usual }, || games(Shape::Random, GAMES)),
        ("runs-by-line-on-wander", Paths { small_board: 0, ..usual }, || {
            games(Shape::Wander, GAMES)
        }),
        ("vector-layout-on-twisty", Paths { vector_layout: false, ..usual }, || {
            games(Shape::Twisty, GAMES)
        }),
        ("index-on-square-wave", Paths { long_body: usize::MAX, ..usual }, || {
            vec![Giant::SquareWave.game(50_000, 50_000).0]
        }),
    ];
    let vectors = Vectors::at_most(256);
    for (name, without, games) in paths {
        let games = &LazyCell::new(games);
        let with =
            solving(&format!("{}-bit", vectors.bits()), Engine::with_vectors(vectors), games);
        races.race(
            &format!("path-{name}"),
            [with],
            [solving("without", Engine::with_paths(vectors, without), games)],
        );
    }
}

pub fn solving<'a>(
    name: &str,
    mut engine: Engine,
    games: &'a LazyCell<Vec<Game>, impl FnOnce() -> Vec<Game>>,
) -> Contender<'a> {
    contender(name, move || each(games, |game| engine.solve(game)))
}

pub fn each<G, R>(games: &[G], mut work: impl FnMut(&G) -> R) -> usize {
    games.iter().for_each(|game| _ = black_box(work(game)));
    games.len()
}

fn checked(games: Vec<Game>) -> Vec<Game> {
    let (cases, mut stepper) =
        (Vec::from_iter(games.iter().cloned().map(Case::from)), Stepper::default());
    end_on_failure(check(&cases, &mut Engines::default()));
    let stepper = |game: &Game| stepper.solve(game.size(), game.apples(), game.turns());
    end_on_failure(check(&cases, &mut Outcomes("The stepper", stepper)));
    games
}
