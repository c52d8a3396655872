//! Rows of cells as words, so that one instruction moves a whole frontier.
//!
//! ```
//! use bfs_kit::bits;
//!
//! let open = bits::mask(b"..#..S..#.", b'.');
//! let start = bits::mask(b"..#..S..#.", b'S');
//! let after_one_step = (start << 1 | start >> 1) & open;
//! assert_eq!(after_one_step, 1 << 4 | 1 << 6);
//! assert!(bits::positions(b"..#..S..#.", b'#').eq([2, 8]));
//! ```

/// Multiplying a byte by this copies it into all eight bytes.
pub(crate) const EACH: u64 = 0x0101_0101_0101_0101;

/// A word whose bit `i` tells whether `cells[i]` is `value`. It compares eight cells at a time.
///
/// # Panics
///
/// If there are more than 64 cells.
#[inline]
#[track_caller]
pub fn mask(cells: &[u8], value: u8) -> u64 {
    assert!(cells.len() <= 64, "a mask holds 64 cells, not {}", cells.len());
    if cells.len() < 8 {
        return cells.iter().rfold(0, |mask, &cell| mask << 1 | u64::from(cell == value));
    }
    // The product gathers the top bit of each byte in the top byte.
    let gather = |flags: u64| flags.wrapping_mul(0x0002_0408_1020_4081) >> 56;
    let mut mask = gather(equal(word(&cells[cells.len() - 8..]), value)) << (cells.len() - 8);
    for (index, eight) in cells[..cells.len() - 1].chunks_exact(8).enumerate() {
        mask |= gather(equal(word(eight), value)) << (8 * index);
    }
    mask
}

/// The positions of `value` among any number of cells, in order.
#[inline]
pub fn positions(cells: &[u8], value: u8) -> impl Iterator<Item = usize> + '_ {
    let (mut found, mut first, mut end) = (0_u64, 0, 0);
    std::iter::from_fn(move || {
        while found == 0 && end < cells.len() {
            (first, end) = (end, cells.len().min(end + 64));
            // Unlike `any`, a fold cannot stop early, so the compiler checks 16 cells at a time.
            let has_any = cells[first..end].iter().fold(false, |any, &cell| any | (cell == value));
            found = if has_any { mask(&cells[first..end], value) } else { 0 };
        }
        let position = first + found.trailing_zeros() as usize;
        found &= found.checked_sub(1)?;
        Some(position)
    })
}

/// The first eight bytes, the first one lowest.
#[inline]
pub(crate) fn word(bytes: &[u8]) -> u64 {
    let mut word = [0; 8];
    word.copy_from_slice(&bytes[..8]);
    u64::from_le_bytes(word)
}

/// The top bit of each byte of `word` that is `value`.
#[inline]
fn equal(word: u64, value: u8) -> u64 {
    let difference = word ^ EACH.wrapping_mul(u64::from(value));
    !((difference & (0x7f * EACH)).wrapping_add(0x7f * EACH) | difference) & (0x80 * EACH)
}

/// Whether eight or more cells are all one of two values.
#[inline]
pub(crate) fn all_either(cells: &[u8], [one, other]: [u8; 2]) -> bool {
    let fits = |eight: &[u8]| {
        // Each byte of the difference must be 0 or `one ^ other`, and a single bit says which.
        let difference = word(eight) ^ EACH.wrapping_mul(u64::from(one));
        let is_other = (difference >> (one ^ other).trailing_zeros()) & EACH;
        difference == is_other.wrapping_mul(u64::from(one ^ other))
    };
    cells.chunks_exact(8).all(fits) && fits(&cells[cells.len() - 8..])
}
