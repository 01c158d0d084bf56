//! The steered generator's own settings, drawn afresh for each game.

use super::closing::Closing;
use super::dice::Dice;
use crate::{Heading, Limits, Side};

/// Where the snake goes before it starts to roam.
#[derive(Clone, Copy)]
pub enum Travel {
    Nowhere,
    Anywhere,
    FarCorner,
}

pub struct Style {
    pub size: u16,
    pub shortest_run: u32,
    pub longest_run: u32,
    /// The snake eats freely up to this length; beyond it, only to make a loop tight.
    pub goal_length: u32,
    /// Every so many new cells hold an apple.
    pub meal_spacing: u32,
    /// The turns made before the ending.
    pub turns: usize,
    /// The side taken whenever it is free.
    pub habit: Option<Side>,
    /// A heading avoided, so that a long snake drifts on instead of trapping itself.
    pub shunned: Option<Heading>,
    pub travel: Travel,
    /// One move in so many tries for a near miss.
    pub near_miss_odds: u32,
    /// How the last loop closes. After it, or without it, the snake goes straight on.
    pub ending: Option<Closing>,
}

impl Style {
    pub fn draw(dice: &mut Dice<'_, '_>, limits: &Limits) -> Self {
        let smallest = *limits.size.start() as u32;
        let largest = *limits.size.end() as u32;
        let size = match dice.roll(0..=11) {
            0 => dice.roll(smallest..=3),
            1..=3 => dice.roll(3..=7),
            4 | 5 => dice.roll(8..=20),
            6 | 7 => dice.roll(21..=largest),
            // A line of the engine's bitsets gains a word at each multiple of 64.
            8 => (64 * dice.roll(1..=largest / 64) + dice.roll(0..=2) - 1).min(largest),
            _ => largest - u32::from(dice.one_in(4)),
        };
        let most_apples = *limits.apples.end() as u32;
        let most_turns = *limits.turns.end() as u32;
        let longest = (most_apples + 1).min(size * size);

        let mut style = Self {
            size: size as u16,
            shortest_run: 1,
            longest_run: dice.pick(&[size, size, 1, 2, 4, 12, size / 3 + 1]),
            goal_length: match dice.roll(0..=7) {
                0 | 1 => dice.roll(1..=longest.min(8)),
                2 => longest - dice.roll(0..=longest.min(3) - 1),
                3..=5 => dice.roll(1..=longest),
                _ => dice.roll(1..=longest.min(3 * size)),
            },
            meal_spacing: dice.pick(&[1, 1, 1, 2, 3, 7, size]),
            turns: match dice.roll(0..=5) {
                0 | 1 => dice.roll(0..=4),
                2 => dice.roll(5..=16),
                3 | 4 => dice.roll(0..=most_turns),
                _ => most_turns,
            } as usize,
            habit: dice.one_in(4).then(|| dice.side()),
            shunned: dice.one_in(3).then(|| dice.pick(&[Heading::Left, Heading::Up])),
            travel: dice.pick(&[Travel::Nowhere, Travel::Anywhere, Travel::Anywhere]),
            near_miss_odds: dice.pick(&[256, 16, 4, 2]),
            ending: dice.pick(&[
                None,
                None,
                Some(Closing::Bite),
                Some(Closing::Bite),
                Some(Closing::Bite),
                Some(Closing::Miss),
                Some(Closing::Miss),
                Some(Closing::Blind),
            ]),
        };
        match dice.roll(0..=15) {
            // Laps along the walls: the longest games there are.
            15 => {
                style.shortest_run = size;
                style.longest_run = size;
                style.turns = most_turns as usize;
                style.habit = Some(Side::Right);
                style.shunned = None;
                style.travel = Travel::Nowhere;
                style.near_miss_odds = u32::MAX;
            }
            // A long zigzag body: the most runs alive at once.
            13 | 14 => {
                style.size = largest as u16;
                style.goal_length = dice.roll(most_apples / 8..=most_apples);
                style.longest_run = dice.pick(&[1, 2, 3, 12]);
                style.meal_spacing = 1;
                style.turns = dice.roll(most_turns / 8..=most_turns / 2) as usize;
                style.habit = None;
                style.shunned = Some(Heading::Left);
                style.travel = Travel::Nowhere;
                style.near_miss_odds = 256;
            }
            // A loop from the start cell, which solutions tend to treat apart.
            12 => {
                style.turns = 0;
                style.travel = Travel::Nowhere;
                style.ending = Some(Closing::Bite);
            }
            // A fast until the far corner of the largest board, where arrays end, then a loop there.
            11 => {
                style.size = largest as u16;
                style.turns = 0;
                style.meal_spacing = u32::MAX;
                style.travel = Travel::FarCorner;
                style.ending = Some(Closing::Bite);
            }
            _ => {}
        }
        style
    }
}
