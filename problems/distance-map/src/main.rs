//! # Distance Map (a textbook exercise)
//!
//! A map has walls `*`, floor `$`, one start `%` and perhaps a goal `@`. Print it with each cell
//! that can be reached replaced by its distance from the start, in aligned columns.
//!
//! **Idea.** The answer is the search's own table of distances, so it shows the layers that every
//! other solution here works through.
//!
//! **Input.** There is no header: the first row sets the width, and the rows run to the end.
//!
//! **Cost.** O(cells). **Cap:** 4,000,000 cells.

use bfs_kit::{directions::FOUR, search::Distances, Grid, Input, Output, Search};
use itertools::Itertools;

const MAX_CELLS: usize = 4_000_000;
const WALL: u8 = b'*';
const START: u8 = b'%';
const GOAL: u8 = b'@';

fn main() {
    let mut input = Input::stdin();
    let map = parse(&mut input);
    print(&map, &solve(&map));
}

fn parse(input: &mut Input) -> Grid<u8> {
    let mut rows: Vec<u8> = Vec::new();
    let (mut width, mut starts, mut goals) = (None, 0, 0);
    while width.is_none() || !input.at_end() {
        let row = input.line("a row of the map", MAX_CELLS).to_vec();
        if let Some(col) = row.iter().position(|sign| !b"*$%@".contains(sign)) {
            input.refuse_sign("one of `*` `$` `%` `@`", col);
        }
        let cols = *width.get_or_insert(row.len());
        if row.len() != cols {
            let found = if row.len() < cols { "a shorter one" } else { "a longer one" };
            input.refuse("a row as long as the first", found);
        }
        starts += row.iter().filter(|&&sign| sign == START).count();
        goals += row.iter().filter(|&&sign| sign == GOAL).count();
        if starts > 1 || goals > 1 {
            input.refuse("one start `%` and at most one goal `@`", "a second");
        }
        input.cap_cells(&[rows.len() / cols + 1, cols], MAX_CELLS);
        rows.extend(row);
    }
    let (Some(cols), 1) = (width, starts) else { input.refuse("a start `%`", "none") };
    Grid::from_rows(&rows, cols, WALL)
}

fn solve(map: &Grid<u8>) -> Distances {
    let moves = map.moves(FOUR);
    Search::dense(map.len(), |&cell| moves.from(cell).filter(|&next| map[next] != WALL))
        .distances(map.iter().positions(|&sign| sign == START))
}

fn print(map: &Grid<u8>, distances: &Distances) {
    let label_width = |cell| distances.get(cell).and_then(u32::checked_ilog10).unwrap_or(0) + 1;
    let column_width = (0..map.len()).map(label_width).max().unwrap_or(1) + 1;

    let mut output = Output::stdout();
    for row in 0..map.rows() {
        // A label's padding is printed before the next label, so no line ends in a blank.
        let mut padding = 0;
        for cell in (0..map.cols()).map(|col| map.at(row, col)) {
            output.text(&b"          "[..padding]);
            match distances.get(cell) {
                Some(distance) => output.int(distance),
                None => output.text([map[cell]]),
            };
            padding = (column_width - label_width(cell)) as usize;
        }
        output.end_line();
    }
}
