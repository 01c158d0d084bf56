//! A short cut through plain text: many short words at once, 64 bytes at a time.
//!
//! It knows only numbers of up to four digits, the two letters and ASCII blanks, and stops before
//! anything else. It reports no errors: what it leaves is read word by word.

use fearless_simd::{mask8x64, prelude::*, u8x64, u16x32};

/// Stands for `L` among the values. It and [`RIGHT`] are above any four-digit number.
pub const LEFT: u16 = 12_000;
/// Stands for `D`.
pub const RIGHT: u16 = LEFT + 1;

/// The most words that one scan gives.
pub const MAX_WORDS: usize = 256;

/// Room for the words of a scan, and for a whole vector after the last of them.
pub type Values = [u16; MAX_WORDS + 32];

/// How far a scan came.
#[derive(Clone, Copy, Debug, Default)]
pub struct Progress {
    pub words: usize,
    pub bytes: usize,
    pub line_breaks: u64,
}

/// Reads up to `wanted` words, in pairs, from `text`, which must not start inside a word.
#[inline(always)]
pub fn scan<S: Simd>(simd: S, text: &[u8], wanted: usize, values: &mut Values) -> Progress {
    let positions = u8x64::from_fn(simd, |position| position as u8);
    let mut done = Progress::default();
    while done.words < wanted
        && let Some(window) = text[done.bytes..].first_chunk::<64>()
    {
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
        let word_ends = !blanks & blanks >> 1 & !odd & odd.wrapping_sub(1);

        let words = (word_ends.count_ones() as usize & !1).min(wanted - done.words);
        if words == 0 {
            break;
        }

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
        (high * 100 + low).store_slice(&mut values[done.words..][..32]);

        let last_byte = positions.compress(is_word_end)[words - 1];
        let line_breaks = line_feeds | returns & !(line_feeds >> 1);
        done.line_breaks += u64::from((line_breaks << (63 - last_byte)).count_ones());
        done.bytes += usize::from(last_byte) + 1;
        done.words += words;
    }
    done
}
