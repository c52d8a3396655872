//! Any shortest route from A to B is right.

use judge_aids::either;

fn main() -> std::process::ExitCode {
    judge_aids::checker(check)
}

fn check(input: &str, output: &str, answer: &str) -> Result<String, String> {
    let words: Vec<&str> = output.split_whitespace().collect();
    let (length, route, shortest) = match (&words[..], answer.split_whitespace().nth(1)) {
        (["NO"], None) => return Ok("NO".into()),
        (_, None) => {
            let reason =
                either("B cannot be reached, so the answer is NO", "走不到 B，应该只输出 NO");
            return Err(reason.into());
        }
        (["YES", length, route @ ..], Some(shortest)) => (*length, route.concat(), shortest),
        _ => {
            let reason = either(
                "B can be reached, so the answer is YES, a length and a route",
                "能走到 B，应该输出 YES、步数和路径",
            );
            return Err(reason.into());
        }
    };
    walk(input, &route)?;
    let steps = route.len();
    if length != steps.to_string() {
        Err(either(
            format!("the route has {steps} steps, not {length}"),
            format!("路径有 {steps} 步，输出的步数却是 {length}"),
        ))
    } else if length != shortest {
        Err(either(
            format!("the route has {length} steps, the expected one {shortest}"),
            format!("路径有 {length} 步，标准答案是 {shortest} 步"),
        ))
    } else {
        Ok(format!("YES\n{length}\n{route}"))
    }
}

fn walk(input: &str, route: &str) -> Result<(), String> {
    let mut words = input.split_whitespace();
    let [rows, cols] = [(); 2].map(|()| words.next().unwrap().parse::<usize>().unwrap());
    let cells: Vec<u8> = words.flat_map(str::bytes).collect();
    let start = cells.iter().position(|&cell| cell == b'A').unwrap();
    let (mut row, mut col) = (start / cols, start % cols);
    for (step, letter) in (1..).zip(route.chars()) {
        match letter {
            'U' => row = row.wrapping_sub(1),
            'L' => col = col.wrapping_sub(1),
            'R' => col += 1,
            'D' => row += 1,
            _ => {
                return Err(either(
                    format!("step {step} is {letter:?}, not L, R, U or D"),
                    format!("第 {step} 步是 {letter:?}，不是 L、R、U、D 之一"),
                ))
            }
        }
        if row >= rows || col >= cols {
            return Err(either(
                format!("step {step} leaves the maze"),
                format!("第 {step} 步走出了迷宫"),
            ));
        } else if cells[row * cols + col] == b'#' {
            return Err(either(
                format!("step {step} enters a wall"),
                format!("第 {step} 步走进了墙里"),
            ));
        }
    }
    if cells[row * cols + col] != b'B' {
        return Err(either("the route does not end on B", "路径的终点不是 B").into());
    }
    Ok(())
}
