//! Games in which every run is one step, so that the ring buffer is as full as it can be.
//!
//! The snake goes down the diagonal, then cuts back across a corner into its own tail. Sweeping the
//! numbers puts the two runs at every pair of places round the ring's end, and fills each size of ring.

use snake_core::{Cell, Game, Paths, Side, Turn};

use crate::Case;

/// `steps` runs down the diagonal, and then two of `cut` cells each that lead back to it. The snake has
/// `apples` at its start, or else just enough to bite.
fn staircase(steps: u64, cut: u64, apples: Option<u64>) -> Case {
    let side = |second: u64| if second % 2 == 1 { Side::Right } else { Side::Left };
    let mut turns = Vec::from_iter((1..steps).map(|second| Turn::new(second, side(second))));
    turns.extend([steps, steps + cut].map(|second| Turn::new(second, side(steps).opposite())));
    let size = (steps / 2 + 2) as u16;
    let route = Game::new(size, Vec::new(), turns.clone()).expect("the turns are in order");
    let age = route.moves(u64::MAX).find_map(|step| step.age).expect("the cut meets the diagonal");
    let apples: Vec<Cell> = route.route(1, apples.unwrap_or(age - 1)).collect();
    Game::new(size, apples, turns).expect("the apples lie on the route").into()
}

/// Both sweeps.
pub fn staircases() -> impl Iterator<Item = Case> {
    let batch = Paths::USUAL.batch as u64;
    // The smallest ring first wraps round after three batches.
    let phases = (3 * batch - 8..3 * batch + 72)
        .flat_map(|steps| (2..20).map(move |cut| staircase(steps, cut, None)));
    let counts = (1..=16).flat_map(move |batches| batches * batch - 2..=batches * batch + 1);
    phases.chain(counts.map(|apples| staircase(2 * apples + 1_000, apples / 4, Some(apples))))
}
