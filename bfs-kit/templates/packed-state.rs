//! Fewest moves over states that are packed into an array index.
//!
//! Task: read `rows cols` and a grid of `#`, `.`, a start `@`, a goal `*`, keys `a` to `f` and their
//! doors `A` to `F`. Print the fewest steps to the goal, or -1.
//! Use it when a state is a few small numbers, such as a cell and a set of keys, or a cell and the
//! fuel left. An array is many times faster than a hash table. Cost: O(cells x 2^keys).

use std::collections::VecDeque;

const KEY_SETS: usize = 1 << 6;

fn main() {
    // EDIT: the input.
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let words: Vec<&str> = text.split_whitespace().collect();
    let (rows, cols): (usize, usize) = (words[0].parse().unwrap(), words[1].parse().unwrap());
    let cells = words[2..2 + rows].concat().into_bytes();

    // EDIT: the parts of a state, as the digits of one number.
    let pack = |cell: usize, keys: usize| cell * KEY_SETS + keys;
    let unpack = |state: usize| (state / KEY_SETS, state % KEY_SETS);
    let mut steps = vec![-1; cells.len() * KEY_SETS];

    let start = pack(cells.iter().position(|&sign| sign == b'@').unwrap(), 0);
    steps[start] = 0;
    let mut queue = VecDeque::from([start]);
    while let Some(state) = queue.pop_front() {
        let (cell, keys) = unpack(state);
        if cells[cell] == b'*' {
            return println!("{}", steps[state]);
        }
        let (row, col) = (cell / cols, cell % cols);
        let (up, left) = (row.wrapping_sub(1), col.wrapping_sub(1));
        for (r, c) in [(up, col), (row, left), (row, col + 1), (row + 1, col)] {
            if r >= rows || c >= cols {
                continue;
            }
            // EDIT: what a move needs, and what it changes.
            let keys = match cells[r * cols + c] {
                b'#' => continue,
                door @ b'A'..=b'F' if keys & 1 << (door - b'A') == 0 => continue,
                key @ b'a'..=b'f' => keys | 1 << (key - b'a'),
                _ => keys,
            };
            let next = pack(r * cols + c, keys);
            if steps[next] == -1 {
                steps[next] = steps[state] + 1;
                queue.push_back(next);
            }
        }
    }
    println!("-1");
}
