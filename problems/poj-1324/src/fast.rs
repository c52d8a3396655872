//! The same search, in less time for each of its two parts.
//!
//! **The distances** are found a row at a time, as the bits of a word. A cell's distance is its row
//! plus its column plus 2 for each *bend*: a step up or left on the way there from the exit. One
//! pass down the rows finds all cells with no bend, the next those with one, and so on.
//!
//! **A snake** is one integer: its head's cell and its body's *shape*, two bits a segment for the
//! direction in which it follows the one before. A move shifts the shape by two bits, and the visited
//! marks are a table of bits. Free moves go on a stack, so the search dives straight for the exit.

use super::{Snake, FLOOR, MAX_LENGTH};
use bfs_kit::{bits, directions::FOUR, Grid};

/// The side of the square that holds the lair and its border. A cell is `SIDE * row + col` there.
const SIDE: usize = 32;
const STEPS: [isize; 4] = [-(SIDE as isize), -1, 1, SIDE as isize];
const SHAPE_BITS: usize = 2 * (MAX_LENGTH - 1);

/// Some cells of that square, with a word for each row.
type Cells = [u32; SIDE];

/// What the cases share, so that each pays only for the states that it touches.
struct Search {
    /// The directions that the body blocks, a bit each. The index is the shape under one more bit,
    /// which tells snakes of different lengths apart.
    blocked: Vec<u8>,
    /// A bit for each state, and the words in which one is set.
    visited: Vec<u32>,
    touched: Vec<usize>,
    /// States with as many detours as the current one, and with one more.
    stacks: [Vec<(u32, u32)>; 2],
}

/// Lairs with a side above 30 go to the plain search.
pub fn solver() -> impl FnMut(&Grid<u8>, Snake, usize) -> Option<u32> {
    let mut search = Search {
        blocked: blocked_directions(),
        visited: vec![0; ((SIDE * SIDE) << SHAPE_BITS) / 32],
        touched: Vec::new(),
        stacks: Default::default(),
    };
    move |lair, snake, length| {
        if lair.rows().max(lair.cols()) > SIDE - 2 {
            return super::solve(lair, snake, length);
        }
        let (row, col) = lair.position(snake[0]);
        let head = SIDE * (row + 1) + col + 1;
        let mut map = Map::default();
        let bends = map.measure(lair, head)?;
        let moves = lair.moves(FOUR);
        let shape = snake[..length].windows(2).rev().fold(0, |shape, pair| {
            // The neighbours come in rising order, so counting finds the direction without a branch.
            shape << 2 | moves.from(pair[0]).filter(|&beside| beside < pair[1]).count()
        });
        let detours = search.fewest_detours(&map, head, shape, length - 1)?;
        Some((row + col) as u32 + 2 * (bends + detours))
    }
}

fn blocked_directions() -> Vec<u8> {
    // A shape is a shorter one and a tail, so it blocks what that one does, and perhaps one more.
    let (mut blocked, mut tails) = (vec![0; 2 << SHAPE_BITS], vec![0_i16; 2 << SHAPE_BITS]);
    for shapes in (0..MAX_LENGTH - 1).map(|segments| 1 << (2 * segments)) {
        for shorter in shapes..2 * shapes {
            for (direction, step) in STEPS.iter().enumerate() {
                let longer = shorter + (3 + direction) * shapes;
                let tail = isize::from(tails[shorter]) + step;
                let side = STEPS.iter().position(|&beside| beside == tail);
                blocked[longer] = blocked[shorter] | side.map_or(0, |side| 1 << side);
                tails[longer] = tail as i16;
            }
        }
    }
    blocked
}

/// The cells that have a way to the exit, and those of them with an odd number of bends.
#[derive(Default)]
struct Map {
    reached: Cells,
    odd: Cells,
}

impl Map {
    /// Fills an empty map, and returns the head's bends unless it is cut off.
    fn measure(&mut self, lair: &Grid<u8>, head: usize) -> Option<u32> {
        let (mut floor, mut seeds) = ([0; SIDE], [0; SIDE]);
        seeds[1] = 1 << 1;
        let (mut rows_read, mut head_bends) = (0, None);
        for bends in 0.. {
            let (mut above, mut any) = (0, 0);
            for row in 1..lair.rows().min(SIDE - 2) + 1 {
                // A row is read when the search first comes to it.
                if row > rows_read {
                    if above | seeds[row] == 0 {
                        break;
                    }
                    floor[row] = (bits::mask(lair.row(rows_read), FLOOR) as u32) << 1;
                    rows_read += 1;
                }
                let open = floor[row] & !self.reached[row];
                let entered = (seeds[row] | above) & open;
                // The carry of an addition runs to the right along the open cells.
                let fresh = ((open + entered) ^ open | entered) & open;
                self.reached[row] |= fresh;
                self.odd[row] |= fresh * (bends % 2);
                seeds[row - 1] |= fresh;
                seeds[row] = fresh >> 1;
                (above, any) = (fresh, any | fresh);
            }
            if any == 0 {
                break;
            } else if self.reached[head / SIDE] >> (head % SIDE) & 1 == 1 {
                head_bends.get_or_insert(bends);
            }
        }
        head_bends
    }

    /// The directions in which `cell` has floor, and those in which the exit is closer, a bit each.
    fn ways(&self, cell: usize) -> (u32, u32) {
        let (row, col) = (cell / SIDE, cell % SIDE);
        let around = |cells: &Cells| {
            let [up, here, down] =
                [row - 1, row, row + 1].map(|row| cells[row % SIDE] >> (col - 1));
            (up >> 1 & 1) | (here & 1) << 1 | (here & 4) | (down & 2) << 2
        };
        // Up or left is closer if it has as many bends, and right or down if it has one fewer.
        let is_odd = self.odd[row % SIDE] >> col & 1 == 1;
        (around(&self.reached), around(&self.odd) ^ if is_odd { 0b1100 } else { 0b0011 })
    }
}

impl Search {
    fn fewest_detours(&mut self, map: &Map, head: usize, shape: usize, body: usize) -> Option<u32> {
        let Search { blocked, visited, touched, stacks: [now, later] } = self;
        touched.drain(..).for_each(|word| visited[word] = 0);
        now.clear();
        later.clear();
        // With each state goes the number of free moves that led to it since the last detour.
        now.push(((head << SHAPE_BITS | shape) as u32, 0));
        let (shapes, mut detours) = (1 << (2 * body), 0);
        while !now.is_empty() {
            while let Some((state, free_moves)) = now.pop() {
                let state = state as usize;
                let (head, shape) = (state >> SHAPE_BITS, state & (shapes - 1));
                if free_moves as usize == body || head == SIDE + 1 {
                    return Some(detours);
                } else if visited[state / 32] >> (state % 32) & 1 == 1 {
                    continue;
                }
                visited[state / 32] |= 1 << (state % 32);
                touched.push(state / 32);

                let (floor, closer) = map.ways(head);
                let mut open = floor & !u32::from(blocked[shapes + shape]);
                while open != 0 {
                    let direction = open.trailing_zeros() as usize % 4;
                    open &= open - 1;
                    // The neck follows the head in the opposite direction, and the tail drops off.
                    let shape = (shape << 2 | (3 - direction)) & (shapes - 1);
                    let next = head.wrapping_add_signed(STEPS[direction]) << SHAPE_BITS | shape;
                    let is_free = closer >> direction & 1;
                    let stack = if is_free == 1 { &mut *now } else { &mut *later };
                    stack.push((next as u32, (free_moves + 1) * is_free));
                }
            }
            std::mem::swap(now, later);
            detours += 1;
        }
        None
    }
}
