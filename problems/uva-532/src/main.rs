//! # Dungeon Master
//!
//! In a box of rock and open cells, find the fewest minutes from `S` to `E`, at one cell a minute.
//!
//! **Idea.** A third dimension changes only the direction table, which has six moves in place of
//! four. A cell is still one number, and the box has a border of rock on every side.
//!
//! **Cost.** O(cells).

use bfs_kit::{directions::SIX, Cases, Grid, Queue, Size3d};
use proconio::input;

const MAX_CELLS: usize = 4_000_000;
const ROCK: u8 = b'#';
const EXIT: u8 = b'E';

fn main() {
    let (mut input, mut output) = bfs_kit::stdio();
    while input.has_case(Cases::Until("0 0 0")) {
        input! { from &mut input, (levels, rows, cols): Size3d<MAX_CELLS> }
        let dungeon = input.grid(Grid::with_levels(levels, rows, cols, ROCK), b"#.SE");
        let start = input.single("start", &dungeon, b'S');
        match minutes_to_exit(dungeon, start) {
            Some(minutes) => writeln!(output, "Escaped in {minutes} minute(s)."),
            None => writeln!(output, "Trapped!"),
        }
    }
}

fn minutes_to_exit(mut dungeon: Grid<u8>, start: usize) -> Option<i32> {
    let moves = dungeon.moves(SIX);
    let mut queue = Queue::new();
    dungeon[start] = ROCK;
    queue.push((start, 0));
    while let Some((cell, minutes)) = queue.pop() {
        for next in moves.from(cell) {
            if dungeon[next] == ROCK {
                continue;
            }
            // As every move costs 1, the first sight of the exit is by a shortest way.
            if dungeon[next] == EXIT {
                return Some(minutes + 1);
            }
            dungeon[next] = ROCK; // Marked as it joins the queue, so it never joins again.
            queue.push((next, minutes + 1));
        }
    }
    None
}
