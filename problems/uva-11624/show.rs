//! Both fronts of the first case, up to the minute in which Joe steps outside.

#[allow(dead_code)]
#[path = "src/main.rs"]
mod solution;

use bfs_kit::{directions::FOUR, Grid, Input};
use judge_aids::Scene;
use solution::{FIRE, FLOOR, JOE, OUTSIDE};

fn main() {
    let maze = first_maze();
    let mut owners = maze.clone();
    let starts = maze.find_all(FIRE).chain(maze.find(JOE)).map(|cell| (cell, maze[cell]));
    let is_out = |&(cell, _): &(usize, u8)| maze[cell] == OUTSIDE;
    let scene = Scene::search(starts, is_out, |&(cell, owner), queue| {
        for next in maze.moves(FOUR).from(cell) {
            if owners[next] == FLOOR || (owners[next] == OUTSIDE && owner == JOE) {
                owners[next] = owner;
                queue.push((next, owner));
            }
        }
    });
    let character = |cell: usize| if maze[cell] == OUTSIDE { '.' } else { maze[cell].into() };
    scene
        .on_map(&maze, character, |&(cell, _)| [cell])
        .fronts(&["Joe", "fire"], |&(_, owner)| usize::from(owner == FIRE))
        .note("The ring around the maze is the outside, which Joe must reach.")
        .print();
}

/// The maze inside a ring of [`OUTSIDE`], so that the last step is in the picture.
fn first_maze() -> Grid<u8> {
    let mut input = Input::stdin();
    let (_, (rows, cols)) = solution::parse_opening(&mut input);
    let (inner, _) = solution::parse(&mut input, (rows, cols));
    let mut maze = Grid::new(rows + 2, cols + 2, b'#').filled(OUTSIDE);
    (0..rows).for_each(|row| maze.row_mut(row + 1)[1..=cols].copy_from_slice(inner.row(row)));
    maze
}
