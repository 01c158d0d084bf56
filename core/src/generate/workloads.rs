//! The benchmarks' shapes, all with N = K = L = 100.

use std::ops::RangeInclusive;

use super::dice::Dice;
use super::walker::Walker;
use crate::{Cell, Game, Heading, Side};

const SIZE: u16 = 100;
const APPLES: usize = 100;
const TURNS: usize = 100;
/// Up to this turn the snake keeps clear of itself. After it, it takes its chances.
const CAREFUL_TURNS: usize = 60;

/// Runs of the given lengths, with `meals` of the apples spread along them.
pub fn roam(dice: &mut Dice<'_, '_>, runs: RangeInclusive<u32>, meals: usize) -> Game {
    let mut walker = Walker::new(SIZE);
    walker.advance(dice.roll(runs.clone()), |_| false);
    while walker.turns.len() < TURNS {
        let headings = [Side::Right, Side::Left].map(|side| walker.heading.turned(side));
        let choices_for = |length: u32| {
            let room = |heading: Heading| walker.safe_room(heading, *runs.end(), |_| length);
            headings.map(|heading| (room(heading) + 1).saturating_sub(*runs.start()))
        };
        let length = if walker.turns.len() <= CAREFUL_TURNS { 1 + meals as u32 } else { 1 };
        // A trapped snake gets the route of a shorter one, and dies on it.
        let [right, left] = match choices_for(length) {
            [0, 0] => choices_for(1),
            choices => choices,
        };
        let choice = dice.roll(0..=right + left - 1);
        let (heading, extra) =
            if choice < right { (headings[0], choice) } else { (headings[1], choice - right) };
        walker.face(heading);
        walker.advance(runs.start() + extra, |_| false);
    }
    walker.advance(u32::MAX, |_| false);

    for _ in 0..4 * meals {
        let cell = dice.pick(&walker.trail);
        if walker.apples.len() < meals && cell != Cell::START && !walker.apples.contains(&cell) {
            walker.apples.push(cell);
        }
    }
    finish(dice, walker)
}

/// Laps of a comb 102 to 108 cells round. The first lap holds all the apples.
pub fn coil(dice: &mut Dice<'_, '_>) -> Game {
    let teeth = dice.roll(1..=6);
    let gaps = Vec::from_iter((0..=2 * teeth).map(|_| dice.roll(1..=3)));
    let width: u32 = gaps.iter().sum();
    let climb = dice.roll(51..=54) - width;
    let height = climb / (teeth + 1) + 2;

    let mut lap = vec![(Heading::Right, width), (Heading::Down, height), (Heading::Left, gaps[0])];
    for (tooth, gap) in (0..teeth).zip(gaps[1..].chunks(2)) {
        let depth = (climb - height + tooth) / teeth;
        lap.extend([
            (Heading::Up, depth),
            (Heading::Left, gap[0]),
            (Heading::Down, depth),
            (Heading::Left, gap[1]),
        ]);
    }
    lap.push((Heading::Up, height));

    let mut walker = Walker::new(SIZE);
    for &(heading, moves) in lap.iter().cycle().take(TURNS + 1) {
        walker.face(heading);
        walker.advance(moves, |length| length as usize <= APPLES);
    }
    finish(dice, walker)
}

fn finish(dice: &mut Dice<'_, '_>, mut walker: Walker) -> Game {
    walker.add_decoys(dice, APPLES, false);
    dice.shuffle(&mut walker.apples);
    walker.into_game()
}
