//! The differential check: a solver's answers against the oracles'.

use std::borrow::{Borrow, Cow};
use std::collections::VecDeque;
use std::fmt::Debug;
use std::io::{self, Write};
use std::time::{Duration, Instant};

use snake_core::{Game, Limits, Outcome};

use crate::{Case, Failure, Truth, panics, reduce, series, settings};

/// The latest games are kept for a failure that needs them: so many, with so many apples and turns.
const EARLIER_GAMES: usize = 200;
const EARLIER_ITEMS: usize = 2_500_000;
/// How often a long check says how far it is.
const PROGRESS: Duration = Duration::from_secs(5);

/// What the check needs of a solver.
pub trait Solver {
    /// Solves a game, and compares all that it knows of it with the truth.
    fn compare(&mut self, game: &Game, truth: &Truth) -> Result<(), Difference>;

    /// Forgets earlier games, if it can.
    fn reset(&mut self) {}

    /// How to make a test of a game that it fails.
    fn how_to_keep(&self) -> Option<&'static str> {
        None
    }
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
/// compares each answer with the oracles'. A panic counts as a wrong answer, and limits that no game
/// keeps to are a failure too. A long check shows its progress on standard error.
pub fn check_solver(limits: Limits, solver: impl FnMut(&Game) -> u64) -> Result<(), Failure> {
    let mut last_report = Instant::now();
    let cases = series::within(limits).zip(0_u64..).map(|(case, passed)| {
        if last_report.elapsed() >= PROGRESS {
            last_report = Instant::now();
            // Written directly, since a test harness holds back what a test prints.
            let _ = writeln!(io::stderr(), "snake-fuzz: {passed} games passed so far");
        }
        case
    });
    check(cases, &mut Seconds(solver))
        .map_err(|failure| failure.with_note(settings::how_to_repeat()))
}

/// Stops at the first case that a solver gets wrong, and shrinks it. No case at all is a failure too.
pub fn check(
    cases: impl IntoIterator<Item: Borrow<Case>>,
    solver: &mut dyn Solver,
) -> Result<(), Failure> {
    let mut history = History::default();
    for case in cases {
        history.check(case, solver)?;
    }
    if history.cases.is_empty() { Err(Failure::no_games()) } else { Ok(()) }
}

/// The latest cases that a solver has passed.
pub(crate) struct History<C> {
    cases: VecDeque<C>,
    items: usize,
}

impl<C> Default for History<C> {
    fn default() -> Self {
        Self { cases: VecDeque::new(), items: 0 }
    }
}

impl<C: Borrow<Case>> History<C> {
    pub fn check(&mut self, next: C, solver: &mut dyn Solver) -> Result<(), Failure> {
        let case = next.borrow();
        let truth = truth_of(case);
        if let Err(difference) = compare(solver, case.game(), &truth) {
            let earlier = Vec::from_iter(self.cases.iter().map(Borrow::borrow));
            let found =
                reduce::Wrong { game: case.game().clone(), truth: truth.into_owned(), difference };
            return Err(reduce::failure(solver, &earlier, found));
        }
        self.items += case.game().item_count();
        self.cases.push_back(next);
        while (self.cases.len() > EARLIER_GAMES || self.items > EARLIER_ITEMS)
            && let Some(oldest) = self.cases.pop_front()
        {
            self.items -= oldest.borrow().game().item_count();
        }
        Ok(())
    }
}

pub(crate) fn truth_of(case: &Case) -> Cow<'_, Truth> {
    let played = || Cow::Owned(Truth::of(case.game()).expect("the oracles can play the game"));
    case.known_truth().map_or_else(played, Cow::Borrowed)
}

pub(crate) fn compare(
    solver: &mut dyn Solver,
    game: &Game,
    truth: &Truth,
) -> Result<(), Difference> {
    panics::catch(|| solver.compare(game, truth)).unwrap_or_else(|message| {
        let right = format!("{:?}", truth.outcome);
        Err(Difference { solver: "The solver".into(), right, given: message.replace('\n', " ") })
    })
}
