//! The plain search, whose states are whole snakes.

use bfs_kit::{directions::FOUR, Grid, Input};
use judge_aids::{cases, chosen_case, numbers, Scene};

const STONE: u8 = b'#';

/// The cells that it lies on, head first.
type Snake = Vec<usize>;

fn main() {
    let ((lair, start), case) = chosen_case(cases(&mut Input::stdin(), read_lair).zip(1..));
    let exit = lair.at(0, 0);

    let is_goal = |snake: &Snake| snake[0] == exit;
    let scene = Scene::search([start.clone()], is_goal, |snake, queue| {
        let tail = snake.len() - 1;
        for next in lair.moves(FOUR).from(snake[0]).filter(|&next| lair[next] != STONE) {
            match snake.iter().position(|&cell| cell == next) {
                None => queue.push([&[next], &snake[..tail]].concat()),
                Some(place) if place == tail => queue.refuse_cell(next, "its tail is still there"),
                Some(1) => {} // That it cannot go backwards needs no saying.
                Some(_) => queue.refuse_cell(next, "its body is there"),
            }
        }
    });
    let moves = scene.distance().map_or(-1, |moves| moves as i64);
    let character = |cell| match cell {
        _ if cell == exit => 'E',
        _ if cell == start[0] => 'S',
        _ if start.contains(&cell) => 'o',
        _ => lair[cell].into(),
    };
    scene
        .on_map(&lair, character, Snake::clone)
        .with_walls_at(Some(exit).filter(|&exit| lair[exit] == STONE))
        .counting_from_one()
        .goal("Bring the snake's head to the exit E in the fewest moves.")
        .note("The head may not enter a stone, or a cell that the body or the tail is on now.")
        .note("A state is the whole snake. This plain search visits more than the solution.")
        .mark("E", "the exit")
        .mark("S", "the head at the start")
        .mark("o", "the body at the start")
        .mark("#", "a stone")
        .numbers_mean("moves until the head first gets here")
        .answer(format!("Case {case}: {moves}"))
        .print();
}

fn read_lair(input: &mut Input) -> Option<(Grid<u8>, Snake)> {
    let [rows] = numbers(input);
    if rows == 0 {
        return None;
    }
    let [cols, length] = numbers(input);
    let mut lair = Grid::new(rows, cols, STONE).filled(b'.');
    let snake = (0..length).map(|_| input.cell("a segment", &lair)).collect();
    let [stones] = numbers(input);
    for _ in 0..stones {
        let stone = input.cell("a stone", &lair);
        lair[stone] = STONE;
    }
    Some((lair, snake))
}
