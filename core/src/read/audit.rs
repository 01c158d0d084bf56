//! Holding what is read to the contest's limits.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::ops::RangeInclusive;

use super::{Fault, ReadError};
use crate::{Cell, GameError};

/// A way in which a game breaks the problem statement.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Breach {
    /// A number is outside [`Limits::CONTEST`](crate::Limits::CONTEST).
    #[error("{name} is {value}; the contest allows {} to {}", allowed.start(), allowed.end())]
    OutOfRange {
        /// N, K, L or X.
        name: char,
        /// What the input says.
        value: u64,
        /// What the contest allows.
        allowed: RangeInclusive<u64>,
    },
    /// An apple is listed again.
    #[error("the apple at {cell} is already on line {first_line}; apples must be distinct")]
    RepeatedApple {
        /// The apple.
        cell: Cell,
        /// Where it was first listed.
        first_line: u64,
    },
    /// An apple or a turn that no game can have. It is left out of the game that is returned.
    #[error(transparent)]
    Invalid(GameError),
}

/// Sees each part of a game as it is read.
pub trait Watcher {
    /// Whether it needs the line of every apple and turn, which reading in bulk does not give.
    const SEES_EVERY_LINE: bool;

    fn number(&mut self, line: u64, name: char, value: u64, allowed: RangeInclusive<u64>);
    fn apple(&mut self, line: u64, cell: Cell);
    /// Decides whether reading goes on past an invalid apple or turn.
    fn invalid(&mut self, line: u64, error: GameError) -> Result<(), Box<ReadError>>;
}

/// Minds only the engine's limits, and stops at the first fault.
pub struct Strict;

impl Watcher for Strict {
    const SEES_EVERY_LINE: bool = false;

    fn number(&mut self, _: u64, _: char, _: u64, _: RangeInclusive<u64>) {}
    fn apple(&mut self, _: u64, _: Cell) {}
    fn invalid(&mut self, line: u64, error: GameError) -> Result<(), Box<ReadError>> {
        Err(Fault::Invalid(error).at(line))
    }
}

/// Reports every breach in one game.
pub struct Audit<F> {
    report: F,
    apple_lines: HashMap<Cell, u64>,
}

impl<F> Audit<F> {
    pub fn new(report: F) -> Self {
        Self { report, apple_lines: HashMap::new() }
    }
}

impl<F: FnMut(u64, Breach)> Watcher for Audit<F> {
    const SEES_EVERY_LINE: bool = true;

    fn number(&mut self, line: u64, name: char, value: u64, allowed: RangeInclusive<u64>) {
        if !allowed.contains(&value) {
            (self.report)(line, Breach::OutOfRange { name, value, allowed });
        }
    }

    fn apple(&mut self, line: u64, cell: Cell) {
        match self.apple_lines.entry(cell) {
            Entry::Occupied(first) => {
                (self.report)(line, Breach::RepeatedApple { cell, first_line: *first.get() });
            }
            Entry::Vacant(slot) => _ = slot.insert(line),
        }
    }

    fn invalid(&mut self, line: u64, error: GameError) -> Result<(), Box<ReadError>> {
        (self.report)(line, Breach::Invalid(error));
        Ok(())
    }
}
