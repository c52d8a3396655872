//! The computers in layers from computer 1, and a route to the last.

use bfs_kit::Input;
use judge_aids::{numbers, Scene};

fn main() {
    let mut input = Input::stdin();
    let [last, links] = numbers(&mut input);
    let mut neighbours = vec![Vec::new(); last + 1];
    for _ in 0..links {
        let [a, b] = numbers(&mut input);
        neighbours[a].push(b);
        neighbours[b].push(a);
    }

    let is_goal = |&computer: &usize| computer == last;
    let scene = Scene::search([1], is_goal, |&computer, queue| {
        neighbours[computer].iter().for_each(|&next| queue.push(next));
    });
    let route: Vec<String> = scene.route_states().iter().map(usize::to_string).collect();
    let (result, answer) = match route.len() {
        0 => ("no route".into(), "IMPOSSIBLE".into()),
        1 => ("route through 1 computer".into(), "1\n1".into()),
        n => (format!("route through {n} computers"), format!("{n}\n{}", route.join(" "))),
    };
    scene
        .label(usize::to_string)
        .with_all_edges()
        .goal(format!("Get from computer 1 to computer {last} through the fewest computers."))
        .note("Both ends count, so a route has one computer more than it has links.")
        .labels_mean("a computer")
        .numbers_mean("links from computer 1")
        .result(result)
        .answer(answer)
        .print();
}
