//! Known reasons for an index to leave its array. One is named only if it foretells exactly which
//! games crash.

use snake_core::{Game, Side};

use super::experiments::{Conduct, Experiments, Observation};
use crate::judge::compile::regex;

/// How runtimes speak of a missing element.
const NO_SUCH_ELEMENT: &str =
    r"(?i)index|bounds|undefined|null|empty|element|StopIteration|KeyError|not iterable|`None`";
/// So many games must crash, and as many not.
const FEWEST: usize = 10;

#[derive(Debug, PartialEq, Eq)]
pub struct CrashCause {
    pub name: &'static str,
    pub advice: &'static str,
}

pub static HEADING_OUT_OF_RANGE: CrashCause = CrashCause {
    name: "heading-out-of-range",
    advice: "The number that holds the direction leaves the range from 0 to 3.\nTurn with (d + 1) % 4 and (d + 3) % 4.\nExcept in Python, (d - 1) % 4 can be -1.",
};
static READS_PAST_LAST_TURN: CrashCause = CrashCause {
    name: "reads-past-last-turn",
    advice: "It looks for another turn after the last one. Check first that a turn is left.",
};

pub fn cause(experiments: &Experiments<'_>) -> Option<&'static CrashCause> {
    let seen = experiments.seen();
    let crashes = seen.iter().filter(|game| game.conduct == Conduct::Crashes).count();
    let errors = &experiments.smallest_crash.as_ref()?.execution.errors;
    if crashes < FEWEST || seen.len() - crashes < FEWEST || !regex(NO_SUCH_ELEMENT).is_match(errors)
    {
        return None;
    }
    let foretells = |crashes: &dyn Fn(&Observation) -> bool| {
        seen.iter().all(|game| crashes(game) == (game.conduct == Conduct::Crashes))
    };
    // The next turn is looked for as the last is made, or after one more move.
    let outlives_turns =
        |moves: u64| foretells(&|game| game.expected > game.game.last_turn_second() + moves);
    if outlives_turns(0) || outlives_turns(1) {
        return Some(&READS_PAST_LAST_TURN);
    }
    let mut counters = HeadingCounter::all().into_iter();
    counters
        .any(|counter| foretells(&|game| counter.leaves_range(&game.game, game.expected)))
        .then_some(&HEADING_OUT_OF_RANGE)
}

/// A direction kept as an index into arrays of four, without the `% 4` that it needs.
struct HeadingCounter {
    start: i32,
    /// The turn that adds 1. The other takes 1 away.
    adding: Side,
    /// Whether 3 + 1 does give 0, as with `(d + 1) % 4` beside `(d - 1) % 4`.
    wraps_upwards: bool,
    /// Python counts from the end down to -4.
    lowest: i32,
}

impl HeadingCounter {
    fn all() -> Vec<Self> {
        let mut all = Vec::new();
        for start in 0..4 {
            for adding in [Side::Right, Side::Left] {
                all.push(Self { start, adding, wraps_upwards: true, lowest: 0 });
                all.push(Self { start, adding, wraps_upwards: false, lowest: 0 });
                all.push(Self { start, adding, wraps_upwards: false, lowest: -4 });
            }
        }
        all
    }

    fn leaves_range(&self, game: &Game, end: u64) -> bool {
        let mut index = self.start;
        for turn in game.turns_until(end - 1) {
            index += if turn.side() == self.adding { 1 } else { -1 };
            if self.wraps_upwards {
                index %= 4;
            }
            if !(self.lowest..4).contains(&index) {
                return true;
            }
        }
        false
    }
}
