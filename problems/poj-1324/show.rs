//! The plain search, whose states are whole snakes.

use bfs_kit::{directions::FOUR, Grid, Input};
use judge_aids::{cases, chosen_case, either, numbers, Scene};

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
                Some(place) if place == tail => {
                    queue.refuse_cell(next, either("its tail is still there", "蛇尾还在那里"))
                }
                Some(1) => {} // That it cannot go backwards needs no saying.
                Some(_) => queue.refuse_cell(next, either("its body is there", "蛇身在那里")),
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
        .goal(either(
            "Find the fewest moves that bring the snake's head to the exit E, or -1 if none do.",
            "求蛇头到达出口 E 的最少步数，到不了则输出 -1。",
        ))
        .note(either(
            "The head goes up, left, right or down, and the body follows.",
            "蛇头每步向上、下、左、右走一格，蛇身跟着走。",
        ))
        .note(either(
            "It may not enter a stone, or a cell that the body or the tail is on now.",
            "蛇头不能走到石头上，也不能走到此刻蛇身或蛇尾所在的格子。",
        ))
        .note(either(
            "A state is the whole snake. This plain search visits more than the solution.",
            "状态是整条蛇。这里画的是普通的搜索，访问的状态比题解多。",
        ))
        .target(either("the exit", "出口"))
        .mark("E", either("the exit", "出口"))
        .mark("S", either("the head at the start", "起初的蛇头"))
        .mark("o", either("the body at the start", "起初的蛇身"))
        .mark("#", either("a stone", "石头"))
        .numbers_mean(either("moves until the head first gets here", "蛇头第一次到这一格的步数"))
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
