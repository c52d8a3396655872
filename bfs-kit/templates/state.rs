//! Fewest moves in a puzzle whose states are hashed.
//!
//! Task: read the sizes of two empty jugs and an amount. A move fills, empties
//! or pours a jug. Print the fewest moves until one holds the amount, or -1.
//! Use it when a state is a tuple, a string or a board, and few of all the
//! possible ones are reached.
//! Cost: O(states reached x moves), with a hash for each.
//! See: problems/poj-3414/src/main.rs

use std::collections::{HashSet, VecDeque};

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

// EDIT: everything that the rest of the puzzle depends on, and nothing more.
type State = (usize, usize);

fn solve(words: &mut Words) -> i32 {
    // EDIT: the input, the start, the goal and the moves.
    let [full_a, full_b, wanted] = [(); 3].map(|()| number(words));
    let start: State = (0, 0);
    let is_goal = |&(a, b): &State| a == wanted || b == wanted;
    let successors = |&(a, b): &State| {
        let (to_a, to_b) = (b.min(full_a - a), a.min(full_b - b));
        let poured = [(a + to_a, b - to_a), (a - to_b, b + to_b)];
        [(full_a, b), (a, full_b), (0, b), (a, 0), poured[0], poured[1]]
    };

    let mut seen = HashSet::from([start]);
    let mut queue = VecDeque::from([(start, 0)]);
    while let Some((state, moves)) = queue.pop_front() {
        if is_goal(&state) {
            return moves;
        }
        for next in successors(&state) {
            if seen.insert(next) {
                queue.push_back((next, moves + 1));
            }
        }
    }
    -1
}
