//! The differential check: a solver's answers against the oracles'.

use std::borrow::Borrow;
use std::fmt::Debug;
use std::ops::ControlFlow;

use snake_core::{Game, Limits, Outcome, shrink};

use crate::{Case, Failure, Truth, panics, series};

/// Shrinking gets this much work, counted in apples, turns and tens of seconds: a few seconds' worth.
const SHRINKING_WORK: u64 = 4_000_000;
/// A game with more apples and turns than this is reported as it is.
const MOST_SHRUNK: usize = 30_000;

/// What the check needs of a solver.
pub trait Solver {
    /// Solves a game, and compares all that it knows of it with the truth.
    fn compare(&mut self, game: &Game, truth: &Truth) -> Result<(), Difference>;

    /// Forgets earlier games, if it can.
    fn reset(&mut self) {}
}

/// What a solver got wrong.
#[derive(Clone, Debug)]
pub struct Difference {
    pub(crate) solver: String,
    pub(crate) right: String,
    pub(crate) given: String,
}

impl Difference {
    /// An error unless the two are equal.
    pub fn between<T: Debug + PartialEq>(
        solver: impl FnOnce() -> String,
        right: &T,
        given: &T,
    ) -> Result<(), Self> {
        if right == given {
            return Ok(());
        }
        Err(Self { solver: solver(), right: format!("{right:?}"), given: format!("{given:?}") })
    }
}

/// A solver that gives only the problem's answer.
pub(crate) struct Seconds<F>(pub F);

impl<F: FnMut(&Game) -> u64> Solver for Seconds<F> {
    fn compare(&mut self, game: &Game, truth: &Truth) -> Result<(), Difference> {
        Difference::between(|| "The solver".into(), &truth.outcome.second, &self.0(game))
    }
}

/// A named solver that gives whole outcomes.
pub struct Outcomes<F>(pub &'static str, pub F);

impl<F: FnMut(&Game) -> Outcome> Solver for Outcomes<F> {
    fn compare(&mut self, game: &Game, truth: &Truth) -> Result<(), Difference> {
        Difference::between(|| self.0.into(), &truth.outcome, &self.1(game))
    }
}

/// Gives a solver, in order, the games that `cargo test` gives the engine within these limits, and
/// compares each answer with the oracles'. A panic counts as a wrong answer.
pub fn check_solver(limits: Limits, solver: impl FnMut(&Game) -> u64) -> Result<(), Failure> {
    check(series::within(limits), &mut Seconds(solver))
}

/// Stops at the first case that a solver gets wrong, and shrinks it.
pub fn check(
    cases: impl IntoIterator<Item: Borrow<Case>>,
    solver: &mut dyn Solver,
) -> Result<(), Failure> {
    for case in cases {
        let Case { game, truth } = case.borrow();
        let compared = match truth {
            Some(truth) => compare(solver, game, truth),
            None => compare(solver, game, &Truth::of(game).expect("the oracles can play the game")),
        };
        compared.map_err(|difference| shrunk(solver, case.borrow(), difference))?;
    }
    Ok(())
}

fn compare(solver: &mut dyn Solver, game: &Game, truth: &Truth) -> Result<(), Difference> {
    panics::catch(|| solver.compare(game, truth)).unwrap_or_else(|given| {
        Err(Difference {
            solver: "The solver".into(),
            right: format!("{:?}", truth.outcome),
            given,
        })
    })
}

fn shrunk(solver: &mut dyn Solver, case: &Case, mut difference: Difference) -> Failure {
    let mut alone = |game: &Game, truth: &Truth| {
        solver.reset();
        compare(solver, game, truth).err()
    };
    let truth = case.truth.as_deref().cloned().or_else(|| Truth::of(&case.game));
    let fails_alone = truth.is_some_and(|truth| alone(&case.game, &truth).is_some());
    if !fails_alone || case.game.item_count() > MOST_SHRUNK {
        return Failure::new(case.game.clone(), difference, fails_alone);
    }
    let mut work = 0;
    let small = shrink(case.game.clone(), |game| {
        let truth = Truth::within(game, SHRINKING_WORK);
        let seconds = truth.as_ref().map_or(SHRINKING_WORK, |truth| truth.outcome.second);
        work += game.item_count() as u64 + u64::from(game.size()) + seconds / 10 + 200;
        match truth.and_then(|truth| alone(game, &truth)) {
            Some(found) => difference = found,
            None if work > SHRINKING_WORK => return ControlFlow::Break(()),
            None => return ControlFlow::Continue(false),
        }
        ControlFlow::Continue(true)
    });
    Failure::new(small, difference, true)
}
