//! Every solution, by backtracking depth-first search.
//!
//! Task: read `rows cols` and a small grid of `#` and `.`. Print every route
//! from the top left to the bottom right that visits no cell twice, in the
//! letters D, L, R and U, and then their number.
//! Use it when all solutions are wanted. For a shortest, search breadth first.
//! Cost: exponential, with a stack as deep as the longest route.
//! See: problems/poj-3984/reference.rs

type Words<'a> = std::iter::Peekable<std::str::SplitWhitespace<'a>>;

fn number(words: &mut Words) -> usize {
    words.next().unwrap().parse().unwrap()
}

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let words = &mut text.split_whitespace().peekable();
    // EDIT: for many cases, put this in `while words.peek().is_some() {}`.
    println!("{}", solve(words));
}

// EDIT: the choices, in the order in which solutions should come out.
const MOVES: [(isize, isize); 4] = [(1, 0), (0, -1), (0, 1), (-1, 0)];
const LETTERS: [char; 4] = ['D', 'L', 'R', 'U'];

fn solve(words: &mut Words) -> String {
    // EDIT: the input and the output.
    let (rows, _cols) = (number(words), number(words));
    let mut grid: Vec<Vec<u8>> = words.take(rows).map(Vec::from).collect();
    let mut all = String::new();
    walk(&mut grid, (0, 0), "", &mut all);
    format!("{all}{}", all.lines().count())
}

fn walk(grid: &mut [Vec<u8>], at: (usize, usize), way: &str, all: &mut String) {
    let ((row, col), rows, cols) = (at, grid.len(), grid[0].len());
    // EDIT: when a choice is illegal, and when a solution is complete.
    if row >= rows || col >= cols || grid[row][col] == b'#' {
        return;
    }
    if at == (rows - 1, cols - 1) {
        return all.push_str(&format!("{way}\n"));
    }

    grid[row][col] = b'#';
    for ((down, right), letter) in MOVES.into_iter().zip(LETTERS) {
        let row = row.wrapping_add_signed(down);
        let col = col.wrapping_add_signed(right);
        walk(grid, (row, col), &format!("{way}{letter}"), all);
    }
    // Undoing the mark makes this backtracking: other routes may use the cell.
    grid[row][col] = b'.';
}
