//! The kinds of mistake. A kind's name is its variant's, and its advice is its documentation.

use strum::{EnumMessage, IntoStaticStr, VariantArray};

use super::Mistake;
use super::Variant::{self, *};

/// A rule that solutions get wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumMessage, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Kind {
    /// The start cell is not marked as body. Mark (1, 1) before the first move.
    StartNotMarked,
    /// The start cell stays body for ever. Put (1, 1) in the queue, so that the tail frees it like
    /// any other cell.
    StartNeverFreed,
    /// The loop stops at second N x N, but a snake can circle for longer. Loop until it crashes.
    EndsByNSquared,
    /// An eaten apple stays on the board and is eaten again. Remove it when the head enters its
    /// cell.
    EatenAppleStays,
    /// A cell where the snake ate is not marked as body. Mark the head's cell on every move.
    AppleCellNotMarked,
    /// The snake dies on an apple. Give apples and the body different marks (in Python, True == 1).
    AppleTakenForBody,
    /// Apples lie one row and one column too far. The input counts from 1: subtract 1, or start the
    /// snake on (1, 1).
    ApplesNotShifted,
    /// Each apple's row and column are swapped. The row comes first, and the snake starts along row
    /// 1.
    RowAndColumnSwapped,
    /// The last apple of the input never reaches the board. Place all K of them.
    LastAppleDropped,
    /// After the last turn the snake stops eating. Use the same move before and after that turn.
    NoApplesAfterLastTurn,
    /// The snake grows a second after it eats. Keep the tail in place on the very move that reaches
    /// the apple.
    GrowsOneSecondLate,
    /// The snake is one cell too long. It starts with length 1, and its tail moves from the first
    /// second.
    OneCellTooLong,
    /// The tail moves before the crash test, or is left out of it. Test the new cell against the
    /// whole body, then move the tail.
    TailMovesFirst,
    /// Cells that the tail has left still count as body. Clear the tail's cell on each move without
    /// an apple.
    TailNeverFreed,
    /// The snake never dies on its own body. Check that the body is tested, that every apple is
    /// stored, and that eating makes it grow.
    NeverHitsItself,
    /// After the last turn only walls end the game. Keep testing the body too.
    NoBodyTestAfterLastTurn,
    /// The snake turns one second early. A turn at X comes after the move of second X.
    TurnBeforeMove,
    /// The snake turns one second late. Count the second before looking for its turn.
    TurnOneSecondLate,
    /// X is taken as the time since the turn before. It counts from the start of the game.
    TimeReadAsDuration,
    /// L and D are swapped, or the snake starts downwards, which mirrors them. It starts along row
    /// 1, and its first D points it down.
    LeftAndRightSwapped,
    /// A turn is skipped when the snake eats in that second. Look for a turn after every move.
    TurnSkippedOnApple,
    /// A turn in a second when the snake eats is missed, and blocks all later turns. Look for a
    /// turn after every move.
    TurnsStuckAfterApple,
    /// The last turn is never made. Read and apply all L of them.
    LastTurnDropped,
    /// The game stops with the last turn. After it, the snake goes straight on until it crashes.
    StopsAtLastTurn,
    /// The right and bottom walls stand one cell too far. The board has exactly N rows and N
    /// columns.
    BoardTooLarge,
    /// The last row and column count as wall. The board has exactly N rows and N columns.
    BoardTooSmall,
    /// The top and left walls stand one cell too far. Counting from 1, row 0 and column 0 are wall.
    RowAndColumnZeroAllowed,
    /// The answer is one too small. The second of the crash counts.
    FatalSecondNotCounted,
    /// The answer is one too large. The first move is second 1, and the answer is the second of the
    /// crash.
    OneSecondTooMany,
    /// The start cell stays body for a second after the tail has left it. Free it like any other
    /// cell.
    StartFreedLate,
    /// A move without an apple takes a cell off the head's end of the queue. Add at one end and
    /// remove at the other.
    HeadFreedInsteadOfTail,
    /// Each apple adds two cells. A move that eats adds the head once, and keeps the tail.
    GrowsTwice,
    /// The first apple of the input never reaches the board. Place all K of them.
    FirstAppleDropped,
    /// Apples lie one row and one column too near. Count the snake's cells and the apples from the
    /// same number.
    ApplesShiftedTwice,
    /// A move within row 1 or column 1 counts as hitting the wall. Counting from 0, index 0 is on
    /// the board. If it always prints 1, check also that the head is tested before it is marked as body.
    FirstRowAndColumnAreWall,
    /// Only the first turn is made. Go on to the next turn after making one.
    OnlyFirstTurnMade,
    /// Every turn goes to the right. Check how the letter is read and compared, and what L does.
    EveryTurnIsRight,
    /// The snake dies in the second after its first turn. Either a D turns it left, so check how the
    /// letter is read and compared; or row 2 seems taken, as when all rows are one list: `[[0] * n] * n`.
    DiesAfterFirstTurn,
    /// No turn is ever made. Check that X is stored as a number, and how the letter is compared.
    TurnsAreIgnored,
    /// The loop stops at a fixed second, but a game can last 10,000. Loop until the snake crashes.
    EndsAtFixedSecond,
    /// Turns from some second on are never made. X goes up to 10,000.
    LateTurnsAreLost,
    /// Nothing is printed when the loop ends without a crash. Loop until the snake crashes.
    SilentWithoutCrash,
}

impl Kind {
    /// The ways in which it varies. `seconds` are the values to try for a fixed bound.
    pub(super) fn variants(self, seconds: &[u64]) -> Vec<Option<Variant>> {
        use Kind::*;
        let variants: &[Variant] = match self {
            EndsAtFixedSecond | LateTurnsAreLost => {
                return seconds.iter().map(|&second| Some(At(second))).collect();
            }
            TailMovesFirst | TailNeverFreed => &[AfterLastTurn, BeforeLastTurn],
            AppleTakenForBody => &[AfterLastTurn],
            BoardTooLarge | BoardTooSmall | RowAndColumnZeroAllowed => {
                &[Rows, Columns, AfterLastTurn, BeforeLastTurn]
            }
            FirstRowAndColumnAreWall => &[Columns, AfterLastTurn],
            ApplesNotShifted | ApplesShiftedTwice => &[Rows, Columns],
            FatalSecondNotCounted | OneSecondTooMany => {
                &[By(2), AfterLastTurn, BeforeLastTurn, AtWall, AtBody]
            }
            TurnBeforeMove => &[FirstLost, FirstBlocks, By(2)],
            TurnOneSecondLate | OneCellTooLong => &[By(2)],
            StopsAtLastTurn => &[Plus(1), Plus(2)],
            EndsByNSquared => {
                &[Plus(1), Plus(-1), AfterLastTurn, AfterLastTurnPlus(1), AfterLastTurnPlus(2)]
            }
            _ => &[],
        };
        std::iter::once(None).chain(variants.iter().copied().map(Some)).collect()
    }
}

impl Mistake {
    /// Every mistake, each kind's usual form first. `seconds` are the values to try for a fixed bound.
    pub fn catalogue(seconds: &[u64]) -> Vec<Self> {
        let forms = |&kind: &Kind| {
            kind.variants(seconds).into_iter().map(move |variant| Self { kind, variant })
        };
        Kind::VARIANTS.iter().flat_map(forms).collect()
    }
}
