//! The search from the last room, and the ideal path back along its layers.

use bfs_kit::Input;
use itertools::Itertools;
use judge_aids::{cases, chosen_case, numbers, Scene};

/// Each room's passages, as the room at the other end and the colour.
type Doors = Vec<Vec<(usize, usize)>>;

fn main() {
    let doors = chosen_case(cases(&mut Input::stdin(), read_doors));
    let last = doors.len() - 1;

    let scene = Scene::explore([last], |&room, queue| {
        doors[room].iter().for_each(|&(next, colour)| queue.push_by(colour, next));
    });
    let (path, colours) = ideal_path(&doors, &scene);
    scene
        .label(|room| format!("room {room}"))
        .with_all_edges()
        .route(&path, &colours)
        .goal(format!("Of the shortest paths from room 1 to room {last}, find the least colours."))
        .note("The search runs from the last room. A number on a passage is its colour.")
        .note("From room 1, the route always takes the least colour that leads a layer closer.")
        .labels_mean("a room")
        .numbers_mean("passages from the last room")
        .result(format!("the least colours of any route of length {}", colours.len()))
        .answer(format!("{}\n{}", colours.len(), colours.iter().join(" ")))
        .print();
}

/// Its rooms and its colours. All the rooms that tie are kept, since the best shows only later.
fn ideal_path(doors: &Doors, scene: &Scene<usize>) -> (Vec<usize>, Vec<usize>) {
    let (mut layer, mut colours, mut came_from) = (vec![1], Vec::new(), vec![None; doors.len()]);
    for distance in (0..scene.distance_to(&1).unwrap_or(0)).rev() {
        let all = layer.iter().flat_map(|&room| doors[room].iter().map(move |&door| (room, door)));
        let closer = all.filter(|(_, (next, _))| scene.distance_to(next) == Some(distance));
        let tied = closer.min_set_by_key(|&(_, (_, colour))| colour);
        colours.extend(tied.first().map(|&(_, (_, colour))| colour));
        tied.iter().for_each(|&(room, (next, _))| came_from[next] = Some(room));
        layer = tied.iter().map(|&(_, (next, _))| next).unique().collect();
    }
    let mut path =
        std::iter::successors(Some(doors.len() - 1), |&room| came_from[room]).collect_vec();
    path.reverse();
    (path, colours)
}

fn read_doors(input: &mut Input) -> Option<Doors> {
    let [rooms, passages] = numbers(input);
    let mut doors = vec![Vec::new(); rooms + 1];
    for _ in 0..passages {
        let [a, b, colour] = numbers(input);
        doors[a].push((b, colour));
        doors[b].push((a, colour));
    }
    Some(doors)
}
