//! Fewest moves between two known states, searching from both ends.
//!
//! Task: read two 3 by 3 sliding puzzles as 9 digits each, with 0 for the gap.
//! Print the fewest slides that turn the first into the second, or -1.
//! Use it when the goal is one known state and moves can be undone.
//! Cost: with b moves a state and an answer of d, 2 x b^(d/2) states, not b^d.
//! See: problems/poj-1077/reference.rs

use std::collections::HashSet;

type Words<'a> = std::iter::Peekable<std::str::SplitWhitespace<'a>>;

fn number(words: &mut Words) -> usize {
    words.next().unwrap().parse().unwrap()
}

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let words = &mut text.split_whitespace().peekable();
    // EDIT: for many cases, put this in `while words.peek().is_some() {}`.
    println!("{}", solve(words));
}

// EDIT: the state, how it is read, and its moves.
type State = Vec<u8>;
fn read_state(words: &mut Words) -> State {
    format!("{:09}", number(words)).into_bytes()
}
fn successors(board: &State) -> Vec<State> {
    let gap = board.iter().position(|&tile| tile == b'0').unwrap();
    let mut boards = Vec::new();
    for at in 0..9 {
        if (gap / 3).abs_diff(at / 3) + (gap % 3).abs_diff(at % 3) == 1 {
            let mut next = board.clone();
            next.swap(gap, at);
            boards.push(next);
        }
    }
    boards
}

fn solve(words: &mut Words) -> i32 {
    // Side 0 begins at the start, and side 1 at the goal.
    let (start, goal) = (read_state(words), read_state(words));
    let mut layers = [vec![start.clone()], vec![goal.clone()]];
    let mut seen = [HashSet::from([start]), HashSet::from([goal])];
    let mut moves = 0;
    while !layers[0].is_empty() && !layers[1].is_empty() {
        // The smaller side grows, by a whole layer: then the first meeting
        // is on a shortest path.
        let side = if layers[0].len() <= layers[1].len() { 0 } else { 1 };
        let mut next_layer = Vec::new();
        for state in &layers[side] {
            if seen[1 - side].contains(state) {
                return moves;
            }
            for next in successors(state) {
                if seen[side].insert(next.clone()) {
                    next_layer.push(next);
                }
            }
        }
        layers[side] = next_layer;
        moves += 1;
    }
    -1
}
