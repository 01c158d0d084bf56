//! Ways in which solutions go wrong, and one naive simulator that plays a game with any of them.
//!
//! ```
//! use snake_core::mistakes::{Kind, answer_with};
//!
//! let game = "2  3  1 2  2 2  2 1  3  1 D  2 D  3 D".parse()?;
//! assert_eq!(answer_with(&[], &game), Some(4));
//! assert_eq!(answer_with(&[Kind::TailMovesFirst.into()], &game), Some(5));
//! # Ok::<(), snake_core::ReadError>(())
//! ```

mod catalogue;
mod simulator;

use std::fmt;

use strum::EnumMessage;

pub use self::catalogue::Kind;
pub use self::simulator::answer_with;

/// One rule that a solution gets wrong. It displays as its name.
///
/// It comes from a [`Kind`] or from [`Mistake::catalogue`], so its variant always suits its kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mistake {
    kind: Kind,
    variant: Option<Variant>,
}

/// The parameter of a mistake.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Variant {
    /// It acts only once every turn has been made.
    AfterLastTurn,
    /// It acts only while a turn is still to come.
    BeforeLastTurn,
    /// It acts only when the game ends on a wall.
    AtWall,
    /// It acts only when the game ends on the body.
    AtBody,
    /// It acts only on rows.
    Rows,
    /// It acts only on columns.
    Columns,
    /// A turn that it puts before the first move is never made.
    FirstLost,
    /// Nor is any after such a turn, since the program still waits for it.
    FirstBlocks,
    /// It is out by this much, not by 1.
    By(i8),
    /// The loop's bound is this much higher.
    Plus(i8),
    /// The loop after the last turn has a bound, and it is this much higher.
    AfterLastTurnPlus(i8),
    /// The bound is this second.
    At(u64),
}

/// The usual mistake of a kind. One that needs a fixed second gets second 1,000.
impl From<Kind> for Mistake {
    fn from(kind: Kind) -> Self {
        Self { kind, variant: kind.variants(&[1_000])[0] }
    }
}

impl Mistake {
    /// Which rule.
    pub fn kind(self) -> Kind {
        self.kind
    }

    /// How it differs from the usual mistake of that kind.
    pub fn variant(self) -> Option<Variant> {
        self.variant
    }

    /// What is wrong, and how to fix it.
    pub fn advice(self) -> String {
        let usual = self.kind.get_documentation().expect("every kind has its advice");
        let usual = Vec::from_iter(usual.split_whitespace()).join(" ");
        let (fault, cure) = usual.split_once(". ").expect("the advice has a fault and a cure");
        let Some(variant) = self.variant else { return usual };
        let remark = match variant {
            Variant::AfterLastTurn | Variant::AfterLastTurnPlus(_) => {
                " Only the code that runs after the last turn does this."
            }
            Variant::BeforeLastTurn => " The code that runs after the last turn does not do this.",
            Variant::AtWall => " This happens only when the snake hits a wall.",
            Variant::AtBody => " This happens only when the snake hits itself.",
            Variant::Rows => " Only rows are wrong; columns are right.",
            Variant::Columns => " Only columns are wrong; rows are right.",
            Variant::FirstLost => " A turn at X = 1 is never made.",
            Variant::FirstBlocks => " A turn at X = 1 blocks all the others.",
            Variant::By(_) | Variant::Plus(_) | Variant::At(_) => "",
        };
        format!("{}.{remark} {cure}", self.fault_with_number().as_deref().unwrap_or(fault))
    }

    /// The first sentence of the advice, where a parameter changes it.
    fn fault_with_number(self) -> Option<String> {
        use Variant::*;
        Some(match (self.kind, self.variant?) {
            (Kind::FatalSecondNotCounted, By(n)) => format!("The answer is {n} too small"),
            (Kind::OneSecondTooMany, By(n)) => format!("The answer is {n} too large"),
            (Kind::TurnBeforeMove, By(n)) => format!("The snake turns {n} seconds early"),
            (Kind::TurnOneSecondLate, By(n)) => format!("The snake turns {n} seconds late"),
            (Kind::OneCellTooLong, By(n)) => format!("The snake is {n} cells too long"),
            (Kind::StopsAtLastTurn, Plus(n)) => {
                format!("The game stops at second X + {n}, where X is the last turn's")
            }
            (Kind::EndsByNSquared, Plus(n) | AfterLastTurnPlus(n)) => {
                let sign = if n < 0 { '-' } else { '+' };
                format!(
                    "The loop stops at second N x N {sign} {}, but a snake can circle for longer",
                    n.abs()
                )
            }
            (Kind::EndsAtFixedSecond, At(n)) => {
                format!("The loop stops at second {n}, but a game can last 10,000")
            }
            (Kind::LateTurnsAreLost, At(n)) => format!("Turns from second {n} on are never made"),
            _ => return None,
        })
    }
}

impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.kind.into())?;
        match self.variant {
            None => Ok(()),
            Some(Variant::AfterLastTurn) => f.write_str("(after the last turn)"),
            Some(Variant::BeforeLastTurn) => f.write_str("(before the last turn)"),
            Some(Variant::AtWall) => f.write_str("(at a wall)"),
            Some(Variant::AtBody) => f.write_str("(at the body)"),
            Some(Variant::Rows) => f.write_str("(rows only)"),
            Some(Variant::Columns) => f.write_str("(columns only)"),
            Some(Variant::FirstLost) => f.write_str("(X = 1 is lost)"),
            Some(Variant::FirstBlocks) => f.write_str("(X = 1 blocks)"),
            Some(Variant::By(amount)) => write!(f, "(by {amount})"),
            Some(Variant::Plus(amount @ 0..)) => write!(f, "(plus {amount})"),
            Some(Variant::Plus(amount)) => write!(f, "(minus {})", amount.unsigned_abs()),
            Some(Variant::AfterLastTurnPlus(amount)) => {
                write!(f, "(plus {amount}, after the last turn)")
            }
            Some(Variant::At(second)) => write!(f, "({second})"),
        }
    }
}
