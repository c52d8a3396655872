//! Course Schedule by depth-first search, with no counts. A course is written down after all that
//! must come before it. To meet a course that is still open is to have gone round a cycle.

use itertools::Itertools;
use proconio::input;

#[derive(Clone, Copy)]
enum Mark {
    New,
    Open,
    Written,
}

fn main() {
    input! { courses: usize, rules: [(usize, usize)] }
    // Course 0 comes after all the others, so one search from it finds them all.
    let mut earlier = vec![Vec::new(); courses + 1];
    earlier[0].extend(1..=courses);
    for (a, b) in rules {
        earlier[b].push(a);
    }

    let mut marks = vec![Mark::New; courses + 1];
    let (mut stack, mut order) = (vec![0], Vec::new());
    while let Some(&course) = stack.last() {
        marks[course] = Mark::Open;
        match earlier[course].pop().map(|before| (before, marks[before])) {
            Some((before, Mark::New)) => stack.push(before),
            Some((_, Mark::Open)) => return println!("IMPOSSIBLE"),
            Some((_, Mark::Written)) => {}
            None => {
                marks[course] = Mark::Written;
                order.extend(stack.pop());
            }
        }
    }
    println!("{}", order[..courses].iter().format(" "));
}
