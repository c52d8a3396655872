//! # Nightmare II
//!
//! In each second two ghosts spread by 2 cells, through walls too. Then M takes up to 3 steps, and G
//! up to 1. Print the first second in which the two can be on one cell, or -1.
//!
//! **Idea.** M and G each have a queue and marks of their own. In a second, M's search grows by three
//! layers and G's by one. Either may wait on a cell, so they meet as soon as one steps on a safe cell
//! that the other has marked. The ghosts need no search: nothing stops them, so after s seconds
//! they hold every cell that is at most 2s steps from a `Z`.
//!
//! **Cost.** O(cells): a cell joins each queue at most once.

use bfs_kit::{directions::FOUR, Cases, Grid, Queue, Size};
use proconio::input;

const MAX_CELLS: usize = 16_000_000;
const WALL: u8 = b'X';
const GHOST_SPEED: usize = 2;
const M: usize = 0;
const G: usize = 1;
/// The turns of one second, each as who takes a step and who is the other.
const TURNS: [(usize, usize); 4] = [(M, G), (M, G), (M, G), (G, M)];

/// A row and a column.
type Position = (usize, usize);

fn main() {
    let (mut input, mut output) = bfs_kit::stdio();
    while input.has_case(Cases::Counted) {
        input! { from &mut input, (rows, cols): Size<MAX_CELLS> }
        let maze = input.grid(Grid::new(rows, cols, WALL), b"X.MGZ");
        let starts = [input.single("start", &maze, b'M'), input.single("start", &maze, b'G')];
        let mut ghosts = Vec::new();
        for cell in maze.find_all(b'Z') {
            ghosts.push(maze.position(cell));
        }
        if ghosts.len() != 2 {
            input.refuse("two ghosts `Z`", "another number in the grid that ends here");
        }
        match second_of_meeting(&maze, starts, &ghosts) {
            Some(second) => writeln!(output, "{second}"),
            None => writeln!(output, "-1"),
        }
    }
}

fn second_of_meeting(maze: &Grid<u8>, starts: [usize; 2], ghosts: &[Position]) -> Option<usize> {
    let is_safe = |cell: usize, second: usize| {
        let (row, col) = maze.position(cell);
        ghosts.iter().all(|&(r, c)| row.abs_diff(r) + col.abs_diff(c) > GHOST_SPEED * second)
    };
    let moves = maze.moves(FOUR);
    let mut visited = maze.same_shape([false; 2]); // A mark for M, and one for G.
    let mut queues = [Queue::new(), Queue::new()];
    for person in [M, G] {
        visited[starts[person]][person] = true;
        queues[person].push(starts[person]);
    }

    let mut second = 0;
    // `start_layer` also tells whether anything waits. One who cannot go on may still be found.
    while queues[M].start_layer() || queues[G].start_layer() {
        second += 1;
        for (person, other) in TURNS {
            let queue = &mut queues[person];
            queue.start_layer();
            while let Some(cell) = queue.pop_in_layer() {
                if !is_safe(cell, second) {
                    continue; // The ghosts have taken it while it waited in the queue.
                }
                for next in moves.from(cell) {
                    if maze[next] != WALL && !visited[next][person] && is_safe(next, second) {
                        if visited[next][other] {
                            return Some(second);
                        }
                        visited[next][person] = true;
                        queue.push(next);
                    }
                }
            }
        }
    }
    None
}
