//! # Holedox Moving (POJ 1324, ZOJ 1361)
//!
//! A snake lies in a lair with stones. Its head may not enter a stone or a cell that its body is on
//! now, the tail's included. Find the fewest moves that bring the head to (1, 1), or -1.
//!
//! **Idea.** A state is the whole snake, and there are a million. So first find each cell's distance
//! to the exit, as if there were no body. Every move takes the head 1 closer or 1 farther, and a move
//! farther has to be made up for: the answer is the head's distance plus 2 for each such *detour*.
//! The fewest detours come from a 0-1 search in which a move closer is free (this is A*). It stops
//! once no segment is closer to the exit than the head, as at the exit itself. From there the head
//! goes straight home, through cells that are closer than any segment, so the body is not in its way.
//!
//! **Cost.** O(cells), and at worst O(cells x 3^length). **Cap:** 10,000 cells, a snake of 8.

mod fast;

use bfs_kit::{directions::FOUR, Bfs, Grid, Input, Output};

const MAX_CELLS: usize = 10_000;
const MAX_LENGTH: usize = 8;
const FLOOR: u8 = 0;
pub const STONE: u8 = 1;

/// The cells that it lies on, head first. A shorter snake has its head in the spare places too.
pub type Snake = [usize; MAX_LENGTH];

fn main() {
    let mut input = Input::stdin();
    let mut output = Output::stdout();
    let mut solve = fast::solver(); // Only for speed: the program is right without this line.
    for case in 1_u32.. {
        let Some((lair, snake, length)) = parse(&mut input) else { break };
        let moves = solve(&lair, snake, length).map_or(-1, i64::from);
        output.text("Case ").int(case).text(": ").int(moves).end_line();
        if input.at_end() {
            break;
        }
    }
    input.finish();
}

pub fn parse(input: &mut Input) -> Option<(Grid<u8>, Snake, usize)> {
    let rows = input.int("the number of rows", 0..=MAX_CELLS);
    if rows == 0 {
        for _ in 0..2 {
            input.int("the rest of the terminator `0 0 0`", 0..=0);
        }
        return None;
    }
    let cols = input.int("the number of columns", 1..=MAX_CELLS);
    let length = input.int("the snake's length", 1..=MAX_LENGTH);
    input.cap_cells(&[rows, cols], MAX_CELLS);
    let mut lair = Grid::new(rows, cols, FLOOR);
    let moves = lair.moves(FOUR);

    let mut snake = [input.cell("the head", &lair); MAX_LENGTH];
    for index in 1..length {
        let segment = input.cell("a segment", &lair);
        if moves.from(snake[index - 1]).filter(|&beside| beside == segment).count() == 0 {
            input.refuse("a segment next to the one before", "a broken snake");
        } else if snake.contains(&segment) {
            input.refuse("a free cell", "the snake on itself");
        }
        snake[index] = segment;
    }
    for _ in 0..input.int("the number of stones", 0..=u32::MAX) {
        let stone = input.cell("a stone", &lair);
        if snake.contains(&stone) {
            input.refuse("a free cell", "a stone on the snake");
        }
        lair[stone] = STONE;
    }
    Some((lair, snake, length))
}

/// There is none for a stone, a cell that stones cut off, or the border.
pub fn distances_to_exit(lair: &Grid<u8>) -> Grid<Option<u32>> {
    let (moves, mut distances) = (lair.moves(FOUR), lair.same_shape(None));
    let is_inside = lair.same_shape(false).filled(true);
    let is_open = |&cell: &usize| is_inside[cell] && lair[cell] == FLOOR;
    Bfs::dense(lair.len()).explore(Some(lair.at(0, 0)).filter(is_open), |&cell, queue| {
        distances[cell] = Some(queue.distance());
        moves.from(cell).filter(is_open).for_each(|next| queue.push(next));
    });
    distances
}

/// The snake after its head moves to `next`, unless a stone, the wall or its body is there.
pub fn crawl(to_exit: &[Option<u32>], snake: &Snake, length: usize, next: usize) -> Option<Snake> {
    let mut moved = [next; MAX_LENGTH];
    moved[1..length].copy_from_slice(&snake[..length - 1]);
    (to_exit[next].is_some() && !snake.contains(&next)).then_some(moved)
}

fn solve(lair: &Grid<u8>, start: Snake, length: usize) -> Option<u32> {
    let (moves, to_exit) = (lair.moves(FOUR), distances_to_exit(lair));
    let direct = to_exit[start[0]]?;
    let head_leads = |snake: &Snake| snake.iter().all(|&cell| to_exit[cell] >= to_exit[snake[0]]);
    let detours = Bfs::hashed().distance([start], head_leads, |snake, queue| {
        for moved in moves.from(snake[0]).filter_map(|next| crawl(&to_exit, snake, length, next)) {
            if to_exit[moved[0]] < to_exit[snake[0]] {
                queue.push_free(moved);
            } else {
                queue.push(moved);
            }
        }
    })?;
    Some(direct + 2 * detours)
}
