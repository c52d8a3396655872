//! The square inside a ring of 0s, flooded from that ring.

use bfs_kit::{directions::FOUR, Grid, Input};
use itertools::{iproduct, Itertools};
use judge_aids::{either, numbers, say, Scene};

const RING: char = '+';
const ZERO: char = '.';
const ONE: char = '#';

fn main() {
    let mut input = Input::stdin();
    let [side] = numbers(&mut input);
    let mut square = Grid::new(side + 2, side + 2, ONE).filled(RING);
    for (row, col) in iproduct!(1..=side, 1..=side) {
        let [number] = numbers(&mut input);
        square.row_mut(row)[col] = [ZERO, ONE][number];
    }

    let scene = Scene::explore([square.at(0, 0)], |&cell, queue| {
        let open = square.moves(FOUR).from(cell).filter(|&next| square[next] != ONE);
        open.for_each(|next| queue.push(next));
    });
    let number = |cell: usize| match scene.distance_to(&cell) {
        Some(_) => 0,
        None if square[cell] == ONE => 1,
        None => 2,
    };
    let line = |row| (1..=side).map(|col| number(square.at(row, col))).join(" ");
    let answer = (1..=side).map(line).join("\n");
    let enclosed = answer.matches('2').count();
    let plural = if enclosed == 1 { "" } else { "s" };
    scene
        .on_map(&square, |cell| square[cell], |&cell| [cell])
        .goal(either(
            "Print the square with a 2 for every 0 that the 1s enclose.",
            "把被 1 围住的 0 都改成 2，输出整个方阵。",
        ))
        .note(either(
            "A 0 is enclosed if steps up, left, right and down over 0s cannot take it to the edge.",
            "一个 0 只经过 0、向上下左右走，到不了方阵的边界，它就在圈内。",
        ))
        .note(either(
            "The search floods the outside. It starts in a ring of 0s that is added around the \
             square, and that joins all the pieces of the outside.",
            "搜索填充的是圈外。方阵四周补了一圈 0，把圈外的几块连成一片，搜索就从这一圈开始。",
        ))
        .mark("+", either("the added ring", "补上的一圈"))
        .mark("#", either("a 1", "方阵里的 1"))
        .mark(
            ".",
            either(
                "a 0 not reached yet; if it never is, it becomes 2",
                "还没到达的 0，始终到不了就改成 2",
            ),
        )
        .numbers_mean(either("steps from the ring's corner", "从外圈的角出发的步数"))
        .result(say!(
            "the flood leaves {enclosed} enclosed cell{plural}",
            "有 {enclosed} 个 0 没有被搜到，它们在圈内"
        ))
        .answer(answer)
        .print();
}
