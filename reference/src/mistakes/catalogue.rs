use super::simulator::{Bend, play};

/// A way in which solutions go wrong.
#[derive(Debug, PartialEq, Eq)]
pub struct Mistake {
    /// A short name, in lower case with hyphens.
    pub name: &'static str,
    /// What is wrong, and how to fix it.
    pub advice: &'static str,
    bend: Bend,
}

impl Mistake {
    /// What a solution with this mistake prints. Apples count from 1; turns are `L` or `D`.
    pub fn answer(&self, n: i32, apples: &[(i32, i32)], turns: &[(u64, char)]) -> u64 {
        play(self.bend, n, apples, turns)
    }
}

const fn mistake(bend: Bend, name: &'static str, advice: &'static str) -> Mistake {
    Mistake { name, advice, bend }
}

/// Every known mistake. No two give the same answers on all games.
pub static CATALOGUE: &[Mistake] = &[
    mistake(
        Bend::StartNotBody,
        "start-not-marked",
        "The start cell is not marked as body. Mark (1, 1) before the first move.",
    ),
    mistake(
        Bend::StartNeverFreed,
        "start-never-freed",
        "The start cell stays body for ever. Put (1, 1) in the queue, so that the tail frees it like any other cell.",
    ),
    mistake(
        Bend::EndsByArea,
        "ends-by-n-squared",
        "The loop stops at second N x N, but a snake can circle for longer. Loop until it crashes.",
    ),
    mistake(
        Bend::AppleStays,
        "eaten-apple-stays",
        "An eaten apple stays on the board and is eaten again. Remove it when the head enters its cell.",
    ),
    mistake(
        Bend::AppleCellNotBody,
        "apple-cell-not-marked",
        "A cell where the snake ate is not marked as body. Mark the head's cell on every move.",
    ),
    mistake(
        Bend::AppleIsBody,
        "apple-taken-for-body",
        "The snake dies on an apple. Give apples and the body different marks (in Python, True == 1).",
    ),
    mistake(
        Bend::ZeroBasedApples,
        "apples-not-shifted",
        "Apples lie one row and one column too far. The input counts from 1: subtract 1, or start the snake on (1, 1).",
    ),
    mistake(
        Bend::ApplesTransposed,
        "row-and-column-swapped",
        "Each apple's row and column are swapped. The row comes first, and the snake starts along row 1.",
    ),
    mistake(
        Bend::LastAppleDropped,
        "last-apple-dropped",
        "The last apple of the input never reaches the board. Place all K of them.",
    ),
    mistake(
        Bend::NoApplesAfterLastTurn,
        "no-apples-after-last-turn",
        "After the last turn the snake stops eating. Use the same move before and after that turn.",
    ),
    mistake(
        Bend::GrowsLate,
        "grows-one-second-late",
        "The snake grows a second after it eats. Keep the tail in place on the very move that reaches the apple.",
    ),
    mistake(
        Bend::StartsTooLong,
        "one-cell-too-long",
        "The snake is one cell too long. It starts with length 1, and its tail moves from the first second.",
    ),
    mistake(
        Bend::TailMovesFirst,
        "tail-moves-first",
        "The tail moves before the crash test, or is left out of it. Test the new cell against the whole body, then move the tail.",
    ),
    mistake(
        Bend::TailNeverMoves,
        "tail-never-freed",
        "Cells that the tail has left still count as body. Clear the tail's cell on each move without an apple.",
    ),
    mistake(
        Bend::NeverBites,
        "never-hits-itself",
        "The snake never dies on its own body. Check that the body is tested, that every apple is stored, and that eating makes it grow.",
    ),
    mistake(
        Bend::NoBitesAfterLastTurn,
        "no-body-test-after-last-turn",
        "After the last turn only walls end the game. Keep testing the body too.",
    ),
    mistake(
        Bend::TurnBeforeMove,
        "turn-before-move",
        "The snake turns one second early. A turn at X comes after the move of second X.",
    ),
    mistake(
        Bend::TurnLate,
        "turn-one-second-late",
        "The snake turns one second late. Count the second before looking for its turn.",
    ),
    mistake(
        Bend::TimeIsDuration,
        "time-read-as-duration",
        "X is taken as the time since the turn before. It counts from the start of the game.",
    ),
    mistake(
        Bend::SidesSwapped,
        "left-and-right-swapped",
        "L and D are swapped, or the snake starts downwards, which mirrors them. It starts along row 1, and its first D points it down.",
    ),
    mistake(
        Bend::NoTurnOnApple,
        "turn-skipped-on-apple",
        "A turn is skipped when the snake eats in that second. Look for a turn after every move.",
    ),
    mistake(
        Bend::StuckAfterApple,
        "turns-stuck-after-apple",
        "A turn in a second when the snake eats is missed, and blocks all later turns. Look for a turn after every move.",
    ),
    mistake(
        Bend::LastTurnDropped,
        "last-turn-dropped",
        "The last turn is never made. Read and apply all L of them.",
    ),
    mistake(
        Bend::StopsAtLastTurn,
        "stops-at-last-turn",
        "The game stops with the last turn. After it, the snake goes straight on until it crashes.",
    ),
    mistake(
        Bend::FarWallsLate,
        "board-too-large",
        "The right and bottom walls stand one cell too far. The board has exactly N rows and N columns.",
    ),
    mistake(
        Bend::FarWallsEarly,
        "board-too-small",
        "The last row and column count as wall. The board has exactly N rows and N columns.",
    ),
    mistake(
        Bend::NearWallsLate,
        "row-and-column-zero-allowed",
        "The top and left walls stand one cell too far. Counting from 1, row 0 and column 0 are wall.",
    ),
    mistake(
        Bend::FatalSecondNotCounted,
        "fatal-second-not-counted",
        "The answer is one too small. The second of the crash counts.",
    ),
    mistake(
        Bend::ExtraSecondCounted,
        "one-second-too-many",
        "The answer is one too large. The first move is second 1, and the answer is the second of the crash.",
    ),
];
