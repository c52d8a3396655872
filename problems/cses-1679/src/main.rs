//! # Course Schedule
//!
//! Each rule says that one course comes before another. Print an order of all the courses that keeps
//! every rule, or `IMPOSSIBLE`.
//!
//! **Idea.** Topological order. Count for each course the rules that it still waits for. A course
//! whose count is 0 can be taken now, so it joins the queue. Taking it lowers the counts of the
//! courses that come after it. A count reaches 0 only once, so no visited marks are needed. The courses
//! on a cycle wait for each other, and never join the queue.
//!
//! ```text
//! 1 --> 2 --> 3      course          1  2  3
//! |           ^      waits for       0  1  2
//! +-----------+      after taking 1     0  1      2 joins the queue, but 3 must still wait
//! ```
//!
//! **Cost.** O(courses + rules).

use bfs_kit::{between, Int, Queue};
use itertools::Itertools;
use proconio::input;

const MAX_COURSES: usize = 2_000_000;
const MAX_RULES: usize = 4_000_000;

fn main() {
    let (mut input, mut output) = bfs_kit::stdio();
    input! { from &mut input, courses: Int<1, MAX_COURSES>, rules: Int<0, MAX_RULES> }
    // Courses count from 1, so place 0 is not used.
    let mut later = vec![Vec::new(); courses + 1];
    let mut waits_for = vec![0; courses + 1];
    for _ in 0..rules {
        input! { from &mut input, a: with between(1, courses), b: with between(1, courses) }
        later[a].push(b);
        waits_for[b] += 1;
    }

    let order = take_courses(courses, &later, &mut waits_for);
    if order.len() == courses {
        writeln!(output, "{}", order.iter().join(" "));
    } else {
        writeln!(output, "IMPOSSIBLE");
    }
}

/// All the courses that can ever be taken, in an order that keeps the rules.
fn take_courses(courses: usize, later: &[Vec<usize>], waits_for: &mut [u32]) -> Vec<usize> {
    let mut queue = Queue::new();
    for course in (1..=courses).filter(|&course| waits_for[course] == 0) {
        queue.push(course);
    }
    let mut order = Vec::new();
    while let Some(course) = queue.pop() {
        order.push(course);
        for &next in &later[course] {
            waits_for[next] -= 1;
            if waits_for[next] == 0 {
                queue.push(next);
            }
        }
    }
    order
}
