//! Fewest moves between two known states, searching from both ends.
//!
//! Task: read two 3 by 3 sliding puzzles as 9 digits each, with 0 for the gap. Print the fewest
//! slides that turn the first into the second, or -1.
//! Use it when the goal is one known state and moves can be undone. Cost: with b moves from a state
//! and an answer of d, about 2 x b^(d/2) states in place of b^d.

use std::collections::HashSet;

// EDIT: the state and its moves.
type State = Vec<u8>;

fn successors(board: &State) -> Vec<State> {
    let gap = board.iter().position(|&tile| tile == b'0').unwrap();
    let beside = |&tile: &usize| (tile / 3).abs_diff(gap / 3) + (tile % 3).abs_diff(gap % 3) == 1;
    let slide = |tile| {
        let mut next = board.clone();
        next.swap(gap, tile);
        next
    };
    (0..9).filter(beside).map(slide).collect()
}

fn main() {
    // EDIT: the input.
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let digits: Vec<u8> = text.bytes().filter(u8::is_ascii_digit).collect();
    println!("{}", fewest_moves(digits[..9].to_vec(), digits[9..18].to_vec()).unwrap_or(-1));
}

fn fewest_moves(start: State, goal: State) -> Option<i32> {
    if start == goal {
        return Some(0);
    }
    // Each side has its latest layer and all that it has seen.
    let [mut near, mut far] = [start, goal].map(|end| (vec![end.clone()], HashSet::from([end])));
    let mut moves = 0;
    while !near.0.is_empty() {
        // One whole layer at a time, so that the first meeting is on a shortest path.
        moves += 1;
        for state in std::mem::take(&mut near.0) {
            for next in successors(&state) {
                if far.1.contains(&next) {
                    return Some(moves);
                }
                if near.1.insert(next.clone()) {
                    near.0.push(next);
                }
            }
        }
        if near.0.len() > far.0.len() {
            std::mem::swap(&mut near, &mut far);
        }
    }
    None
}
