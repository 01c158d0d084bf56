//! A short cut between two games, for a stream as the writer gives it.

use fearless_simd::{Level, dispatch, prelude::*, u8x16};

/// Whether the text goes on with a line feed, an N and a K on lines of their own, and then an apple.
#[inline(always)]
pub fn is_next(unread: &[u8]) -> bool {
    // The narrowest vectors do, and need no call.
    unread
        .first_chunk()
        .is_some_and(|bytes| dispatch!(Level::baseline(), simd => is_start(simd, bytes)))
}

/// Bit i of each mask stands for byte i.
#[inline(always)]
fn is_start<S: Simd>(simd: S, bytes: &[u8; 16]) -> bool {
    let bytes = u8x16::from_slice(simd, bytes);
    let digits = (bytes - b'0').simd_lt(10).to_bitmask();
    let zeros = bytes.simd_eq(b'0').to_bitmask();
    let line_feeds = bytes.simd_eq(b'\n').to_bitmask();
    let spaces = bytes.simd_eq(b' ').to_bitmask();
    // A carry runs from the first digit after a separator to the byte after the last.
    let after_number = |separator: u64| (digits + (separator << 1 & digits)) & !digits;
    let after_size = after_number(line_feeds & 1) & line_feeds;
    let after_count = after_number(after_size) & line_feeds;
    let after_row = after_number(after_count & !(zeros >> 1)) & spaces;
    let after_column = after_number(after_row) & line_feeds;
    after_column != 0
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_a_plain_start_is_taken() {
        let is_taken = |text: &str| super::is_next(format!("{text:16}").as_bytes());
        assert!(is_taken("\n9\n1\n2 2\n") && is_taken("\n100\n100\n99 100\n"));
        for text in
            ["9\n1\n2 2\n", "\n8\n9\n1\n2 2\n", "\n8\n9\n0 1\n", "\n8\n9\n2 2x\n", "\n\n9\n2 2\n"]
        {
            assert!(!is_taken(text), "{text:?}");
        }
    }
}
