//! Short games: a second at a time, with no branch but the game's end.
//!
//! A stepper's time goes on branches that cannot be foreseen: is there a turn now, is this an apple?
//! Here both are arithmetic, and there is no queue. As in the rest of the engine, the tail is a time.
//!
//! ```text
//! for each second:
//!     heading += turns[second]        // 0 where there is none
//!     head += STEPS[heading]          // its slot and its distance from each wall, in one number
//!     stamp = board[head]
//!     board[head] = clock
//!     stop if the head is past a wall, or stamp >= tail
//!     tail += 1 unless stamp is this game's apple
//! ```
//!
//! The clock runs on from game to game, so the stamps of earlier games are simply too old, and the
//! board is not cleared. Take a game that starts at clock 100, with apples on (1, 2), (2, 2) and
//! (2, 1), and `D` at 1, 2 and 3:
//!
//! ```text
//! clock   head     its stamp   tail after
//!  100    (1, 1)               100
//!  101    (1, 2)   apple       100
//!  102    (2, 2)   apple       100
//!  103    (2, 1)   apple       100
//!  104    (1, 1)   100         a bite at second 4, with length 104 - 100
//! ```

use super::{Cause, Outcome};
use crate::{Cell, Game, Heading, Turn};

/// The board and its walls fill a square of [`STRIDE`].
pub const LARGEST_BOARD: u16 = STRIDE as u16 - 2;
/// The most seconds that it can play, which is more than any contest game lasts.
pub const LONGEST: usize = 1 << 14;
/// Seconds played at a time. A turn takes a second at least, so noting as many
/// turns each time keeps ahead of the head.
const BLOCK: usize = 8;
/// After so many seconds, the caller decides whether to go on.
pub const TRIAL: usize = 4 * BLOCK;

const STRIDE: usize = 128;
const SLOTS: usize = STRIDE * STRIDE;
/// The turns of so many seconds are always wiped, which needs no branch.
const ALWAYS_WIPED: usize = 128;

/// The head: its slot in the top bits, and in each of the low four bytes the moves left before one
/// wall. A byte that goes below 0 gets its top bit.
#[derive(Clone, Copy)]
struct Head(u64);

const SLOT_SHIFT: u32 = u64::BITS - SLOTS.ilog2();
const PAST_A_WALL: u64 = 0x8080_8080;
/// Keeps a borrow from the distances out of the slot.
const BORROW_GUARD: u64 = 1 << 40;

/// A heading is a byte that goes round anticlockwise, with this much for a quarter.
const QUARTER: u8 = 64;

/// What a move adds to the head, by its heading.
static STEPS: [u64; 256] = {
    const fn step(towards: Heading, slots: i64) -> u64 {
        let nearer = 1 << (8 * towards as u32);
        let farther = 1 << (8 * ((towards as u32 + 2) % 4));
        ((slots << SLOT_SHIFT) + farther - nearer) as u64
    }
    let mut steps = [0; _];
    steps[0] = step(Heading::Right, 1);
    steps[QUARTER as usize] = step(Heading::Up, -(STRIDE as i64));
    steps[2 * QUARTER as usize] = step(Heading::Left, -1);
    steps[3 * QUARTER as usize] = step(Heading::Down, STRIDE as i64);
    steps
};

impl Head {
    #[inline(always)]
    fn at_start(size: u16) -> Self {
        let room = u64::from(size - 1);
        let distances = room << (8 * Heading::Right as u32) | room << (8 * Heading::Down as u32);
        Self((Cell::START.slot_of_128() as u64) << SLOT_SHIFT | BORROW_GUARD | distances)
    }

    #[inline(always)]
    fn slot(self) -> usize {
        (self.0 >> SLOT_SHIFT) as usize
    }

    #[inline(always)]
    fn cell(self) -> Cell {
        Cell::new((self.slot() / STRIDE) as u16, (self.slot() % STRIDE) as u16)
    }
}

#[derive(Clone, Debug)]
struct Tables {
    /// When the head last entered each cell, or a negative mark for an apple.
    board: Box<[i32; SLOTS]>,
    /// What each second's turn adds to the heading. All zero between games.
    turns: Box<[u8; LONGEST]>,
}

#[derive(Clone, Debug)]
pub struct Stamps {
    tables: Option<Tables>,
    /// The latest stamp on the board.
    clock: i32,
    first_clock: i32,
}

