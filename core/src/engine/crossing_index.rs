//! An index that tells whether a run crosses any of a set of runs, however many they are.
//!
//! Take the vertical runs. A bitset for each row, with a bit for each column that a run covers
//! there, would answer for a horizontal run with one masked look-up, but a long run would set thousands
//! of bits. So there are also bitsets for groups of 8, 64, 512 and 4,096 rows. A run marks the few
//! largest groups that make it up, and a query looks at its row's group of each size.

use super::bit_grid::BitGrid;
use crate::Limits;
use crate::game::route::Run;

const GROUP: u16 = 8;
const LEVELS: usize = 5;

// No run fills a whole group of the next size up.
const _: () = assert!((GROUP as u64).pow(LEVELS as u32) > *Limits::ENGINE.size.end());

#[derive(Clone, Debug, Default)]
pub struct CrossingIndex {
    /// By the axis of the runs stored, then by the size of the groups.
    levels: [[BitGrid; LEVELS]; 2],
}

impl CrossingIndex {
    pub fn reshape(&mut self, size: u16) {
        for levels in &mut self.levels {
            let mut last_group = size;
            for level in levels {
                level.reshape(last_group, size);
                last_group /= GROUP;
            }
        }
    }

    /// Adds a run, or takes it out again.
    #[inline]
    pub fn set(&mut self, run: Run, is_added: bool) {
        let (mut low, high) = run.span();
        let mut end = high + 1;
        for level in &mut self.levels[run.axis as usize] {
            let whole_from = low.next_multiple_of(GROUP).min(end);
            let whole_to = (end - end % GROUP).max(whole_from);
            for groups in [low..whole_from, whole_to..end] {
                for group in groups {
                    // Runs of one axis in a living snake never overlap, so a flip serves both ways.
                    debug_assert!(level.any(group, (run.line, run.line)) != is_added);
                    level.flip(group, run.line);
                }
            }
            if whole_from == whole_to {
                break;
            }
            low = whole_from / GROUP;
            end = whole_to / GROUP;
        }
    }

    #[inline(always)]
    pub fn is_crossed_by(&self, run: Run) -> bool {
        let mut group = run.line;
        for level in &self.levels[run.axis.other() as usize] {
            if level.any(group, run.span()) {
                return true;
            }
            group /= GROUP;
        }
        false
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::route::Axis;

    /// Whole games seldom index runs long enough for the larger groups.
    #[test]
    fn a_run_is_crossed_at_exactly_its_own_cells() {
        let ends = [1, 7, 8, 9, 63, 64, 511, 512, 513, 4_095, 4_096, 8_191, 8_192, 10_000];
        let mut index = CrossingIndex::default();
        index.reshape(10_000);
        for (from, to) in ends.into_iter().flat_map(|from| ends.map(|to| (from, to))) {
            let down = Run { axis: Axis::Vertical, line: 9_999, from, to, start: 0 };
            index.set(down, true);
            for row in 1..=10_000 {
                let across =
                    Run { axis: Axis::Horizontal, line: row, from: 9_999, to: 9_990, start: 0 };
                assert_eq!(
                    index.is_crossed_by(across),
                    (from.min(to)..=from.max(to)).contains(&row),
                    "{down:?}"
                );
                assert!(!index.is_crossed_by(Run { from: 9_998, ..across }));
            }
            index.set(down, false);
        }
    }

    #[test]
    fn a_long_run_marks_few_groups() {
        let mut index = CrossingIndex::default();
        index.reshape(10_000);
        index.set(
            Run { axis: Axis::Vertical, line: 5, from: 4_095, to: 8_192 + 512 + 64 + 8, start: 0 },
            true,
        );
        let marked = |level: usize| {
            let grid = &index.levels[Axis::Vertical as usize][level];
            (0..=10_000 / GROUP.pow(level as u32)).filter(|&group| grid.any(group, (5, 5))).count()
        };
        assert_eq!([0, 1, 2, 3, 4].map(marked), [2, 1, 1, 1, 1]);
    }
}
