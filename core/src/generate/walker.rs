//! A game under construction: the generator moves the head, and the walker writes it down.

use super::dice::Dice;
use crate::{Cell, Game, Heading, Side, Turn};

pub struct Walker {
    pub size: u16,
    pub heading: Heading,
    /// The head's cell at each second so far.
    pub trail: Vec<Cell>,
    pub apples: Vec<Cell>,
    pub turns: Vec<Turn>,
    pub length: u32,
    pub has_crashed: bool,
    /// For each cell, 1 more than the second at which the head last entered it; 0 if it never has.
    visits: Vec<u32>,
}

impl Walker {
    pub fn new(size: u16) -> Self {
        let mut walker = Self {
            size,
            heading: Heading::Right,
            trail: Vec::with_capacity(128),
            apples: Vec::new(),
            turns: Vec::new(),
            length: 1,
            has_crashed: false,
            visits: vec![0; usize::from(size).pow(2)],
        };
        walker.enter(Cell::START);
        walker
    }

    pub fn second(&self) -> u32 {
        self.trail.len() as u32 - 1
    }

    pub fn head(&self) -> Cell {
        self.trail[self.trail.len() - 1]
    }

    fn slot(&self, cell: Cell) -> usize {
        usize::from(cell.row() - 1) * usize::from(self.size) + usize::from(cell.column() - 1)
    }

    fn enter(&mut self, cell: Cell) {
        self.trail.push(cell);
        let slot = self.slot(cell);
        self.visits[slot] = self.trail.len() as u32;
    }

    /// How long before its arrival the head was last on `cell`, if it gets there in `moves` moves.
    /// A snake at least that long would bite itself.
    pub fn age(&self, cell: Cell, moves: u32) -> Option<u32> {
        let entered = self.visits[self.slot(cell)].checked_sub(1)?;
        Some(self.second() + moves - entered)
    }

    /// The moves that fit before the wall.
    pub fn room_to_wall(&self, heading: Heading) -> u32 {
        let head = self.head();
        u32::from(match heading {
            Heading::Right => self.size - head.column(),
            Heading::Down => self.size - head.row(),
            Heading::Left => head.column() - 1,
            Heading::Up => head.row() - 1,
        })
    }

    /// The moves, up to `most`, that are safe if `length_before` gives the length before each.
    pub fn safe_room(
        &self,
        heading: Heading,
        most: u32,
        length_before: impl Fn(u32) -> u32,
    ) -> u32 {
        let mut cell = self.head();
        let is_safe = |&moves: &u32| {
            cell = cell.neighbour(heading);
            self.age(cell, moves).is_none_or(|age| age > length_before(moves))
        };
        (1..most.min(self.room_to_wall(heading)) + 1).take_while(is_safe).count() as u32
    }

    /// Turns to `heading`, which must not be backwards. A move must follow.
    pub fn face(&mut self, heading: Heading) {
        if let Some(side) = self.heading.side_to(heading) {
            self.turns.push(Turn::new(self.second().into(), side));
            self.heading = heading;
        }
    }

    /// Moves on until `moves` are made or the snake crashes. Each cell that the head enters for
    /// the first time gets an apple if `feeds` says so, given the length.
    pub fn advance(&mut self, moves: u32, mut feeds: impl FnMut(u32) -> bool) {
        for _ in 0..moves {
            let cell = self.head().neighbour(self.heading);
            // The wall is as fatal as the freshest cell of the body.
            let age = if cell.is_on_board(self.size) { self.age(cell, 1) } else { Some(0) };
            self.has_crashed |= age.is_some_and(|age| age <= self.length);
            if self.has_crashed {
                return;
            }
            if age.is_none() && feeds(self.length) {
                self.apples.push(cell);
                self.length += 1;
            }
            self.enter(cell);
        }
    }

    /// Writes a turn down without making it.
    pub fn add_turn(&mut self, second: u64, side: Side) {
        self.turns.push(Turn::new(second, side));
    }

    /// Tries to add apples that are never eaten, until there are `total`. With `beside_route`, half
    /// lie where a solution that misplaces apples would eat them. The walk must be over.
    pub fn add_decoys(&mut self, dice: &mut Dice<'_, '_>, total: usize, beside_route: bool) {
        for _ in 0..4 * total {
            if self.apples.len() >= total {
                break;
            }
            let cell = if beside_route && dice.one_in(2) {
                let passed = dice.pick(&self.trail);
                let beside = passed.neighbour(dice.pick(&Heading::ALL));
                let diagonal = passed.neighbour(Heading::Up).neighbour(Heading::Left);
                dice.pick(&[beside, diagonal, Cell::new(passed.column(), passed.row())])
            } else {
                dice.cell(self.size)
            };
            if cell.is_on_board(self.size) && self.age(cell, 0).is_none() {
                self.apples.push(cell);
                let slot = self.slot(cell);
                self.visits[slot] = 1;
            }
        }
    }

    pub fn into_game(self) -> Game {
        Game::new(self.size, self.apples, self.turns).expect("the walker makes only legal moves")
    }
}
