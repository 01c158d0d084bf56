//! Lines of bits, with operations on a span of one line.

/// `BELOW[n]` has its `n` lowest bits set. A look-up is cheaper than a 128-bit shift.
static BELOW: [u128; 129] = {
    let mut masks = [u128::MAX; 129];
    let mut bits = 0;
    while bits < 128 {
        masks[bits] = (1 << bits) - 1;
        bits += 1;
    }
    masks
};

/// Its owner leaves it all zero after each game, so a new shape costs nothing.
#[derive(Clone, Debug, Default)]
pub struct BitGrid {
    words: Vec<u64>,
    words_per_line: usize,
}

impl BitGrid {
    /// Makes room for the lines `0..=last_line`, each with the bits `0..=last_bit`.
    #[inline(always)]
    pub fn reshape(&mut self, last_line: usize, last_bit: usize) {
        self.words_per_line = last_bit / 64 + 1;
        // One spare word lets `count` always read two.
        let needed = (last_line + 1) * self.words_per_line + 1;
        if self.words.len() < needed {
            self.words = vec![0; needed.next_power_of_two()];
        }
    }

    #[inline(always)]
    fn index(&self, line: usize, bit: usize) -> usize {
        line * self.words_per_line + bit / 64
    }

    #[inline(always)]
    pub fn flip(&mut self, line: usize, bit: usize) {
        let index = self.index(line, bit);
        self.words[index] ^= 1 << (bit % 64);
    }

    #[inline(always)]
    pub fn get(&self, line: usize, bit: usize) -> bool {
        self.words[self.index(line, bit)] >> (bit % 64) & 1 == 1
    }

    /// Zeroes the whole word that holds a bit.
    #[inline(always)]
    pub fn wipe(&mut self, line: usize, bit: usize) {
        let index = self.index(line, bit);
        self.words[index] = 0;
    }

    /// Zeroes the lines `0..=last_line`.
    #[inline(always)]
    pub fn wipe_lines(&mut self, last_line: usize) {
        self.words[..(last_line + 1) * self.words_per_line].fill(0);
    }

    /// How many of the bits `low..=high` are set.
    #[inline(always)]
    pub fn count(&self, line: usize, (low, high): (usize, usize)) -> u32 {
        let first = self.index(line, low);
        let (low, high) = (low % 64, high - low / 64 * 64);
        // Two words hold any run on a contest board.
        if high < 128 {
            let pair = &self.words[first..first + 2];
            let window = u128::from(pair[0]) | u128::from(pair[1]) << 64;
            return (window & BELOW[high + 1] & !BELOW[low]).count_ones();
        }
        let words = &self.words[first..=first + high / 64];
        let below = words[0] & !(u64::MAX << low);
        let above = words[high / 64] & !(u64::MAX >> (63 - high % 64));
        let mut all = 0;
        for word in words {
            all += u64::from(word.count_ones());
        }
        all as u32 - below.count_ones() - above.count_ones()
    }

    /// Clears the bits `low..=high`, and reports each that was set.
    #[inline(always)]
    pub fn drain(
        &mut self,
        line: usize,
        (low, high): (usize, usize),
        mut found: impl FnMut(usize),
    ) {
        for word in low / 64..=high / 64 {
            let base = word * 64;
            let mask =
                u64::MAX << low.saturating_sub(base) & u64::MAX >> (base + 63).saturating_sub(high);
            let index = self.index(line, base);
            let mut bits = self.words[index] & mask;
            self.words[index] &= !mask;
            while bits != 0 {
                found(base + bits.trailing_zeros() as usize);
                bits &= bits - 1;
            }
        }
    }
}
