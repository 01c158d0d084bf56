//! The head's way from the start to a wall, as straight runs. Apples and the body play no part.

use super::{Cell, Game, Heading, Side, Turn};

/// Every turn is a quarter, so the runs take the two axes by turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Axis {
    Horizontal,
    Vertical,
}

impl Axis {
    pub const BOTH: [Self; 2] = [Self::Horizontal, Self::Vertical];

    #[inline(always)]
    pub fn other(self) -> Self {
        match self {
            Self::Horizontal => Self::Vertical,
            Self::Vertical => Self::Horizontal,
        }
    }

    /// The cell on a line of this axis, at a place along it.
    #[inline(always)]
    pub fn cell(self, line: u16, place: u16) -> Cell {
        match self {
            Self::Horizontal => Cell::new(line, place),
            Self::Vertical => Cell::new(place, line),
        }
    }
}

/// A straight piece of the route. It includes both ends, so neighbours share their corner.
#[derive(Clone, Copy, Debug)]
pub struct Run {
    pub axis: Axis,
    /// The row of a horizontal run, the column of a vertical one.
    pub line: u16,
    pub from: u16,
    pub to: u16,
    /// The second at which the head is on `from`.
    pub start: u64,
}

impl Run {
    #[inline(always)]
    pub fn steps(self) -> u16 {
        self.from.abs_diff(self.to)
    }

    /// The lower end and the higher end.
    #[inline(always)]
    pub fn span(self) -> (u16, u16) {
        (self.from.min(self.to), self.from.max(self.to))
    }

    /// The run as far as its first `steps` moves.
    #[inline(always)]
    pub fn cut(self, steps: u16) -> Self {
        debug_assert!(steps <= self.steps());
        Self { to: if self.to < self.from { self.from - steps } else { self.from + steps }, ..self }
    }

    #[inline(always)]
    pub fn last_cell(self) -> Cell {
        self.axis.cell(self.line, self.to)
    }

    /// The second at which the head is on a cell of the run.
    #[inline(always)]
    pub fn second_on(self, cell: Cell) -> u64 {
        let first = self.axis.cell(self.line, self.from);
        let steps = first.row().abs_diff(cell.row()) + first.column().abs_diff(cell.column());
        self.start + u64::from(steps)
    }

    fn contains(self, cell: Cell) -> bool {
        let steps = self.second_on(cell) - self.start;
        steps <= self.steps().into() && self.cut(steps as u16).last_cell() == cell
    }
}

/// Yields the runs in order. The last one stops short of the wall, and may have no steps.
#[derive(Clone, Debug)]
pub struct Route<'game> {
    turns: std::slice::Iter<'game, Turn>,
    size: i64,
    /// The head's place along each axis: its column, then its row.
    head: [i64; 2],
    /// 1 if the next run goes to higher rows or columns, else -1.
    direction: i64,
    second: u64,
    wall: Option<Cell>,
}

/// A route between two runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position<'game> {
    /// Those that are still to come.
    pub turns: &'game [Turn],
    pub size: u16,
    pub head: Cell,
    /// Whether the next run goes to lower rows or columns.
    pub is_backwards: bool,
    pub second: u64,
}

impl<'game> Route<'game> {
    #[inline(always)]
    pub fn new(size: u16, turns: &'game [Turn]) -> Self {
        let turns = turns.iter();
        let size = size.into();
        Self { turns, size, head: [1, 1], direction: 1, second: 0, wall: None }
    }

