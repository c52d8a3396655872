//! The castle with its walls between the cells, filled one room at a time.

use bfs_kit::directions::{FOUR, FOUR_LETTERS};
use bfs_kit::{Grid, Input};
use itertools::Itertools;
use judge_aids::{either, numbers, say, Scene};

/// The wall that stops each move of `FOUR`.
const WALLS: [u8; 4] = [2, 1, 4, 8];
const OUTSIDE: u8 = 16;
/// The sizes of more rooms than this are not listed.
const MOST_LISTED: usize = 12;

fn main() {
    let mut input = Input::stdin();
    let [rows, cols] = numbers(&mut input);
    let castle = input.int_grid(Grid::new(rows, cols, OUTSIDE), 15);

    let scene = Scene::regions(castle.cells(), |&cell, queue| {
        for (next, wall) in castle.moves(FOUR).from(cell).zip(WALLS) {
            if castle[cell] & wall == 0 && castle[next] != OUTSIDE {
                queue.push(next);
            }
        }
    });
    // Each room's search begins at distance 0.
    let order = scene.order();
    let rooms = order.chunk_by(|_, next| scene.distance_to(next) != Some(0));
    let sizes = rooms.map(<[_]>::len).collect_vec();
    let (rooms, largest) = (sizes.len(), sizes.iter().max().expect("a castle has a cell"));
    let listed = sizes.iter().join(either(", ", "、"));
    let result = match rooms {
        1 => say!("1 room, of size {largest}", "只有 1 个房间，大小是 {largest}"),
        2..=MOST_LISTED => {
            say!("{rooms} rooms, of sizes {listed}", "{rooms} 个房间，大小依次是 {listed}")
        }
        _ => say!(
            "{rooms} rooms, the largest of size {largest}",
            "{rooms} 个房间，最大的有 {largest} 格"
        ),
    };
    let walled_sides = |cell: usize| {
        let sides =
            WALLS.into_iter().zip(FOUR_LETTERS).filter(|(wall, _)| castle[cell] & wall != 0);
        (cell, sides.map(|(_, letter)| char::from(letter)).collect())
    };
    scene
        .on_map(&castle, |_| '.', |&cell| [cell])
        .with_partitions(castle.cells().map(walled_sides))
        .label(|&cell| format!("Σ{}", castle[cell]))
        .counting_from_one()
        .goal(either(
            "Print the number of rooms, and the number of cells in the largest.",
            "求房间的个数，以及最大的房间有几个格子。",
        ))
        .note(either(
            "A cell is given as the sum of its walls: 1 west, 2 north, 4 east and 8 south. A step \
             may cross any side that has no wall.",
            "每个格子给出的是它四周的墙的和：西 1、北 2、东 4、南 8。没有墙的方向才能走。",
        ))
        .note(either(
            "Each room takes one search, which starts at its 0 and counts the cells that it takes.",
            "每个房间搜索一次，从标着 0 的格子开始，出队的格子数就是房间的大小。",
        ))
        .labels_mean(either("the sum of the cell's walls", "这一格的墙的和"))
        .numbers_mean(either(
            "steps from where the room's search began",
            "从这次搜索的起点出发的步数",
        ))
        .result(result)
        .answer(format!("{rooms}\n{largest}"))
        .print();
}
