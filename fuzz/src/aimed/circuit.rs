//! A closed circuit of any length, with any number of runs, that never touches itself.
//!
//! It is a rectangle with fingers on its right side and teeth on the fingers:
//!
//! ```text
//! ┌─┐ ┌┐ ┌┐
//! │ └─┘└─┘└─┐
//! │ ┌───────┘
//! └─┘
//! ```

use snake_core::Heading::{self, *};
use snake_core::generate::Leg;

pub struct Circuit {
    /// The bare rectangle. Both are at least 2.
    pub width: u64,
    pub height: u64,
    /// Whether its top right corner is cut off, which adds two runs and no length.
    pub is_notched: bool,
    /// Fingers and teeth are added until they have this many pairs of cells, or until there are
    /// `most_parts` of them. Each is four runs.
    pub extra: u64,
    pub most_parts: u64,
    pub finger_length: u64,
    pub tooth_depth: u64,
    pub tooth_spacing: u64,
}

/// Adds a leg, or lengthens the last one if it has the same heading.
fn extend(legs: &mut Vec<Leg>, leg: Leg) {
    match legs.last_mut() {
        Some(last) if last.heading == leg.heading => last.moves += leg.moves,
        _ if leg.moves > 0 => legs.push(leg),
        _ => {}
    }
}

impl Circuit {
    /// One lap from the top left corner. It starts to the right and ends upwards.
    pub fn legs(&self) -> Vec<Leg> {
        let notch = u64::from(self.is_notched && self.width > 2);
        let mut legs = Vec::new();
        let mut go = |heading: Heading, moves: u64| extend(&mut legs, Leg::new(heading, moves));
        go(Right, self.width - notch);
        go(Down, notch);
        go(Right, notch);
        go(Down, self.height - notch);

        let mut left = self.extra;
        let mut parts = self.most_parts;
        let mut height = self.height;
        while left > 0 && parts > 0 {
            // Room for this finger's teeth, and then the finger's own thickness.
            let drop = left.min(self.tooth_depth + 1);
            go(Down, drop);
            left -= drop;
            height += drop;
            if left < 2 {
                continue;
            }
            left -= 1;
            height += 1;
            parts -= 1;
            let mut reach = 0;
            while left > 0 && reach < self.finger_length {
                let moves = left.min(self.tooth_spacing);
                go(Right, moves);
                left -= moves;
                reach += moves;
                let has_room = left > self.tooth_depth + 1 && reach + 1 < self.finger_length;
                if self.tooth_depth > 0 && has_room && parts > 0 {
                    go(Up, self.tooth_depth);
                    go(Right, 1);
                    go(Down, self.tooth_depth);
                    left -= self.tooth_depth + 1;
                    reach += 1;
                    parts -= 1;
                }
            }
            go(Down, 1);
            go(Left, reach);
            // Another step down keeps the last finger apart from the rectangle's bottom.
            if left > 0 && parts == 0 {
                go(Down, 1);
                height += 1;
            }
        }
        go(Left, self.width);
        go(Up, height);
        legs
    }
}
