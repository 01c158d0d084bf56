//! The rules, a second at a time, with a test at each place where a solution can get them wrong.

use std::collections::{BTreeMap, VecDeque};

use foldhash::HashSet;

use super::Kind::{self, *};
use super::Mistake;
use super::Variant::*;
use crate::{Cause, Game, Side};

/// A cell, or a step from one. A mistaken snake can leave the board.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Place {
    row: i64,
    column: i64,
}

const START: Place = Place { row: 1, column: 1 };
const RIGHTWARDS: Place = Place { row: 0, column: 1 };

/// The mistakes, and the part of the game that decides which of them act.
struct Faults<'a> {
    mistakes: &'a [Mistake],
    turns_are_over: bool,
    cause: Option<Cause>,
}

impl Faults<'_> {
    fn acting(&self, kind: Kind) -> Option<&Mistake> {
        self.mistakes.iter().filter(|mistake| mistake.kind == kind).find(|mistake| {
            match mistake.variant {
                Some(AfterLastTurn | AfterLastTurnPlus(_)) => self.turns_are_over,
                Some(BeforeLastTurn) => !self.turns_are_over,
                Some(AtWall) => self.cause == Some(Cause::Wall),
                Some(AtBody) => self.cause == Some(Cause::Body),
                _ => true,
            }
        })
    }

    fn has(&self, kind: Kind) -> bool {
        self.acting(kind).is_some()
    }

    /// How far out a mistake puts a number: 0 if it does not act.
    fn error(&self, kind: Kind) -> i64 {
        self.acting(kind).map_or(0, |mistake| {
            if let Some(By(amount)) = mistake.variant { amount.into() } else { 1 }
        })
    }

    /// The same, for a row and for a column.
    fn errors(&self, kind: Kind) -> Place {
        let unless =
            |other| self.acting(kind).is_some_and(|mistake| mistake.variant != Some(other));
        Place { row: unless(Columns).into(), column: unless(Rows).into() }
    }

    /// Whether a mistake sets a bound, usually `usual`, and `second` has reached it.
    fn reaches_bound(&self, kind: Kind, usual: i64, second: i64) -> bool {
        self.acting(kind).is_some_and(|mistake| match mistake.variant {
            Some(At(bound)) => second >= 0 && second.unsigned_abs() >= bound,
            Some(Plus(more) | AfterLastTurnPlus(more)) => second >= usual + i64::from(more),
            _ => second >= usual,
        })
    }

    fn is_wall(&self, place: Place, size: i64) -> bool {
        let large = self.errors(BoardTooLarge);
        let small = self.errors(BoardTooSmall);
        let zero = self.errors(RowAndColumnZeroAllowed);
        let first = self.errors(FirstRowAndColumnAreWall);
        let rows = 1 - zero.row + first.row..=size + large.row - small.row;
        let columns = 1 - zero.column + first.column..=size + large.column - small.column;
        !rows.contains(&place.row) || !columns.contains(&place.column)
    }
}

