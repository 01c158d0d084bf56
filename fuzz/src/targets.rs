//! What each fuzz target does with its bytes. The tests replay the corpus through the same code.

use std::cell::RefCell;

use arbitrary::Unstructured;
use snake_core::Game;
use snake_core::generate::{self, Scale};

use crate::{Checker, check_reader};

thread_local! {
    static CHECKER: RefCell<Checker> = RefCell::default();
}

/// Contest games, against all three transcriptions.
pub fn contest(bytes: &[u8]) {
    let game = check_generated(bytes, Scale::Contest);
    assert!(game.is_within_contest_limits(), "the generator broke the contest's limits:\n{game}");
}

/// Games past the contest's limits.
pub fn beyond(bytes: &[u8]) {
    check_generated(bytes, Scale::Beyond);
}

/// Raw bytes into the reader, and what it accepts into the differential check.
pub fn reader(bytes: &[u8]) {
    // The transcriptions fill an N by N grid, which on larger boards would take all the time.
    for game in check_reader(bytes).iter().filter(|game| game.size() <= 300) {
        CHECKER.with_borrow_mut(|checker| checker.check(game, &[]));
    }
}

fn check_generated(bytes: &[u8], scale: Scale) -> Game {
    let mut bytes = Unstructured::new(bytes);
    let [generator, moment]: [u8; 2] = bytes.arbitrary().unwrap_or_default();
    let generate = if generator % 8 == 7 { generate::undirected } else { generate::steered };
    let game = generate(&mut bytes, scale);
    CHECKER.with_borrow_mut(|checker| checker.check(&game, &[moment]));
    game
}
