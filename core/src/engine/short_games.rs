//! Guessing whether a game is short enough to play a second at a time. A wrong guess costs only time.
//!
//! A batch costs as much as one or two hundred seconds of stamps. A game ends sooner for one of two
//! reasons: its whole route is short, or the snake grows early and has little room, and so soon bites.
//! The turns and the board show the room, but not the growth. So a cramped game gets a short trial,
//! and goes on if the snake has grown long enough to bite.

use crate::{Game, Turn};

/// A game that lasts longer than this has proved the guess wrong.
pub const HORIZON: usize = 512;
/// The room is judged by so many of the first turns.
const FIRST_TURNS: usize = 8;
/// Turns are tight if they are at most so many seconds apart on average, or on a crowded board so many.
const TIGHT: u64 = 6;
const TIGHT_IF_CROWDED: u64 = 16;
/// A board is crowded if at least one cell in so many has an apple.
const CROWDED: usize = 16;
/// With a few turns, most of a game is its last run. That is short only on a board up to this size.
const TINY_BOARD: u16 = 12;
/// Besides about a second for each apple and turn, a batch is worth so many seconds of stamps.
const BATCH_SECONDS: usize = 100;
/// The smallest loop has four cells.
const BITING_LENGTH: u32 = 4;

#[inline(always)]
pub fn is_cramped(game: &Game, turns: &[Turn]) -> bool {
    match turns.len().min(FIRST_TURNS) {
        // Three runs make no loop.
        0..=2 => false,
        3 | 4 => game.size() <= TINY_BOARD,
        count => {
            let gap = std::hint::select_unpredictable(is_crowded(game), TIGHT_IF_CROWDED, TIGHT);
            turns[count - 1].second() <= gap * count as u64
        }
    }
}

#[inline(always)]
fn is_crowded(game: &Game) -> bool {
    CROWDED * game.apples().len() >= usize::from(game.size()).pow(2)
}

/// Whether a game that is cramped, or opens with a loop, is worth playing on with a snake of this length.
#[inline(always)]
pub fn is_promising(game: &Game, turns: &[Turn], length: u32) -> bool {
    let worth = (BATCH_SECONDS + game.apples().len() + turns.len()).min(HORIZON);
    length >= BITING_LENGTH
        || is_crowded(game)
        || turns.last().is_none_or(|last| last.second() <= worth as u64)
}
