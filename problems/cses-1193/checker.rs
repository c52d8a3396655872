//! Any shortest route from A to B is right.

fn main() -> std::process::ExitCode {
    judge_aids::checker(check)
}

fn check(input: &str, output: &str, answer: &str) -> Result<String, String> {
    let words: Vec<&str> = output.split_whitespace().collect();
    let (length, route, shortest) = match (&words[..], answer.split_whitespace().nth(1)) {
        (["NO"], None) => return Ok("NO".into()),
        (_, None) => return Err("B cannot be reached, so the answer is NO".into()),
        (["YES", length, route @ ..], Some(shortest)) => (*length, route.concat(), shortest),
        _ => return Err("B can be reached, so the answer is YES, a length and a route".into()),
    };
    walk(input, &route)?;
    if length != route.len().to_string() {
        Err(format!("the route has {} steps, not {length}", route.len()))
    } else if length != shortest {
        Err(format!("the route has {length} steps, the expected one {shortest}"))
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
            _ => return Err(format!("step {step} is {letter:?}, not L, R, U or D")),
        }
        if row >= rows || col >= cols {
            return Err(format!("step {step} leaves the maze"));
        } else if cells[row * cols + col] == b'#' {
            return Err(format!("step {step} enters a wall"));
        }
    }
    (cells[row * cols + col] == b'B').then_some(()).ok_or("the route does not end on B".into())
}
