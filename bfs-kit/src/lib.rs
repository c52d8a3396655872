//! What breadth-first-search solutions have in common, small enough to read and to submit.
//!
//! | module | gives |
//! |---|---|
//! | [`directions`] | the 4-way, 8-way, knight and 3D tables |
//! | [`Grid`] | a flat grid whose border replaces bounds checks |
//! | [`Queue`] | a flat queue that hands out one layer at a time |
//! | [`Search`] | the whole loop: a distance, a table, a path or the layers |
//! | [`Input`], [`Output`] | fast reading that refuses bad input by its line, and fast writing |
//! | [`bits`] | a row of cells as one word |
//!
//! ```
//! use bfs_kit::{directions::FOUR, Grid, Input, Search};
//!
//! let mut input = Input::new("3 4\n..#.\n#.#.\n....\n".as_bytes());
//! let rows = input.int("the number of rows", 1..=1000);
//! let cols = input.int("the number of columns", 1..=1000);
//! let mut maze = Grid::new(rows, cols, b'#');
//! for row in 0..rows {
//!     input.row(maze.row_mut(row), b"#.", b"");
//! }
//!
//! let moves = maze.moves(FOUR);
//! let steps = Search::dense(maze.len(), |&cell| moves.from(cell).filter(|&to| maze[to] == b'.'))
//!     .distance([maze.at(0, 0)], |&cell| cell == maze.at(0, 3));
//! assert_eq!(steps, Some(7));
//! ```

#![forbid(unsafe_code)]
#![warn(missing_docs)]

pub mod bits;
pub mod directions;
pub mod grid;
pub mod input;
pub mod output;
pub mod queue;
pub mod search;
#[cfg(feature = "sources")]
#[doc(hidden)]
pub mod sources;

pub use grid::Grid;
pub use input::Input;
#[cfg(feature = "proconio")]
pub use input::Int;
pub use output::Output;
pub use queue::Queue;
pub use search::Search;
