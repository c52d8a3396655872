//! The puzzle by a search from both ends for each board, after a count of its inversions.

use itertools::Itertools;
use std::collections::HashMap;

type Board = [u8; 9];

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let words = text.split_whitespace().collect_vec();
    let has_count = words.len() % 9 == 1;
    let boards = words[usize::from(has_count)..].chunks(9);
    let mut answers = boards.map(|board| solve(board.concat().as_bytes().try_into().unwrap()));
    println!("{}", answers.join(if has_count { "\n\n" } else { "\n" }));
}

fn solve(start: Board) -> String {
    // No slide changes whether the pairs of tiles that are out of order are even in number.
    let tiles = start.iter().filter(|&&tile| tile != b'x');
    if tiles.tuple_combinations().filter(|(a, b)| a > b).count() % 2 == 1 {
        return "unsolvable".into();
    }
    // Side 0 keeps the route from the start to each board, and side 1 the one from it to the goal.
    let ends = [start, *b"12345678x"];
    let mut routes = ends.map(|end| HashMap::from([(end, String::new())]));
    let mut layers = ends.map(|end| vec![end]);
    let mut side = 0;
    loop {
        if let Some(middle) = layers[side].iter().find(|&at| routes[1 - side].contains_key(at)) {
            return format!("{}{}", routes[0][middle], routes[1][middle]);
        }
        side = 1 - side;
        for board in std::mem::take(&mut layers[side]) {
            for (there, back, next) in slides(board) {
                if !routes[side].contains_key(&next) {
                    let old = &routes[side][&board];
                    let new = if side == 0 { [old, there] } else { [back, old] }.concat();
                    routes[side].insert(next, new);
                    layers[side].push(next);
                }
            }
        }
    }
}

/// The gap's move, the move that undoes it, and the new board.
fn slides(board: Board) -> impl Iterator<Item = (&'static str, &'static str, Board)> {
    let gap = board.iter().position(|&tile| tile == b'x').unwrap();
    let moves = [("d", "u", 1, 0), ("r", "l", 0, 1), ("l", "r", 0, -1), ("u", "d", -1, 0)];
    moves.into_iter().filter_map(move |(there, back, down, right)| {
        let row = (gap / 3).checked_add_signed(down).filter(|&row| row < 3)?;
        let col = (gap % 3).checked_add_signed(right).filter(|&col| col < 3)?;
        let mut next = board;
        next.swap(gap, 3 * row + col);
        Some((there, back, next))
    })
}
