//! Fewest moves in a puzzle whose states are hashed.
//!
//! Task: read the sizes of two empty jugs and an amount. A move fills a jug, empties one, or pours
//! one into the other. Print the fewest moves until a jug holds that amount, or -1.
//! Use it when a state is a tuple, a string or a board, and few of all possible ones are reached.
//! Cost: O(states reached x moves), with a hash for each.

use std::collections::{HashSet, VecDeque};

// EDIT: everything that the rest of the puzzle depends on, and nothing more.
type State = (u32, u32);

fn main() {
    // EDIT: the input.
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<u32> = text.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let (size_a, size_b, wanted) = (numbers[0], numbers[1], numbers[2]);

    // EDIT: the start, the goal and the moves.
    let start: State = (0, 0);
    let is_goal = |&(a, b): &State| a == wanted || b == wanted;
    let successors = |&(a, b): &State| {
        let (to_b, to_a) = (a.min(size_b - b), b.min(size_a - a));
        [(size_a, b), (a, size_b), (0, b), (a, 0), (a - to_b, b + to_b), (a + to_a, b - to_a)]
    };

    let mut seen = HashSet::from([start]);
    let mut queue = VecDeque::from([(start, 0)]);
    while let Some((state, moves)) = queue.pop_front() {
        if is_goal(&state) {
            return println!("{moves}");
        }
        for next in successors(&state) {
            if seen.insert(next) {
                queue.push_back((next, moves + 1));
            }
        }
    }
    println!("-1");
}
