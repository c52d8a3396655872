//! The maze path by backtracking: walk every path that does not cross itself, and keep the shortest.

use proconio::input;

type Path = Vec<(usize, usize)>;

fn main() {
    input! { maze: [[u8; 5]; 5] }
    for (row, col) in shortest_ending(&maze, &mut vec![(0, 0)]).expect("a maze with a path") {
        println!("({row}, {col})");
    }
}

/// The shortest way to the goal that begins with `path`.
fn shortest_ending(maze: &[Vec<u8>], path: &mut Path) -> Option<Path> {
    let (row, col) = path[path.len() - 1];
    if (row, col) == (4, 4) {
        return Some(path.clone());
    }
    let mut endings = Vec::new();
    for next in
        [(row + 1, col), (row, col + 1), (row.wrapping_sub(1), col), (row, col.wrapping_sub(1))]
    {
        if next.0 < 5 && next.1 < 5 && maze[next.0][next.1] == 0 && !path.contains(&next) {
            path.push(next);
            endings.extend(shortest_ending(maze, path));
            path.pop();
        }
    }
    endings.into_iter().min_by_key(Vec::len)
}
