//! The head's way from the start to a wall, as straight runs. Apples and the body play no part.

use fearless_simd::{i16x32, mask16x32, prelude::*, u16x32, u32x16, u64x8};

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

impl<'game> Route<'game> {
    #[inline(always)]
    pub fn new(size: u16, turns: &'game [Turn]) -> Self {
        let (turns, size) = (turns.iter(), size.into());
        Self { turns, size, head: [1, 1], direction: 1, second: 0, wall: None }
    }

    /// The next run. The caller names its axis, so that the compiler knows it.
    #[inline(always)]
    pub fn advance(&mut self, axis: Axis) -> Run {
        let (from, line) = (self.head[axis as usize], self.head[axis.other() as usize]);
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

    /// The next 32 runs at once, if they all end with a turn on the board, and within 2¹⁴ seconds.
    /// The first must be horizontal. Gives where each ends, and when, counted from now.
    #[inline(always)]
    pub fn advance_32<S: Simd>(&mut self, simd: S) -> Option<(u16x32<S>, u16x32<S>)> {
        let (turns, later) = self.turns.as_slice().split_first_chunk::<32>()?;
        // That bound keeps every sum below within 16 bits.
        if turns[31].second() - self.second >= 1 << 14 {
            return None;
        }
        let low = eight(simd, turns, 0).narrow(eight(simd, turns, 8));
        let high = eight(simd, turns, 16).narrow(eight(simd, turns, 24));
        let bits = low.narrow(high) - (self.second << 1) as u16;
        let ends = bits >> 1;
        let steps: i16x32<S> = (ends - ends.shift_elements_right::<1>(0)).bitcast();

        // A run goes backwards if an odd number of the turns before it flip the sign, as in `advance`.
        const HORIZONTAL: u64 = 0x5555_5555;
        let flips = (bits & 1).simd_eq(0).to_bitmask() ^ HORIZONTAL << 1;
        let mut backwards = flips << 1 | u64::from(self.direction < 0);
        for shift in [1, 2, 4, 8, 16, 32] {
            backwards ^= backwards << shift;
        }
        let moves = mask16x32::from_bitmask(simd, backwards).select(-steps, steps);

        // Each pair of lanes is a column and a row, and gets the sum of the pairs up to it.
        let mut places = moves;
        places += places.shift_elements_right::<2>(0);
        places += places.shift_elements_right::<4>(0);
        places += places.shift_elements_right::<8>(0);
        places += places.shift_elements_right::<16>(0);
        let head = u32x16::splat(simd, (self.head[1] << 16 | self.head[0]) as u32);
        let places = places.bitcast::<u16x32<S>>() + head.bitcast::<u16x32<S>>();
        if !places.max(1).min(self.size as u16).simd_eq(places).all_true() {
            return None;
        }
        (self.turns, self.second) = (later.iter(), turns[31].second());
        self.head = [places[30].into(), places[31].into()];
        self.direction = if backwards >> 32 & 1 == 1 { -1 } else { 1 };
        Some((places, ends))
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

#[inline(always)]
fn eight<S: Simd>(simd: S, turns: &[Turn; 32], first: usize) -> u64x8<S> {
    u64x8::from_fn(
        simd,
        #[inline(always)]
        |lane| turns[first + lane].bits(),
    )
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