    /// The next run. The caller names its axis, so that the compiler knows it.
    #[inline(always)]
    pub fn advance(&mut self, axis: Axis) -> Run {
        let from = self.head[axis as usize];
        let line = self.head[axis.other() as usize];
        // Both are on the board, so the casts lose nothing.
        debug_assert!(self.wall.is_none() && from.min(line) >= 1 && from.max(line) <= self.size);
        let run = Run { axis, line: line as u16, from: from as u16, to: 0, start: self.second };
        if let Some(turn) = self.turns.next() {
            let to = from + self.direction * (turn.second() - self.second) as i64;
            // A place below 1 wraps round to a huge one, so one test serves for both walls.
            if ((to - 1) as u64) < self.size as u64 {
                (self.head[axis as usize], self.second) = (to, turn.second());
                // Right turns: right to down and left to up keep the sign; the other two flip it.
                let flips = (turn.side() == Side::Right) == (axis == Axis::Vertical);
                self.direction =
                    std::hint::select_unpredictable(flips, -self.direction, self.direction);
                return Run { to: to as u16, ..run };
            }
        }
        let to = if self.direction == 1 { self.size } else { 1 };
        self.second += to.abs_diff(from);
        self.wall = Some(axis.cell(run.line, (to + self.direction) as u16));
        Run { to: to as u16, ..run }
    }

    /// What is left of the route, for laying out many runs at once.
    #[inline(always)]
    pub fn position(&self) -> Position<'game> {
        Position {
            turns: self.turns.as_slice(),
            size: self.size as u16,
            head: Cell::new(self.head[1] as u16, self.head[0] as u16),
            is_backwards: self.direction < 0,
            second: self.second,
        }
    }

    #[inline(always)]
    pub fn jump_to(&mut self, position: Position<'game>) {
        self.turns = position.turns.iter();
        self.head = [position.head.column().into(), position.head.row().into()];
        self.direction = if position.is_backwards { -1 } else { 1 };
        self.second = position.second;
    }

    /// The second at the end of the runs so far.
    #[inline(always)]
    pub fn second(&self) -> u64 {
        self.second
    }

    /// Once the route has ended, the cell of the wall that it meets.
    #[inline(always)]
    pub fn wall(&self) -> Option<Cell> {
        self.wall
    }
}

impl Game {
    /// The route as far as the head has come at second `last`.
    pub(crate) fn runs_until(&self, last: u64) -> impl Iterator<Item = Run> {
        let mut route = Route::new(self.size, self.turns_until(last));
        let axes = Axis::BOTH.into_iter().cycle();
        let runs = axes.map_while(move |axis| route.wall.is_none().then(|| route.advance(axis)));
        runs.map(move |run| run.cut((last - run.start).min(run.steps().into()) as u16))
    }

    /// The head's cell at each second from `first` to `last`, were there no body to run into. It
    /// stops at the wall. A route can have 10¹⁰ cells, so they are made one at a time.
    ///
    /// ```
    /// use snake_core::{Cell, Game};
    ///
    /// let game: Game = "2  0  1  1 D".parse()?;
    /// assert!(game.route(1, 99).eq([Cell::new(1, 2), Cell::new(2, 2)]));
    /// # Ok::<(), snake_core::ReadError>(())
    /// ```
    pub fn route(&self, first: u64, last: u64) -> impl Iterator<Item = Cell> {
        let moves = self.runs_until(last).flat_map(move |run| {
            let skipped = first.saturating_sub(run.start).clamp(1, u16::MAX.into()) as u16;
            (skipped..run.steps() + 1).map(move |steps| run.cut(steps).last_cell())
        });
        (first == 0).then_some(Cell::START).into_iter().chain(moves)
    }

    /// The latest second, up to `last`, at which [`route`](Self::route) is on a cell.
    ///
    /// ```
    /// use snake_core::{Cell, Game};
    ///
    /// let game: Game = "3  0  4  2 D  4 D  6 D  8 D".parse()?;
    /// assert_eq!([0, 8, 9].map(|last| game.last_visit(Cell::new(1, 2), last)), [None, Some(1), Some(9)]);
    /// # Ok::<(), snake_core::ReadError>(())
    /// ```
    pub fn last_visit(&self, cell: Cell, last: u64) -> Option<u64> {
        let near = self.runs_until(last).filter(|_| cell.is_on_board(self.size));
        near.filter(|run| run.contains(cell)).last().map(|run| run.second_on(cell))
    }

    /// Where the head points after the move and the turn of a second.
    pub fn heading_at(&self, second: u64) -> Heading {
        let turns = self.turns_until(second).iter();
        turns.fold(Heading::Right, |heading, turn| heading.turned(turn.side()))
    }
}
