//! The distance map as it is done on paper: write 1 beside the 0, then 2 beside every 1, and so on.

use itertools::{iproduct, Itertools};

fn main() {
    let lines = std::io::stdin().lines().map(Result::unwrap).filter(|line| !line.trim().is_empty());
    let characters =
        |line: String| line.chars().filter(|character| !character.is_whitespace()).collect_vec();
    let label =
        |character| if character == '%' { "0".to_string() } else { String::from(character) };
    let mut map =
        lines.map(|line| characters(line).into_iter().map(label).collect_vec()).collect_vec();

    let (rows, cols) = (map.len(), map[0].len());
    for distance in 0.. {
        let last = distance.to_string();
        let is_last = |r: usize, c: usize| r < rows && c < cols && map[r][c] == last;
        let wave = iproduct!(0..rows, 0..cols)
            .filter(|&(r, c)| map[r][c] == "$" || map[r][c] == "@")
            .filter(|&(r, c)| {
                let (up, left) = (r.wrapping_sub(1), c.wrapping_sub(1));
                is_last(up, c) || is_last(r, left) || is_last(r, c + 1) || is_last(r + 1, c)
            })
            .collect_vec();
        if wave.is_empty() {
            break;
        }
        for (r, c) in wave {
            map[r][c] = (distance + 1).to_string();
        }
    }

    let width = map.iter().flatten().map(String::len).max().unwrap() + 1;
    for row in map {
        println!("{}", row.iter().map(|label| format!("{label:width$}")).join("").trim_end());
    }
}
