//! The law of laps, for games too long to play.
//!
//! Say that the route repeats a closed lap. After one lap no apple is left on it. A snake that lives
//! through a second lap lies wholly on it, and ends every further lap exactly as it ended that one. So
//! all laps but two can be cut out, and they delay whatever follows by exactly their length.

use foldhash::HashMap;
use snake_core::{Game, Side, Turn};

const LAPS_PLAYED: usize = 2;

/// Laps that have been cut out.
struct Cut {
    /// The second of the shortened game after which they came.
    after: u64,
    seconds: u64,
}

/// A game without its needless laps.
pub struct Shortened {
    pub game: Game,
    cuts: Vec<Cut>,
}

/// The head just after a turn. It is worked out here, since the oracles use nothing of the engine's.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Corner {
    row: i16,
    column: i16,
    down: i8,
    across: i8,
}

impl Corner {
    /// `None` if the next turn comes too late to be made.
    fn next(self, moves: u64, side: Side, size: u16) -> Option<Self> {
        let moved = |place: i16, step: i8| {
            let place = i64::from(place) + i64::from(step) * moves as i64;
            (1..=size.into()).contains(&place).then_some(place as i16)
        };
        let sign = if side == Side::Right { 1 } else { -1 };
        Some(Self {
            row: moved(self.row, self.down)?,
            column: moved(self.column, self.across)?,
            down: sign * self.across,
            across: -sign * self.down,
        })
    }
}

impl Shortened {
    pub fn of(game: &Game) -> Self {
        let turns = game.turns();
        let moves = |place: usize| {
            turns[place].second() - place.checked_sub(1).map_or(0, |before| turns[before].second())
        };
        let is_same_run = |one: usize, other: usize| {
            moves(one) == moves(other) && turns[one].side() == turns[other].side()
        };

        let mut kept = Vec::new();
        let mut cuts = Vec::new();
        let mut seconds_cut = 0;
        let mut corner = Some(Corner { row: 1, column: 1, down: 0, across: 1 });
        let mut last_place_of = HashMap::default();
        // Up to this place the turns repeat too little to be worth another look.
        let mut searched = 0;
        let mut place = 0;
        while let Some(turn) = turns.get(place) {
            kept.push(Turn::new(turn.second() - seconds_cut, turn.side()));
            corner = corner.and_then(|corner| corner.next(moves(place), turn.side(), game.size()));
            let before = corner.and_then(|corner| last_place_of.insert(corner, place));
            place += 1;
            let Some(before) = before.filter(|_| place >= searched) else { continue };

            // One lap has just closed. See how many more follow.
            let lap = place - 1 - before;
            let repeated =
                (place..turns.len()).take_while(|&later| is_same_run(later, later - lap)).count();
            searched = place + repeated;
            let laps = 1 + repeated / lap;
            if laps > LAPS_PLAYED {
                let played = &turns[place..place + (LAPS_PLAYED - 1) * lap];
                kept.extend(
                    played.iter().map(|turn| Turn::new(turn.second() - seconds_cut, turn.side())),
                );
                let seconds =
                    (laps - LAPS_PLAYED) as u64 * (turn.second() - turns[before].second());
                cuts.push(Cut { after: kept[kept.len() - 1].second(), seconds });
                seconds_cut += seconds;
                place += (laps - 1) * lap;
                last_place_of = HashMap::default();
            }
        }
        let game =
            Game::new(game.size(), game.apples().to_vec(), kept).expect("the turns are in order");
        Self { game, cuts }
    }

    /// The second of the whole game that goes as this one of the shortened game does.
    pub fn real_second(&self, second: u64) -> u64 {
        second
            + self.cuts.iter().filter(|cut| cut.after < second).map(|cut| cut.seconds).sum::<u64>()
    }
}
