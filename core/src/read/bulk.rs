//! A short cut through plain text: many short words at once.
//!
//! First the end of each word is found, 64 bytes at a time, and the four bytes up to it are copied
//! out. Then vectors turn sixteen such copies at a time into numbers. It knows only numbers of up to
//! four digits, the two letters and ASCII blanks. It reports no errors: what it leaves is read word
//! by word.

use fearless_simd::{i16x32, mask8x64, mask32x16, prelude::*, u8x16, u8x64, u16x32, u32x4, u32x16};

use crate::game::validity;
use crate::{Cell, Game, Side, Turn};

/// The longest word, and so how far a window must see behind its own bytes.
pub const CONTEXT: usize = 4;
/// The context, 64 bytes of its own, and what a vector loaded near their end takes in.
const WINDOW: usize = CONTEXT + 64 + 4;
/// The most words that one scan gives.
const MAX_WORDS: usize = 256;
/// A word and its blank take two bytes at least.
const WORDS_IN_WINDOW: usize = 32;
/// Above any number of four digits.
const TOO_LARGE: u32 = 10_000;

/// The last four bytes of each word, with the last in the highest byte. There is room for a whole
/// window's words after the last that is wanted.
pub type WordEnds = [u32; MAX_WORDS + WORDS_IN_WINDOW + 3];

/// How far a scan came.
pub struct Progress {
    pub pairs: usize,
    pub bytes: usize,
    pub line_breaks: u64,
}

/// Finds up to `wanted` pairs of words in `text`, which has `CONTEXT` bytes before its own, and
/// does not start inside a word.
#[inline(always)]
pub fn scan<S: Simd>(
    simd: S,
    text: &[u8],
    wanted: usize,
    found: &mut WordEnds,
) -> Option<Progress> {
    // Finding where a given word ends is costly, so only the last wanted one is found. A scan that
    // falls short is made again, for the pairs that it did see.
    let mut words = (2 * wanted).min(MAX_WORDS);
    while words > 0 {
        match scan_exactly(simd, text, words, found) {
            Ok(progress) => return Some(progress),
            Err(seen) => words = seen - seen % 2,
        }
    }
    None
}

/// Finds `wanted` words, or tells how many there are. Bit i of each mask stands for a window's byte i.
#[inline(always)]
fn scan_exactly<S: Simd>(
    simd: S,
    text: &[u8],
    wanted: usize,
    found: &mut WordEnds,
) -> Result<Progress, usize> {
    let mut words = 0;
    let mut line_breaks = 0;
    let mut offset = 0;
    let mut solid_before = 0_u64;
    while let Some(window) = text[offset..].first_chunk::<WINDOW>() {
        let bytes = u8x64::from_slice(simd, &window[CONTEXT..][..64]);
        let is_line_feed = bytes.simd_eq(b'\n');
        // Compared as signed, so bytes that are not ASCII count as blank here and as odd below.
        let is_solid = bytes.cast_signed().simd_gt(b' ' as i8);
        let is_return = bytes.simd_eq(b'\r');
        let is_blank = is_line_feed | is_return | bytes.simd_eq(b' ') | bytes.simd_eq(b'\t');
        let next = u8x64::from_slice(simd, &window[CONTEXT + 1..][..64]);
        let breaks = (is_line_feed | is_return & !next.simd_eq(b'\n')).to_bitmask();
        let solid = is_solid.to_bitmask();
        let mut odd = !(solid | is_blank.to_bitmask());
        // Where the byte so far back is part of a word.
        let behind = |bytes: u32| solid << bytes | solid_before >> (64 - bytes);
        // The fifth byte of a word.
        odd |= solid & behind(1) & behind(2) & behind(3) & behind(4);
        let before_odd = !odd & odd.wrapping_sub(1);
        let blanks_after_words = !solid & behind(1) & before_odd;

        let count = blanks_after_words.count_ones() as usize;
        copy_word_ends(
            simd,
            window,
            blanks_after_words,
            &mut found[words..][..WORDS_IN_WINDOW + 3],
        );

        if words + count >= wanted {
            let end = nth_set_bit(blanks_after_words, wanted - words - 1);
            line_breaks += u64::from((breaks & !(u64::MAX << end)).count_ones());
            return Ok(Progress { pairs: wanted / 2, bytes: offset + end as usize, line_breaks });
        }
        words += count;
        if odd != 0 {
            break;
        }
        line_breaks += u64::from(breaks.count_ones());
        solid_before = solid;
        offset += 64;
    }
    Err(words)
}

