//! The nearest legal game that the solution gets right.

use anyhow::Result;
use snake_core::facts::Facts;
use snake_core::{Cell, Game, Heading, Side, Turn};

use super::experiments::Experiments;
use crate::judge::budget::Budget;

const TRIES: usize = 30;
/// Apples are moved, and added, at no more than this many places.
const PLACES: usize = 12;

pub struct Contrast {
    pub game: Game,
    /// How it differs from the failing game, to follow "if".
    pub difference: String,
}

/// Of the games one edit away, tries first those in which the least else changes.
pub fn find(
    experiments: &mut Experiments<'_>,
    failing: &Game,
    budget: &mut Budget,
) -> Result<Option<Contrast>> {
    let mut edits = Edits { original: failing, found: Vec::new() };
    edits.of_the_board();
    edits.of_the_apples();
    edits.of_the_turns();

    let facts = Facts::of(failing);
    // One more apple most often makes a solution right only by chance.
    let has_more_apples = |game: &Game| game.apples().len() > failing.apples().len();
    edits.found.sort_by_cached_key(|edit| {
        (has_more_apples(&edit.game), Facts::of(&edit.game).distance(&facts))
    });

    let mut tries = 0;
    for edit in edits.found {
        if tries < TRIES && !budget.is_spent() && experiments.is_worth_playing(&edit.game) {
            tries += 1;
            experiments.play(&edit.game, budget)?;
        }
        if experiments.is_right_on(&edit.game) {
            return Ok(Some(edit));
        }
    }
    Ok(None)
}

struct Edits<'a> {
    original: &'a Game,
    found: Vec<Contrast>,
}

impl Edits<'_> {
    /// Keeps an edit that gives another legal game.
    fn add(&mut self, size: u16, apples: Vec<Cell>, turns: Vec<Turn>, difference: String) {
        let count = apples.len();
        if let Ok(game) = Game::new(size, apples, turns)
            && game.apples().len() == count
            && game.is_within_contest_limits()
            && game != *self.original
        {
            self.found.push(Contrast { game, difference });
        }
    }

    fn with_apples(&mut self, apples: Vec<Cell>, difference: String) {
        self.add(self.original.size(), apples, self.original.turns().to_vec(), difference);
    }

    fn with_turns(&mut self, turns: Vec<Turn>, difference: String) {
        self.add(self.original.size(), self.original.apples().to_vec(), turns, difference);
    }

    fn of_the_board(&mut self) {
        let game = self.original;
        for size in [game.size() - 1, game.size() + 1] {
            self.add(size, game.apples().to_vec(), game.turns().to_vec(), format!("N were {size}"));
        }
    }

    fn of_the_apples(&mut self) {
        let game = self.original;
        let apples = game.apples();
        self.with_apples(
            apples.iter().rev().copied().collect(),
            "the apples were listed in reverse order".into(),
        );
        for (place, apple) in apples.iter().enumerate().rev() {
            self.with_apples(
                replaced(apples, place, &[]),
                format!("there were no apple at {apple}"),
            );
        }
        for (place, apple) in apples.iter().enumerate().rev().take(PLACES) {
            for moved in Heading::ALL.map(|heading| apple.neighbour(heading)) {
                self.with_apples(
                    replaced(apples, place, &[moved]),
                    format!("the apple at {apple} were at {moved}"),
                );
            }
        }
        let end = crate::vectors::engine().solve(game).second;
        let last_cells = game.route(end.saturating_sub(PLACES as u64), end);
        for cell in last_cells.chain([Cell::new(game.size(), game.size())]) {
            self.with_apples(
                [apples, &[cell]].concat(),
                format!("there were one more apple, at {cell}"),
            );
        }
    }

    fn of_the_turns(&mut self) {
        let game = self.original;
        let turns = game.turns();
        let end = crate::vectors::engine().solve(game).second;
        let late = Turn::new(game.last_turn_second().max(end) + 1, Side::Right);
        self.with_turns(
            [turns, &[late]].concat(),
            format!("there were one more turn, `{late}`, after the end"),
        );
        for (place, turn) in turns.iter().enumerate().rev() {
            self.with_turns(replaced(turns, place, &[]), format!("there were no turn `{turn}`"));
            let later = Turn::new(turn.second() + 1, turn.side());
            let earlier = Turn::new(turn.second() - 1, turn.side());
            let mirrored = Turn::new(turn.second(), turn.side().opposite());
            for other in [later, earlier, mirrored] {
                self.with_turns(
                    replaced(turns, place, &[other]),
                    format!("the turn `{turn}` were `{other}`"),
                );
            }
            self.with_turns(
                turns[..place].to_vec(),
                format!("there were no turns from `{turn}` on"),
            );
        }
    }
}

fn replaced<T: Copy>(items: &[T], place: usize, by: &[T]) -> Vec<T> {
    [&items[..place], by, &items[place + 1..]].concat()
}
