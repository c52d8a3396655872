//! Where a maze has several shortest paths, any of them is right.
//!
//! Called as `checker INPUT OUTPUT ANSWER`. Status 0 accepts, 1 rejects the path, and 2 its layout.
//! It uses only std, to show the whole protocol.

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
            let reason = either(
                "the path is right, but each line must be exactly like \"(0, 0)\"",
                "路径是对的，但每一行都必须严格写成 \"(0, 0)\" 的形式",
            );
            eprintln!("{reason}");
            ExitCode::from(2)
        }
        Ok(_) => ExitCode::SUCCESS,
    }
}

fn either<T>(english: T, chinese: T) -> T {
    match std::env::var("JUDGE_LANGUAGE").as_deref() {
        Ok("zh") => chinese,
        _ => english,
    }
}

/// The shortest path that the output holds, whatever its whitespace.
fn path_in(input: &str, output: &str, answer: &str) -> Result<Vec<(usize, usize)>, String> {
    let maze: Vec<&str> = input.split_whitespace().collect();
    let mut path: Vec<(usize, usize)> = Vec::new();
    for line in output.split_whitespace().collect::<String>().split_inclusive(')') {
        let (row, col) = (0..25)
            .map(|index| (index / 5, index % 5))
            .find(|(row, col)| line == format!("({row},{col})"))
            .ok_or(either(
                format!("{line:?} is not a cell written as \"(0, 0)\""),
                format!("{line:?} 不是写成 \"(0, 0)\" 形式的迷宫格子"),
            ))?;
        if maze[5 * row + col] != "0" {
            return Err(either(format!("{line} is a wall"), format!("{line} 是墙")));
        }
        if path.last().is_some_and(|last| last.0.abs_diff(row) + last.1.abs_diff(col) != 1) {
            return Err(either(
                format!("{line} is not next to the cell before it"),
                format!("{line} 和前一个格子不相邻"),
            ));
        }
        path.push((row, col));
    }
    let (cells, shortest) = (path.len(), answer.trim().lines().count());
    if path.first() != Some(&(0, 0)) || path.last() != Some(&(4, 4)) {
        let reason = either(
            "the path does not lead from (0, 0) to (4, 4)",
            "路径不是从 (0, 0) 到 (4, 4) 的",
        );
        Err(reason.into())
    } else if cells != shortest {
        Err(either(
            format!("the path has {cells} cells, the expected one {shortest}"),
            format!("路径有 {cells} 个格子，标准答案是 {shortest} 个"),
        ))
    } else {
        Ok(path)
    }
}
