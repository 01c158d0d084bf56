//! Cells, headings and turns.

use std::fmt;

/// A cell. Rows and columns count from 1; the walls stand at 0 and N + 1.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Cell(u32);

impl Cell {
    /// Where the snake starts.
    pub const START: Self = Self::new(1, 1);

    /// The cell at a row and a column.
    pub const fn new(row: u16, column: u16) -> Self {
        Self((row as u32) << 16 | column as u32)
    }

    /// The row, growing downwards.
    pub const fn row(self) -> u16 {
        (self.0 >> 16) as u16
    }

    /// The column, growing to the right.
    pub const fn column(self) -> u16 {
        self.0 as u16
    }

    /// Whether the cell lies inside the walls of a board of this size.
    pub const fn is_on_board(self, size: u16) -> bool {
        (self.row().wrapping_sub(1) < size) & (self.column().wrapping_sub(1) < size)
    }

    /// The next cell in a direction.
    pub const fn neighbour(self, heading: Heading) -> Self {
        let row = self.row();
        let column = self.column();
        match heading {
            Heading::Right => Self::new(row, column.wrapping_add(1)),
            Heading::Down => Self::new(row.wrapping_add(1), column),
            Heading::Left => Self::new(row, column.wrapping_sub(1)),
            Heading::Up => Self::new(row.wrapping_sub(1), column),
        }
    }

    /// `row * 128 + column`, if both are below 128. One multiplication leaves that sum in the top bits.
    #[inline(always)]
    pub(crate) const fn slot_of_128(self) -> usize {
        (self.0.wrapping_mul((1 << 16 | 128) << 2) >> 18) as usize
    }

    /// The row in the high half, the column in the low half.
    pub(crate) const fn bits(self) -> u32 {
        self.0
    }

    pub(crate) const fn from_bits(bits: u32) -> Self {
        Self(bits)
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}, {})", self.row(), self.column())
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// A direction on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Heading {
    /// To higher columns, as at the start.
    Right,
    /// To higher rows.
    Down,
    /// To lower columns.
    Left,
    /// To lower rows.
    Up,
}

impl Heading {
    /// All four, clockwise.
    pub const ALL: [Self; 4] = [Self::Right, Self::Down, Self::Left, Self::Up];

    /// The heading after a turn.
    pub const fn turned(self, side: Side) -> Self {
        let quarters = match side {
            Side::Right => 1,
            Side::Left => 3,
        };
        Self::ALL[(self as usize + quarters) % 4]
    }

    /// The turn that leads to `heading`, unless that is straight on or backwards.
    pub fn side_to(self, heading: Self) -> Option<Side> {
        [Side::Left, Side::Right].into_iter().find(|&side| self.turned(side) == heading)
    }
}

/// `right`, `down`, `left` or `up`.
impl fmt::Display for Heading {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Right => "right",
            Self::Down => "down",
            Self::Left => "left",
            Self::Up => "up",
        })
    }
}

/// The snake's own left or right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    /// Written `L`.
    Left,
    /// Written `D`, for the Croatian *desno*.
    Right,
}

impl Side {
    /// `L` or `D`.
    pub const fn letter(self) -> char {
        match self {
            Self::Left => 'L',
            Self::Right => 'D',
        }
    }

    /// The side that a letter of either case stands for.
    #[inline(always)]
    pub(crate) fn from_letter(letter: u8) -> Option<Self> {
        let capital = char::from(letter.to_ascii_uppercase());
        // Without a branch on which it is, since turns go either way at random.
        let side = std::hint::select_unpredictable(
            capital == Self::Left.letter(),
            Self::Left,
            Self::Right,
        );
        (side.letter() == capital).then_some(side)
    }

    /// The side that a whole word stands for.
    pub(crate) fn from_word(word: &str) -> Option<Self> {
        if let [letter] = *word.as_bytes() { Self::from_letter(letter) } else { None }
    }

    /// The other side.
    pub const fn opposite(self) -> Self {
        match self {
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }
}

/// A quarter turn, made after the move of its second.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Turn(u64);

impl Turn {
    /// A turn. A second of 2⁶³ or more, which no game admits, is stored as 2⁶³ − 1.
    #[inline]
    pub fn new(second: u64, side: Side) -> Self {
        Self(second.min(u64::MAX >> 1) << 1 | side as u64)
    }

    /// Twice the second, and 1 more for a right turn.
    pub(crate) const fn bits(self) -> u64 {
        self.0
    }

    pub(crate) const fn from_bits(bits: u64) -> Self {
        Self(bits)
    }

    /// Seconds from the start of the game.
    pub const fn second(self) -> u64 {
        self.0 >> 1
    }

    /// Which way the snake turns.
    pub const fn side(self) -> Side {
        if self.0 & 1 == Side::Left as u64 { Side::Left } else { Side::Right }
    }
}

/// As in a game's text: `3 D`.
impl fmt::Display for Turn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.second(), self.side().letter())
    }
}

impl fmt::Debug for Turn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
