//! Direction tables, as `(rows, columns)` to move by.
//!
//! Each is in reading order, so the opposite of entry `i` is entry `len - 1 - i`.
//!
//! ```
//! use bfs_kit::directions::KNIGHT;
//!
//! let from_the_corner = KNIGHT.iter().filter(|&&(down, right)| down > 0 && right > 0);
//! assert_eq!(from_the_corner.count(), 2);
//! ```

/// Up, left, right, down.
pub const FOUR: [(isize, isize); 4] = [(-1, 0), (0, -1), (0, 1), (1, 0)];

/// The king's moves: [`FOUR`] and the diagonals.
#[rustfmt::skip]
pub const EIGHT: [(isize, isize); 8] =
    [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)];

/// The knight's moves. They need a border two cells wide.
#[rustfmt::skip]
pub const KNIGHT: [(isize, isize); 8] =
    [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)];

/// The faces of a cube, as `(levels, rows, columns)`.
#[rustfmt::skip]
pub const SIX: [(isize, isize, isize); 6] =
    [(-1, 0, 0), (0, -1, 0), (0, 0, -1), (0, 0, 1), (0, 1, 0), (1, 0, 0)];

/// The letter of each of [`FOUR`], as statements usually write a route.
pub const FOUR_LETTERS: [u8; 4] = *b"ULRD";

/// An entry of a direction table, in two dimensions or three.
pub trait Direction {
    /// As `(levels, rows, columns)`.
    fn in_3d(&self) -> (isize, isize, isize);
}

impl Direction for (isize, isize) {
    fn in_3d(&self) -> (isize, isize, isize) {
        (0, self.0, self.1)
    }
}

impl Direction for (isize, isize, isize) {
    fn in_3d(&self) -> (isize, isize, isize) {
        *self
    }
}
