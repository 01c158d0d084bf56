//! The grid of ordinary contest games: each kind is a race of its own.

use std::cell::LazyCell;
use std::time::Duration;

use snake_benches::grid::GameKind;
use snake_core::Game;

use crate::games::{GAMES, IS_TIMED};
use crate::race::{Races, by_turns};
use crate::solve::{checked, engines, steppers};

/// Criterion gets all the kinds as one benchmark, with so many games of each.
const SAMPLE: usize = 20;

pub fn bench(races: &mut Races) {
    let sample = || GameKind::all().into_iter().flat_map(|kind| kind.games(SAMPLE)).collect();
    let sample = &LazyCell::new(|| checked(sample()));
    let chosen = races.time_apart("grid", engines(sample), &mut steppers(sample));
    if !IS_TIMED || chosen.is_empty() {
        return;
    }
    for kind in GameKind::all() {
        let games: &LazyCell<Vec<Game>, _> = &LazyCell::new(|| kind.games(GAMES as usize));
        let mut ours = engines(games);
        ours.retain(|engine| chosen.iter().any(|chosen| chosen.name == engine.name));
        // A turn is one pass, so that the others run before any sees the same games again.
        races.results.grid.push(by_turns(kind, ours, steppers(games), Duration::ZERO));
    }
}
