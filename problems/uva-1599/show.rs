//! The search from the last room, and the ideal path back along its layers.

use bfs_kit::Input;
use itertools::Itertools;
use judge_aids::{cases, chosen_case, either, numbers, say, Scene};

/// Each room's passages, as the room at the other end and the colour.
type Doors = Vec<Vec<(usize, usize)>>;

struct IdealPath {
    rooms: Vec<usize>,
    colours: Vec<usize>,
    /// The first colour that leads to several rooms, and those rooms.
    tie: Option<(usize, Vec<usize>)>,
}

fn main() {
    let doors = chosen_case(cases(&mut Input::stdin(), read_doors));
    let last = doors.len() - 1;

    let scene = Scene::explore([last], |&room, queue| {
        doors[room].iter().for_each(|&(next, colour)| queue.push_by(colour, next));
    });
    let IdealPath { rooms, colours, tie } = ideal_path(&doors, &scene);
    let (length, listed) = (colours.len(), shortened(&colours, " "));
    let mut result = say!(
        "the shortest paths have length {length}, and their least colours are {listed}",
        "最短路的长度是 {length}，字典序最小的颜色序列是 {listed}"
    );
    if let Some((colour, tied)) = tie {
        let tied = shortened(&tied, either(", ", "、"));
        result += &say!(
            ". Rooms {tied} tie with colour {colour}, so all are kept and the later colours decide",
            "。走颜色 {colour} 能到房间 {tied}，它们并列，所以都要保留，由后面的颜色决定"
        );
    }
    let moves = colours.iter().map(|colour| say!("colour {colour}", "颜色 {colour}")).collect_vec();
    scene
        .label(|room| say!("room {room}", "房间 {room}"))
        .with_all_edges()
        .route(&rooms, &moves)
        .goal(say!(
            "Of the shortest paths from room 1 to room {last}, \
             find the one whose colours come first in dictionary order.",
            "在从房间 1 到房间 {last} 的最短路中，找出颜色序列的字典序最小的一条。"
        ))
        .note(either(
            "Print its length and its colours, which are the numbers on the passages.",
            "输出它的长度和颜色序列。通道上的数就是颜色。",
        ))
        .note(either("The search runs from the last room.", "搜索从最后一个房间出发。"))
        .note(either(
            "Then, from room 1, take the least colour that leads a layer closer, \
             and keep every room that ties.",
            "然后从房间 1 起，每步都选能走近一层的最小颜色，并列的房间全部保留。",
        ))
        .labels_mean(either("a room", "房间"))
        .numbers_mean(either("passages from the last room", "离最后一个房间的通道数"))
        .result(result)
        .answer(format!("{length}\n{}", colours.iter().join(" ")))
        .print();
}

/// All the rooms that tie are kept, since the best shows only later.
fn ideal_path(doors: &Doors, scene: &Scene<usize>) -> IdealPath {
    let mut tie = None;
    let (mut layer, mut colours, mut came_from) = (vec![1], Vec::new(), vec![None; doors.len()]);
    for distance in (0..scene.distance_to(&1).unwrap_or(0)).rev() {
        let all = layer.iter().flat_map(|&room| doors[room].iter().map(move |&door| (room, door)));
        let closer = all.filter(|(_, (next, _))| scene.distance_to(next) == Some(distance));
        let tied = closer.min_set_by_key(|&(_, (_, colour))| colour);
        colours.extend(tied.first().map(|&(_, (_, colour))| colour));
        tied.iter().for_each(|&(room, (next, _))| came_from[next] = Some(room));
        layer = tied.iter().map(|&(_, (next, _))| next).unique().collect();
        if layer.len() > 1 && tie.is_none() {
            tie = colours.last().map(|&colour| (colour, layer.clone()));
        }
    }
    let mut rooms =
        std::iter::successors(Some(doors.len() - 1), |&room| came_from[room]).collect_vec();
    rooms.reverse();
    IdealPath { rooms, colours, tie }
}

/// As many of the numbers as a sentence has room for.
fn shortened(numbers: &[usize], separator: &str) -> String {
    const MOST: usize = 10;
    let shown = numbers.iter().take(MOST).join(separator);
    match numbers.len().saturating_sub(MOST) {
        0 => shown,
        more => say!("{shown} and {more} more", "{shown}（另有 {more} 个）"),
    }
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
