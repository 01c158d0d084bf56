//! The numbers in the lines skipped since the last game.
//!
//! `N = 10` and `2 (apples)` look like any other note. Skipping them would make the first apple the
//! game's N and K, so the reader checks afterwards that the numbers it skipped did not fit the game.

use std::collections::BTreeMap;

use super::{Fault, ReadError};
use crate::Limits;

#[derive(Clone, Debug)]
pub struct SkippedLine {
    pub line: u64,
    /// None for a number alone, which is no note.
    pub excerpt: Option<String>,
}

#[derive(Default)]
pub struct Skipped {
    /// Lines with a number so far.
    count: u64,
    /// The latest two of them, the later first.
    latest: [Option<SkippedLine>; 2],
    /// For each number that could be a K: the count at which its apples would end, and a note to blame.
    apple_ends: BTreeMap<u64, SkippedLine>,
    /// Whether the latest line could be an N by itself.
    has_size: bool,
    /// Such an N and a K have passed, with this many apples still to come.
    apples_to_come: Option<(u64, SkippedLine)>,
}

impl Skipped {
    #[inline(always)]
    pub fn clear(&mut self) {
        if self.count > 0 {
            *self = Self::default();
        }
    }

    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.count == 0
    }

    /// Fails if the line completes a game without turns, all of which has been skipped. `values`
    /// are those of the line's `numbers` that would be its data.
    pub fn add(
        &mut self,
        this: SkippedLine,
        numbers: &[u64],
        values: &[u64],
    ) -> Result<(), Box<ReadError>> {
        let mut to_come = self.apples_to_come.take();
        let had_size =
            std::mem::replace(&mut self.has_size, matches!(values, &[size] if size >= 2));
        if numbers.is_empty() {
            return Ok(());
        }
        self.count += 1;
        self.latest = [Some(this), self.latest[0].take()];
        let Some(note) = self.suspect() else { return Ok(()) };

        match (&mut to_come, values) {
            (Some((0, note)), [0]) => return Err(note.blame()),
            (Some((apples @ 1.., _)), [_, _]) => *apples -= 1,
            (_, &[apples]) if had_size => to_come = Some((apples, note.clone())),
            _ => to_come = None,
        }
        self.apples_to_come = to_come;

        // The first number of all has no N before it.
        let counts = numbers.iter().skip(usize::from(self.count == 1));
        for apples in counts.filter(|apples| Limits::ENGINE.apples.contains(apples)) {
            self.apple_ends.insert(self.count + apples, note.clone());
        }
        while let Some(past) = self.apple_ends.first_entry().filter(|end| *end.key() <= self.count)
        {
            past.remove();
        }
        Ok(())
    }

    /// The note that most likely holds the start of the game that follows.
    pub fn suspect(&self) -> Option<SkippedLine> {
        self.latest.iter().flatten().rfind(|skipped| skipped.excerpt.is_some()).cloned()
    }

    /// The note to blame if a skipped K would count the next line and this many more as its apples.
    pub fn counts(&self, more: u64) -> Option<&SkippedLine> {
        self.apple_ends.get(&more.checked_add(self.count + 1)?)
    }
}

impl SkippedLine {
    pub fn blame(&self) -> Box<ReadError> {
        Fault::DataInNote { found: self.excerpt.clone().unwrap_or_default() }.at(self.line)
    }
}
