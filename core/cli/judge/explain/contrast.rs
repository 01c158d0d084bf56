//! The nearest legal game that the solution gets right.

use anyhow::Result;
use snake_core::{Cell, Game, Heading, Side, Turn};

use super::experiments::{Experiments, is_costly};
use super::facts::Facts;

const TRIES: usize = 30;

pub struct Contrast {
    pub game: Game,
    /// How it differs from the failing game, to follow "It is right". `None` if in more than one way.
    pub difference: Option<String>,
}

/// Of the games one edit away, tries first those in which the least else changes.
pub fn find(experiments: &mut Experiments<'_>, failing: &Game) -> Result<Option<Contrast>> {
    let (facts, mut edits) = (Facts::of(failing), edits(failing));
    if experiments.is_slow {
        // Where long games are too slow, only a much shorter one is worth the wait.
        let mut engine = crate::vectors::engine();
        edits.retain(|(game, _)| engine.solve(game).second < facts.seconds() * 2 / 3);
    }
    // One more apple most often makes a solution right only by chance.
    let has_more_apples = |game: &Game| game.apples().len() > failing.apples().len();
    edits.sort_by_cached_key(|(game, _)| (has_more_apples(game), Facts::of(game).distance(&facts)));
    let (mut tries, mut overruns) = (0, 0);
    for (game, difference) in edits {
        if !experiments.has_seen(&game) && tries < TRIES && overruns < experiments.most_overruns / 2
        {
            tries += 1;
            overruns += usize::from(is_costly(&experiments.play(&game)?));
        }
        if experiments.observation(&game).is_some_and(|seen| seen.is_right) {
            return Ok(Some(Contrast { game, difference: Some(difference) }));
        }
    }
    Ok(None)
}

pub fn nearest_seen(experiments: &Experiments<'_>, failing: &Game) -> Option<Contrast> {
    let facts = Facts::of(failing);
    let right = experiments.seen.iter().filter(|seen| seen.is_right);
    let nearest = right.min_by_key(|seen| {
        seen.facts.distance(&facts) + seen.game.item_count().abs_diff(failing.item_count())
    })?;
    Some(Contrast { game: nearest.game.clone(), difference: None })
}

fn edits(game: &Game) -> Vec<(Game, String)> {
    let (size, apples, turns) = (game.size(), game.apples(), game.turns());
    let mut edits = Vec::new();
    let mut add = |size: u16, apples: Vec<Cell>, turns: Vec<Turn>, words: String| {
        let count = apples.len();
        let edited =
            Game::new(size, apples, turns).ok().filter(|edited| edited.apples().len() == count);
        edits.extend(
            edited
                .filter(|edited| edited.is_within_contest_limits() && edited != game)
                .map(|edited| (edited, words)),
        );
    };
    for other in [size - 1, size + 1] {
        add(other, apples.to_vec(), turns.to_vec(), format!("on a board of {other}"));
    }

    let mut with_apples =
        |apples: Vec<Cell>, words: String| add(size, apples, turns.to_vec(), words);
    with_apples(
        apples.iter().rev().copied().collect(),
        "with the apples listed in reverse order".into(),
    );
    for (place, &apple) in apples.iter().enumerate().rev() {
        with_apples(replaced(apples, place, &[]), format!("without the apple at {apple}"));
    }
    for (place, &apple) in apples.iter().enumerate().rev().take(12) {
        for moved in Heading::ALL.map(|heading| apple.neighbour(heading)) {
            with_apples(
                replaced(apples, place, &[moved]),
                format!("when the apple at {apple} is at {moved} instead"),
            );
        }
    }
    let end = crate::vectors::engine().solve(game).second;
    for cell in game.route(end.saturating_sub(12), end).chain([Cell::new(size, size)]) {
        with_apples([apples, &[cell]].concat(), format!("with one more apple, at {cell}"));
    }

    let mut with_turns = |turns: Vec<Turn>, words: String| add(size, apples.to_vec(), turns, words);
    let late = Turn::new(game.last_turn_second().max(end) + 1, Side::Right);
    with_turns(
        [turns, &[late]].concat(),
        format!("with one more turn, `{late:?}`, which comes too late to be made"),
    );
    for (place, &turn) in turns.iter().enumerate().rev() {
        with_turns(replaced(turns, place, &[]), format!("without the turn `{turn:?}`"));
        let (second, side) = (turn.second(), turn.side());
        for other in [
            Turn::new(second + 1, side),
            Turn::new(second - 1, side),
            Turn::new(second, side.opposite()),
        ] {
            with_turns(
                replaced(turns, place, &[other]),
                format!("when the turn `{turn:?}` is `{other:?}` instead"),
            );
        }
        with_turns(turns[..place].to_vec(), format!("without the turns from `{turn:?}` on"));
    }
    edits
}

fn replaced<T: Copy>(items: &[T], place: usize, by: &[T]) -> Vec<T> {
    [&items[..place], by, &items[place + 1..]].concat()
}
