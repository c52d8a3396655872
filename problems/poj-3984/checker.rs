//! Where a maze has several shortest paths, any of them is right.
//!
//! Called as `checker INPUT OUTPUT ANSWER`. Status 0 accepts, 1 rejects the path, and 2 its layout.

use std::process::ExitCode;

fn main() -> ExitCode {
    let read =
        |index| std::fs::read_to_string(std::env::args().nth(index).unwrap()).unwrap_or_default();
    let output = read(2);
    match path_in(&read(1), &output, &read(3)) {
        Err(reason) => {
            eprintln!("{reason}");
            ExitCode::from(1)
        }
        Ok(path) if output.lines().ne(path.iter().map(|(row, col)| format!("({row}, {col})"))) => {
            eprintln!("the path is right, but each line must be exactly like \"(0, 0)\"");
            ExitCode::from(2)
        }
        Ok(_) => ExitCode::SUCCESS,
    }
}

/// The shortest path that the output holds, whatever its blanks.
fn path_in(input: &str, output: &str, answer: &str) -> Result<Vec<(usize, usize)>, String> {
    let maze: Vec<&str> = input.split_whitespace().collect();
    let mut path: Vec<(usize, usize)> = Vec::new();
    for line in output.split_whitespace().collect::<String>().split_inclusive(')') {
        let (row, col) = (0..25)
            .map(|index| (index / 5, index % 5))
            .find(|(row, col)| line == format!("({row},{col})"))
            .ok_or(format!("{line:?} is not a cell written as \"(0, 0)\""))?;
        if maze[5 * row + col] != "0" {
            return Err(format!("{line} is a wall"));
        }
        if path.last().is_some_and(|last| last.0.abs_diff(row) + last.1.abs_diff(col) != 1) {
            return Err(format!("{line} is not next to the cell before it"));
        }
        path.push((row, col));
    }
    let shortest = answer.trim().lines().count();
    if path.first() != Some(&(0, 0)) || path.last() != Some(&(4, 4)) {
        Err("the path does not lead from (0, 0) to (4, 4)".to_string())
    } else if path.len() != shortest {
        Err(format!("the path has {} cells, the expected one {shortest}", path.len()))
    } else {
        Ok(path)
    }
}
