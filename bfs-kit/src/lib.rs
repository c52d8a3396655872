//! What breadth-first-search solutions have in common, small enough to read and to submit.
//!
//! | | gives |
//! |---|---|
//! | [`Queue`] | the queue, also a layer at a time |
//! | [`directions`] | the direction tables, as `dx[]` and `dy[]` |
//! | [`Grid`] | a grid whose border replaces bounds checks |
//! | [`stdio`], [`Cases`] | a whole test file, with proconio's `input!` and `writeln!` |
//! | [`Input`], [`Output`] | the reading behind that, which refuses bad input by its line, and the writing |
//! | [`Bfs`] | the whole loop: a distance, a route, the regions, 0-1 moves, a search from both ends |
//!
//! # A maze
//!
//! The lessons write the loop themselves, with the first three.
//!
//! ```
//! use bfs_kit::{directions::FOUR, Grid, Queue};
//!
//! let maze = Grid::from_lines(&["S.#G", "#.#.", "...."], b'#'); // with a border of wall
//! let (start, goal) = (maze.at(0, 0), maze.at(0, 3)); // a cell is one number
//! let moves = maze.moves(FOUR);
//!
//! let mut steps = maze.same_shape(-1);
//! let mut queue = Queue::new();
//! steps[start] = 0;
//! queue.push(start);
//! while let Some(cell) = queue.pop() {
//!     for next in moves.from(cell) {
//!         if maze[next] != b'#' && steps[next] == -1 {
//!             steps[next] = steps[cell] + 1;
//!             queue.push(next);
//!         }
//!     }
//! }
//! assert_eq!(steps[goal], 7);
//! ```
//!
//! # The same maze, without the loop
//!
//! [`Bfs`] takes the starts, the goal, and a closure that pushes the states one move away.
//!
//! ```
//! use bfs_kit::{directions::FOUR, Bfs, Grid, Input};
//!
//! let mut input = Input::new("3 4\nS.#G\n#.#.\n....\n".as_bytes()); // or Input::stdin()
//! let (rows, cols) = (input.int("the height", 1..=1000), input.int("the width", 1..=1000));
//! let maze = input.grid(Grid::new(rows, cols, b'#'), b"#.SG");
//!
//! let moves = maze.moves(FOUR);
//! let is_goal = |&cell: &usize| maze[cell] == b'G';
//! let steps = Bfs::dense(maze.len()).distance(maze.find(b'S'), is_goal, |&cell, queue| {
//!     for next in moves.from(cell).filter(|&next| maze[next] != b'#') {
//!         queue.push(next);
//!     }
//! });
//! assert_eq!(steps, Some(7));
//! ```
//!
//! A state may also be a tuple: `Bfs::dense((maze.len(), 1 << 10))` is for a cell and ten keys.
//! With [`queue.push_free(next)`](bfs::Frontier::push_free) a move costs nothing.
//!
//! # A route, as moves
//!
//! Any other state is hashed. A search that keeps its moves can tell the way to all that it reached.
//!
//! ```
//! let mut search = bfs_kit::Bfs::hashed().with_moves();
//! search.find(["a".to_string()], |word| word == "bab", |word, queue| {
//!     queue.push_by("append", format!("{word}b"));
//!     queue.push_by("reverse", word.chars().rev().collect());
//! });
//! assert_eq!(search.moves_to(&"bab".into()).unwrap(), ["append", "reverse", "append"]);
//! assert_eq!(search.path_to(&"ba".into()).unwrap(), ["a", "ab", "ba"]);
//! ```
//!
//! # Regions
//!
//! [`explore`](Bfs::explore) has no goal, and does not enter what it has reached before.
//!
//! ```
//! use bfs_kit::{directions::EIGHT, Bfs, Grid};
//!
//! let map = Grid::from_lines(&["@@..@", "..@.@"], b'.'); // or proconio's [Bytes; n]
//! let (moves, mut search) = (map.moves(EIGHT), Bfs::dense(map.len()));
//! let sizes = map.find_all(b'@').map(|start| {
//!     search.explore([start], |&cell, queue| {
//!         moves.from(cell).filter(|&next| map[next] == b'@').for_each(|next| queue.push(next));
//!     })
//! });
//! assert_eq!(sizes.filter(|&size| size > 0).collect::<Vec<_>>(), [3, 2]);
//! ```

#![forbid(unsafe_code)]
#![warn(missing_docs)]

pub mod bfs;
pub mod bits;
pub mod directions;
pub mod grid;
pub mod input;
pub mod output;
pub mod queue;
#[cfg(feature = "sources")]
#[doc(hidden)]
pub mod sources;

pub use bfs::Bfs;
pub use grid::Grid;
#[cfg(feature = "proconio")]
pub use input::{between, cell_of, int, Int, Signed, Size, Size3d};
pub use input::{Cases, Input};
pub use output::Output;
pub use queue::Queue;

/// Standard input and output, as the lessons use them.
///
/// ```no_run
/// use bfs_kit::{Cases, Int};
/// use proconio::input;
///
/// let (mut input, mut output) = bfs_kit::stdio();
/// while input.has_case(Cases::Until("0 0")) {
///     input! { from &mut input, a: Int<1, 100>, b: Int<1, 100> }
///     writeln!(output, "Case {}: {}", input.case_number(), a + b);
/// }
/// ```
pub fn stdio() -> (input::TestFile, output::Printer) {
    (input::TestFile::stdin(), output::Printer(Output::stdout()))
}
