//! A short cut through plain text: many short words at once, 64 bytes at a time.
//!
//! It knows only numbers of up to four digits, the two letters and ASCII blanks, and stops before
//! anything else. It reports no errors: what it leaves is read word by word.

use fearless_simd::{mask8x64, mask32x16, prelude::*, u8x64, u16x32, u32x16};

use crate::{Cell, Game, Turn};

/// Stands for `L` among the values. It and [`RIGHT`] are above any four-digit number.
const LEFT: u16 = 12_000;
/// Stands for `D`.
const RIGHT: u16 = LEFT + 1;

/// The most words that one scan gives.
const MAX_WORDS: usize = 256;

/// Room for the words of a scan, and for a whole vector after the last of them.
pub type Values = [u16; MAX_WORDS + 32];

/// How far a scan came.
pub struct Progress {
    pub pairs: usize,
    pub bytes: usize,
    pub line_breaks: u64,
}

/// Windows overlap, so that each sees the four bytes before its own and the one after.
const CONTEXT: usize = 4;
const STRIDE: usize = 64 - CONTEXT - 1;

/// Reads up to `wanted` pairs of words from `text`, which must not start inside a word.
#[inline(always)]
pub fn scan<S: Simd>(simd: S, text: &[u8], wanted: usize, values: &mut Values) -> Option<Progress> {
    // Finding where a word ends is costly, so only the last wanted one is found. A scan that
    // falls short is made again, for the pairs that it did see.
    let mut words = (2 * wanted).min(MAX_WORDS);
    while words > 0 {
        match scan_exactly(simd, text, words, values) {
            Ok(progress) => return Some(progress),
            Err(seen) => words = seen - seen % 2,
        }
    }
    None
}

/// Reads `wanted` words, or tells how many there are.
#[inline(always)]
fn scan_exactly<S: Simd>(
    simd: S,
    text: &[u8],
    wanted: usize,
    values: &mut Values,
) -> Result<Progress, usize> {
    let (mut words, mut line_breaks) = (0, 0);
    let mut own_bytes = u64::MAX >> 1;
    let mut offset = 0;
    while let Some(window) = text[offset..].first_chunk::<64>() {
        let bytes = u8x64::from_slice(simd, window);
        let digit_values = bytes - b'0';
        let is_digit = digit_values.simd_lt(10);
        let lower_case = bytes | 0x20;
        let (is_left, is_right) = (lower_case.simd_eq(b'l'), lower_case.simd_eq(b'd'));

        let digits = is_digit.to_bitmask();
        let letters = (is_left | is_right).to_bitmask();
        let line_feeds = bytes.simd_eq(b'\n').to_bitmask();
        let returns = bytes.simd_eq(b'\r').to_bitmask();
        let spaces = (bytes.simd_eq(b' ') | bytes.simd_eq(b'\t')).to_bitmask();
        let blanks = spaces | line_feeds | returns;

        let fifth_digits = digits & digits << 1 & digits << 2 & digits << 3 & digits << 4;
        let glued_letters = letters & (!blanks << 1 | !blanks >> 1);
        let odd = !(digits | letters | blanks) | fifth_digits | glued_letters;
        let word_ends = !blanks & blanks >> 1 & own_bytes & !odd & odd.wrapping_sub(1);
        let breaks = (line_feeds | returns & !(line_feeds >> 1)) & own_bytes;

        // Each digit gets the value of itself and the digit before; the pair before is hundreds.
        let zero = u8x64::splat(simd, 0);
        let ones = is_digit.select(digit_values, zero);
        let pairs = is_digit.select(ones + ones.shift_elements_right::<1>(0) * 10, zero);
        let has_hundreds = mask8x64::from_bitmask(simd, digits << 1);
        let hundreds = has_hundreds.select(pairs.shift_elements_right::<2>(0), zero);
        let low = is_right.select(u8x64::splat(simd, (RIGHT - LEFT) as u8), pairs);
        let high = (is_left | is_right).select(u8x64::splat(simd, (LEFT / 100) as u8), hundreds);

        // A word and its blank take two bytes at least, so the first 32 lanes hold them all.
        let is_word_end = mask8x64::from_bitmask(simd, word_ends);
        let low: u16x32<S> = low.compress(is_word_end).widen().0;
        let high: u16x32<S> = high.compress(is_word_end).widen().0;
        (high * 100 + low).store_slice(&mut values[words..][..32]);

        let found = word_ends.count_ones() as usize;
        if words + found >= wanted {
            let positions = u8x64::from_fn(simd, |position| position as u8);
            let last_byte = positions.compress(is_word_end)[wanted - words - 1];
            line_breaks += u64::from((breaks << (63 - last_byte)).count_ones());
            return Ok(Progress {
                pairs: wanted / 2,
                bytes: offset + usize::from(last_byte) + 1,
                line_breaks,
            });
        }
        words += found;
        if odd != 0 {
            break;
        }
        line_breaks += u64::from(breaks.count_ones());
        own_bytes = u64::MAX >> 1 & u64::MAX << CONTEXT;
        offset += STRIDE;
    }
    Err(words)
}

