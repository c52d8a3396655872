//! The courses with the counts of what they wait for. Each joins the queue as its count reaches 0.

use bfs_kit::Input;
use itertools::{chain, Itertools};
use judge_aids::{either, numbers, say, Scene};

/// A longer cycle is not written out.
const LONGEST_NAMED: usize = 10;

fn main() {
    let mut input = Input::stdin();
    let [courses, count] = numbers(&mut input);
    let mut later = vec![Vec::new(); courses + 1];
    let mut earlier = later.clone();
    for _ in 0..count {
        let [a, b] = numbers(&mut input);
        later[a].push(b);
        earlier[b].push(a);
    }

    let mut waits_for = earlier.iter().map(Vec::len).collect_vec();
    let mut other_rules = Vec::new();
    let starts = (1..=courses).filter(|&course| earlier[course].is_empty());
    let scene = Scene::explore(starts, |&course, queue| {
        for &next in &later[course] {
            waits_for[next] -= 1;
            if waits_for[next] == 0 {
                queue.push(next);
            } else {
                other_rules.push((course, next));
            }
        }
    });
    let stuck = (1..=courses).filter(|&course| waits_for[course] > 0).collect_vec();
    other_rules.extend(stuck.iter().flat_map(|&a| later[a].iter().map(move |&b| (a, b))));

    let cycle =
        stuck.first().map_or(Vec::new(), |&course| cycle_before(course, &earlier, &waits_for));
    let (result, answer) = if cycle.is_empty() {
        let result = say!(
            "every course has left the queue, each after all that must come before it",
            "所有课程都出队了，而且每门课都排在它的先修课之后"
        );
        (result, scene.order().iter().join(" "))
    } else {
        (why_stuck(&cycle, scene.order().len(), courses), "IMPOSSIBLE".into())
    };
    scene
        .label(|course| say!("course {course}", "课程 {course}"))
        .with_counts(|&course| earlier[course].len())
        .with_nodes(chain!(cycle, stuck))
        .with_edges(other_rules)
        .goal(either(
            "Print an order of all the courses that keeps every rule, or IMPOSSIBLE.",
            "给所有课程排一个符合全部规则的顺序；无解则输出 IMPOSSIBLE。",
        ))
        .note(either(
            "An arrow is a rule: the course at its tail comes before the one at its head. A course's \
             in-degree counts the rules that it still waits for, and at 0 it joins the queue. The \
             order of leaving the queue is the answer.",
            "一个箭头是一条规则：先上箭尾的课，才能上箭头指向的课。入度是一门课还在等几条规则，\
             减到 0 就入队。出队的顺序就是答案。",
        ))
        .labels_mean(either("a course", "课程的编号"))
        .numbers_mean(either("rules in the longest chain that leads to it", "通向这门课的最长链有几条边"))
        .result(result)
        .answer(answer)
        .print();
}

/// A course that still waits does so for another that still waits, so going back finds a cycle.
fn cycle_before(mut course: usize, earlier: &[Vec<usize>], waits_for: &[usize]) -> Vec<usize> {
    let (mut walk, mut places) = (Vec::new(), vec![None; earlier.len()]);
    loop {
        if let Some(place) = places[course].replace(walk.len()) {
            let mut cycle = walk.split_off(place);
            cycle[1..].reverse();
            return cycle;
        }
        walk.push(course);
        course = *earlier[course].iter().find(|&&before| waits_for[before] > 0).unwrap();
    }
}

fn why_stuck(cycle: &[usize], taken: usize, courses: usize) -> String {
    let named = match cycle.len() {
        ..=LONGEST_NAMED => chain!(cycle, &cycle[..1]).join(" → "),
        _ => format!("{} → … → {}", cycle[..3].iter().join(" → "), cycle[0]),
    };
    say!(
        "the queue is empty after {taken} of {courses}, and no course on the cycle {named} can come first",
        "{courses} 门课里有 {taken} 门出队，环 {named} 上的课哪一门都不能先上"
    )
}