impl Tables {
    /// Zeroed by the allocator, so that only the pages that a game reaches are touched.
    #[cold]
    fn new() -> Self {
        let board = vec![0; SLOTS].try_into().expect("it has that length");
        Self { board, turns: vec![0; LONGEST].try_into().expect("it has that length") }
    }
}

impl Stamps {
    pub fn new(first_clock: i32) -> Self {
        Self { tables: None, clock: first_clock, first_clock }
    }

    /// Plays until the game ends. It gives up at second `horizon`, or if it is not `worth_going_on` with the
    /// length that the snake has after the trial.
    #[inline(always)]
    pub fn play(
        &mut self,
        game: &Game,
        turns: &[Turn],
        horizon: usize,
        worth_going_on: impl Fn(u32) -> bool,
    ) -> Option<Outcome> {
        debug_assert!(game.size() <= LARGEST_BOARD && horizon <= LONGEST);
        let Tables { board, turns: noted } = self.tables.get_or_insert_with(Tables::new);
        let board = &mut **board;
        let noted = &mut **noted;
        if self.clock >= i32::MAX - LONGEST as i32 {
            board.fill(0);
            self.clock = self.first_clock;
        }
        // As a signed number the mark is below every clock. As an unsigned one it is above them, and
        // above the marks of earlier games.
        let apple = i32::MIN + self.clock;
        let (fours, rest) = game.apples().as_chunks::<4>();
        for four in fours {
            four.iter().for_each(|&cell| board[cell.slot_of_128()] = apple);
        }
        rest.iter().for_each(|&cell| board[cell.slot_of_128()] = apple);

        let start = self.clock + 1;
        let mut head = Head::at_start(game.size());
        board[head.slot()] = start;
        let mut heading = 0_u8;
        let mut clock = start;
        let mut tail = start;
        let mut later = turns;
        // A block ahead, so that no second waits for its own turn to be stored.
        let mut last_noted = note_turns(noted, &mut later, horizon).unwrap_or(0);
        let cause = 'game: loop {
            let second = (clock - start) as usize;
            let is_unpromising = second == TRIAL && !worth_going_on((clock - tail + 1) as u32);
            if is_unpromising || second + BLOCK > horizon {
                break None;
            }
            last_noted = note_turns(noted, &mut later, horizon).unwrap_or(last_noted);
            for &turn in &noted[second..][..BLOCK] {
                heading = heading.wrapping_add(turn);
                head.0 = head.0.wrapping_add(STEPS[usize::from(heading)]);
                clock += 1;
                if head.0 & PAST_A_WALL != 0 {
                    break 'game Some(Cause::Wall);
                }
                let stamp = std::mem::replace(&mut board[head.slot()], clock);
                if stamp >= tail {
                    break 'game Some(Cause::Body);
                }
                tail += i32::from(stamp.cast_unsigned() < apple.cast_unsigned());
            }
        };

        self.clock = clock;
        noted[..ALWAYS_WIPED].fill(0);
        if last_noted >= ALWAYS_WIPED {
            noted[ALWAYS_WIPED..=last_noted].fill(0);
        }
        let second = (clock - start) as u64;
        Some(Outcome { second, cause: cause?, cell: head.cell(), length: (clock - tail) as u32 })
    }
}

/// Notes the next block of turns, and returns the second of the last.
#[inline(always)]
fn note_turns(noted: &mut [u8; LONGEST], later: &mut &[Turn], horizon: usize) -> Option<usize> {
    // A left turn is one quarter, and a right turn three.
    let mut note = |turn: &Turn| {
        noted[turn.second() as usize % LONGEST] = (turn.bits() as u8) << 7 | QUARTER;
    };
    let is_in_time = |turn: &Turn| turn.second() < horizon as u64;
    if let Some((block, rest)) = later.split_first_chunk::<BLOCK>()
        && is_in_time(&block[BLOCK - 1])
    {
        block.iter().for_each(note);
        *later = rest;
        return Some(block[BLOCK - 1].second() as usize);
    }
    let mut last = None;
    for turn in std::mem::take(later).iter().take_while(|turn| is_in_time(turn)) {
        note(turn);
        last = Some(turn.second() as usize);
    }
    last
}
