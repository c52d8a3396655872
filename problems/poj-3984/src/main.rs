//! # Maze Path (POJ 3984, Bailian 4127)
//!
//! In a 5 by 5 maze where 1 is a wall, print every cell of the shortest path from the top left to
//! the bottom right.
//!
//! **Idea.** Each cell remembers the cell it was first reached from. Following those parents back
//! from the goal spells the path in reverse, and `Search::path` turns it round.
//!
//! **Cost.** O(cells). **Cap:** the input has no header, so the size is always 5 by 5.

use bfs_kit::{directions::FOUR, Grid, Input, Output, Search};

const SIDE: usize = 5;
const WALL: u8 = 1;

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

fn parse(input: &mut Input) -> Grid<u8> {
    let mut maze = Grid::new(SIDE, SIDE, WALL);
    for row in 0..SIDE {
        input.ints("a cell", maze.row_mut(row), WALL);
    }
    maze
}

fn solve(maze: &Grid<u8>) -> Option<Vec<usize>> {
    let (start, goal) = (maze.at(0, 0), maze.at(SIDE - 1, SIDE - 1));
    let is_floor = |&cell: &usize| maze[cell] != WALL;
    let moves = maze.moves(FOUR);
    Search::dense(maze.len(), |&cell| moves.from(cell).filter(is_floor))
        .path(Some(start).filter(is_floor), |&cell| cell == goal)
}
