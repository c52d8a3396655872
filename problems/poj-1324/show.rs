//! The first case as the plain search, whose states are whole snakes.

#[allow(dead_code)]
#[path = "src/main.rs"]
mod solution;

use bfs_kit::{directions::FOUR, Input};
use judge_aids::Scene;
use solution::Snake;

fn main() {
    let (lair, start, length) =
        solution::parse(&mut Input::stdin()).expect("the input has no case");
    let (exit, to_exit) = (lair.at(0, 0), solution::distances_to_exit(&lair));
    let is_goal = |snake: &Snake| snake[0] == exit;
    let scene = Scene::search([start], is_goal, |snake, queue| {
        let moved = lair
            .moves(FOUR)
            .from(snake[0])
            .filter_map(|next| solution::crawl(&to_exit, snake, length, next));
        moved.for_each(|snake| queue.push(snake));
    });
    let character = |cell| match lair[cell] {
        solution::STONE => '#',
        _ if cell == exit => 'E',
        _ => '.',
    };
    scene.on_map(&lair, character, |snake| snake[..length].to_vec()).counting_from_one()
.note("A state is the whole snake, and the numbers are where its head has been. E is the exit.")
.note("The solution visits fewer states, as it tries moves towards the exit first.").print();
}
