//! Lines of bits, with operations on a span of one line.

/// Its owner leaves it all zero after each game, so a new shape costs nothing.
#[derive(Clone, Debug, Default)]
pub struct BitGrid {
    words: Vec<u64>,
    words_per_line: usize,
}

impl BitGrid {
    /// Makes room for the lines `0..=last_line`, each with the places `0..=last_place`.
    #[inline(always)]
    pub fn reshape(&mut self, last_line: u16, last_place: u16) {
        self.words_per_line = usize::from(last_place) / 64 + 1;
        let needed = self.index(last_line, last_place) + 1;
        if self.words.len() < needed {
            self.words = vec![0; needed.next_power_of_two()];
        }
    }

    #[inline(always)]
    fn index(&self, line: u16, place: u16) -> usize {
        debug_assert!(usize::from(place / 64) < self.words_per_line);
        usize::from(line) * self.words_per_line + usize::from(place / 64)
    }

    #[inline(always)]
    pub fn flip(&mut self, line: u16, place: u16) {
        let index = self.index(line, place);
        self.words[index] ^= 1 << (place % 64);
    }

    /// Zeroes the whole word that holds a bit.
    #[inline(always)]
    pub fn wipe(&mut self, line: u16, place: u16) {
        let index = self.index(line, place);
        self.words[index] = 0;
    }

    /// Whether any of the bits `low..=high` is set.
    #[inline(always)]
    pub fn any(&self, line: u16, (low, high): (u16, u16)) -> bool {
        let first = self.index(line, low);
        let last = self.index(line, high);
        if first == last {
            return self.words[first] & bits_from(low) & bits_up_to(high) != 0;
        }
        let mut found = self.words[first] & bits_from(low) | self.words[last] & bits_up_to(high);
        for word in &self.words[first + 1..last] {
            found |= word;
        }
        found != 0
    }

    /// Clears the bits `low..=high`, and reports each that was set, lowest first.
    #[inline(always)]
    pub fn drain(&mut self, line: u16, (low, high): (u16, u16), mut found: impl FnMut(u16)) {
        for base in (low / 64..high / 64 + 1).map(|word| 64 * word) {
            let index = self.index(line, base);
            let bits =
                self.words[index] & bits_from(low.max(base)) & bits_up_to(high.min(base + 63));
            self.words[index] ^= bits;
            set_bits(bits).for_each(|bit| found(base + bit as u16));
        }
    }
}

#[inline(always)]
fn bits_from(place: u16) -> u64 {
    u64::MAX << (place % 64)
}

#[inline(always)]
fn bits_up_to(place: u16) -> u64 {
    u64::MAX >> (63 - place % 64)
}

/// The places of a word's set bits, lowest first.
#[inline(always)]
pub fn set_bits(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let place = (word != 0).then(|| word.trailing_zeros() as usize)?;
        word &= word - 1;
        Some(place)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bit_is_found_in_exactly_the_spans_that_hold_it() {
        let places = [0, 1, 62, 63, 64, 65, 127, 128, 130, 199];
        let mut grid = BitGrid::default();
        grid.reshape(2, 199);
        for bit in places {
            grid.flip(1, bit);
            for (low, high) in
                places.into_iter().flat_map(|low| places.map(|high| (low.min(high), low.max(high))))
            {
                assert_eq!(
                    [0, 1, 2].map(|line| grid.any(line, (low, high))),
                    [false, (low..=high).contains(&bit), false]
                );
            }
            grid.flip(1, bit);
        }
    }
}
