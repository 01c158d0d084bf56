//! Habits that work on the author's machine and fail on a judge. Each is named, and then taken out of
//! the way, so that the author also learns whether the rest is right.

mod compiling;
mod extra_output;
mod files;

use std::path::PathBuf;

use anyhow::Result;
use snake_core::Game;

pub use self::compiling::mend_source;
use self::extra_output::AnswerPlace;
pub use self::extra_output::has_extra_output;
use self::files::Suspicion;
use super::attempt::{Attempt, Verdict};
use super::budget::Budget;
use super::compile::Source;
use super::finding::Finding;
use super::solution::Solution;
use super::trial::Trial;

/// What the online judge would not have allowed, in order to see what lies behind a habit.
#[derive(Clone, Default)]
pub struct Leniency {
    /// The game is also supplied under these names, which lie inside the folder.
    pub input_files: Vec<PathBuf>,
    /// This file counts as output.
    pub output_file: Option<PathBuf>,
    /// Where the answer stands among other text.
    pub answer_place: Option<AnswerPlace>,
}

/// A habit that shows when a solution runs.
pub struct Habit {
    pub finding: Finding,
    /// What takes it out of the way, if anything does.
    pub leniency: Option<Leniency>,
}

/// The habit that accounts for a failure, if one does.
pub fn behind(
    failure: &Attempt,
    solution: &Solution<'_>,
    source: Option<&Source>,
    trial: Trial<'_>,
    suite: &[Game],
    budget: &mut Budget,
) -> Result<Option<Habit>> {
    let file_habits = source.map(|source| files::suspected(source, solution.leniency()));
    for Suspicion { finding, leniency } in file_habits.unwrap_or_default() {
        let lenient = solution.with_leniency(leniency.clone());
        let play = |game: &Game, time| lenient.play(game, time);
        if goes_otherwise(Trial { play: &play, ..trial }, failure, budget)? {
            return Ok(Some(Habit { finding, leniency: Some(leniency) }));
        }
    }
    if solution.leniency().answer_place.is_some() || !has_extra_output(failure) {
        return Ok(None);
    }
    let place =
        budget.with_share(0.25, |budget| AnswerPlace::find(trial, failure, suite, budget))?;
    let finding = extra_output::finding(&failure.execution.output, source);
    let leniency =
        place.map(|place| Leniency { answer_place: Some(place), ..solution.leniency().clone() });
    Ok(Some(Habit { finding, leniency }))
}

/// The proof of a habit is that allowing it changes what the solution does, and does so steadily.
fn goes_otherwise(lenient: Trial<'_>, failure: &Attempt, budget: &mut Budget) -> Result<bool> {
    // One crash may hide another, and only the error output tells them apart.
    let is_same = |one: &Attempt, other: &Attempt| {
        one.repeats(other) && (!one.crashes() || one.execution.errors == other.execution.errors)
    };
    if budget.left() < failure.cost() {
        return Ok(false);
    }
    let attempt = lenient.play_one(&failure.game, budget)?;
    let prints_otherwise = attempt.verdict() == Verdict::WrongAnswer
        && attempt.execution.output != failure.execution.output;
    let is_new = !is_same(&attempt, failure) || prints_otherwise;
    Ok(is_new && is_same(&lenient.play_one(&failure.game, budget)?, &attempt))
}
