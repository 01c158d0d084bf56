//! From a game that a solver gets wrong to the least that shows it.

use std::ops::ControlFlow;

use snake_core::{Game, shrink};

use crate::check::{compare, truth_of};
use crate::failure::Needs;
use crate::{Case, Difference, Failure, Solver, Truth};

/// Shrinking gets this much work, counted in apples, turns and tens of seconds: a few seconds' worth.
const SHRINKING_WORK: u64 = 4_000_000;
/// A game with more apples and turns than this is reported as it is.
const MOST_SHRUNK: usize = 30_000;

/// A game, and what a solver gets wrong on it.
pub struct Wrong {
    pub game: Game,
    pub truth: Truth,
    pub difference: Difference,
}

/// `earlier` are the cases that the solver has just passed.
pub fn failure(solver: &mut dyn Solver, earlier: &[&Case], wrong: Wrong) -> Failure {
    let how_to_keep = solver.how_to_keep();
    let mut fails_after =
        |cases: &[&Case]| replay(solver, cases, &wrong.game, &wrong.truth).is_some();
    if fails_after(&[]) {
        return Failure::new(shrunk(solver, &[], wrong), Needs::Nothing, how_to_keep);
    }
    if !fails_after(earlier) {
        return Failure::new(wrong, Needs::Unknown(games_of(earlier)), how_to_keep);
    }
    // Halves are dropped, then quarters, and so on down to single games.
    let mut needed = earlier.to_vec();
    let mut piece = needed.len();
    while piece > 1 {
        piece = piece.div_ceil(2);
        let mut start = 0;
        while start < needed.len() {
            let end = needed.len().min(start + piece);
            let fewer = [&needed[..start], &needed[end..]].concat();
            if !fewer.is_empty() && fails_after(&fewer) {
                needed = fewer;
            } else {
                start = end;
            }
        }
    }
    Failure::new(shrunk(solver, &needed, wrong), Needs::Earlier(games_of(&needed)), how_to_keep)
}

fn games_of(cases: &[&Case]) -> Vec<Game> {
    cases.iter().map(|case| case.game().clone()).collect()
}

/// What a solver that starts afresh gets wrong on a game, after these others.
fn replay(
    solver: &mut dyn Solver,
    earlier: &[&Case],
    game: &Game,
    truth: &Truth,
) -> Option<Difference> {
    solver.reset();
    for case in earlier {
        // Only what they leave behind matters.
        let _ = compare(solver, case.game(), &truth_of(case));
    }
    compare(solver, game, truth).err()
}

fn shrunk(solver: &mut dyn Solver, earlier: &[&Case], mut wrong: Wrong) -> Wrong {
    let earlier_items: usize = earlier.iter().map(|case| case.game().item_count()).sum();
    if wrong.game.item_count() + earlier_items > MOST_SHRUNK {
        return wrong;
    }
    let mut work = 0;
    shrink(wrong.game.clone(), |game| {
        let truth = Truth::within(game, SHRINKING_WORK);
        let seconds =
            truth.as_ref().map_or(SHRINKING_WORK, |truth| truth.outcome.second.min(SHRINKING_WORK));
        work += (game.item_count() + earlier_items) as u64
            + u64::from(game.size())
            + seconds / 10
            + 200;
        if let Some(truth) = truth
            && let Some(difference) = replay(solver, earlier, game, &truth)
        {
            wrong = Wrong { game: game.clone(), truth, difference };
            return ControlFlow::Continue(true);
        }
        if work > SHRINKING_WORK { ControlFlow::Break(()) } else { ControlFlow::Continue(false) }
    });
    wrong
}
