//! # Holedox Moving
//!
//! A snake's head may not enter a stone, or a cell that its body is on now, the tail's included.
//! Find the fewest moves that bring the head to the exit at (1, 1), or -1.
//!
//! **Idea.** A state is the whole snake, and a 20 by 20 lair has a million. A* tries the promising ones
//! first, in order of a *total*: the moves made, plus the head's distance to the exit if there were
//! no body. No way home is shorter than its snake's total, so the first snake to get there is the best.
//! On a grid, a move takes the head exactly 1 closer or 1 farther, and so adds 0 or 2 to the total.
//! As in the wizard's maze, the first kind goes on the front of the queue and the second on its back.
//!
//! **Cost.** O(cells x 3^length) at worst, and O(cells) if the body is seldom in the way.

use bfs_kit::{cell_of, directions::FOUR, Cases, Grid, Int, Queue, Size};
use proconio::input;
use std::collections::{HashSet, VecDeque};

const MAX_CELLS: usize = 10_000;
const STONE: i32 = -2;
const UNREACHED: i32 = -1;

fn main() {
    let (mut input, mut output) = bfs_kit::stdio();
    while input.has_case(Cases::Until("0 0 0")) {
        input! { from &mut input, (rows, cols): Size<MAX_CELLS>, length: Int<1, 8> }
        let mut lair = Grid::new(rows, cols, STONE).filled(UNREACHED);
        let moves = lair.moves(FOUR);
        let mut snake = Vec::new(); // The cells that it lies on, head first.
        for index in 0..length {
            input! { from &mut input, segment: with cell_of(&lair) }
            let is_joined = index == 0 || moves.from(segment).any(|cell| cell == snake[index - 1]);
            if !is_joined || snake.contains(&segment) {
                input.refuse("a free cell next to the segment before", "a broken snake");
            }
            snake.push(segment);
        }
        input! { from &mut input, stones: Int<0, 1_000_000_000> }
        for _ in 0..stones {
            input! { from &mut input, stone: with cell_of(&lair) }
            if snake.contains(&stone) {
                input.refuse("a free cell", "a stone on the snake");
            }
            lair[stone] = STONE;
        }
        let answer = fewest_moves(snake, &distances_to_exit(lair)).unwrap_or(-1);
        writeln!(output, "Case {}: {answer}", input.case_number());
    }
}

/// Writes the distances into the lair. A cell that has no way to the exit stays below 0.
fn distances_to_exit(mut lair: Grid<i32>) -> Grid<i32> {
    let (moves, exit) = (lair.moves(FOUR), lair.at(0, 0));
    let mut queue = Queue::new();
    if lair[exit] != STONE {
        lair[exit] = 0;
        queue.push(exit);
    }
    while let Some(cell) = queue.pop() {
        for next in moves.from(cell) {
            if lair[next] == UNREACHED {
                lair[next] = lair[cell] + 1;
                queue.push(next);
            }
        }
    }
    lair
}

fn fewest_moves(start: Vec<usize>, to_exit: &Grid<i32>) -> Option<i32> {
    let moves = to_exit.moves(FOUR);
    let mut visited = HashSet::new();
    let mut queue = VecDeque::new();
    queue.push_back((start, 0));
    while let Some((snake, moves_made)) = queue.pop_front() {
        let head = snake[0];
        if to_exit[head] == 0 {
            return Some(moves_made);
        }
        // Marked only as it leaves: while it waits at the back, a shorter way may yet reach it.
        if !visited.insert(snake.clone()) {
            continue;
        }
        for next in moves.from(head) {
            if to_exit[next] < 0 || snake.contains(&next) {
                continue;
            }
            let mut moved = snake.clone();
            moved.pop(); // The tail leaves its cell.
            moved.insert(0, next); // The new head goes first.
            if to_exit[next] < to_exit[head] {
                queue.push_front((moved, moves_made + 1));
            } else {
                queue.push_back((moved, moves_made + 1));
            }
        }
    }
    None
}
