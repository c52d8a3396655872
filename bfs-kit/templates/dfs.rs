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
const MOVES: [(char, isize, isize); 4] =
    [('D', 1, 0), ('L', 0, -1), ('R', 0, 1), ('U', -1, 0)];

struct Search {
    grid: Vec<Vec<u8>>,
    /// The choices that led to where the search is now.
    route: String,
    solutions: Vec<String>,
}

fn solve(words: &mut Words) -> usize {
    // EDIT: the input and the output.
    let (rows, _cols) = (number(words), number(words));
    let grid = words.take(rows).map(|row| row.bytes().collect()).collect();
    let mut search = Search { grid, route: String::new(), solutions: vec![] };
    walk(&mut search, 0, 0);
    for route in &search.solutions {
        println!("{route}");
    }
    search.solutions.len()
}

fn walk(search: &mut Search, row: usize, col: usize) {
    // EDIT: when a choice is illegal, and when a solution is complete.
    let (rows, cols) = (search.grid.len(), search.grid[0].len());
    if row >= rows || col >= cols || search.grid[row][col] == b'#' {
        return;
    }
    if row == rows - 1 && col == cols - 1 {
        search.solutions.push(search.route.clone());
        return;
    }

    search.grid[row][col] = b'#';
    for (letter, down, right) in MOVES {
        // A step off the top or the left wraps round to a huge number.
        let next_row = row.wrapping_add_signed(down);
        let next_col = col.wrapping_add_signed(right);
        search.route.push(letter);
        walk(search, next_row, next_col);
        search.route.pop();
    }
    // Undoing the mark makes this backtracking: other routes may use the cell.
    search.grid[row][col] = b'.';
}
