//! The floors in layers by the number of presses.

use bfs_kit::Input;
use judge_aids::{cases, chosen_case, numbers, Scene};

fn main() {
    let (from, to, jumps) = chosen_case(cases(&mut Input::stdin(), read_ride));
    let top = jumps.len();

    let is_goal = |&floor: &usize| floor == to;
    let scene = Scene::search([from], is_goal, |&floor, queue| {
        // HDU may start above the top floor.
        let Some(&jump) = jumps.get(floor - 1) else {
            return queue.refuse("this floor is above the top one, and has no buttons");
        };
        if floor + jump <= top {
            queue.push_by(format!("up {jump}"), floor + jump);
        } else {
            queue.refuse(format!("up {jump} would leave the building"));
        }
        if jump < floor {
            queue.push_by(format!("down {jump}"), floor - jump);
        } else {
            queue.refuse(format!("down {jump} would leave the building"));
        }
    });
    let label = |&floor: &usize| match jumps.get(floor - 1) {
        Some(jump) => format!("floor {floor} ±{jump}"),
        None => format!("floor {floor}"),
    };
    scene
        .label(label)
        .goal(format!("Get from floor {from} to floor {to} with the fewest presses."))
        .note("A press goes up or down by exactly the floor's own jump.")
        .note(format!("A press may not leave the floors 1 to {top}."))
        .labels_mean("a floor and its jump")
        .numbers_mean("presses from the start")
        .answer_distance_or(-1)
        .print();
}

fn read_ride(input: &mut Input) -> Option<(usize, usize, Vec<usize>)> {
    let [floors] = numbers(input);
    if floors == 0 {
        return None;
    }
    let [from, to] = numbers(input);
    Some((from, to, (0..floors).flat_map(|_| numbers::<1>(input)).collect()))
}
