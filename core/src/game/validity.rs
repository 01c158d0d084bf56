//! What makes each number of a game valid. [`Game::new`](crate::Game::new) and the reader both ask here.

use fearless_simd::{mask32x16, prelude::*, u16x32, u32x16};

use crate::{Cell, Limits};

/// Why a game is not valid.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GameError {
    /// N is outside the engine's limits.
    #[error("the board's size is {0}; it must be at least 1, and the limit is 10,000")]
    Size(u64),
    /// K is outside the engine's limits.
    #[error("{0} apples are too many; the limit is 1,000,000")]
    AppleCount(u64),
    /// L is outside the engine's limits.
    #[error("{0} turns are too many; the limit is 1,000,000")]
    TurnCount(u64),
    /// An apple lies on row 1, column 1.
    #[error("the apple \"1 1\" lies where the snake starts; move it or remove it")]
    AppleOnStart,
    /// An apple lies outside the walls.
    #[error(
        "the apple \"{row} {column}\" is off the board; the board is {size} by {size}, \
         and rows and columns count from 1"
    )]
    AppleOffBoard {
        /// The apple's row.
        row: u64,
        /// The apple's column.
        column: u64,
        /// The side of the board.
        size: u16,
    },
    /// X is outside the engine's limits.
    #[error("a turn at second {0}; the first turn can follow second 1, and the limit is 10^18")]
    TurnSecond(u64),
    /// A turn is not later than the one before it.
    #[error("a turn at second {second} follows one at second {previous}; turn times must increase")]
    TurnOrder {
        /// The second of the turn before.
        previous: u64,
        /// The second of this turn.
        second: u64,
    },
}

pub fn size(size: u64) -> Result<u16, GameError> {
    Limits::ENGINE.size.contains(&size).then_some(size as u16).ok_or(GameError::Size(size))
}

pub fn apple_count(count: u64) -> Result<usize, GameError> {
    let allowed = Limits::ENGINE.apples.contains(&count);
    allowed.then_some(count as usize).ok_or(GameError::AppleCount(count))
}

pub fn turn_count(count: u64) -> Result<usize, GameError> {
    let allowed = Limits::ENGINE.turns.contains(&count);
    allowed.then_some(count as usize).ok_or(GameError::TurnCount(count))
}

#[inline]
pub fn apple(size: u16, row: u64, column: u64) -> Result<Cell, GameError> {
    let narrow = |coordinate: u64| u16::try_from(coordinate).unwrap_or(u16::MAX);
    match Cell::new(narrow(row), narrow(column)) {
        Cell::START => Err(GameError::AppleOnStart),
        cell if cell.is_on_board(size) => Ok(cell),
        _ => Err(GameError::AppleOffBoard { row, column, size }),
    }
}

/// Whether [`apple`] would accept each of sixteen cells.
#[inline(always)]
pub fn are_apples<S: Simd>(size: u16, cells: u32x16<S>) -> mask32x16<S> {
    let clamped: u32x16<S> = cells.bitcast::<u16x32<S>>().max(1).min(size).bitcast();
    clamped.simd_eq(cells) & !cells.simd_eq(Cell::START.bits())
}

/// `previous` is 0 for the first turn.
#[inline]
pub fn turn_second(previous: u64, second: u64) -> Result<u64, GameError> {
    if !Limits::ENGINE.seconds.contains(&second) {
        Err(GameError::TurnSecond(second))
    } else if second <= previous {
        Err(GameError::TurnOrder { previous, second })
    } else {
        Ok(second)
    }
}
