//! Dropping repeated apples, and keeping the order of the rest.
//!
//! Repeats are rare, and a hash set of the apples takes longer than reading them. So a small board is
//! first searched with a table. On a large one, a filter of bits finds the few apples that may be
//! repeats, and only those go into a hash set.

use foldhash::{HashSet, HashSetExt};

use crate::Cell;

/// Up to this size, every cell can have a byte of its own.
const SMALL_BOARD: u16 = 127;
const CELLS: usize = 128 * 128;

/// Kept from game to game, so that its table is seldom cleared.
#[derive(Default)]
pub struct Repeats {
    /// For each cell of a small board, the latest game that had an apple there.
    games: Vec<u8>,
    /// Counts down. At 0 the table is cleared.
    game: u8,
}

impl Repeats {
    /// The apples must be on the board.
    #[inline(always)]
    pub fn keep_first_of_each(&mut self, size: u16, apples: &mut Vec<Cell>) {
        if apples.len() > 1 && (size > SMALL_BOARD || self.has_any(apples)) {
            drop_repeats(apples);
        }
    }

    #[inline(always)]
    fn has_any(&mut self, apples: &[Cell]) -> bool {
        if self.game == 0 {
            self.games.clear();
            self.games.resize(CELLS, 0);
            self.game = u8::MAX;
        }
        let games = &mut self.games[..CELLS];
        let game = self.game;
        self.game -= 1;
        let mut is_repeat =
            |apple: &Cell| std::mem::replace(&mut games[apple.slot_of_128()], game) == game;
        // Four at a time, which the compiler does not try by itself.
        let (fours, rest) = apples.as_chunks::<4>();
        fours.iter().any(|four| four.iter().any(&mut is_repeat)) || rest.iter().any(is_repeat)
    }
}

#[inline(always)]
fn drop_repeats(apples: &mut Vec<Cell>) {
    // A byte for each apple keeps the filter in the cache, and makes about one in a hundred a suspect.
    let mut earlier = Filter::with_bits(8 * apples.len());
    let mut suspects = Vec::new();
    for &apple in apples.iter() {
        if earlier.insert(apple) {
            suspects.push(apple);
        }
    }
    let mut suspected = Filter::with_bits(32 * suspects.len());
    for &apple in &suspects {
        suspected.insert(apple);
    }
    let mut seen = HashSet::with_capacity(2 * suspects.len());
    let mut is_first = |apple: Cell| !suspected.may_hold(apple) || seen.insert(apple);
    // Nothing is written before the first repeat.
    if let Some(first_repeat) = apples.iter().position(|&apple| !is_first(apple)) {
        let later = apples.split_off(first_repeat);
        apples.extend(later.into_iter().filter(|&apple| is_first(apple)));
    }
}

/// A set of cells that may claim one that it was never given. Each cell has four bits of one word.
struct Filter {
    words: Vec<u64>,
    /// Leaves as many of a hash's bits as pick a word.
    shift: u32,
}

/// Sets of four bits, since one look-up is quicker than four shifts.
static PATTERNS: [u64; 1_024] = {
    let mut patterns = [0; _];
    let mut place = 0;
    while place < patterns.len() {
        let random = (place as u64 + 1).pow(5).wrapping_mul(GOLDEN_RATIO);
        patterns[place] = 1 << (random >> 58)
            | 1 << (random >> 52 & 63)
            | 1 << (random >> 46 & 63)
            | 1 << (random >> 40 & 63);
        place += 1;
    }
    patterns
};

/// Multiplying by this spreads rows, columns and diagonals evenly.
const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;

impl Filter {
    fn with_bits(bits: usize) -> Self {
        let words = bits.div_ceil(64).next_power_of_two().max(2);
        Self { words: vec![0; words], shift: 64 - words.ilog2() }
    }

    #[inline(always)]
    fn word_and_bits(&mut self, cell: Cell) -> (&mut u64, u64) {
        let hash = u64::from(cell.bits()).wrapping_mul(GOLDEN_RATIO);
        (
            &mut self.words[(hash >> self.shift) as usize],
            PATTERNS[(hash >> 32) as usize % PATTERNS.len()],
        )
    }

    #[inline(always)]
    fn may_hold(&mut self, cell: Cell) -> bool {
        let (word, bits) = self.word_and_bits(cell);
        *word & bits == bits
    }

    /// Returns whether it may have held the cell already.
    #[inline(always)]
    fn insert(&mut self, cell: Cell) -> bool {
        let (word, bits) = self.word_and_bits(cell);
        std::mem::replace(word, *word | bits) & bits == bits
    }
}
