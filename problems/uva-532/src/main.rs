//! # Dungeon Master (UVa 532, POJ 2251, ZOJ 1940, Kattis dungeon, Baekjoon 6593, Luogu P2360)
//!
//! A dungeon is a box of rock and open cells. A minute takes you one cell along any of the three
//! axes. Find the fewest minutes from `S` to `E`.
//!
//! **Idea.** A row of cells is the bits of a word, so a shift moves all of them east or west, and
//! the other four moves lead to other words. A layer of the search is found in one of two ways:
//!
//! - while it is narrow, as in a corridor, from a queue of `(word, cells)`;
//! - while it is wide, by one sweep over all the rows, which has no branch to mispredict.
//!
//! The search runs from the exit to the start. The distance is the same, and a dungeon with several
//! exits or none needs no code of its own. A row of 32 cells or more spans words, and is not swept.
//!
//! **Cost.** O(cells). **Cap:** 4,000,000 cells.

use bfs_kit::{bits, Input, Output, Queue};
use itertools::{izip, Itertools};

const MAX_CELLS: usize = 4_000_000;
/// A sweep does about this many words in the time that the queue takes for one.
const SWEEP_ADVANTAGE: usize = 32;

/// Some cells of one word: its index, and their bits.
type Cells = (usize, u32);

/// Rock follows each row and each level, and a level of it lies above and below.
struct Dungeon {
    unvisited: Vec<u32>,
    row_words: usize,
    level_words: usize,
    start: Cells,
    frontier: Queue<Cells>,
}

fn main() {
    let mut input = Input::stdin();
    let mut output = Output::stdout();
    while let Some(dungeon) = parse(&mut input) {
        match solve(dungeon) {
            Some(minutes) => output.text("Escaped in ").int(minutes).text(" minute(s).").end_line(),
            None => output.text("Trapped!").end_line(),
        }
        if input.at_end() {
            break;
        }
    }
    input.finish();
}

fn parse(input: &mut Input) -> Option<Dungeon> {
    let levels = input.int("the number of levels", 0..=MAX_CELLS);
    if levels == 0 {
        for _ in 0..2 {
            input.int("the rest of the terminator `0 0 0`", 0..=0);
        }
        return None;
    }
    let rows = input.int("the number of rows", 1..=MAX_CELLS);
    let cols = input.int("the number of columns", 1..=MAX_CELLS);
    input.cap_cells(&[levels, rows, cols], MAX_CELLS);

    let row_words = cols / 32 + 1;
    let level_words = (rows + 1) * row_words;
    let mut unvisited = vec![0; (levels + 2) * level_words];
    let (mut start, mut frontier) = (None, Queue::new());
    let mut signs = vec![0; 32 * row_words];
    for (level, row) in (1..levels + 1).cartesian_product(0..rows) {
        let first = level * level_words + row * row_words;
        let marks = input.row(&mut signs[..cols], b"#.", b"SE");
        for (word, signs) in unvisited[first..].iter_mut().zip(signs.chunks_exact(32)) {
            *word = bits::mask(signs, b'.') as u32;
        }
        for col in marks {
            let cell = (first + col / 32, 1 << (col % 32));
            if signs[col] == b'E' {
                frontier.push(cell);
            } else if start.replace(cell).is_some() {
                input.refuse("one start `S`", "a second");
            }
        }
    }
    let Some(start) = start else {
        input.refuse("one start `S`", "none in the dungeon that ends here")
    };
    unvisited[start.0] |= start.1;
    Some(Dungeon { unvisited, row_words, level_words, start, frontier })
}

fn solve(dungeon: Dungeon) -> Option<u32> {
    let Dungeon { mut unvisited, row_words, level_words, start, mut frontier } = dungeon;
    let wide = if row_words == 1 { unvisited.len() / SWEEP_ADVANTAGE + 4 } else { usize::MAX };
    let mut minutes = 0;
    while unvisited[start.0] & start.1 != 0 {
        if !frontier.start_layer() {
            return None;
        } else if frontier.len() >= wide {
            minutes += sweep_while_wide(&mut unvisited, &mut frontier, level_words, start, wide);
            continue;
        }
        while let Some((word, cells)) = frontier.pop_in_layer() {
            let mut enter = |word: usize, cells: u32| {
                let fresh = unvisited[word] & cells;
                if fresh != 0 {
                    unvisited[word] ^= fresh;
                    frontier.push((word, fresh));
                }
            };
            enter(word, cells << 1 | cells >> 1);
            for step in [row_words, level_words] {
                enter(word - step, cells);
                enter(word + step, cells);
            }
            if row_words > 1 {
                enter(word - 1, cells << 31);
                enter(word + 1, cells >> 31);
            }
        }
        minutes += 1;
    }
    Some(minutes)
}

/// Moves the frontier on until it is narrow or has reached `goal`, and returns the minutes spent.
fn sweep_while_wide(
    unvisited: &mut [u32],
    frontier: &mut Queue<Cells>,
    level_rows: usize,
    goal: Cells,
    wide: usize,
) -> u32 {
    let (mut layer, mut next) = (vec![0; unvisited.len()], vec![0; unvisited.len()]);
    while let Some((row, cells)) = frontier.pop() {
        layer[row] |= cells;
    }
    let (mut minutes, mut busy_rows) = (0, wide as u32);
    while busy_rows >= wide as u32 / 2 && unvisited[goal.0] & goal.1 != 0 {
        busy_rows = 0;
        // The same layer five times, shifted so that each row lines up with its neighbours.
        let rows = izip!(&layer[level_rows - 1..], &layer[level_rows..], &layer[level_rows + 1..]);
        let levels = izip!(&layer, &layer[2 * level_rows..]);
        for ((north, here, south), (above, below), open, fresh) in
            izip!(rows, levels, &mut unvisited[level_rows..], &mut next[level_rows..])
        {
            *fresh = *open & (here << 1 | here >> 1 | north | south | above | below);
            *open ^= *fresh;
            busy_rows = busy_rows.wrapping_add(u32::from(*fresh != 0));
        }
        std::mem::swap(&mut layer, &mut next);
        minutes += 1;
    }
    for (row, &cells) in layer.iter().enumerate() {
        frontier.push_if(cells != 0, (row, cells));
    }
    minutes
}
