//! The maze, with the bomb's timer on every visit to a cell.

use bfs_kit::{directions::FOUR, Grid, Input};
use judge_aids::{chosen_case, numbers, Scene};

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
                _ if timer == 1 => queue.refuse_cell(next, "the timer would reach 0"),
                RESET => queue.push((next, FULL_TIMER)),
                _ => queue.push((next, timer - 1)),
            }
        }
    });
    let character = |cell: usize| ['#', '.', 'S', 'E', 'R'][usize::from(maze[cell])];
    scene
        .on_map(&maze, character, |&(cell, _)| [cell])
        .label(|(_, timer)| format!("t={timer}"))
        .goal("Carry the bomb from S to the exit E in the fewest steps.")
        .note("The timer t starts at 6 and loses 1 a step. It must never reach 0, even on E or R.")
        .note("A state is a cell and the timer, so a cell may be visited again.")
        .mark("S", "the start")
        .mark("E", "the exit")
        .mark("R", "sets the timer back to 6")
        .labels_mean("the timer on that visit")
        .answer_distance_or(-1)
        .print();
}
