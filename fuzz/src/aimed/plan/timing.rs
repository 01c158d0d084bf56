//! Laps before a plan's circuit, which make the crossing as late as it is aimed to be.

use snake_core::generate::Leg;
use snake_core::{Heading, Limits};

use super::{Plan, Stage};
use crate::aimed::Quantity::*;

const MOST_TURNS: u64 = *Limits::ENGINE.turns.end();

impl Plan<'_> {
    /// Puts laps of a rectangle in front, and one smaller lap: as many as bring the second and the
    /// turns to their aims.
    pub(super) fn use_up_time(&mut self) -> Option<()> {
        let longest_side = self.size - 1;
        let spare_pairs = match self.aimed(Second) {
            Some(second) => {
                Some(second.checked_sub(self.crossing()).filter(|spare| spare % 2 == 0)? / 2)
            }
            None => None,
        };
        let spare_laps = match self.aimed(Turns) {
            Some(count) => {
                let made = self.turns(u64::MAX)?.len() as u64;
                Some(count.checked_sub(made).filter(|spare| spare % 4 == 0)? / 4)
            }
            None => None,
        };
        let least = match spare_pairs {
            Some(pairs) => (pairs >> 13).clamp(1, longest_side),
            // Its cells hold the apples for the part of the snake behind the crossing.
            None if self.aimed(IndexedRun).is_some() => self.size / 2,
            None => 1,
        };
        // A lap is its width and its height together, twice.
        let mut width = self.choices.number(least, longest_side);
        let mut height = self.choices.number(least, longest_side);
        let free_laps = self.choices.number(0, 200) * u64::from(self.choices.flag());
        let laps = match (spare_pairs, spare_laps) {
            (Some(pairs), Some(laps)) => {
                let half = pairs.checked_sub(2)?.checked_div(laps.checked_sub(1)?)?;
                width = half / 2;
                height = half - half / 2;
                laps - 1
            }
            (Some(pairs), None) => pairs / (width + height),
            (None, Some(laps)) => laps,
            (None, None) => free_laps,
        };
        let rest = spare_pairs.map_or(0, |pairs| pairs - laps * (width + height));
        let fits = width >= 1 && height.max(rest - rest / 2) <= longest_side;
        if rest == 1 || laps > MOST_TURNS / 4 || !fits {
            return None;
        }
        let rectangle = |width, height| {
            Heading::ALL
                .into_iter()
                .zip([width, height, width, height])
                .map(|(heading, moves)| Leg { heading, moves })
                .collect()
        };
        self.stages.splice(
            ..0,
            [
                Stage::once(rectangle(rest / 2, rest - rest / 2)),
                Stage { legs: rectangle(width, height), laps },
            ],
        );
        Some(())
    }
}
