use std::collections::{BTreeMap, BTreeSet, VecDeque};

/// The one rule that a play gets wrong. The catalogue explains each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bend {
    StartNotBody,
    StartNeverFreed,
    EndsByArea,
    AppleStays,
    AppleCellNotBody,
    AppleIsBody,
    ZeroBasedApples,
    ApplesTransposed,
    LastAppleDropped,
    NoApplesAfterLastTurn,
    GrowsLate,
    StartsTooLong,
    TailMovesFirst,
    TailNeverMoves,
    NeverBites,
    NoBitesAfterLastTurn,
    TurnBeforeMove,
    TurnLate,
    TimeIsDuration,
    SidesSwapped,
    NoTurnOnApple,
    StuckAfterApple,
    LastTurnDropped,
    StopsAtLastTurn,
    FarWallsLate,
    FarWallsEarly,
    NearWallsLate,
    FatalSecondNotCounted,
    ExtraSecondCounted,
}
use Bend::*;

type Cell = (i32, i32);
const START: Cell = (1, 1);

pub fn play(bend: Bend, n: i32, apples: &[Cell], turns: &[(u64, char)]) -> u64 {
    let mut apples = misread_apples(bend, apples);
    let mut turns = misread_turns(bend, turns);
    let last_turn = turns.keys().next_back().copied().unwrap_or(0);
    let board = match bend {
        FarWallsLate => 1..=n + 1,
        FarWallsEarly => 1..=n - 1,
        NearWallsLate => 0..=n,
        _ => 1..=n,
    };

    let mut head = START;
    let mut heading = (0, 1);
    let mut queue = VecDeque::from([START]);
    let mut body = BTreeSet::from_iter((bend != StartNotBody).then_some(START));
    let mut owed_growth = bend == StartsTooLong;
    let mut second = 0;

    loop {
        // The turn of the second just played. Only a misread turn falls on second 0.
        if let Some(letter) = turns.remove(&second) {
            let right = (letter == 'D') != (bend == SidesSwapped);
            heading = if right { (heading.1, -heading.0) } else { (-heading.1, heading.0) };
        }
        let turns_are_over = second >= last_turn;
        if (bend == StopsAtLastTurn && turns_are_over)
            || (bend == EndsByArea && second == (n * n) as u64)
        {
            break;
        }

        second += 1;
        head = (head.0 + heading.0, head.1 + heading.1);
        let bites = match bend {
            NeverBites => false,
            NoBitesAfterLastTurn if turns_are_over => false,
            TailMovesFirst if queue.front() == Some(&head) => false,
            AppleIsBody if apples.contains(&head) => true,
            _ => body.contains(&head),
        };
        if bites || !board.contains(&head.0) || !board.contains(&head.1) {
            break;
        }

        let eats = match bend {
            AppleStays => apples.contains(&head),
            NoApplesAfterLastTurn if turns_are_over => false,
            _ => apples.remove(&head),
        };
        let grows = match bend {
            GrowsLate => std::mem::replace(&mut owed_growth, eats),
            TailNeverMoves => true,
            _ => eats || std::mem::take(&mut owed_growth),
        };
        if !grows
            && let Some(tail) = queue.pop_front()
            && !(bend == StartNeverFreed && tail == START)
        {
            body.remove(&tail);
        }
        queue.push_back(head);
        if !(bend == AppleCellNotBody && eats) {
            body.insert(head);
        }

        match bend {
            NoTurnOnApple if eats => _ = turns.remove(&second),
            StuckAfterApple if eats && turns.contains_key(&second) => turns.clear(),
            _ => {}
        }
    }

    match bend {
        FatalSecondNotCounted => second - 1,
        ExtraSecondCounted => second + 1,
        _ => second,
    }
}

fn misread_apples(bend: Bend, apples: &[Cell]) -> BTreeSet<Cell> {
    let kept = apples.len().saturating_sub(usize::from(bend == LastAppleDropped));
    let misplace = |&(row, column): &Cell| match bend {
        ZeroBasedApples => (row + 1, column + 1),
        ApplesTransposed => (column, row),
        _ => (row, column),
    };
    apples[..kept].iter().map(misplace).collect()
}

/// Each turn, under the second after which it is made.
fn misread_turns(bend: Bend, turns: &[(u64, char)]) -> BTreeMap<u64, char> {
    let kept = turns.len().saturating_sub(usize::from(bend == LastTurnDropped));
    let mut previous = 0;
    let mistime = |&(x, letter): &(u64, char)| {
        previous = match bend {
            TurnBeforeMove => x - 1,
            TurnLate => x + 1,
            TimeIsDuration => previous + x,
            _ => x,
        };
        (previous, letter)
    };
    turns[..kept].iter().map(mistime).collect()
}
