//! The maze, with the bomb's timer on every visit to a cell.

use bfs_kit::{directions::FOUR, Grid, Input};
use judge_aids::{chosen_case, either, numbers, Scene};

const FULL_TIMER: u8 = 6;
const WALL: u8 = 0;
const START: u8 = 2;
const EXIT: u8 = 3;
const RESET: u8 = 4;

fn main() {
    let mut input = Input::stdin();
    let [count] = numbers(&mut input);
    let maze = chosen_case((0..count).map(|_| {
        let [rows, cols] = numbers(&mut input);
        input.int_grid(Grid::new(rows, cols, WALL), RESET)
    }));

    let start = maze.find(START).map(|cell| (cell, FULL_TIMER));
    let is_goal = |&(cell, _): &(usize, u8)| maze[cell] == EXIT;
    let scene = Scene::search(start, is_goal, |&(cell, timer), queue| {
        for next in maze.moves(FOUR).from(cell) {
            match maze[next] {
                WALL => {}
                _ if timer == 1 => {
                    queue.refuse_cell(next, either("the timer would reach 0", "倒计时会变成 0"))
                }
                RESET => queue.push((next, FULL_TIMER)),
                _ => queue.push((next, timer - 1)),
            }
        }
    });
    let character = |cell: usize| ['#', '.', 'S', 'E', 'R'][usize::from(maze[cell])];
    scene
        .on_map(&maze, character, |&(cell, _)| [cell])
        .label(|(_, timer)| format!("t={timer}"))
        .counting_from_one()
        .goal(either(
            "Find the fewest steps that carry a bomb from S to the exit E, or -1 if none do.",
            "求带着炸弹从 S 走到出口 E 的最少步数，到不了则输出 -1。",
        ))
        .note(either(
            "A step goes up, left, right or down, and never into a wall.",
            "每一步走到上、下、左、右相邻的格子，不能走进墙。",
        ))
        .note(either(
            "The timer t starts at 6 and loses 1 a step. A cell R, if the maze has one, sets it \
             back to 6. It must never reach 0, even on E or R.",
            "倒计时 t 起初是 6，每走一步减 1；如果有重置点 R，走到那里就恢复为 6。\
             t 不能变成 0，即使正好走到 E 或 R。",
        ))
        .note(either(
            "A state is a cell and the timer, so a cell may be visited again.",
            "状态是格子加上倒计时，所以格子可以重复经过。",
        ))
        .target(either("the exit", "出口"))
        .mark("S", either("the start", "起点"))
        .mark("E", either("the exit", "出口"))
        .mark("R", either("sets the timer back to 6", "重置点：倒计时恢复为 6"))
        .labels_mean(either("the timer on that visit", "这次到达时的倒计时"))
        .answer_distance_or(-1)
        .print();
}
