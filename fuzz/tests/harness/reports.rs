//! The check itself: it notices each kind of difference, and its report fits on a screen.

use arbitrary::{Arbitrary, Unstructured};
use snake_core::{Cause, Engine, Game, Limits, Outcome};
use snake_fuzz::aimed::{Aim, Quantity};
use snake_fuzz::{AnyCase, ContestCase, Failure, Outcomes, check, check_solver, series};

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
            report(check(series::contest(), &mut Outcomes("It", solver)))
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

#[test]
fn a_game_too_long_to_print_is_saved_whole() {
    let aimed = Aim(Quantity::Length, 65_536).series(0, 1).next().unwrap();
    let report = report(aimed.case.check(|_| 0));
    let path = report.lines().find_map(|line| line.strip_prefix("It is saved as ")).unwrap();
    assert!(std::fs::read_to_string(path).unwrap() == aimed.case.game.to_string());
    std::fs::remove_file(path).unwrap();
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

#[test]
fn a_few_bytes_reach_a_large_game_and_a_fuzzers_input_shows_as_its_game() {
    let items =
        |byte| AnyCase::arbitrary(&mut Unstructured::new(&[1, byte])).unwrap().game.item_count();
    assert!((0..100).any(|byte| items(byte) > 10_000));
    let case = ContestCase::arbitrary(&mut Unstructured::new(&[1])).unwrap();
    assert_eq!(format!("{case:?}").parse::<Game>().unwrap(), case.game);
}
