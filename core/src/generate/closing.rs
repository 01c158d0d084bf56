//! Loops that one cell of length decides.
//!
//! A path is laid from the head to a cell of the trail. The age of that cell on arrival is the one
//! length at which the game is tight, and the path gets just the apples that make it so.

use std::cmp::Ordering;

use super::dice::Dice;
use super::walker::Walker;
use crate::{Heading, Limits};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Closing {
    /// Into the tail's own cell: one cell shorter, and the snake would live.
    Bite,
    /// Into the cell that the tail has just left: one cell longer, and the snake would die.
    Miss,
    /// At the body, whatever comes of it.
    Blind,
}

/// Headings and numbers of moves.
pub type Path = Vec<(Heading, u32)>;

/// A rectangle from the head back to the head, of about `length` cells if the walls allow.
pub fn rectangle(dice: &mut Dice<'_, '_>, walker: &Walker, length: u32) -> Path {
    let first = if dice.one_in(2) { walker.heading.turned(dice.side()) } else { walker.heading };
    let side = dice.side();
    let side = if walker.room_to_wall(first.turned(side)) == 0 { side.opposite() } else { side };
    let ahead = walker.room_to_wall(first);
    let aside = walker.room_to_wall(first.turned(side));
    let half = (length / 2).min(ahead + aside).max(2);
    let long = dice.roll(half.saturating_sub(aside).max(1)..=ahead.clamp(1, half - 1));
    let headings = std::iter::successors(Some(first), |heading| Some(heading.turned(side)));
    headings.zip([long, half - long, long, half - long]).collect()
}

/// A step aside, then round one corner to a cell of the body, most often near the tail.
pub fn homing(dice: &mut Dice<'_, '_>, walker: &Walker, closing: Closing) -> Path {
    let aside = walker.heading.turned(dice.side());
    let furthest = dice.pick(&[3, walker.length / 4]);
    let moves = dice.roll(0..=furthest).min(walker.room_to_wall(aside));
    let from = (0..moves).fold(walker.head(), |cell, _| cell.neighbour(aside));

    let reach =
        if closing == Closing::Blind { walker.length } else { dice.pick(&[4, 16, walker.length]) };
    let behind = walker.length.saturating_sub(dice.roll(1..=reach));
    let to = walker.trail[walker.second().saturating_sub(behind) as usize];

    let leg = |from: u16, to: u16, lower: Heading, higher: Heading| match to.cmp(&from) {
        Ordering::Less => (lower, u32::from(from - to)),
        _ => (higher, u32::from(to - from)),
    };
    let mut legs = [
        leg(from.row(), to.row(), Heading::Up, Heading::Down),
        leg(from.column(), to.column(), Heading::Left, Heading::Right),
    ];
    dice.shuffle(&mut legs);
    [(aside, moves), legs[0], legs[1]].into_iter().filter(|&(_, moves)| moves > 0).collect()
}

/// Walks the path if it can end as aimed, within the limits. Otherwise changes nothing.
pub fn close(
    dice: &mut Dice<'_, '_>,
    walker: &mut Walker,
    path: &Path,
    closing: Closing,
    limits: &Limits,
) -> bool {
    let Some(ages) = survey(walker, path, limits) else { return false };
    let Some((&Some(last_age), on_the_way)) = ages.split_last() else { return false };
    let length = match closing {
        Closing::Bite => last_age,
        Closing::Miss => last_age - 1,
        Closing::Blind => walker.length,
    };
    let new_cells = on_the_way.iter().filter(|age| age.is_none()).count() as u32;
    let is_clear =
        closing == Closing::Blind || on_the_way.iter().flatten().all(|&age| age > length);
    let longest = (walker.length + new_cells).min(*limits.apples.end() as u32 + 1);
    if !is_clear || !(walker.length..=longest).contains(&length) {
        return false;
    }

    // The apples lie together, and often up to the very last cell, where late growth would show.
    let spare = new_cells - (length - walker.length);
    let mut cells_to_skip = if dice.one_in(2) { spare } else { dice.roll(0..=spare) };
    for &(heading, moves) in path {
        if !walker.has_crashed {
            walker.face(heading);
        }
        walker.advance(moves, |now| {
            let feeds = cells_to_skip == 0 && now < length;
            cells_to_skip = cells_to_skip.saturating_sub(1);
            feeds
        });
    }
    true
}

/// The age of each cell of the path on arrival. `None` if the path leaves the board or needs a turn
/// that cannot be written.
fn survey(walker: &Walker, path: &Path, limits: &Limits) -> Option<Vec<Option<u32>>> {
    let mut cell = walker.head();
    let mut facing = walker.heading;
    let mut turns = walker.turns.len() as u64;
    let mut ages = Vec::new();
    for &(heading, moves) in path {
        if heading != facing {
            facing.side_to(heading).filter(|_| walker.second() > 0 || !ages.is_empty())?;
            facing = heading;
            turns += 1;
        }
        for _ in 0..moves {
            cell = Some(cell.neighbour(heading)).filter(|cell| cell.is_on_board(walker.size))?;
            ages.push(walker.age(cell, ages.len() as u32 + 1));
        }
    }
    (turns <= *limits.turns.end()).then_some(ages)
}
