//! # Maze Path (POJ 3984, Bailian 4127)
//!
//! In a 5 by 5 maze where 1 is a wall, print every cell of the shortest path from the top left to
//! the bottom right.
//!
//! **Idea.** Each cell remembers the cell it was first reached from. Following those parents back
//! from the goal spells the path in reverse. A cell that has a parent has been visited.
//!
//! ```text
//! S < #      each arrow points to the cell's parent
//! # ^ <
//! # # ^      the goal is at the bottom right
//! ```
//!
//! **Cost.** O(cells). **Cap:** the input has no header, so the size is always 5 by 5.

use bfs_kit::{directions::FOUR, Grid, Input, Output, Queue};

pub const SIDE: usize = 5;
pub const WALL: u8 = 1;

fn main() {
    let mut input = Input::stdin();
    let mut output = Output::stdout();
    let maze = parse(&mut input);
    let Some(path) = solve(&maze) else {
        input.refuse("a maze with a path from (0, 0) to (4, 4)", "one without");
    };
    for cell in path {
        let (row, col) = maze.position(cell);
        output.text("(").int(row).text(", ").int(col).text(")").end_line();
    }
    input.finish();
}

pub fn parse(input: &mut Input) -> Grid<u8> {
    input.int_grid(Grid::new(SIDE, SIDE, WALL), WALL)
}

fn solve(maze: &Grid<u8>) -> Option<Vec<usize>> {
    let (start, goal) = (maze.at(0, 0), maze.at(SIDE - 1, SIDE - 1));
    if maze[start] == WALL {
        return None;
    }
    let moves = maze.moves(FOUR);
    let mut parents = maze.same_shape(None);
    let mut queue = Queue::new();
    // The start is its own parent, which marks it as visited.
    parents[start] = Some(start);
    queue.push(start);
    while let Some(cell) = queue.pop() {
        for next in moves.from(cell) {
            if maze[next] != WALL && parents[next].is_none() {
                parents[next] = Some(cell);
                queue.push(next);
            }
        }
    }

    let (mut path, mut cell) = (vec![goal], goal);
    while cell != start {
        // A goal that was never reached has no parent.
        cell = parents[cell]?;
        path.push(cell);
    }
    path.reverse();
    Some(path)
}
