//! What the generator is meant to reach: every fact that the judge can name, and the places and sizes
//! at which something decides the game.

use std::collections::BTreeSet;

use snake_core::facts::{FACTS, Facts};
use snake_core::{Cell, Engine, Game, Move, Outcome, Side, Turn};

/// Something that happens in a game. Where a variant says that a thing matters, the answer changes
/// without it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[allow(missing_docs, reason = "most names say it all")]
pub enum Situation {
    /// One of [`FACTS`], by its words.
    Fact(&'static str),
    /// The head enters the tail's cell, at this length.
    TightBite(u32),
    /// The head enters the cell that the tail has just left, at this length.
    NearMiss(u32),
    /// A tight bite or a near miss in this ninth of a board of at least 90, by row and column.
    TightIn(u16, u16),
    /// A tight bite or a near miss after this many thousand seconds.
    TightAfterThousands(u64),
    /// A bite well short of the tail.
    DeepBite,
    EatsJustBeforeTightBite,
    /// The turns made to the left outnumber those to the right by at least 24.
    WindsLeft,
    /// The far wall of a board of this size ends the game.
    SizeMatters(u16),
    /// This many apples, and the last listed matters.
    LastAppleMatters(usize),
    /// An apple that matters is eaten after second 2,000.
    LateMealMatters,
    /// This many turns, and the last matters.
    LastTurnMatters(usize),
    /// An apple that matters lies in this row or column.
    AppleMattersOnLine(u16),
    TurnListedAt(u64),
    Answer(u64),
    /// A tight bite or a near miss with this many hundred turns made.
    TightAfterHundredsOfTurns(usize),
    /// A tight bite or a near miss by a body that holds at least 200 turns.
    TightWithLongBody,
    /// Such a body is bitten in its middle.
    BiteInLongBody,
}
use Situation::*;

/// Everything that happens in a game of at most a few million seconds.
pub fn situations(engine: &mut Engine, game: &Game) -> BTreeSet<Situation> {
    let end = engine.solve(game);
    let facts = Facts::of(game);
    let mut found = at_crossings(game, end);
    found.extend(of_the_input(engine, game, end));
    found.extend(FACTS.iter().filter(|fact| facts.has(fact)).map(|fact| Fact(&fact.words)));
    found
}

/// Where the route comes back to a cell.
fn at_crossings(game: &Game, end: Outcome) -> BTreeSet<Situation> {
    let mut found = BTreeSet::new();
    let mut note = |happens: bool, situation: Situation| found.extend(happens.then_some(situation));
    let mut meals: Vec<Move> = Vec::new();

    for step in game.moves(end.second) {
        let Move { second, cell, length, .. } = step;
        meals.extend(step.eats().then_some(step));
        let Some(age) = step.age else { continue };
        let is_fatal = second == end.second;
        let turns_made = game.turns_until(second).len();
        let is_long_body = turns_made - game.turns_until(second - age).len() >= 200;
        note(is_fatal && is_long_body && length - age >= 200, BiteInLongBody);
        note(age + 3 < length, DeepBite);
        if age != length && !step.follows_tail() {
            continue;
        }
        note(true, if is_fatal { TightBite(length as u32) } else { NearMiss(length as u32) });
        let has_just_eaten = meals.last().is_some_and(|meal| meal.second + 1 == second);
        note(is_fatal && has_just_eaten, EatsJustBeforeTightBite);
        let third = |line: u16| (line - 1) * 3 / game.size();
        note(game.size() >= 90, TightIn(third(cell.row()), third(cell.column())));
        note(true, TightAfterThousands(second / 1_000));
        note(true, TightAfterHundredsOfTurns(turns_made / 100));
        note(is_long_body, TightWithLongBody);
        // After a tight bite every meal matters: one fewer, and the snake lives on.
        for meal in meals.iter().filter(|_| is_fatal) {
            note(meal.second > 2_000, LateMealMatters);
            note(true, AppleMattersOnLine(meal.cell.row()));
            note(true, AppleMattersOnLine(meal.cell.column()));
        }
    }
    found
}

fn of_the_input(engine: &mut Engine, game: &Game, end: Outcome) -> Vec<Situation> {
    let size = game.size();
    let apples = game.apples();
    let turns = game.turns();
    let mut matters = |apples: &[Cell], turns: &[Turn]| {
        let other =
            Game::new(size, apples.to_vec(), turns.to_vec()).expect("a part of a game is a game");
        engine.solve(&other).second != end.second
    };
    let made = game.turns_until(end.second - 1);
    let lefts = made.iter().filter(|turn| turn.side() == Side::Left).count();

    let mut found = vec![TurnListedAt(game.last_turn_second()), Answer(end.second)];
    if 2 * lefts >= made.len() + 24 {
        found.push(WindsLeft);
    }
    if end.cell.row().max(end.cell.column()) > size {
        found.push(SizeMatters(size));
    }
    if apples.split_last().is_some_and(|(_, rest)| matters(rest, turns)) {
        found.push(LastAppleMatters(apples.len()));
    }
    if turns.split_last().is_some_and(|(_, rest)| matters(apples, rest)) {
        found.push(LastTurnMatters(turns.len()));
    }
    found
}
