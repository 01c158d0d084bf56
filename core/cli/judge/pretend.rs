//! Attempts that no process has made, for the tests.

use snake_core::{Engine, Game};

use super::attempt::{Answer, Attempt};
use super::process::{Ending, Execution, Usage};

pub fn right(game: &Game) -> u64 {
    Engine::new().solve(game).second
}

pub fn printing(game: &Game, output: impl ToString) -> Attempt {
    let output = output.to_string();
    let answer = Answer::exact(&output);
    let execution = Execution {
        ending: Ending::Success,
        usage: Usage::default(),
        output,
        errors: String::new(),
    };
    Attempt { game: game.clone(), expected: right(game), answer, execution }
}

pub fn ending(game: &Game, ending: Ending, errors: &str) -> Attempt {
    let mut attempt = printing(game, "");
    attempt.execution.ending = ending;
    attempt.execution.errors = errors.into();
    attempt
}
