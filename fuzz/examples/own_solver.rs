//! Checking a solver of one's own. This one has a bug, which the check finds and shrinks:
//!
//! ```sh
//! cargo run --release --example own_solver
//! ```

use std::collections::VecDeque;

use snake_fuzz::{Cell, Failure, Game, Heading, Limits, check_solver};

fn solve(game: &Game) -> u64 {
    let mut apples = game.apples().to_vec();
    let mut body = VecDeque::from([Cell::START]);
    let mut heading = Heading::Right;
    let mut second = 0;
    loop {
        second += 1;
        let head = body[0].neighbour(heading);
        match apples.iter().position(|&apple| apple == head) {
            Some(place) => _ = apples.swap_remove(place),
            // The bug: the tail moves before the head is tested.
            None => _ = body.pop_back(),
        }
        if !head.is_on_board(game.size()) || body.contains(&head) {
            return second;
        }
        body.push_front(head);
        if let Some(turn) = game.turns().iter().find(|turn| turn.second() == second) {
            heading = heading.turned(turn.side());
        }
    }
}

fn main() -> Result<(), Failure> {
    check_solver(Limits::CONTEST, solve)
}

#[test]
fn the_bug_is_found_and_its_report_is_the_smallest_game_with_both_answers() {
    let failure = main().unwrap_err();
    let game = failure.game();
    assert_eq!((game.apples().len(), game.turns().len()), (3, 3));
    let report = failure.to_string();
    let right = snake_fuzz::Engine::new().solve(game).second;
    assert!(
        report.contains(&format!("{game}\nright: {right}\ngiven: {}\n", solve(game))),
        "{report}"
    );
}
