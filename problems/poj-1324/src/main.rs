//! # Holedox Moving (POJ 1324, ZOJ 1361)
//!
//! A snake lies in a lair with stones. Its head may not enter a stone or a cell that its body is on
//! now, the tail's included. Find the fewest moves that bring the head to (1, 1), or -1.
//!
//! **Idea.** A state is the head's cell and the body's *shape*: two bits a segment, for the
//! direction in which it follows the one before. A move shifts the shape by two bits.
//!
//! A plain search (`reference.rs`) visits up to a million states. Here a small one first finds each
//! cell's distance to the exit for a snake with no body. States are then taken in order of moves
//! made plus that distance, which is A*. Neighbouring cells' distances differ by exactly 1, so a
//! move towards the exit keeps that sum and any other adds 2. Two stacks, `now` and `later`, then
//! do the work of a priority queue.
//!
//! **Cost.** O(cells) if the body is not in the way; at worst O(cells x 3^length).
//! **Cap:** 10,000 cells, and 8 segments with the head.

use bfs_kit::{directions::FOUR, Grid, Input, Output, Queue};

const MAX_CELLS: usize = 10_000;
const MAX_LENGTH: usize = 8;
const SHAPE_BITS: usize = 2 * (MAX_LENGTH - 1);

const STONE: i16 = -2;
const CUT_OFF: i16 = -1;

struct Lair {
    /// Each cell's distance to the exit, once `measure` has run.
    cells: Grid<i16>,
    head: usize,
    shape: usize,
    /// How many shapes a snake of this length has: 4 to the number of segments behind the head.
    shapes: usize,
}

/// What the cases share, so that each pays only for the states that it touches.
#[derive(Default)]
struct Memory {
    /// The directions that the body blocks, a bit each. The index is `shapes + shape`: the shape
    /// under one more bit, which tells the snakes of different lengths apart.
    blocked: Vec<u8>,
    /// A bit for each state, and the words in which one is set.
    seen: Vec<u32>,
    touched: Vec<usize>,
    stacks: [Vec<usize>; 2],
}

fn main() {
    let mut input = Input::stdin();
    let mut output = Output::stdout();
    let blocked = (0..2 << SHAPE_BITS).map(blocked_directions).collect();
    let mut memory = Memory { blocked, ..Memory::default() };
    let mut queue = Queue::new();
    for case in 1_u32.. {
        let Some(mut lair) = parse(&mut input) else { break };
        measure(&mut lair.cells, &mut queue);
        let moves = solve(&lair, &mut memory).unwrap_or(-1);
        output.text("Case ").int(case).text(": ").int(moves).end_line();
        if input.at_end() {
            break;
        }
    }
    input.finish();
}

fn parse(input: &mut Input) -> Option<Lair> {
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
    let mut cells = Grid::new(rows, cols, STONE).filled(CUT_OFF);
    let moves = cells.moves(FOUR);

    let mut body = [input.cell("the head", &cells); MAX_LENGTH];
    let mut shape = 0;
    for index in 1..length {
        let segment = input.cell("a segment", &cells);
        // `last`, unlike `find`, has no branch to mispredict.
        match moves.from(body[index - 1]).zip(0..).filter(|&(cell, _)| cell == segment).last() {
            None => input.refuse("a segment next to the one before", "a broken snake"),
            Some(_) if body.contains(&segment) => {
                input.refuse("a free cell", "the snake on itself")
            }
            Some((_, direction)) => shape |= direction << (2 * (index - 1)),
        }
        body[index] = segment;
    }
    for _ in 0..input.int("the number of stones", 0..=u32::MAX) {
        let stone = input.cell("a stone", &cells);
        if body.contains(&stone) {
            input.refuse("a free cell", "a stone on the snake");
        }
        cells[stone] = STONE;
    }
    Some(Lair { cells, head: body[0], shape, shapes: 1 << (2 * (length - 1)) })
}

/// Walks along a shape, which ends at its highest set bit, and notes the segments beside the head.
fn blocked_directions(mut shape: usize) -> u8 {
    let (mut segment, mut blocked) = ((0, 0), 0);
    while shape > 3 {
        segment = (segment.0 + FOUR[shape & 3].0, segment.1 + FOUR[shape & 3].1);
        blocked |= FOUR.iter().position(|&beside| beside == segment).map_or(0, |side| 1 << side);
        shape >>= 2;
    }
    blocked
}

/// Gives each cell its distance to the exit around the stones.
fn measure(cells: &mut Grid<i16>, queue: &mut Queue<usize>) {
    let (exit, moves) = (cells.at(0, 0), cells.moves(FOUR));
    if cells[exit] != STONE {
        cells[exit] = 0;
        queue.push(exit);
    }
    while let Some(cell) = queue.pop() {
        let distance = cells[cell] + 1;
        moves.around(cell, cells, |next, known| {
            if *known == CUT_OFF {
                *known = distance;
                queue.push(next);
            }
        });
    }
}

fn solve(lair: &Lair, memory: &mut Memory) -> Option<i32> {
    let Memory { blocked, seen, touched, stacks: [now, later] } = memory;
    let Lair { cells: to_exit, shapes, .. } = lair;
    if to_exit[lair.head] == CUT_OFF {
        return None;
    }
    touched.drain(..).for_each(|word| seen[word] = 0);
    if seen.len() < (to_exit.len() << SHAPE_BITS) / 32 {
        *seen = vec![0; (to_exit.len() << SHAPE_BITS) / 32];
    }

    let moves = to_exit.moves(FOUR);
    let mut estimate = i32::from(to_exit[lair.head]);
    now.clear();
    later.clear();
    now.push(lair.head << SHAPE_BITS | lair.shape);
    while !now.is_empty() {
        while let Some(state) = now.pop() {
            let (head, shape) = (state >> SHAPE_BITS, state & (shapes - 1));
            if to_exit[head] == 0 {
                return Some(estimate);
            } else if seen[state / 32] & 1 << (state % 32) != 0 {
                continue;
            }
            seen[state / 32] |= 1 << (state % 32);
            touched.push(state / 32);

            for (direction, next) in moves.from(head).enumerate() {
                if to_exit[next] >= 0 && blocked[shapes + shape] & 1 << direction == 0 {
                    // The neck now follows the head in the opposite direction, and the tail drops off.
                    let shape = (shape << 2 | (3 - direction)) & (shapes - 1);
                    let stack = if to_exit[next] < to_exit[head] { &mut *now } else { &mut *later };
                    stack.push(next << SHAPE_BITS | shape);
                }
            }
        }
        std::mem::swap(now, later);
        estimate += 2;
    }
    None
}
