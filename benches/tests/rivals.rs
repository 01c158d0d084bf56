//! The benchmarks' own code is right: the stepper, and the giants' known answers.

use snake_benches::Stepper;
use snake_benches::giants::Giant;
use snake_core::generate::{Shape, seeded};
use snake_core::{Cause, Engine};
use snake_fuzz::Checker;

#[test]
fn the_stepper_agrees_with_the_engine() {
    let (mut engine, mut stepper) = (Engine::new(), Stepper::default());
    for game in (0..20_000).map(|index| seeded(Shape::Steered, 5, index)) {
        assert_eq!(
            stepper.solve(game.size(), game.apples(), game.turns()),
            engine.solve(&game),
            "\n{game}"
        );
    }
}

#[test]
fn the_largest_games_end_as_they_were_built_to() {
    let mut engine = Engine::new();
    for ((giant, name), length) in Giant::ALL.into_iter().zip([1, 1_000_001, 1_000_001]) {
        let (game, answer) = giant.game(1_000_000, 1_000_000);
        assert_eq!((game.apples().len(), game.turns().len()), (1_000_000, 1_000_000), "{name}");
        let outcome = engine.solve(&game);
        assert_eq!(
            (outcome.second, outcome.cause, outcome.length),
            (answer, Cause::Wall, length),
            "{name}"
        );
    }
    assert_eq!(Giant::Laps.game(1_000_000, 0).1, 9_999 * 1_000_001 + 1);
}

#[test]
fn smaller_giants_agree_with_the_transcriptions() {
    let mut checker = Checker::default();
    checker.check(&Giant::SquareWave.game(50_000, 20_000).0, &[100]);
    checker.check(&Giant::Serpentine.game(700, 600_000).0, &[200]);
}
