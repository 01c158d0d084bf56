//! A short cut through turns whose seconds are too long for `bulk`, as in the largest games.
//!
//! Turn times only grow, so line after line has the same number of digits. It takes such lines while
//! they are exact and valid, and like `bulk` it reports no errors.

use fearless_simd::{prelude::*, u8x16};

use super::bulk::Progress;
use super::words::eight_digits;
use crate::game::validity;
use crate::{Game, Side, Turn};

/// Adds up to `wanted` turns from `text`, which starts with the line break before the first.
#[inline(always)]
pub fn take<S: Simd>(simd: S, text: &[u8], wanted: usize, game: &mut Game) -> Option<Progress> {
    let line_break = [&b"\n"[..], b"\r\n"].into_iter().find(|bytes| text.starts_with(bytes))?.len();
    let digits =
        text[line_break..].iter().take(16).take_while(|byte| byte.is_ascii_digit()).count();
    // Moves the digits to the last lanes. The lanes before them get an index that gives zero.
    let to_the_right = u8x16::from_fn(simd, |lane| (lane + digits).wrapping_sub(16) as u8);

    let before = game.turns.len();
    let mut last_second = game.last_turn_second();
    let mut at = 0;
    while game.turns.len() - before < wanted
        && let Some(line) = text[at + line_break..].first_chunk::<20>()
    {
        let values =
            (u8x16::from_slice(simd, &line[..16]) - b'0').swizzle_dyn_precise(to_the_right);
        let second = number(values);
        let Some(side) = Side::from_letter(line[digits + 1]) else { break };
        let is_exact = values.simd_lt(10).all_true()
            & (line[digits] == b' ')
            & (line[digits + 2] == text[0])
            & (line[digits + 1 + line_break] == b'\n');
        if !is_exact || validity::turn_second(last_second, second).is_err() {
            break;
        }
        game.turns.push(Turn::new(second, side));
        last_second = second;
        at = at + line_break + digits + 2;
    }
    let pairs = game.turns.len() - before;
    (pairs > 0).then_some(Progress { pairs, bytes: at, line_breaks: pairs as u64 })
}

/// Sixteen digits as a number.
#[inline(always)]
fn number<S: Simd>(digits: u8x16<S>) -> u64 {
    let eight = |bytes: &[u8; 8]| eight_digits(u64::from_le_bytes(*bytes));
    let halves = digits.as_array().as_chunks().0;
    eight(&halves[0]) * 100_000_000 + eight(&halves[1])
}

#[cfg(test)]
mod tests {
    use fearless_simd::{Level, dispatch};

    use super::*;

    /// A short cut that gives up still reads games rightly, so only this test would notice.
    #[test]
    fn exact_lines_of_one_length_are_taken() {
        for (first, line_break) in
            [(10_000, "\n"), (9_876_543_210_987_654, "\r\n"), (123_456_789, "\n")]
        {
            let sides = [Side::Left, Side::Right, Side::Right];
            let turns = Vec::from_iter(
                sides.into_iter().zip(first..).map(|(side, second)| Turn::new(second, side)),
            );
            let lines = String::from_iter(turns.iter().map(|turn| format!("{line_break}{turn:?}")));
            let text = format!("{lines}{line_break}{}", "#".repeat(20));
            for (wanted, pairs) in [(2, 2), (9, 3)] {
                let mut game = Game::new(9, vec![], vec![Turn::new(1, Side::Left)]).unwrap();
                let done =
                    dispatch!(Level::new(), simd => take(simd, text.as_bytes(), wanted, &mut game))
                        .unwrap();
                assert_eq!((done.pairs, done.bytes), (pairs, lines.len() / 3 * pairs));
                assert_eq!((done.line_breaks, &game.turns()[1..]), (pairs as u64, &turns[..pairs]));
            }
        }
    }
}
