//! The generator that plays: travel, roam, close a loop, go straight on, then add what must not matter.

use super::closing::{self, Closing};
use super::dice::Dice;
use super::style::{Style, Travel};
use super::undirected;
use super::walker::Walker;
use crate::{Cell, Game, Heading, Limits};

/// The most turns that closing a loop takes.
const TURNS_TO_CLOSE: usize = 4;

pub fn game(dice: &mut Dice<'_, '_>, limits: &Limits) -> Game {
    // A few games are not steered at all, to cover what no style thinks of.
    if dice.one_in(20) {
        return undirected::any_game(dice, limits);
    }
    let style = Style::draw(dice, limits);
    let walker = Walker::new(style.size);
    let mut player = Player { dice, limits, style, walker, new_cells: 0 };
    player.play();
    player.add_idle_turns();
    player.add_idle_apples();
    player.walker.into_game()
}

struct Player<'a, 'dice, 'bytes> {
    dice: &'a mut Dice<'dice, 'bytes>,
    limits: &'a Limits,
    style: Style,
    walker: Walker,
    new_cells: u32,
}

impl Player<'_, '_, '_> {
    fn play(&mut self) {
        let most_turns = *self.limits.turns.end() as usize;
        let reserve = if self.style.ending.is_some() { TURNS_TO_CLOSE } else { 0 };
        let turns = self.style.turns.min(most_turns - reserve);
        // Keeps the largest games short enough to replay a cell at a time.
        let horizon = 10_000.max(20 * u32::from(self.style.size));

        self.travel();
        while self.walker.turns.len() < turns && self.walker.second() < horizon {
            let has_missed = self.dice.one_in(self.style.near_miss_odds) && self.near_miss(turns);
            if !has_missed && !self.roam() {
                break;
            }
        }
        if let Some(aim) = self.style.ending {
            for attempt in 1..=24 {
                let length = self.style.goal_length.max(self.walker.length) + 1;
                if self.try_closing(aim, length).is_some() {
                    break;
                }
                if attempt % 6 == 0 && self.walker.turns.len() < most_turns - reserve {
                    self.roam();
                }
            }
        }
        // A last turn, taken blind, spreads the crashes over all four walls.
        let may_turn = self.walker.second() > 0 && self.walker.turns.len() < most_turns;
        if may_turn && !self.walker.has_crashed && self.dice.one_in(2) {
            self.walker.face(self.walker.heading.turned(self.dice.side()));
        }
        self.advance(u32::MAX);
    }

    fn advance(&mut self, moves: u32) {
        self.walker.advance(moves, |length| {
            self.new_cells += 1;
            length < self.style.goal_length
                && self.new_cells.is_multiple_of(self.style.meal_spacing)
        });
    }

    fn travel(&mut self) {
        let size = self.style.size;
        let goal = match self.style.travel {
            Travel::Nowhere => Cell::START,
            Travel::Anywhere => self.dice.cell(size),
            Travel::FarCorner => {
                let offset = self.dice.cell(3);
                Cell::new(size + 1 - offset.row(), size + 1 - offset.column())
            }
        };
        self.advance(u32::from(goal.column()) - 1);
        if goal.column() > 1 && goal.row() > 1 {
            self.walker.face(Heading::Down);
            self.advance(u32::from(goal.row()) - 1);
        }
    }

    /// Makes one safe run after a turn, or the first run. False if the snake is trapped.
    fn roam(&mut self) -> bool {
        let side = self.style.habit.unwrap_or_else(|| self.dice.side());
        let mut headings = [side, side.opposite()].map(|side| self.walker.heading.turned(side));
        if self.walker.second() == 0 {
            headings = [Heading::Right; 2];
        } else if Some(headings[0]) == self.style.shunned {
            headings.reverse();
        }
        let length = self.walker.length;
        let goal = self.style.goal_length;
        let longest_before = |moves: u32| goal.clamp(length, length + moves - 1);
        for heading in headings {
            let room = self.walker.safe_room(heading, self.style.longest_run, longest_before);
            if room > 0 {
                let moves = self.dice.roll(self.style.shortest_run..=room);
                self.walker.face(heading);
                self.advance(moves);
                return true;
            }
        }
        false
    }

    /// Just misses the tail, and sometimes goes on to chase it round the same loop.
    fn near_miss(&mut self, turns: usize) -> bool {
        let length = self.walker.length + self.dice.roll(2..=6);
        let Some(path) = self.try_closing(Closing::Miss, length) else { return false };
        let laps = if self.dice.one_in(3) { self.dice.roll(1..=24) } else { 0 };
        for _ in 0..laps {
            if self.walker.turns.len() >= turns {
                break;
            }
            closing::close(self.dice, &mut self.walker, &path, Closing::Miss, self.limits);
        }
        true
    }

    fn try_closing(&mut self, aim: Closing, length: u32) -> Option<closing::Path> {
        let path = if self.dice.one_in(2) {
            closing::homing(self.dice, &self.walker, aim)
        } else {
            closing::rectangle(self.dice, &self.walker, length)
        };
        closing::close(self.dice, &mut self.walker, &path, aim, self.limits).then_some(path)
    }

    /// Turns at the fatal second or later, up to the limits of L and X.
    fn add_idle_turns(&mut self) {
        let made = self.walker.turns.len() as u64;
        let last_second = *self.limits.seconds.end();
        let total = match self.dice.roll(0..=7) {
            0..=3 => made,
            4..=6 => made + u64::from(self.dice.roll(1..=3)),
            _ => *self.limits.turns.end(),
        };
        let count = total.clamp(*self.limits.turns.start(), *self.limits.turns.end()) - made;
        let spacing = self.dice.pick(&[1, 3, 90]);
        let mut second = u64::from(self.walker.second());
        for left in (0..count).rev() {
            second += u64::from(self.dice.roll(1..=spacing));
            if left == 0 && self.dice.one_in(3) {
                second = second.max(last_second);
            }
            if second <= last_second {
                self.walker.add_turn(second, self.dice.side());
            }
        }
    }

    fn add_idle_apples(&mut self) {
        let eaten = self.walker.apples.len();
        let most = *self.limits.apples.end() as usize;
        let total = match self.dice.roll(0..=5) {
            0..=2 => eaten,
            3 | 4 => eaten + self.dice.roll(1..=6) as usize,
            _ => most,
        };
        let cells = usize::from(self.style.size).pow(2);
        self.walker.add_decoys(self.dice, total.min(most).min(cells - 1), true);
        match self.dice.roll(0..=3) {
            0 => {}
            1 => self.walker.apples.reverse(),
            _ => self.dice.shuffle(&mut self.walker.apples),
        }
    }
}
