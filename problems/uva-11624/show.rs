//! Joe and the fire in one queue, up to the minute in which he steps outside.

use bfs_kit::{directions::FOUR, Grid, Input};
use judge_aids::{chosen_case, numbers, Scene};

const JOE: u8 = b'J';
const FIRE: u8 = b'F';
const OUTSIDE: u8 = b' ';

fn main() {
    let maze = read_maze(&mut Input::stdin());

    // Who took each cell, and in which minute.
    let mut taken = maze.same_shape(None);
    let starts = Vec::from_iter(maze.find_all(FIRE).chain(maze.find(JOE)));
    starts.iter().for_each(|&cell| taken[cell] = Some((maze[cell], 0)));
    let starts = starts.iter().map(|&cell| (cell, maze[cell], 0));
    let is_out = |&(cell, ..): &(usize, u8, u32)| maze[cell] == OUTSIDE;
    let scene = Scene::search(starts, is_out, |&(cell, owner, minute), queue| {
        for next in maze.moves(FOUR).from(cell).filter(|&next| maze[next] != b'#') {
            match (owner, taken[next]) {
                (JOE, Some((FIRE, since))) if since > minute => {
                    queue.refuse_cell(next, "the fire gets there in the same minute, and wins");
                }
                (JOE, Some((FIRE, _))) => queue.refuse_cell(next, "the fire is already there"),
                (_, None) if owner == JOE || maze[next] != OUTSIDE => {
                    taken[next] = Some((owner, minute + 1));
                    queue.push((next, owner, minute + 1));
                }
                _ => {}
            }
        }
    });
    scene
        .on_map(&maze, |cell| maze[cell].into(), |&(cell, ..)| [cell])
        .fronts(&["Joe", "fire"], |&(_, owner, _)| usize::from(owner == FIRE))
        .goal("Get Joe out of the maze in the fewest minutes. Stepping outside takes one too.")
        .note("Joe and every fire move one cell a minute. He must get to a cell before the fire:")
        .note("if they tie, the fire wins. Each cell is drawn for whichever takes it first.")
        .mark("J", "where Joe starts")
        .mark("F", "where a fire starts")
        .numbers_mean("the minute in which the cell is taken")
        .answer_distance_or("IMPOSSIBLE")
        .print();
}

/// The chosen maze inside a ring of [`OUTSIDE`], so that the last step is in the picture.
fn read_maze(input: &mut Input) -> Grid<u8> {
    // UVa has the number of cases before the first size. Kattis and Baekjoon have only the size.
    let mut opening = Vec::from(numbers::<1>(input));
    while opening[0] > 0 && input.peek().is_some_and(|next| !b"#.JF".contains(&next)) {
        opening.extend(numbers::<1>(input));
    }
    let count = if opening.len() == 2 { 1 } else { opening.remove(0) };
    let inner = chosen_case((0..count).map(|case| {
        let [rows, cols] = if case == 0 { [opening[0], opening[1]] } else { numbers(input) };
        input.grid(Grid::new(rows, cols, b'#'), b"#.JF")
    }));
    let (rows, cols) = (inner.rows(), inner.cols());
    let mut maze = Grid::new(rows + 2, cols + 2, b'#').filled(OUTSIDE);
    (0..rows).for_each(|row| maze.row_mut(row + 1)[1..=cols].copy_from_slice(inner.row(row)));
    maze
}
