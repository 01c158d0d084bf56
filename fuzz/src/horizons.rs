//! Games that end just before, at and just after each second at which the stamps give up.
//!
//! The snake laps four or six cells, which is as cramped as a game can be. Then it goes
//! straight on to a wall, or turns so tightly that it bites.

use snake_core::{Cell, Game, Paths, Side, Turn};

use crate::Case;

/// The snake laps for about so many seconds. With `is_long` it laps a wider circuit, at a length that
/// passes the trial.
fn laps(size: u16, seconds: u64, is_long: bool, bites: bool) -> Case {
    let width = if is_long { 2 } else { 1 };
    let mut turns = Vec::new();
    let mut second = 0;
    for moves in [width, 1].into_iter().cycle() {
        second += moves;
        if second > seconds {
            break;
        }
        turns.push(Turn::new(second, Side::Right));
    }
    let mut apples = vec![Cell::new(1, 2), Cell::new(2, 2)];
    apples.extend(is_long.then_some(Cell::new(2, 1)));
    if bites {
        // Turning at every second closes a square of four, which is too tight for the long snake.
        let last = turns.last().map_or(0, |turn| turn.second());
        turns.extend((last + 1..last + 5).map(|second| Turn::new(second, Side::Right)));
    }
    Game::new(size, apples, turns).expect("the turns are in order").into()
}

/// Every ending, from a little before each such second to a little after it.
pub fn horizons() -> impl Iterator<Item = Case> {
    let mut cases = Vec::new();
    for horizon in Paths::STAMPED_SECONDS.map(|seconds| seconds as u64) {
        for seconds in horizon - 10..horizon + 10 {
            let size = [3, Paths::STAMPED_BOARD, Paths::STAMPED_BOARD + 1][seconds as usize % 3];
            cases.push(laps(3, seconds, false, false));
            cases.push(laps(3, seconds, true, true));
            cases.push(laps(size, seconds, true, false));
        }
    }
    cases.into_iter()
}