/// The place of set bit `n`, counted from 0, where no two are neighbours. The next word waits for it, so it is found in
/// two steps that each look at eight things at once: first its byte, and then its bit there.
#[inline(always)]
fn nth_set_bit(bits: u64, n: usize) -> u32 {
    const EACH_BYTE: u64 = 0x0101_0101_0101_0101;
    let twos = bits - (bits >> 1 & (0x55 * EACH_BYTE));
    let fours = (twos & (0x33 * EACH_BYTE)) + (twos >> 2 & (0x33 * EACH_BYTE));
    let in_byte = (fours + (fours >> 4)) & (0x0f * EACH_BYTE);
    let up_to_byte = in_byte.wrapping_mul(EACH_BYTE);
    // A byte gets its top bit once that total is over `n`.
    let is_past = (up_to_byte + (0x7f - n as u64) * EACH_BYTE) & (0x80 * EACH_BYTE);
    let shift = is_past.trailing_zeros() & 0b11_1000;
    let before = (up_to_byte << 8 >> shift) as u8;
    let place = (n - usize::from(before)) % 4 * CONTEXT;
    shift + u32::from(SHUFFLES[usize::from((bits >> shift) as u8)][place])
}

/// Copies the four bytes before each of these blanks. The slots that are left get rubbish.
#[inline(always)]
fn copy_word_ends<S: Simd>(simd: S, window: &[u8; WINDOW], blanks: u64, slots: &mut [u32]) {
    // Only the widest vectors have an instruction for `compress`.
    if S::u8s::LEN == 64 {
        let chosen = mask8x64::from_bitmask(simd, blanks);
        let mut bytes = [u8x64::splat(simd, 0); CONTEXT];
        for (start, bytes) in bytes.iter_mut().enumerate() {
            *bytes = u8x64::from_slice(simd, &window[start..][..64]).compress(chosen);
        }
        let (early, late) = bytes[0].zip_low(bytes[2]).interleave(bytes[1].zip_low(bytes[3]));
        early.bitcast::<u32x16<S>>().store_slice(&mut slots[..16]);
        late.bitcast::<u32x16<S>>().store_slice(&mut slots[16..32]);
        return;
    }
    let mut count = 0;
    for (eighth, blanks) in blanks.to_le_bytes().into_iter().enumerate() {
        let bytes = u8x16::from_slice(simd, &window[8 * eighth..][..16]);
        let words = bytes
            .swizzle_dyn_within_blocks(u8x16::from_slice(simd, &SHUFFLES[usize::from(blanks)]));
        words.bitcast::<u32x4<S>>().store_slice(&mut slots[count % WORDS_IN_WINDOW..][..4]);
        count += blanks.count_ones() as usize;
    }
}

/// For each set of blanks among eight bytes, the places of the four bytes before each. At most four
/// blanks end a word.
static SHUFFLES: [[u8; 16]; 256] = {
    let mut table = [[0; 16]; 256];
    let mut entry = 0;
    while entry < 256 * 16 {
        let mut blanks = (entry / 16) as u8;
        let mut earlier = entry % 16 / CONTEXT;
        while earlier > 0 {
            blanks = blanks & blanks.wrapping_sub(1);
            earlier = earlier - 1;
        }
        table[entry / 16][entry % 16] = blanks.trailing_zeros() as u8 + (entry % CONTEXT) as u8;
        entry += 1;
    }
    table
};

/// Adds the first `pairs` pairs of words to the game as apples, if all are valid.
#[inline(always)]
pub fn take_apples<S: Simd>(simd: S, game: &mut Game, found: &WordEnds, pairs: usize) -> bool {
    let before = game.apples.len();
    let mut all_valid = true;
    for first in (0..pairs).step_by(16) {
        let (rows, columns) = sixteen_pairs(simd, found, first);
        let cells = numbers(simd, rows) << 16 | numbers(simd, columns);
        all_valid &= holds(validity::are_apples(game.size, cells), pairs - first);
        game.apples.extend(cells.as_array().iter().map(|&bits| Cell::from_bits(bits)));
    }
    game.apples.truncate(if all_valid { before + pairs } else { before });
    all_valid
}

