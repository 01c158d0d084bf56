//! Games drawn without playing them.

use std::ops::RangeInclusive;

use super::dice::Dice;
use super::walker::Walker;
use crate::{Game, Limits};

/// The obvious generator, kept as a yardstick: most of its games end at the first wall.
pub fn uniform(dice: &mut Dice<'_, '_>) -> Game {
    let size = dice.roll(2..=100);
    game(dice, &Limits::CONTEST, size, 100)
}

/// Small boards and close turns are common, so that some games last.
pub fn any_game(dice: &mut Dice<'_, '_>, limits: &Limits) -> Game {
    let largest = dice.pick(&[4, 12, *limits.size.end() as u32]);
    let size = dice.roll(*limits.size.start() as u32..=largest);
    let longest_run = dice.pick(&[1, 2, 3, size.min(100)]);
    game(dice, limits, size, longest_run)
}

fn game(dice: &mut Dice<'_, '_>, limits: &Limits, size: u32, longest_run: u32) -> Game {
    let narrow = |range: &RangeInclusive<u64>| *range.start() as u32..=*range.end() as u32;
    let mut walker = Walker::new(size as u16);
    let apples = dice.roll(0..=(size * size - 1).min(*limits.apples.end() as u32));
    walker.add_decoys(dice, apples as usize, false);
    let mut second = 0;
    for _ in 0..dice.roll(narrow(&limits.turns)) {
        second += u64::from(dice.roll(1..=longest_run));
        walker.add_turn(second, dice.side());
    }
    walker.into_game()
}
