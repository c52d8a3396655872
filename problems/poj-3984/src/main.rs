//! # Maze Path
//!
//! In a 5 by 5 maze where 1 is a wall, print the shortest path from the top left to the bottom right.
//!
//! **Idea.** Each cell remembers its parent, the cell that it was first reached from. Following the
//! parents from the goal gives the path backwards. A cell that has a parent has been visited.
//!
//! ```text
//! S < #      each arrow points to the cell's parent
//! # ^ <
//! # # ^      the goal is at the bottom right
//! ```
//!
//! **Cost.** O(cells).

use bfs_kit::{directions::FOUR, Grid, Queue};

const SIDE: usize = 5;
const WALL: u8 = 1;

fn main() {
    let (mut input, mut output) = bfs_kit::stdio();
    let maze = input.int_grid(Grid::new(SIDE, SIDE, WALL), 1);
    let (start, goal) = (maze.at(0, 0), maze.at(SIDE - 1, SIDE - 1));
    let parents = find_parents(&maze, start);
    if maze[start] == WALL || parents[goal].is_none() {
        input.refuse("a maze with a path from (0, 0) to (4, 4)", "one without");
    }

    let mut path = vec![goal];
    let mut cell = goal;
    while cell != start {
        cell = parents[cell].unwrap();
        path.push(cell);
    }
    path.reverse();
    for cell in path {
        let (row, col) = maze.position(cell);
        writeln!(output, "({row}, {col})");
    }
}

fn find_parents(maze: &Grid<u8>, start: usize) -> Grid<Option<usize>> {
    let moves = maze.moves(FOUR);
    let mut parents = maze.same_shape(None);
    let mut queue = Queue::new();
    parents[start] = Some(start); // The start is its own parent, which marks it as visited.
    queue.push(start);
    while let Some(cell) = queue.pop() {
        for next in moves.from(cell) {
            if maze[next] != WALL && parents[next].is_none() {
                parents[next] = Some(cell);
                queue.push(next);
            }
        }
    }
    parents
}
