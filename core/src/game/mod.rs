//! What a game is: its cells and turns, its limits, its validity, its text and its route.

mod geometry;
mod limits;
mod moves;
pub(crate) mod repeats;
pub(crate) mod route;
mod text;
pub(crate) mod validity;

pub use self::geometry::{Cell, Heading, Side, Turn};
pub use self::limits::Limits;
pub use self::moves::Move;
pub use self::validity::GameError;

/// A game within [`Limits::ENGINE`]: its apples are distinct, on the board and off the start, and
/// its turns come in order.
///
/// Build one with [`Game::new`], parse one with [`str::parse`], or stream many with a
/// [`Reader`](crate::Reader). It displays in the contest's exact input format.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Game {
    pub(crate) size: u16,
    pub(crate) apples: Vec<Cell>,
    pub(crate) turns: Vec<Turn>,
}

impl Game {
    /// Validates a game. A repeated apple counts once.
    ///
    /// ```
    /// use snake_core::{Cell, Game, GameError, Side, Turn};
    ///
    /// let game = Game::new(5, vec![Cell::new(2, 4)], vec![Turn::new(3, Side::Right)])?;
    /// assert_eq!(game.to_string(), "5\n1\n2 4\n1\n3 D\n");
    /// assert_eq!(Game::new(5, vec![Cell::START], vec![]), Err(GameError::AppleOnStart));
    /// # Ok::<(), GameError>(())
    /// ```
    pub fn new(size: u16, mut apples: Vec<Cell>, turns: Vec<Turn>) -> Result<Self, GameError> {
        validity::size(size.into())?;
        validity::apple_count(apples.len() as u64)?;
        for apple in &apples {
            validity::apple(size, apple.row().into(), apple.column().into())?;
        }
        validity::turn_count(turns.len() as u64)?;
        turns
            .iter()
            .try_fold(0, |previous, turn| validity::turn_second(previous, turn.second()))?;
        repeats::Repeats::default().keep_first_of_each(size, &mut apples);
        Ok(Self { size, apples, turns })
    }

    /// N, the side of the board.
    pub fn size(&self) -> u16 {
        self.size
    }

    /// The apples, in the order in which each was first given.
    pub fn apples(&self) -> &[Cell] {
        &self.apples
    }

    /// The turns, earliest first.
    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    /// K + L: how long the game is to read, and the first thing that shrinking lowers.
    pub fn item_count(&self) -> usize {
        self.apples.len() + self.turns.len()
    }

    /// The turns listed for `second` or earlier.
    pub fn turns_until(&self, second: u64) -> &[Turn] {
        &self.turns[..self.turns.partition_point(|turn| turn.second() <= second)]
    }

    /// Whether the problem statement allows this game.
    pub fn is_within_contest_limits(&self) -> bool {
        Limits::CONTEST.admit(self)
    }

    /// The second of the last turn that is listed, or 0 if there is none.
    #[inline(always)]
    pub fn last_turn_second(&self) -> u64 {
        self.turns.last().map_or(0, |turn| turn.second())
    }
}