/// Adds the first `pairs` pairs of words to the game as turns, if all are valid.
#[inline(always)]
pub fn take_turns<S: Simd>(simd: S, game: &mut Game, found: &WordEnds, pairs: usize) -> bool {
    let before = game.turns.len();
    let mut all_valid = true;
    let mut earlier = u32x16::splat(simd, game.last_turn_second().min(TOO_LARGE.into()) as u32);
    for first in (0..pairs).step_by(16) {
        let (seconds, letters) = sixteen_pairs(simd, found, first);
        let seconds = numbers(simd, seconds);
        // `Side::from_letter` in each lane. Small letters differ from capitals only in one bit.
        let capitals = (letters >> 24) & !0x20;
        let is_right = capitals.simd_eq(Side::Right.letter() as u32);
        let is_letter = is_right | capitals.simd_eq(Side::Left.letter() as u32);
        let stands_alone = (letters & 0x00ff_0000).cast_signed().simd_le(i32::from(b' ') << 16);
        let signed = seconds.cast_signed();
        let before = earlier.slide::<15>(seconds).cast_signed();
        let is_later = signed.simd_gt(before) & signed.simd_lt(TOO_LARGE as i32);
        all_valid &= holds(is_letter & stands_alone & is_later, pairs - first);
        let turns = (seconds << 1) - is_right.to_vector().cast_unsigned();
        game.turns.extend(turns.as_array().iter().map(|&bits| Turn::from_bits(bits.into())));
        earlier = seconds;
    }
    game.turns.truncate(if all_valid { before + pairs } else { before });
    all_valid
}

#[inline(always)]
fn sixteen_pairs<S: Simd>(simd: S, found: &WordEnds, first: usize) -> (u32x16<S>, u32x16<S>) {
    let (low, high) = found[2 * first..][..32].split_at(16);
    u32x16::from_slice(simd, low).deinterleave(u32x16::from_slice(simd, high))
}

/// Each word as a number, or `u16::MAX` if it is not all digits.
#[inline(always)]
fn numbers<S: Simd>(simd: S, words: u32x16<S>) -> u32x16<S> {
    let bytes: u8x64<S> = words.bitcast();
    let blanks: u32x16<S> = bytes.cast_signed().simd_lt(b' ' as i8 + 1).to_vector().bitcast();
    // What stands before a blank belongs to an earlier word.
    let outside = blanks | blanks >> 8;
    let digits: u32x16<S> = (bytes - b'0').bitcast::<u32x16<S>>() & !(outside | outside >> 16);
    let excess: u32x16<S> = digits.bitcast::<u8x64<S>>().saturating_sub(9).bitcast();
    // Multiplying two bytes by this puts ten times the first plus the second in the high one.
    let twos: i16x32<S> = ((digits.bitcast::<u16x32<S>>() * (10 << 8 | 1)) >> 8).bitcast();
    let weights: i16x32<S> = u32x16::splat(simd, 1 << 16 | 100).bitcast();
    let fours = twos.pairwise_dot_product(weights).cast_unsigned();
    fours | (!excess.simd_eq(0)).to_vector().cast_unsigned() >> 16
}

/// Whether a test holds in the first `lanes` lanes, or in all if that is more than there are.
#[inline(always)]
fn holds<S: Simd>(test: mask32x16<S>, lanes: usize) -> bool {
    test.to_bitmask().trailing_ones() as usize >= lanes.min(16)
}

/// A short cut that gives up still reads games rightly, so only this test would notice.
#[cfg(test)]
mod tests {
    use fearless_simd::dispatch;

    use super::*;
    use crate::Vectors;
    use crate::generate::{Shape, seeded};

    #[test]
    fn plain_lists_are_taken_whole_wherever_the_windows_fall() {
        let game = seeded(Shape::Marathon, 0, 0);
        let text = game.to_string();
        let lines = Vec::from_iter(text.lines());
        for (vectors, indent) in Vectors::all().flat_map(|set| (0..70).map(move |n| (set, n))) {
            let mut read = Game::new(100, vec![], vec![]).unwrap();
            let mut found = [0; _];
            for list in [&lines[2..102], &lines[103..]] {
                let list = list.join(["\n", "\r\n", "\t\r"][indent % 3]);
                let text = format!("1234 {:indent$}{list} {}", "", "#".repeat(WINDOW));
                dispatch!(vectors.level, simd => {
                    let done = scan(simd, text.as_bytes(), 100, &mut found).unwrap();
                    assert_eq!((done.bytes, done.line_breaks), (1 + indent + list.len(), 99));
                    let take = if read.apples.is_empty() { take_apples } else { take_turns };
                    assert!(take(simd, &mut read, &found, done.pairs));
                });
            }
            assert_eq!(read, game);
        }
    }
}
