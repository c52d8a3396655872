//! The amounts in both pots, in layers by the number of operations.

#[allow(dead_code)]
#[path = "src/main.rs"]
mod solution;

use bfs_kit::Input;
use judge_aids::Scene;
use solution::Litres;

fn main() {
    let (sizes, wanted) = solution::parse(&mut Input::stdin());
    let is_goal = |&(a, b): &Litres| a == wanted || b == wanted;
    let scene = Scene::search([(0, 0)], is_goal, |&water, queue| {
        for (name, next) in solution::operations(sizes, water) {
            queue.push_by(name, next);
        }
    });
    scene.label(|(a, b)| format!("({a}, {b})")).note(format!("A state is the litres in both pots, which hold {} and {}. The goal is {wanted} in either.", sizes.0, sizes.1)).print();
}
