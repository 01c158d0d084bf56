//! The engine, at every width and on every path, equals the oracles, and so does the reader. Each
//! series says what it has shown.

use std::io::{self, Write};

use snake_fuzz::series::{self, Series};
use snake_fuzz::settings::{cases, seed};
use snake_fuzz::{
    Engines, boundary_lists, check, check_reader, end_on_failure, every_game, widths,
};

/// Written directly, since the test harness hides what a passing test prints.
pub fn say(line: String) {
    io::stderr().write_all(format!("  {line}\n").as_bytes()).unwrap();
}

/// Returns how many games there were.
fn holds(mut engines: Engines, kind: &str, series: Series) -> usize {
    let mut count = 0;
    end_on_failure(check(series.inspect(|_| count += 1), &mut engines));
    say(format!("engine = oracles on {count} {kind}, {}; seed {}", engines.coverage(), seed()));
    count
}

#[test]
fn aimed_games() {
    holds(Engines::default(), "games aimed at one boundary", series::aimed());
}

#[test]
fn aimed_pairs() {
    let count = holds(Engines::default(), "games aimed at two boundaries", series::paired());
    assert!(count >= 180, "only {count} pairs were reached (seed {})", seed());
}

#[test]
fn benchmark_shapes() {
    holds(Engines::default(), "games of the benchmarks' shapes", series::shapes());
}

#[test]
fn built_games() {
    let count =
        holds(Engines::default(), "games built for the extremes of each path", series::built());
    assert_eq!(count, 1_974, "a game of a sweep could not be built");
}

#[test]
fn contest_games() {
    holds(Engines::default(), "contest games", series::contest());
}

#[test]
fn games_beyond_the_contest() {
    holds(Engines::default(), "games beyond the contest's limits", series::beyond());
}

#[test]
fn long_lists_through_the_reader() {
    let count = cases(10_000);
    let lists = (0..count).map(|index| boundary_lists(seed() << 32 ^ u64::from(index)));
    let accepted: usize = lists.map(|text| end_on_failure(check_reader(&text.0)).len()).sum();
    assert!(
        accepted + 10 > count as usize * 3 / 10,
        "too many of the lists are spoiled (seed {})",
        seed()
    );
    say(format!("reader = reference's parser on {count} texts, {}; seed {}", widths(), seed()));
}

#[test]
fn the_smallest_boards_exhaustively() {
    let kind = "games: all on a board of 2 with turns up to second 200, and of 3 up to 16";
    assert_eq!(holds(Engines::taking_turns(), kind, series::exhaustive()), 2_814 + 2_126_958);
}

#[test]
#[ignore = "takes minutes: see docs/testing.md"]
fn board_of_4_for_10_seconds() {
    let kind = "games: all on a board of 4 with turns up to second 10";
    assert_eq!(holds(Engines::taking_turns(), kind, Box::new(every_game(4, 10))), 84_387_072);
}
