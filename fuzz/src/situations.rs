//! Names what happens in a game, so that tests can show that the generator gets there.

use std::collections::BTreeSet;

use snake_core::{Cause, Cell, Engine, Game, Move, Outcome, Side, Turn};

/// Something that happens in a game. Where a variant says that a thing matters, the answer changes
/// without it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[allow(missing_docs, reason = "most names say it all")]
pub enum Situation {
    Bite,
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
    BiteAtStart,
    BiteWhereItAte,
    VisitsStart,
    VisitsEatenCell,
    EatsAfterLastTurn,
    EatsJustBeforeTightBite,
    TurnsOnConsecutiveSeconds,
    /// The turns made to the left outnumber those to the right by at least 24.
    WindsLeft,
    TurnAtSecondOne,
    TurnOnApple,
    TurnAtFatalSecond,
    TurnAfterEnd,
    EndsAfterLastTurn,
    OutlivesArea,
    TopWall,
    BottomWall,
    LeftWall,
    RightWall,
    /// The far wall of a board of this size ends the game.
    SizeMatters(u16),
    /// This many apples, and the last listed matters.
    LastAppleMatters(usize),
    /// An apple that matters is eaten after second 2,000.
    LateMealMatters,
    NoApples,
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
    let mut found = along_the_route(game, end);
    found.extend(of_the_input(engine, game, end));
    found
}

fn along_the_route(game: &Game, end: Outcome) -> BTreeSet<Situation> {
    let mut found = BTreeSet::new();
    let mut note = |happens: bool, situation: Situation| found.extend(happens.then_some(situation));
    let last_turn = game.last_turn_second();
    let mut meals: Vec<(u64, Cell)> = Vec::new();

    for step in game.moves(end.second) {
        let Move { second, cell, length, .. } = step;
        if step.eats() {
            meals.push((second, cell));
            note(second > last_turn, EatsAfterLastTurn);
            note(step.turn.is_some(), TurnOnApple);
        }
        let Some(age) = step.age else { continue };
        let before = second - age;
        let is_fatal = second == end.second;
        note(cell == Cell::START, if is_fatal { BiteAtStart } else { VisitsStart });
        note(step.is_apple_cell, if is_fatal { BiteWhereItAte } else { VisitsEatenCell });
        let turns_since = |then: u64| game.turns_until(second).len() - game.turns_until(then).len();
        note(is_fatal && turns_since(before) >= 200 && length - age >= 200, BiteInLongBody);
        note(age + 3 < length, DeepBite);
        if age != length && age != length + 1 {
            continue;
        }
        note(true, if is_fatal { TightBite(length as u32) } else { NearMiss(length as u32) });
        note(
            is_fatal && meals.last().is_some_and(|meal| meal.0 + 1 == second),
            EatsJustBeforeTightBite,
        );
        let third = |line: u16| (line - 1) * 3 / game.size();
        note(game.size() >= 90, TightIn(third(cell.row()), third(cell.column())));
        note(true, TightAfterThousands(second / 1_000));
        note(true, TightAfterHundredsOfTurns(turns_since(0) / 100));
        note(turns_since(before) >= 200, TightWithLongBody);
        // After a tight bite every meal matters: one fewer, and the snake lives on.
        for (eaten, apple) in meals.iter().filter(|_| is_fatal) {
            note(*eaten > 2_000, LateMealMatters);
            note(true, AppleMattersOnLine(apple.row()));
            note(true, AppleMattersOnLine(apple.column()));
        }
    }
    found
}

fn of_the_input(engine: &mut Engine, game: &Game, end: Outcome) -> impl Iterator<Item = Situation> {
    let size = game.size();
    let apples = game.apples();
    let turns = game.turns();
    let mut matters = |apples: &[Cell], turns: &[Turn]| {
        let other =
            Game::new(size, apples.to_vec(), turns.to_vec()).expect("a part of a game is a game");
        engine.solve(&other).second != end.second
    };
    let made = game.turns_until(end.second - 1);
    let last_turn = game.last_turn_second();
    let lefts = made.iter().filter(|turn| turn.side() == Side::Left).count();
    let row = end.cell.row();
    let column = end.cell.column();
    let facts = [
        (end.cause == Cause::Body, Bite),
        (2 * lefts >= made.len() + 24, WindsLeft),
        (row == 0, TopWall),
        (row > size, BottomWall),
        (column == 0, LeftWall),
        (column > size, RightWall),
        (row.max(column) > size, SizeMatters(size)),
        (
            made.windows(2).any(|pair| pair[0].second() + 1 == pair[1].second()),
            TurnsOnConsecutiveSeconds,
        ),
        (made.first().is_some_and(|turn| turn.second() == 1), TurnAtSecondOne),
        (game.turns_until(end.second).len() > made.len(), TurnAtFatalSecond),
        (last_turn > end.second, TurnAfterEnd),
        (last_turn < end.second, EndsAfterLastTurn),
        (end.second > u64::from(size).pow(2), OutlivesArea),
        (apples.is_empty(), NoApples),
        (
            apples.split_last().is_some_and(|(_, rest)| matters(rest, turns)),
            LastAppleMatters(apples.len()),
        ),
        (
            turns.split_last().is_some_and(|(_, rest)| matters(apples, rest)),
            LastTurnMatters(turns.len()),
        ),
        (true, TurnListedAt(last_turn)),
        (true, Answer(end.second)),
    ];
    facts.into_iter().filter_map(|(happens, situation)| happens.then_some(situation))
}
