//! The escape minute by minute: all that the prisoner can newly be, until the demon returns.

use proconio::{input, is_stdin_empty, marker::Chars};
use std::collections::HashSet;

fn main() {
    while !is_stdin_empty() {
        input! { rows: usize, _cols: usize, demon: i64, dungeon: [Chars; rows] }
        println!("{}", escape(&dungeon, demon).unwrap_or(-1));
    }
}

fn escape(dungeon: &[Vec<char>], demon: i64) -> Option<i64> {
    let row = dungeon.iter().position(|line| line.contains(&'@'))?;
    let col = dungeon[row].iter().position(|&cell| cell == '@')?;
    // The cells that he tries to enter in this minute, each with the keys that he brings.
    let mut tries = vec![(row, col, [false; 10])];
    let mut seen = HashSet::new();
    for minute in 0..demon {
        for (row, col, mut keys) in std::mem::take(&mut tries) {
            match *dungeon.get(row).and_then(|line| line.get(col)).unwrap_or(&'*') {
                '^' => return Some(minute),
                '*' => continue,
                door @ 'A'..='J' if !keys[door as usize - 'A' as usize] => continue,
                key @ 'a'..='j' => keys[key as usize - 'a' as usize] = true,
                _ => {}
            }
            if seen.insert((row, col, keys)) {
                let (up, left) = (row.wrapping_sub(1), col.wrapping_sub(1));
                let around = [(up, col), (row, left), (row, col + 1), (row + 1, col)];
                tries.extend(around.map(|(row, col)| (row, col, keys)));
            }
        }
        if tries.is_empty() {
            break;
        }
    }
    None
}
