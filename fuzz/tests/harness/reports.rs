//! The check itself: it notices each kind of difference, and its report fits on a screen.

use std::fs;

use proptest::prelude::*;
use proptest::test_runner::{Config, TestError, TestRunner};
use snake_core::{Cause, Engine, Game, Limits, Outcome};
use snake_fuzz::aimed::{Aims, Quantity};
use snake_fuzz::regressions::{read, replay_games};
use snake_fuzz::{
    Difference, Failure, Outcomes, Scale, Solver, Truth, check, check_solver, games, series,
};

fn right(game: &Game) -> u64 {
    Engine::new().solve(game).second
}

fn report(result: Result<(), Failure>) -> String {
    let report = result.unwrap_err().to_string();
    assert!(report.lines().count() <= 50, "{report}");
    report
}

#[test]
fn a_difference_in_any_part_of_an_outcome_is_reported() {
    let spoilers: [fn(&mut Outcome); 4] = [
        |outcome| outcome.second += 1,
        |outcome| outcome.cause = Cause::Wall,
        |outcome| outcome.cell = snake_core::Cell::START,
        |outcome| outcome.length = 1,
    ];
    for spoil in spoilers {
        let solver = |game: &Game| {
            let mut outcome = Engine::new().solve(game);
            spoil(&mut outcome);
            outcome
        };
        assert!(
            report(check(series::contest().chain(series::kept()), &mut Outcomes("It", solver)))
                .starts_with("It is wrong")
        );
    }
}

#[test]
fn a_panic_is_shrunk_like_a_wrong_answer() {
    let failure =
        check_solver(Limits::CONTEST, |game| [right(game); 40][game.apples().len()]).unwrap_err();
    assert_eq!((failure.game().apples().len(), failure.game().turns().len()), (40, 1));
    assert!(report(Err(failure)).contains("index out of bounds"));
}

#[test]
fn a_fault_that_needs_an_earlier_game_is_called_that() {
    let mut calls = 0;
    let once_wrong = |game: &Game| {
        calls += 1;
        right(game) + u64::from(calls == 5)
    };
    assert!(
        report(check_solver(Limits::CONTEST, once_wrong))
            .contains("only after the games before it")
    );
}

fn saved_file(report: &str) -> &std::path::Path {
    report.lines().find_map(|line| line.strip_prefix("It is saved as ")).unwrap().as_ref()
}

/// Wrong on a board of 2, once it has seen a game with 100 apples.
struct Remembering(bool);

impl Solver for Remembering {
    fn compare(&mut self, game: &Game, _: &Truth) -> Result<(), Difference> {
        self.0 |= game.apples().len() == 100;
        Difference::between(String::new, &false, &(self.0 && game.size() == 2))
    }

    fn reset(&mut self) {
        self.0 = false;
    }
}

#[test]
fn the_earlier_game_that_a_fault_needs_is_saved_with_it() {
    let games = (0..)
        .map(|index| snake_core::generate::seeded(snake_core::generate::Shape::Steered, 1, index));
    let report = report(check(games.map(snake_fuzz::Case::from), &mut Remembering(false)));
    let [earlier, last] = &read(saved_file(&report)).unwrap()[..] else { panic!("{report}") };
    assert_eq!(
        (earlier.game.apples().len(), last.game.size(), last.game.item_count()),
        (100, 2, 1)
    );
}

#[test]
fn a_game_of_billions_of_seconds_is_saved_whole_and_can_be_kept() {
    let aimed = Aims::one(Quantity::Second, 1 << 31).series(0, 1).next().unwrap();
    let report = report(aimed.case.check(|_| 0));
    let file = saved_file(&report);
    assert!(
        read(file).unwrap()[0].game == *aimed.case.game() && !report.contains("fuzz/regressions")
    );
    assert_eq!(replay_games(file), Ok(1));
    fs::remove_file(file).unwrap();
}

#[test]
fn a_kept_game_is_held_to_its_posted_answer() {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, "5 0 1 3 D\n999\n").unwrap();
    let fault = "line 2: the posted answer is 999, but the oracles give 8";
    assert_eq!(replay_games(file.path()), Err(format!("{}: {fault}", file.path().display())));
}

#[test]
fn a_check_of_no_games_fails() {
    assert!(
        report(check(series::contest().take(0), &mut Remembering(false))).starts_with("No game")
    );
}

#[test]
fn a_property_fails_with_a_small_game_and_its_other_values_shrink_too() {
    let config =
        Config { failure_persistence: None, cases: 256, ..snake_fuzz::settings::config(1) };
    let result = TestRunner::new(config).run(&(games(Scale::Contest), 0..100), |(game, _)| {
        prop_assert_eq!(Engine::new().solve(&game).cause, Cause::Wall);
        Ok(())
    });
    let Err(TestError::Fail(_, (game, number))) = result else { panic!("{result:?}") };
    assert!(
        Engine::new().solve(&game).cause == Cause::Body && game.item_count() <= 12 && number == 0,
        "{game}"
    );
}

#[test]
fn a_solver_gets_only_games_within_its_limits() {
    let mut count = 0;
    let failure = check_solver(Limits::CONTEST, |game| {
        count += 1;
        assert!(game.is_within_contest_limits());
        if count < 2_000 { right(game) } else { 0 }
    });
    assert!(report(failure).contains("given: 0\n"));
}
