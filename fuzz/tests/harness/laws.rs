//! Laws that need no oracle, and the law of laps that the oracles rely on.

use std::ops::ControlFlow;

use proptest::prelude::*;
use proptest::sample::Index;
use snake_core::{Cell, Engine, Game, Outcome, Side, Turn, shrink};

use snake_fuzz::Truth;
use snake_fuzz::aimed::{Aims, Quantity};
use snake_fuzz::settings::{config as cases, seed};

use crate::{any_game, contest_game};

fn solve(game: &Game) -> Outcome {
    Engine::new().solve(game)
}

fn with_apples(game: &Game, apples: Vec<Cell>) -> Game {
    Game::new(game.size(), apples, game.turns().to_vec()).unwrap()
}

fn with_apple(game: &Game, apple: Cell) -> Game {
    with_apples(game, [game.apples(), &[apple]].concat())
}

proptest! {
    #![proptest_config(cases(1_000))]

    #[test]
    fn the_order_of_apples_is_irrelevant(game in any_game(), order: u64) {
        let mut shuffled = game.apples().to_vec();
        fastrand::Rng::with_seed(order).shuffle(&mut shuffled);
        prop_assert_eq!(solve(&with_apples(&game, shuffled)), solve(&game));
    }

    #[test]
    fn a_repeated_apple_counts_once(game in any_game()) {
        let doubled = with_apples(&game, game.apples().repeat(2));
        prop_assert!(doubled.apples() == game.apples());
        prop_assert_eq!(solve(&doubled), solve(&game));
    }

    #[test]
    fn an_apple_off_the_route_changes_nothing(game in any_game(), row: u16, column: u16) {
        let apple = Cell::new(row % game.size() + 1, column % game.size() + 1);
        if game.route(0, solve(&game).second).all(|cell| cell != apple) {
            prop_assert_eq!(solve(&with_apple(&game, apple)), solve(&game), "{}", apple);
        }
    }

    #[test]
    fn more_apples_never_lengthen_a_game(game in any_game(), place: Index) {
        let apple = *place.get(&Vec::from_iter(game.route(0, solve(&game).second)));
        if apple != Cell::START {
            prop_assert!(solve(&with_apple(&game, apple)).second <= solve(&game).second, "{}", apple);
        }
    }

    #[test]
    fn a_turn_at_or_after_the_end_changes_nothing(game in any_game(), delay in 0..3_u64, left: bool) {
        let end = solve(&game);
        let late = Turn::new(end.second + delay, if left { Side::Left } else { Side::Right });
        let turns = [game.turns_until(end.second - 1), &[late]].concat();
        let other = Game::new(game.size(), game.apples().to_vec(), turns).unwrap();
        prop_assert_eq!(solve(&other), end);
    }

    #[test]
    fn a_reused_engine_equals_a_fresh_one(games in prop::collection::vec(any_game(), 2..5), second in 0..300_u64) {
        let mut reused = Engine::new();
        for game in &games {
            prop_assert_eq!(reused.solve(game), solve(game));
            prop_assert_eq!(reused.state_at(game, second), Engine::new().state_at(game, second));
        }
    }

    #[test]
    fn an_engine_that_has_solved_a_game_solves_it_again_without_allocating(game in any_game()) {
        let mut engine = Engine::new();
        engine.solve(&game);
        prop_assert_eq!(allocation_counter::measure(|| _ = engine.solve(&game)).count_total, 0);
    }

    #[test]
    fn the_last_visit_is_the_last_place_in_the_route(game in any_game(), cell: Index, last: Index) {
        let route = Vec::from_iter(game.route(0, u64::MAX));
        let cell = *cell.get(&route);
        let last = last.index(route.len());
        let place = route[..=last].iter().rposition(|&passed| passed == cell);
        prop_assert_eq!(game.last_visit(cell, last as u64), place.map(|place| place as u64));
    }

    #[test]
    fn the_heading_points_at_the_next_cell(game in any_game(), place: Index) {
        let mut engine = Engine::new();
        let end = solve(&game);
        let second = place.index(end.second as usize) as u64;
        let now = engine.state_at(&game, second);
        let next = engine.state_at(&game, second + 1);
        prop_assert_eq!((now.second, now.outcome), (second, None));
        prop_assert_eq!(next.second, (second + 1).min(end.second - 1));
        let entered = next.outcome.map_or(next.body[0], |crash| crash.cell);
        prop_assert_eq!(now.body[0].neighbour(now.heading), entered);
    }
}

proptest! {
    #![proptest_config(cases(100))]

    #[test]
    fn a_contest_game_needs_at_most_the_stamps_and_a_few_kilobytes(game in contest_game()) {
        let used = allocation_counter::measure(|| _ = solve(&game));
        prop_assert!(used.bytes_max < (80 << 10) + 20_000, "{:?}", used);
    }

    #[test]
    fn shrinking_stays_legal_keeps_the_failure_and_never_repeats(game in contest_game()) {
        let cause = solve(&game).cause;
        let mut seen = std::collections::HashSet::new();
        let small = shrink(game.clone(), |candidate| {
            assert!(candidate.is_within_contest_limits() && seen.insert(candidate.clone()), "\n{candidate}");
            ControlFlow::Continue(solve(candidate).cause == cause)
        });
        prop_assert_eq!(solve(&small).cause, cause);
        prop_assert!(small.item_count() <= game.item_count());
        prop_assert_eq!(shrink(game.clone(), |_| ControlFlow::Break(())), game);
    }
}

#[test]
fn cutting_out_laps_gives_what_playing_them_does() {
    let games = Aims::one(Quantity::Second, 1 << 17).series(seed(), 40);
    for aimed in games.chain(Aims::one(Quantity::Turns, 1_024).series(seed(), 8)) {
        let played = Truth::played(aimed.case.game(), u64::MAX).unwrap();
        assert_eq!(played.outcome, aimed.outcome, "seed {}: {:?}", seed(), aimed.case);
    }
}
