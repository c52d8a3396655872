//! The computers in layers from computer 1, and a route to the last.

use bfs_kit::Input;
use judge_aids::{either, numbers, say, Scene};

fn main() {
    let mut input = Input::stdin();
    let [last, count] = numbers(&mut input);
    let links: Vec<(usize, usize)> =
        (0..count).map(|_| numbers(&mut input)).map(|[a, b]| (a, b)).collect();
    let mut neighbours = vec![Vec::new(); last + 1];
    for &(a, b) in &links {
        neighbours[a].push(b);
        neighbours[b].push(a);
    }

    let is_goal = |&computer: &usize| computer == last;
    let scene = Scene::search([1], is_goal, |&computer, queue| {
        neighbours[computer].iter().for_each(|&next| queue.push(next));
    });
    let route: Vec<String> = scene.route_states().iter().map(usize::to_string).collect();
    let count = route.len();
    let (result, answer) = match count {
        0 => (either("no route", "没有路径").into(), "IMPOSSIBLE".into()),
        1 => (either("route through 1 computer", "路径经过 1 台计算机").into(), "1\n1".into()),
        _ => (
            say!("route through {count} computers", "路径经过 {count} 台计算机"),
            format!("{count}\n{}", route.join(" ")),
        ),
    };
    scene
        .label(usize::to_string)
        .with_nodes((1..=last).rev())
        .with_edges(links)
        .goal(say!(
            "Get from computer 1 to computer {last} through the fewest computers.",
            "求从 1 号到 {last} 号计算机的一条路径，经过的计算机要最少。"
        ))
        .note(either(
            "A link works both ways. Print the count and the computers, or IMPOSSIBLE.",
            "线路是双向的。输出台数和各台的编号，无解则输出 IMPOSSIBLE。",
        ))
        .note(either(
            "Both ends count, so a route has one computer more than it has links.",
            "两端都算在内，所以台数比线路数多 1。",
        ))
        .target(say!("computer {last}", "{last} 号计算机"))
        .labels_mean(either("a computer", "计算机的编号"))
        .numbers_mean(either("links from computer 1", "从 1 号出发经过的线路数"))
        .result(result)
        .answer(answer)
        .print();
}
