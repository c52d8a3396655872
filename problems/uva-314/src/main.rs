//! # Robot
//!
//! A robot stands on the crossings of a store's grid lines. In a second it turns by 90°, or goes 1, 2
//! or 3 crossings ahead. Print the fewest seconds that take it to the goal, or -1.
//!
//! **Idea.** What the robot can do next depends on the way that it faces. So a state is a crossing and
//! a heading, and a turn is a move that stays in place. The robot is wide, so first work out the
//! crossings where it fits: those with four free squares around them.
//!
//! **Cost.** O(squares): a crossing has four states, and a state has five moves.

use bfs_kit::{between, Cases, Grid, Queue, Size};
use proconio::input;

const MAX_SQUARES: usize = 1_000_000;
const FREE: u8 = 0;
const BLOCKED: u8 = 1;
const LONGEST_MOVE: usize = 3;
const LONGEST_HEADING: usize = "north".len();
/// North, east, south and west. They go clockwise, so a turn to the right adds 1 to a heading.
const HEADINGS: [(isize, isize); 4] = [(-1, 0), (0, 1), (1, 0), (0, -1)];

fn main() {
    let (mut input, mut output) = bfs_kit::stdio();
    // Luogu has one case and no `0 0`, and gives a heading as one capital.
    while input.has_case(Cases::Until("0 0")) {
        input! { from &mut input, (rows, cols): Size<MAX_SQUARES> }
        let fits = where_robot_fits(&input.int_grid(Grid::new(rows, cols, BLOCKED), BLOCKED));
        let mut read_crossing = || {
            input! { from &mut input, row: with between(0, rows), col: with between(0, cols) }
            fits.at(row, col)
        };
        let (start, goal) = (read_crossing(), read_crossing());
        let heading = match input.line("a heading", LONGEST_HEADING) {
            b"north" | b"N" => 0,
            b"east" | b"E" => 1,
            b"south" | b"S" => 2,
            b"west" | b"W" => 3,
            _ => input.refuse("north, east, south, west, N, E, S or W", "another heading"),
        };
        writeln!(output, "{}", fewest_seconds(&fits, start, heading, goal).unwrap_or(-1));
    }
}

/// A grid of the crossings. Those on the outer wall keep their `false`.
fn where_robot_fits(store: &Grid<u8>) -> Grid<bool> {
    let mut fits = Grid::new(store.rows() + 1, store.cols() + 1, false);
    for row in 1..store.rows() {
        for col in 1..store.cols() {
            let crossing = fits.at(row, col);
            let squares = [(row - 1, col - 1), (row - 1, col), (row, col - 1), (row, col)];
            fits[crossing] = squares.iter().all(|&(r, c)| store[store.at(r, c)] == FREE);
        }
    }
    fits
}

fn fewest_seconds(fits: &Grid<bool>, start: usize, heading: usize, goal: usize) -> Option<i32> {
    if !fits[start] {
        return None;
    }
    let moves = fits.moves(HEADINGS);
    let mut visited = fits.same_shape([false; 4]); // A mark for each heading.
    let mut queue = Queue::new();
    visited[start][heading] = true;
    queue.push((start, heading, 0));
    while let Some((crossing, heading, seconds)) = queue.pop() {
        if crossing == goal {
            return Some(seconds);
        }
        let mut visit = |crossing: usize, heading: usize| {
            if !visited[crossing][heading] {
                visited[crossing][heading] = true;
                queue.push((crossing, heading, seconds + 1));
            }
        };
        visit(crossing, (heading + 1) % 4); // Turn right.
        visit(crossing, (heading + 3) % 4); // Turn left.
        let mut ahead = crossing;
        for _ in 0..LONGEST_MOVE {
            ahead = moves.from(ahead).nth(heading).unwrap(); // The neighbour in that direction.
            if !fits[ahead] {
                break; // Only this stops a long move. It may pass over a visited crossing.
            }
            visit(ahead, heading);
        }
    }
    None
}
