//! Solving games that are already in memory: the engine, the stepper and the transcriptions.

use std::cell::LazyCell;
use std::hint::black_box;

use snake_benches::Stepper;
use snake_benches::giants::Giant;
use snake_benches::grid::GameKind;
use snake_benches::results::{STAMPS_ONLY, STEPPER};
use snake_core::generate::Shape;
use snake_core::{Engine, Game, Stamping, Tuning, Vectors};
use snake_fuzz::{Case, Engines, Outcomes, check, end_on_failure, input_of};
use snake_reference::Program;

use crate::games::{GAMES, games, widths};
use crate::race::{Contender, Races, contender};

/// The transcriptions are slow, so they get only the first so many games.
const TRANSCRIBED: usize = 400;

pub fn bench(races: &mut Races) {
    for shape in Shape::ALL {
        let games = &LazyCell::new(|| checked(games(shape, GAMES)));
        let inputs = &LazyCell::new(|| Vec::from_iter(games[..TRANSCRIBED].iter().map(input_of)));
        let mut rivals = steppers(games);
        for program in Program::ALL {
            rivals
                .push(contender(program.name(), move || each(inputs, |input| program.run(input))));
        }
        races.race("solve", shape.name(), engines(games), rivals);
    }
}

/// The engine at each width.
pub fn engines(games: &LazyCell<Vec<Game>, impl FnOnce() -> Vec<Game>>) -> Vec<Contender<'_>> {
    widths().map(|(name, vectors)| solving(&name, Engine::with_vectors(vectors), games)).collect()
}

/// The two rivals that move a cell a second.
pub fn steppers(games: &LazyCell<Vec<Game>, impl FnOnce() -> Vec<Game>>) -> Vec<Contender<'_>> {
    let mut stepper = Stepper::default();
    let stamps = Engine::with_tuning(
        Vectors::widest(),
        Tuning { stamping: Stamping::Always, ..Tuning::USUAL },
    );
    vec![
        contender(STEPPER, move || {
            each(games, |game| stepper.solve(game.size(), game.apples(), game.turns()))
        }),
        solving(STAMPS_ONLY, stamps, games),
    ]
}

/// Each special path, on the games that it is for, against the engine without it.
pub fn paths(races: &mut Races) {
    let vectors = Vectors::at_most(256);
    let mut compare = |name: &str, without: Tuning, games: &dyn Fn() -> Vec<Game>| {
        let games = &LazyCell::new(games);
        let with =
            solving(&format!("{}-bit", vectors.bits()), Engine::with_vectors(vectors), games);
        races.race(
            "path",
            name,
            [with],
            [solving("without", Engine::with_tuning(vectors, without), games)],
        );
    };
    let usual = Tuning::USUAL;
    let fed = GameKind { size: 100, longest_run: 6, turns: 100, apples: 20, is_fed: true };
    compare("few-runs-on-random", Tuning { few_runs: false, ..usual }, &|| {
        games(Shape::Random, GAMES)
    });
    compare("stamps-on-early-bites", Tuning { stamping: Stamping::Never, ..usual }, &|| {
        fed.games(GAMES as usize)
    });
    compare("runs-by-line-on-wander", Tuning { small_board: 0, ..usual }, &|| {
        games(Shape::Wander, GAMES)
    });
    compare("vector-layout-on-marathon", Tuning { vector_layout: false, ..usual }, &|| {
        games(Shape::Marathon, GAMES)
    });
    compare("index-on-square-wave", Tuning { long_body: usize::MAX, ..usual }, &|| {
        vec![Giant::SquareWave.game(50_000, 50_000)]
    });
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

pub fn checked(games: Vec<Game>) -> Vec<Game> {
    let cases = Vec::from_iter(games.iter().cloned().map(Case::from));
    let mut stepper = Stepper::default();
    end_on_failure(check(&cases, &mut Engines::default()));
    let stepper = |game: &Game| stepper.solve(game.size(), game.apples(), game.turns());
    end_on_failure(check(&cases, &mut Outcomes("The stepper", stepper)));
    games
}
