//! The first case, with the bomb's timer on every visit to a cell.

#[allow(dead_code)]
#[path = "src/main.rs"]
mod solution;

use bfs_kit::{directions::FOUR, Input};
use judge_aids::Scene;
use solution::{State, EXIT, FULL_TIMER};

fn main() {
    let mut input = Input::stdin();
    input.int("the number of cases", 1..=u32::MAX);
    let [rows, cols] =
        ["the number of rows", "the number of columns"].map(|what| input.int(what, 1..=usize::MAX));
    let (maze, start) = solution::parse(&mut input, rows, cols);
    let is_goal = |&(cell, _): &State| maze[cell] == EXIT;
    let scene = Scene::search([(start, FULL_TIMER)], is_goal, |&(cell, timer), queue| {
        let states =
            maze.moves(FOUR).from(cell).filter_map(|next| solution::step(&maze, next, timer));
        states.for_each(|state| queue.push(state));
    });
    let character = |cell: usize| ['#', '.', 'S', 'E', 'R'][usize::from(maze[cell])];
    scene.on_map(&maze, character, |&(cell, _)| [cell]).label(|(_, timer)| format!("t={timer}"))
.note("A state is a cell and the bomb's timer t. R sets the timer back to 6, and E is the exit.").print();
}
