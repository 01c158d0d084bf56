//! Holds the engine to the three transcriptions.

use std::ops::ControlFlow;
use std::panic::{AssertUnwindSafe, catch_unwind};

use snake_core::{Cause, Cell, Engine, Game, Outcome, State, shrink};
use snake_reference::{Crash, Final, Program, for_loop};

use crate::input_of;

/// Keeps one engine for all its games, so that what one game leaves behind shows in the next.
#[derive(Default)]
pub struct Checker {
    engine: Engine,
}

/// All that both sides know of a moment.
#[derive(Debug, PartialEq, Eq)]
struct View {
    outcome: Option<Outcome>,
    body: Vec<Cell>,
    apples: Vec<Cell>,
}

impl Checker {
    /// Compares the end of the game, and the board at each of `moments`: fractions of the game's
    /// length, in 255ths.
    ///
    /// # Panics
    ///
    /// On any difference, with the game and a shrunk one.
    pub fn check(&mut self, game: &Game, moments: &[u8]) {
        let Err(difference) = self.compare(game, moments) else { return };
        let differs = |game: &Game| Self::default().compare(game, moments).is_err();
        if !differs(game) {
            panic!("{difference}\nonly on an engine that has played other games, on:\n{game}");
        }
        let small = shrink(game.clone(), |game| ControlFlow::Continue(differs(game)));
        let difference = Self::default().compare(&small, moments).unwrap_err();
        panic!(
            "the engine is wrong on:\n{game}\nShrunk, for fuzz/regressions:\n{small}\n{difference}"
        );
    }

    fn compare(&mut self, game: &Game, moments: &[u8]) -> Result<(), String> {
        catch_unwind(AssertUnwindSafe(|| self.compare_unguarded(game, moments)))
            .unwrap_or_else(|_| Err("a panic, reported above".into()))
    }

    fn compare_unguarded(&mut self, game: &Game, moments: &[u8]) -> Result<(), String> {
        let input = input_of(game);
        let outcome = self.engine.solve(game);
        let at_end = View { outcome: Some(outcome), ..self.engine.state_at(game, u64::MAX).into() };
        for program in Program::ALL {
            // Left out on purpose: `for-loop` stops at its sentinel, and prints that.
            if program == Program::ForLoop && outcome.second > for_loop::SENTINEL {
                continue;
            }
            agree(&at_end, program, &program.run(&input), game)?;
        }
        // One transcription for each moment, in turn, keeps the fuzzer quick.
        for (&moment, program) in
            moments.iter().zip([Program::Rotate, Program::WhileLoop].iter().cycle())
        {
            let second = outcome.second * u64::from(moment) / 255;
            let theirs = program.run_until(&input, |played| played == second);
            agree(&self.engine.state_at(game, second).into(), *program, &theirs, game)?;
        }
        Ok(())
    }
}

impl From<State> for View {
    fn from(State { outcome, body, apples, .. }: State) -> Self {
        Self { outcome, body, apples }
    }
}

fn agree(ours: &View, program: Program, theirs: &Final, game: &Game) -> Result<(), String> {
    let cell = |row: i32, column: i32| Cell::new((row + 1) as u16, (column + 1) as u16);
    let outcome = theirs.crash.map(|crash| {
        let (cause, cell) = match crash {
            Crash::Wall(row, column) => (Cause::Wall, cell(row, column)),
            Crash::Body(row, column) => (Cause::Body, cell(row, column)),
        };
        Outcome { second: theirs.second, cause, cell, length: theirs.snake.len() as u32 }
    });
    let is_left = |apple: &Cell| {
        theirs.has_apple(usize::from(apple.row()) - 1, usize::from(apple.column()) - 1)
    };
    let view = View {
        outcome,
        body: theirs.snake.iter().rev().map(|&(row, column)| cell(row, column)).collect(),
        apples: game.apples().iter().copied().filter(is_left).collect(),
    };
    if *ours == view {
        return Ok(());
    }
    Err(format!("at second {}\nengine: {ours:?}\n{}: {view:?}", theirs.second, program.name()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_difference_in_any_part_is_reported() {
        let game: Game = "5  2  1 2  4 4  1  3 D".parse().unwrap();
        let theirs = Program::Rotate.run(&input_of(&game));
        let verdict = |spoil: fn(&mut View)| {
            let mut view = Engine::new().state_at(&game, u64::MAX).into();
            spoil(&mut view);
            agree(&view, Program::Rotate, &theirs, &game)
        };
        assert_eq!(verdict(|_| {}), Ok(()));
        assert!(verdict(|view| view.outcome.as_mut().unwrap().second += 1).is_err());
        assert!(verdict(|view| view.outcome.as_mut().unwrap().cause = Cause::Body).is_err());
        assert!(verdict(|view| view.body.reverse()).is_err());
        assert!(verdict(|view| view.apples.push(Cell::new(1, 2))).is_err());
    }
}
