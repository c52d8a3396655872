//! # Holedox Moving, tuned for speed
//!
//! The lesson's search, in less time for each of its two parts.
//!
//! **The distances** are found a row at a time, as the bits of a word. A cell's distance is its row
//! plus its column plus 2 for each *bend*: a step up or left on the way there from the exit. One
//! pass down the rows finds all cells with no bend, the next those with one, and so on.
//!
//! **A snake** is one integer: its head's cell and its body's *shape*, two bits a segment for the
//! direction in which it follows the one before. A move shifts the shape by two bits, and the visited
//! marks are a table of bits. Free moves go on a stack, so the search dives straight for the exit.
//! It stops after a free move for each segment: the body is then behind the head, and stays there.

use bfs_kit::{directions::FOUR, Bfs, Cases, Grid, Input};

const MAX_CELLS: usize = 10_000;
const MAX_LENGTH: usize = 8;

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

fn main() {
    let (mut input, mut output) = bfs_kit::stdio();
    let mut search = Search {
        blocked: blocked_directions(),
        visited: vec![0; ((SIDE * SIDE) << SHAPE_BITS) / 32],
        touched: Vec::new(),
        stacks: Default::default(),
    };
    while input.has_case(Cases::Until("0 0 0")) {
        let rows = input.int("the number of rows", 1..=MAX_CELLS);
        let cols = input.int("the number of columns", 1..=MAX_CELLS);
        input.cap_cells(&[rows, cols], MAX_CELLS);
        let moves = if rows.max(cols) <= SIDE - 2 {
            by_words(&mut input, rows, cols, &mut search)
        } else {
            beyond_the_statement(&mut input, rows, cols)
        };
        output.text("Case ").int(input.case_number()).text(": ");
        output.int(moves.map_or(-1, i64::from)).end_line();
    }
}

/// Reads the snake, head first, and the stones. A cell is `stride * row + col`, both from 1, and
/// `take` tells whether it was free.
#[inline(always)]
fn parse(
    input: &mut Input,
    [rows, cols, stride]: [usize; 3],
    mut take: impl FnMut(usize) -> bool,
) -> ([usize; MAX_LENGTH], usize) {
    let cell =
        |input: &mut Input| stride * input.int("a row", 1..=rows) + input.int("a column", 1..=cols);
    let (mut snake, length) = ([0; MAX_LENGTH], input.int("", 1..=MAX_LENGTH));
    for index in 0..length {
        let segment = cell(input);
        let apart = if index == 0 { 1 } else { segment.abs_diff(snake[index - 1]) };
        if (apart != 1) & (apart != stride) || !take(segment) {
            input.refuse("a free cell next to the segment before", "a broken snake");
        }
        snake[index] = segment;
    }
    for _ in 0..input.int("", 0..=1_000_000_000) {
        let stone = cell(input);
        if !take(stone) && snake.contains(&stone) {
            input.refuse("a free cell", "a stone on the snake");
        }
    }
    (snake, length)
}

fn by_words(input: &mut Input, rows: usize, cols: usize, search: &mut Search) -> Option<u32> {
    let mut floor: Cells = [0; SIDE];
    floor[1..=rows].fill((2 << cols) - 2);
    let (snake, length) = parse(input, [rows, cols, SIDE], |cell| {
        let (word, bit) = (&mut floor[cell / SIDE % SIDE], 1 << (cell % SIDE));
        std::mem::replace(word, *word & !bit) & bit != 0
    });
    snake[..length].iter().for_each(|cell| floor[cell / SIDE % SIDE] |= 1 << (cell % SIDE));

    let (mut map, head) = (Map::default(), snake[0]);
    let bends = map.measure(&floor, head)?;
    let shape = snake[..length].windows(2).rev().fold(0, |shape, pair| {
        // The steps come in rising order, so counting finds the direction without a branch.
        let step = pair[1] as isize - pair[0] as isize;
        shape << 2 | STEPS.iter().filter(|&&other| other < step).count()
    });
    let detours = search.fewest_detours(&map, head, shape, length - 1)?;
    Some((head / SIDE + head % SIDE - 2) as u32 + 2 * (bends + detours))
}

/// A lair that does not fit in the square is searched cell by cell.
#[inline(never)]
fn beyond_the_statement(input: &mut Input, rows: usize, cols: usize) -> Option<u32> {
    let mut is_open = Grid::new(rows, cols, false).filled(true);
    let (moves, exit) = (is_open.moves(FOUR), is_open.at(0, 0));
    let (start, length) =
        parse(input, [rows, cols, cols + 1], |cell| std::mem::take(&mut is_open[cell]));
    start[..length].iter().for_each(|&cell| is_open[cell] = true);

    let mut to_exit = is_open.same_shape(None);
    Bfs::dense(is_open.len()).explore(is_open[exit].then_some(exit), |&cell, queue| {
        to_exit[cell] = Some(queue.distance());
        moves.from(cell).filter(|&next| is_open[next]).for_each(|next| queue.push(next));
    });
    let direct = to_exit[start[0]]?;
    let is_out = |snake: &[usize; MAX_LENGTH]| snake[0] == exit;
    let detours = Bfs::hashed().distance([start], is_out, |snake, queue| {
        for next in moves.from(snake[0]).filter(|next| is_open[*next] && !snake.contains(next)) {
            let mut moved = *snake;
            moved.copy_within(..length - 1, 1);
            moved[0] = next;
            if to_exit[next] < to_exit[snake[0]] {
                queue.push_free(moved);
            } else {
                queue.push(moved);
            }
        }
    })?;
    Some(direct + 2 * detours)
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
    fn measure(&mut self, floor: &Cells, head: usize) -> Option<u32> {
        let mut seeds = [0; SIDE];
        seeds[1] = 1 << 1;
        let (mut deepest, mut head_bends) = (0, None);
        for bends in 0.. {
            let (mut above, mut any) = (0, 0);
            for row in 1..SIDE - 1 {
                if row > deepest {
                    if above | seeds[row] == 0 {
                        break;
                    }
                    deepest = row;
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