/// The number that a solution with these mistakes prints, if it prints one. With no mistakes, that is
/// the right answer. It takes time for every second, so it suits only short games.
pub fn answer_with(mistakes: &[Mistake], game: &Game) -> Option<u64> {
    let mut faults = Faults { mistakes, turns_are_over: false, cause: None };
    let size = i64::from(game.size());
    let mut apples = misread_apples(&faults, game);
    let mut turns = misread_turns(&faults, game);
    let last_turn = turns.keys().next_back().copied().unwrap_or(0);

    let mut head = START;
    let mut heading = RIGHTWARDS;
    let mut second = 0;
    let mut queue = VecDeque::from([START]);
    let mut body = HashSet::from_iter((!faults.has(StartNotMarked)).then_some(START));
    let mut owed_growth = faults.error(OneCellTooLong);
    let mut start_freed_at = None;

    faults.cause = loop {
        // The turn of the second just played. Only a misread turn falls on second 0.
        match turns.remove(&second) {
            Some(Side::Right) => heading = Place { row: heading.column, column: -heading.row },
            Some(Side::Left) => heading = Place { row: -heading.column, column: heading.row },
            None => {}
        }
        faults.turns_are_over = second >= last_turn;
        if faults.reaches_bound(StopsAtLastTurn, last_turn, second)
            || faults.reaches_bound(EndsByNSquared, size * size, second)
            || faults.reaches_bound(EndsAtFixedSecond, 0, second)
        {
            break None;
        }

        second += 1;
        head.row += heading.row;
        head.column += heading.column;
        if faults.is_wall(head, size) {
            break Some(Cause::Wall);
        }
        let is_untested = faults.has(NeverHitsItself)
            || faults.has(NoBodyTestAfterLastTurn) && faults.turns_are_over
            || faults.has(TailMovesFirst) && queue.front() == Some(&head);
        let seems_body = faults.has(AppleTakenForBody) && apples.contains(&head)
            || faults.has(StartFreedLate) && head == START && start_freed_at == Some(second - 1);
        if !is_untested && (seems_body || body.contains(&head)) {
            break Some(Cause::Body);
        }

        let eats =
            apples.contains(&head) && !(faults.has(NoApplesAfterLastTurn) && faults.turns_are_over);
        if eats && !faults.has(EatenAppleStays) {
            apples.remove(&head);
        }
        let growth = i64::from(eats) * (1 + faults.error(GrowsTwice));
        let late_growth = growth * faults.error(GrowsOneSecondLate);
        owed_growth += growth - late_growth;
        let grows = owed_growth > 0 || faults.has(TailNeverFreed);
        owed_growth = (owed_growth - 1).max(0) + late_growth;

        let freed = match grows {
            true => None,
            false if faults.has(HeadFreedInsteadOfTail) => queue.pop_back(),
            false => queue.pop_front(),
        };
        if freed == Some(START) {
            start_freed_at.get_or_insert(second);
        }
        if let Some(freed) = freed.filter(|&freed| !(faults.has(StartNeverFreed) && freed == START))
        {
            body.remove(&freed);
        }
        queue.push_back(head);
        if !(faults.has(AppleCellNotMarked) && eats) {
            body.insert(head);
        }

        if eats && faults.has(TurnsStuckAfterApple) && turns.contains_key(&second) {
            turns.clear();
        } else if eats && faults.has(TurnSkippedOnApple) {
            turns.remove(&second);
        }
    };

    let printed = second + faults.error(OneSecondTooMany) - faults.error(FatalSecondNotCounted);
    u64::try_from(printed)
        .ok()
        .filter(|_| faults.cause.is_some() || !faults.has(SilentWithoutCrash))
}

fn misread_apples(faults: &Faults<'_>, game: &Game) -> HashSet<Place> {
    let listed = game.apples();
    let last = listed.len().saturating_sub(1);
    let first = faults.has(FirstAppleDropped).into();
    let end = if faults.has(LastAppleDropped) { last } else { listed.len() };
    let far = faults.errors(ApplesNotShifted);
    let near = faults.errors(ApplesShiftedTwice);
    let mut places = HashSet::default();
    for apple in listed.iter().take(end).skip(first) {
        let mut row = i64::from(apple.row());
        let mut column = i64::from(apple.column());
        if faults.has(RowAndColumnSwapped) {
            std::mem::swap(&mut row, &mut column);
        }
        places.insert(Place {
            row: row + far.row - near.row,
            column: column + far.column - near.column,
        });
    }
    places
}

/// Each turn, under the second after which it is made.
fn misread_turns(faults: &Faults<'_>, game: &Game) -> BTreeMap<i64, Side> {
    let kept = if faults.has(TurnsAreIgnored) {
        0
    } else if faults.has(OnlyFirstTurnMade) {
        1
    } else {
        game.turns().len().saturating_sub(faults.has(LastTurnDropped).into())
    };
    let mut turns = BTreeMap::new();
    let mut as_read = 0_i64;
    for turn in game.turns().iter().take(kept) {
        let listed = turn.second().cast_signed();
        as_read = if faults.has(TimeReadAsDuration) {
            as_read.saturating_add(listed).min(i64::MAX / 2)
        } else {
            listed
        };
        let second = as_read + faults.error(TurnOneSecondLate) - faults.error(TurnBeforeMove);
        let side = match turn.side() {
            _ if faults.has(EveryTurnIsRight) => Side::Right,
            // From row 1, that leads into the wall.
            _ if faults.has(DiesAfterFirstTurn) => Side::Left,
            side if faults.has(LeftAndRightSwapped) => side.opposite(),
            side => side,
        };
        if !faults.reaches_bound(LateTurnsAreLost, 0, listed) {
            turns.insert(second, side);
        }
    }
    match faults.acting(TurnBeforeMove).and_then(|mistake| mistake.variant) {
        Some(FirstLost) => _ = turns.remove(&0),
        Some(FirstBlocks) if turns.contains_key(&0) => turns.clear(),
        _ => {}
    }
    turns
}
