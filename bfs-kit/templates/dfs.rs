//! Every solution, by backtracking depth-first search.
//!
//! Task: read `rows cols` and a small grid of `#` and `.`. Print every route from the top left to
//! the bottom right that visits no cell twice, in the letters D, L, R and U, then their number.
//! Use it when all solutions are wanted; for the shortest, search breadth first. Cost: exponential,
//! with a stack as deep as the longest route.

// EDIT: the choices, in the order in which solutions should come out.
const MOVES: [(char, isize, isize); 4] = [('D', 1, 0), ('L', 0, -1), ('R', 0, 1), ('U', -1, 0)];

fn main() {
    // EDIT: the input.
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let rows = text.split_whitespace().skip(2);
    let mut free: Vec<Vec<bool>> =
        rows.map(|row| row.chars().map(|s| s == '.').collect()).collect();

    let mut routes = Vec::new();
    explore(&mut free, (0, 0), &mut String::new(), &mut routes);
    routes.push(routes.len().to_string());
    println!("{}", routes.join("\n"));
}

fn explore(free: &mut [Vec<bool>], at: (usize, usize), route: &mut String, all: &mut Vec<String>) {
    let ((row, col), rows, cols) = (at, free.len(), free[0].len());
    // EDIT: when a choice is illegal, and when a solution is complete.
    if row >= rows || col >= cols || !free[row][col] {
        return;
    }
    if at == (rows - 1, cols - 1) {
        return all.push(route.clone());
    }

    free[row][col] = false;
    for (letter, down, right) in MOVES {
        route.push(letter);
        explore(free, (row.wrapping_add_signed(down), col.wrapping_add_signed(right)), route, all);
        route.pop();
    }
    // Undoing the mark is what makes this backtracking: other routes may use the cell.
    free[row][col] = true;
}
