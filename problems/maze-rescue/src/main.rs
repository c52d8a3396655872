//! # Maze Rescue
//!
//! In a maze where 1 is a wall, find the fewest steps from a start to a goal, or -1. The start's
//! own cell is not looked at, so it may be a wall.
//!
//! **Idea.** The search goes a layer at a time. A layer is all the cells that are the same number of
//! steps away, and their unvisited neighbours are the next layer. So when the goal is met, every
//! shorter way has already been tried. `reference.rs` searches depth first, which has no such order,
//! and must visit cells again and again.
//!
//! **Cost.** O(cells).

use bfs_kit::{cell_of, directions::FOUR, Grid, Queue, Size};
use proconio::input;

const MAX_CELLS: usize = 4_000_000;
const WALL: u8 = 1;

fn main() {
    let (mut input, mut output) = bfs_kit::stdio();
    input! { from &mut input, (rows, cols): Size<MAX_CELLS> }
    let maze = input.int_grid(Grid::new(rows, cols, WALL), 1);
    input! { from &mut input, start: with cell_of(&maze), goal: with cell_of(&maze) }
    writeln!(output, "{}", fewest_steps(&maze, start, goal).unwrap_or(-1));
}

fn fewest_steps(maze: &Grid<u8>, start: usize, goal: usize) -> Option<i32> {
    let moves = maze.moves(FOUR);
    let mut visited = maze.same_shape(false);
    let mut queue = Queue::new();
    visited[start] = true;
    queue.push(start);

    let mut steps = 0;
    while queue.start_layer() {
        // This takes only the cells that are `steps` away. Those that it pushes are the next layer.
        while let Some(cell) = queue.pop_in_layer() {
            if cell == goal {
                return Some(steps);
            }
            for next in moves.from(cell) {
                if maze[next] != WALL && !visited[next] {
                    visited[next] = true;
                    queue.push(next);
                }
            }
        }
        steps += 1;
    }
    None
}
