//! The engine, at every width and on every path, equals the oracles, and so does the reader.

use snake_fuzz::{Engines, boundary_lists, check, end_on_failure, every_game, series};

use crate::reading::check_reader;

fn holds_on(series: series::Series) {
    end_on_failure(check(series, &mut Engines::default()));
}

#[test]
fn aimed_games() {
    holds_on(series::aimed());
}

#[test]
fn boundary_lists_through_the_reader() {
    let lists = (0..10_000 * u64::from(series::effort()))
        .map(|index| boundary_lists(series::seed() << 32 ^ index));
    let accepted: usize = lists.map(|text| check_reader(&text.0).len()).sum();
    assert!(accepted > 3_000, "too many of the lists are spoiled");
}

#[test]
fn contest_games() {
    holds_on(Box::new(series::regressions().chain(series::contest()).chain(series::shapes())));
}

#[test]
fn games_beyond_the_contest() {
    holds_on(series::beyond());
}

#[test]
fn the_smallest_boards_exhaustively() {
    let mut counts = [0; 4];
    let games = series::exhaustive().inspect(|case| counts[usize::from(case.game.size())] += 1);
    end_on_failure(check(games, &mut Engines::taking_turns()));
    assert_eq!(counts[2..], [2_814, 2_126_958]);
}

#[test]
#[ignore = "takes minutes: see docs/testing.md"]
fn board_of_4_for_10_seconds() {
    let mut count = 0;
    end_on_failure(check(every_game(4, 10).inspect(|_| count += 1), &mut Engines::taking_turns()));
    assert_eq!(count, 84_387_072);
}
