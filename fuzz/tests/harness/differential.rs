//! The engine equals the transcriptions: at the end, and at seconds along the way.

use proptest::prelude::*;
use snake_core::Game;
use snake_core::generate::{Scale, Shape};
use snake_fuzz::Checker;

use crate::effort::{cases, effort, series, steered, undirected};

fn holds_on(count: u32, games: impl Strategy<Value = Game>) {
    let checker = std::cell::RefCell::new(Checker::default());
    proptest!(cases(count), |(game in games, moments in any::<[u8; 2]>())| {
        checker.borrow_mut().check(&game, &moments);
    });
}

#[test]
fn steered_contest_games() {
    holds_on(30_000, steered(Scale::Contest));
}

#[test]
fn undirected_contest_games() {
    holds_on(10_000, undirected(Scale::Contest));
}

#[test]
fn steered_games_beyond_the_contest() {
    holds_on(4_000, steered(Scale::Beyond));
}

#[test]
fn undirected_games_beyond_the_contest() {
    holds_on(1_000, undirected(Scale::Beyond));
}

#[test]
fn steered_games_on_huge_boards() {
    holds_on(30, steered(Scale::Huge));
}

#[test]
fn the_benchmarks_shapes() {
    let mut checker = Checker::default();
    for shape in [Shape::Marathon, Shape::Wander, Shape::Twisty, Shape::Random, Shape::Coil] {
        for game in series(shape, 0).take(200 * effort() as usize) {
            assert!(game.is_within_contest_limits(), "{shape:?}:\n{game}");
            checker.check(&game, &[0, 200]);
        }
    }
}
