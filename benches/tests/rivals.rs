//! What the benchmarks time is right. These tests run first, so a plain bug in the engine is reported
//! here, shrunk, before it fails any test that only uses the engine.

use snake_benches::Stepper;
use snake_benches::giants::Giant;
use snake_benches::grid::GameKind;
use snake_core::{Cause, Engine, Game};
use snake_fuzz::{Case, Engines, Outcomes, check, end_on_failure, series};

#[test]
fn the_engine_and_the_stepper_equal_the_oracles() {
    end_on_failure(check(series::contest().take(3_000), &mut Engines::default()));
    let mut stepper = Stepper::default();
    let stepper = |game: &Game| stepper.solve(game.size(), game.apples(), game.turns());
    end_on_failure(check(
        series::contest().chain(series::shapes()),
        &mut Outcomes("The stepper", stepper),
    ));
}

#[test]
fn the_grid_is_of_contest_games_on_which_the_engine_is_right() {
    let games = Vec::from_iter(GameKind::all().into_iter().flat_map(|kind| kind.games(10)));
    assert!(games.len() == 1_860 && games.iter().all(Game::is_within_contest_limits));
    end_on_failure(check(games.into_iter().map(Case::from), &mut Engines::default()));
}

#[test]
fn the_largest_games_end_as_they_were_built_to() {
    let mut engine = Engine::new();
    for (giant, length) in Giant::ALL.into_iter().zip([1, 1_000_001, 1_000_001, 1_000_001]) {
        let game = giant.game(1_000_000, 1_000_000);
        let answer = giant.answer(1_000_000);
        assert_eq!((game.apples().len(), game.turns().len()), (1_000_000, 1_000_000), "{giant:?}");
        let outcome = engine.solve(&game);
        assert_eq!(
            (outcome.second, outcome.cause, outcome.length),
            (answer, Cause::Wall, length),
            "{giant:?}"
        );
    }
    assert_eq!(Giant::Laps.answer(1_000_000), 9_999 * 1_000_001 + 1);
}

#[test]
fn smaller_giants_equal_the_oracles() {
    let games = [Giant::SquareWave.game(50_000, 20_000), Giant::Serpentine.game(700, 600_000)];
    end_on_failure(check(games.map(Case::from), &mut Engines::default()));
}
