//! # Distance Map (a textbook exercise)
//!
//! A map has walls `*`, floor `$`, one start `%` and perhaps a goal `@`. Print it with each cell
//! that can be reached replaced by its distance from the start, in aligned columns.
//!
//! **Idea.** The answer is the search's own table of distances, so it shows the layers that every
//! other solution here works through. A cell that has a distance has been visited.
//!
//! **Input.** There is no header: the first row sets the width, and the rows run to the end.
//!
//! **Cost.** O(cells). **Cap:** 4,000,000 cells.

use bfs_kit::{directions::FOUR, Grid, Input, Output, Queue};
use itertools::Itertools;

const MAX_CELLS: usize = 4_000_000;
pub const WALL: u8 = b'*';
const START: u8 = b'%';
pub const GOAL: u8 = b'@';

fn main() {
    let mut input = Input::stdin();
    let (map, start) = parse(&mut input);
    print(&map, &solve(&map, start));
}

pub fn parse(input: &mut Input) -> (Grid<u8>, usize) {
    let mut cells: Vec<u8> = Vec::new();
    let (mut cols, mut starts, mut goals) = (0, 0, 0);
    while cells.is_empty() || !input.at_end() {
        let row = input.line("a row of the map", MAX_CELLS).to_vec();
        if let Some(col) = row.iter().position(|character| !b"*$%@".contains(character)) {
            input.refuse_character("one of `*` `$` `%` `@`", col);
        }
        if cells.is_empty() {
            cols = row.len();
        } else if row.len() != cols {
            let found = if row.len() < cols { "a shorter one" } else { "a longer one" };
            input.refuse("a row as long as the first", found);
        }
        starts += row.iter().filter(|&&character| character == START).count();
        goals += row.iter().filter(|&&character| character == GOAL).count();
        if starts > 1 || goals > 1 {
            input.refuse("one start `%` and at most one goal `@`", "a second");
        }
        input.cap_cells(&[cells.len() / cols + 1, cols], MAX_CELLS);
        cells.extend(row);
    }
    let map = Grid::from_lines(&cells.chunks(cols).collect_vec(), WALL);
    let Some(start) = map.find(START) else { input.refuse("a start `%`", "none") };
    (map, start)
}

fn solve(map: &Grid<u8>, start: usize) -> Grid<Option<u32>> {
    let moves = map.moves(FOUR);
    let mut distances = map.same_shape(None);
    let mut queue = Queue::new();
    distances[start] = Some(0);
    queue.push((start, 0));
    while let Some((cell, distance)) = queue.pop() {
        for next in moves.from(cell) {
            if map[next] != WALL && distances[next].is_none() {
                distances[next] = Some(distance + 1);
                queue.push((next, distance + 1));
            }
        }
    }
    distances
}

fn print(map: &Grid<u8>, distances: &Grid<Option<u32>>) {
    let label_width = |cell: usize| distances[cell].and_then(u32::checked_ilog10).unwrap_or(0) + 1;
    let column_width = map.cells().map(label_width).max().unwrap_or(1) + 1;

    let mut output = Output::stdout();
    for row in 0..map.rows() {
        // A label's padding is printed before the next label, so no line ends in a blank.
        let mut padding = 0;
        for cell in (0..map.cols()).map(|col| map.at(row, col)) {
            output.text(&b"          "[..padding]);
            match distances[cell] {
                Some(distance) => output.int(distance),
                None => output.text([map[cell]]),
            };
            padding = (column_width - label_width(cell)) as usize;
        }
        output.end_line();
    }
}
