//! The apples that give a plan's snake its length.

use fastrand::Rng;
use foldhash::HashSet;
use snake_core::{Cell, Game, Limits};

use super::Finish::LateTail;
use super::Plan;
use crate::aimed::Quantity::Apples;

const MOST_APPLES: u64 = *Limits::ENGINE.apples.end();

impl Plan<'_> {
    /// Enough on the route for the length at the crossing, and perhaps some off it.
    pub(super) fn apples(&mut self) -> Option<Vec<Cell>> {
        let size = self.size as u16;
        // Further laps pass no new cell.
        let route = Game::new(size, Vec::new(), self.turns(1)?).ok()?;
        let mut passed = HashSet::from_iter([Cell::START]);
        let mut apples = Vec::from_iter(
            route.route(1, self.crossing_with(1) - 1).filter(|&cell| passed.insert(cell)),
        );
        // The last apples lie just before the crossing, or somewhat earlier.
        let spare = (apples.len() as u64).checked_sub(self.length - 1)?;
        let eats_last = self.choices.flag() || self.ending == LateTail;
        let early = if eats_last { 0 } else { self.choices.number(0, spare) };
        apples.truncate(apples.len() - early as usize);
        apples.drain(..(spare - early) as usize);

        let count =
            self.aimed(Apples).unwrap_or(self.length - 1 + self.choices.pick(&[0, 0, 1, 40]));
        let mut rng = Rng::with_seed(self.choices.uniform(0, 999));
        let mut decoys = Vec::new();
        while ((apples.len() + decoys.len()) as u64) < count.min(MOST_APPLES) {
            if 2 * passed.len() > usize::from(size).pow(2) {
                return None;
            }
            let cell = Cell::new(rng.u16(1..=size), rng.u16(1..=size));
            decoys.extend(passed.insert(cell).then_some(cell));
        }
        // Both ends of the list matter.
        apples.splice(apples.len() / 2..apples.len() / 2, decoys);
        if self.choices.flag() {
            apples.reverse();
        }
        Some(apples)
    }
}
