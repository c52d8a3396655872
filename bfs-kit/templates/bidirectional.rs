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

// EDIT: the state and its moves.
type State = [u8; 9];
fn successors(board: State) -> impl Iterator<Item = State> {
    let gap = board.iter().position(|&tile| tile == b'0').unwrap();
    let is_beside = move |at: &usize| {
        let rows_apart = (at / 3).abs_diff(gap / 3);
        rows_apart + (at % 3).abs_diff(gap % 3) == 1
    };
    (0..9).filter(is_beside).map(move |at| {
        let mut next = board;
        next.swap(gap, at);
        next
    })
}

fn solve(words: &mut Words) -> i32 {
    // EDIT: the input.
    let [start, goal]: [State; 2] = [(); 2].map(|()| {
        let digits = format!("{:09}", number(words));
        digits.as_bytes().try_into().unwrap()
    });

    // Each side has its latest layer and all that it has seen.
    let mut near = (vec![start], HashSet::from([start]));
    let mut far = (vec![goal], HashSet::from([goal]));
    let mut moves = 0;
    // A whole layer at a time, so the first meeting is on a shortest path.
    while !near.0.iter().any(|state| far.1.contains(state)) {
        if near.0.len() > far.0.len() {
            std::mem::swap(&mut near, &mut far);
        }
        let next = near.0.into_iter().flat_map(successors);
        near.0 = next.filter(|&state| near.1.insert(state)).collect();
        if near.0.is_empty() {
            return -1;
        }
        moves += 1;
    }
    moves
}
