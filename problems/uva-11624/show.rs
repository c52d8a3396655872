//! Joe and the fire in one queue, up to the minute in which he steps outside.

use bfs_kit::{directions::FOUR, Grid, Input};
use judge_aids::{chosen_case, either, numbers, Scene};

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
                    queue.refuse_cell(
                        next,
                        either(
                            "the fire gets there in the same minute, and wins",
                            "火在同一分钟烧到那里",
                        ),
                    );
                }
                (JOE, Some((FIRE, _))) => {
                    queue.refuse_cell(next, either("the fire is already there", "那里已经着火了"))
                }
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
        .fronts(&["Joe", either("fire", "火")], |&(_, owner, _)| usize::from(owner == FIRE))
        .goal(either(
            "Find the fewest minutes that get Joe out of the maze, or print IMPOSSIBLE.",
            "求 Joe 逃出迷宫最少要几分钟，逃不出去则输出 IMPOSSIBLE。",
        ))
        .note(either(
            "In a minute Joe goes up, left, right or down, and the fire spreads all four ways. \
             Walls stop both.",
            "每分钟 Joe 向上、下、左、右走一格，火同时向四面蔓延一格，都不能穿墙。",
        ))
        .note(either(
            "He must get to a cell before the fire. Stepping outside takes a minute too.",
            "他必须比火先到，同时到也不行。走出迷宫也要一分钟。",
        ))
        .note(either(
            "Each cell is drawn for whichever takes it first.",
            "每个格子画成先到的一方的颜色。",
        ))
        .target(either("a cell outside", "迷宫外的格子"))
        .mark("J", either("where Joe starts", "Joe 的起点"))
        .mark("F", either("where a fire starts", "起火点"))
        .numbers_mean(either("the minute in which the cell is taken", "第几分钟到达这一格"))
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
