//! # Find a Way
//!
//! Y and M walk to the same restaurant `@`, and a step takes 11 minutes. Print the least sum of their
//! two times.
//!
//! **Idea.** A search for each restaurant is too slow, as there may be thousands. But one search with
//! no goal gives the distances to all of them. So make one table from Y and one from M, and add the
//! two at each restaurant. A restaurant that either of them cannot reach does not count.
//!
//! ```text
//! Y . @ .      0 1 2 3      5 4 3 2      The restaurant in the first row takes 2 + 3 steps,
//! @ # # .      1 # # 4      6 # # 1      and the other takes 1 + 6.
//! # # # M      # # # 5      # # # 0
//! ```
//!
//! **Cost.** O(cells), however many restaurants there are.

use bfs_kit::{directions::FOUR, Cases, Grid, Queue, Size};
use proconio::input;

const MAX_CELLS: usize = 4_000_000;
const MINUTES_PER_STEP: u32 = 11;
const WALL: u8 = b'#';
const RESTAURANT: u8 = b'@';

fn main() {
    let (mut input, mut output) = bfs_kit::stdio();
    while input.has_case(Cases::ToTheEnd) {
        input! { from &mut input, (rows, cols): Size<MAX_CELLS> }
        let city = input.grid(Grid::new(rows, cols, WALL), b"#.@YM");
        let from_y = distances(&city, input.single("start", &city, b'Y'));
        let from_m = distances(&city, input.single("start", &city, b'M'));

        let mut sums = Vec::new();
        for restaurant in city.find_all(RESTAURANT) {
            if let (Some(y_steps), Some(m_steps)) = (from_y[restaurant], from_m[restaurant]) {
                sums.push(y_steps + m_steps);
            }
        }
        match sums.iter().min() {
            Some(steps) => writeln!(output, "{}", steps * MINUTES_PER_STEP),
            None => input.refuse("a restaurant that both reach", "none in the case that ends here"),
        }
    }
}

/// A cell that cannot be reached keeps its `None`.
fn distances(city: &Grid<u8>, start: usize) -> Grid<Option<u32>> {
    let moves = city.moves(FOUR);
    let mut table = city.same_shape(None);
    let mut queue = Queue::new();
    table[start] = Some(0);
    queue.push((start, 0));
    while let Some((cell, steps)) = queue.pop() {
        for next in moves.from(cell) {
            if city[next] != WALL && table[next].is_none() {
                table[next] = Some(steps + 1);
                queue.push((next, steps + 1));
            }
        }
    }
    table
}