/// Adds the first `pairs` pairs of values to the game as apples, if all are valid.
#[inline(always)]
pub fn take_apples<S: Simd>(simd: S, game: &mut Game, values: &Values, pairs: usize) -> bool {
    let (before, mut all_valid) = (game.apples.len(), true);
    for first in (0..pairs).step_by(16) {
        let (rows, columns) = sixteen_pairs(simd, values, first);
        let cells = rows << 16 | columns;
        let is_on_board = (rows - 1).max(columns - 1).simd_lt(u32::from(game.size));
        all_valid &= holds(is_on_board & cells.simd_ne(Cell::START.bits()), pairs - first);
        game.apples.extend(cells.as_array().iter().map(|&bits| Cell::from_bits(bits)));
    }
    game.apples.truncate(if all_valid { before + pairs } else { before });
    all_valid
}

/// Adds the first `pairs` pairs of values to the game as turns, if all are valid.
#[inline(always)]
pub fn take_turns<S: Simd>(simd: S, game: &mut Game, values: &Values, pairs: usize) -> bool {
    let (before, mut all_valid) = (game.turns.len(), true);
    let mut earlier = u32x16::splat(simd, game.last_turn_second().min(LEFT.into()) as u32);
    for first in (0..pairs).step_by(16) {
        let (seconds, letters) = sixteen_pairs(simd, values, first);
        let is_turn = seconds.simd_lt(u32::from(LEFT)) & letters.simd_ge(u32::from(LEFT));
        all_valid &= holds(is_turn & earlier.slide::<15>(seconds).simd_lt(seconds), pairs - first);
        let turns = seconds << 1 | (letters - u32::from(LEFT));
        game.turns.extend(turns.as_array().iter().map(|&bits| Turn::from_bits(bits.into())));
        earlier = seconds;
    }
    game.turns.truncate(if all_valid { before + pairs } else { before });
    all_valid
}

#[inline(always)]
fn sixteen_pairs<S: Simd>(simd: S, values: &Values, first: usize) -> (u32x16<S>, u32x16<S>) {
    let (low, high) = u16x32::from_slice(simd, &values[2 * first..][..32]).widen();
    low.deinterleave(high)
}

/// Whether a test holds in the first `lanes` lanes, or in all if that is more than there are.
#[inline(always)]
fn holds<S: Simd>(test: mask32x16<S>, lanes: usize) -> bool {
    test.to_bitmask().trailing_ones() as usize >= lanes.min(16)
}

/// A short cut that gives up still reads games rightly, so only these tests would notice.
#[cfg(test)]
mod tests {
    use fearless_simd::{Level, dispatch};

    use super::*;

    /// The values, bytes and line breaks of a scan of `text` with a note after it.
    fn scanned(text: &str, wanted: usize) -> Option<(Vec<u16>, usize, u64)> {
        let (text, mut values) = (format!("{text} {}", "#".repeat(64)), [0; _]);
        let done =
            dispatch!(Level::new(), simd => scan(simd, text.as_bytes(), wanted, &mut values))?;
        Some((values[..2 * done.pairs].to_vec(), done.bytes, done.line_breaks))
    }

    #[test]
    fn plain_words_are_taken_wherever_the_windows_fall() {
        let text = "\n9999 7\r\n105\tD\r20 l\n\n0042 d \n3 L".repeat(30);
        let values = [9_999, 7, 105, RIGHT, 20, LEFT, 42, RIGHT, 3, LEFT].repeat(30);
        for indent in 0..130 {
            let indented = " ".repeat(indent) + &text;
            let whole_lines = indent + text.len() / 30 * 20;
            assert_eq!(scanned(&indented, 100), Some((values[..200].to_vec(), whole_lines, 120)));
            assert_eq!(scanned(&indented, 150).unwrap().0, values[..MAX_WORDS]);
        }
    }

    #[test]
    fn a_scan_stops_at_the_last_whole_pair_before_anything_odd() {
        for odd in ["12345", "1D", "D1", "DD", "x", "1\u{a0}", "-1", "1:"] {
            for indent in 0..130 {
                let text = format!("{}1 2 3 {odd} 4 5", " ".repeat(indent));
                assert_eq!(scanned(&text, 9), Some((vec![1, 2], indent + 3, 0)), "{text:?}");
            }
            assert_eq!(scanned(&format!(" 1 {odd}"), 9), None);
        }
    }

    #[test]
    fn valid_pairs_are_added_whatever_follows_them() {
        for pairs in [1, 15, 16, 17, 40] {
            let (mut game, mut values) = (Game::new(100, vec![], vec![]).unwrap(), [0; _]);
            for (slot, n) in values.as_chunks_mut().0.iter_mut().zip(0..pairs as u16) {
                *slot = [100 - n, 1 + n];
            }
            assert!(dispatch!(Level::new(), simd => take_apples(simd, &mut game, &values, pairs)));
            for (slot, n) in values.as_chunks_mut().0.iter_mut().zip(0..pairs as u16) {
                *slot = [1 + n, LEFT + n % 2];
            }
            assert!(dispatch!(Level::new(), simd => take_turns(simd, &mut game, &values, pairs)));
            assert_eq!((game.apples.len(), game.turns.len()), (pairs, pairs));
        }
    }
}
