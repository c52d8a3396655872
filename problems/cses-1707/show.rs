//! The search from a vertex of the shortest cycle, with the edge that closes it.

use bfs_kit::Input;
use itertools::{chain, Itertools};
use judge_aids::{either, numbers, say, Scene};
use std::collections::VecDeque;

/// What more starts than this give is not listed.
const MOST_LISTED: usize = 8;

/// A round trip: the ways from its start to the two ends of the edge that closes it.
struct Trip {
    out: Vec<usize>,
    back: Vec<usize>,
}

impl Trip {
    fn length(&self) -> usize {
        self.out.len() + self.back.len() - 1
    }
}

fn main() {
    let mut input = Input::stdin();
    let [vertices, count] = numbers(&mut input);
    let edges = (0..count).map(|_| numbers(&mut input)).map(|[a, b]| (a, b)).collect_vec();
    let mut neighbours = vec![Vec::new(); vertices + 1];
    for &(a, b) in &edges {
        neighbours[a].push(b);
        neighbours[b].push(a);
    }

    let trips = (1..=vertices).filter_map(|start| shortest_trip(&neighbours, start));
    let scene = match trips.min_by_key(Trip::length) {
        Some(cycle) => with_cycle(&neighbours, cycle).with_nodes(1..=vertices).with_edges(edges),
        None => without_cycle(&neighbours),
    };
    scene
        .label(|vertex| say!("vertex {vertex}", "{vertex} 号"))
        .goal(either(
            "Find the number of edges in the shortest cycle, or -1 if there is no cycle.",
            "求无向图中最小环的边数，没有环则输出 -1。",
        ))
        .labels_mean(either("a vertex", "点的编号"))
        .numbers_mean(either("edges from the start", "从起点出发经过的边数"))
        .print();
}

fn with_cycle(neighbours: &[Vec<usize>], cycle: Trip) -> Scene<'static, usize> {
    let (Trip { out, back }, length) = (&cycle, cycle.length());
    let (near, far) = (out.len() - 1, back.len() - 1);
    let (start, a, b) = (out[0], out[near], back[far]);
    let closes = either("closes the cycle", "闭合成环");
    let mut reached = vec![None; neighbours.len()];
    let scene = Scene::explore([start], |&vertex, queue| {
        let (parent, distance) = *reached[vertex].get_or_insert((0, 0));
        for &next in neighbours[vertex].iter().filter(|&&next| next != parent) {
            if let Some((_, other)) = reached[next] {
                let sum = distance + other + 1;
                queue.refuse(say!(
                    "vertex {next} is reached already: a round trip of {distance} + {other} + 1 = {sum}",
                    "{next} 号已经访问过：得到一条回路，长 {distance} + {other} + 1 = {sum}"
                ));
            }
            reached[next].get_or_insert((vertex, distance + 1));
            queue.push_by(if (vertex, next) == (a, b) { closes } else { "" }, next);
        }
    });

    let listed = (1..neighbours.len()).take(MOST_LISTED).map(|start| {
        match shortest_trip(neighbours, start).map(|trip| trip.length()) {
            Some(length) => say!("vertex {start} gives {length}", "{start} 号得 {length}"),
            None => say!("vertex {start} gives none", "{start} 号没有"),
        }
    });
    let more = (neighbours.len() - 1 > MOST_LISTED).then(|| say!("and so on", "等等"));
    let listed = chain!(listed, more).join(either(", ", "，"));
    let round = chain!(out, back.iter().rev()).copied().collect_vec();
    let spelt = round.iter().join(" - ");
    let fronts = [either("the rest", "其他点"), either("the shortest cycle", "最小环上的点")];
    scene
        .fronts(&fronts, move |vertex| usize::from(round.contains(vertex)))
        .with_all_edges()
        .note(either(
            "An edge to a reached vertex, other than the parent, closes a round trip: the \
             distances of both ends, plus 1. From a start off the cycle, edges may count twice.",
            "一条边通向已访问的点（父结点除外），就闭合出一条回路，长度是两端的距离之和加 1。\
             起点不在环上时，有的边可能算两遍。",
        ))
        .note(say!(
            "So search from every vertex: {listed}. Vertex {start} gives the least, and its search is drawn.",
            "所以从每个点各搜一次：{listed}。{start} 号的结果最小，图中画的就是这一次。"
        ))
        .result(say!(
            "the edge {a} - {b} closes the cycle {spelt}, of length {near} + {far} + 1 = {length}",
            "边 {a} - {b} 闭合出环 {spelt}，长 {near} + {far} + 1 = {length}"
        ))
        .answer(length)
}

fn without_cycle(neighbours: &[Vec<usize>]) -> Scene<'static, usize> {
    let scene = Scene::regions(1..neighbours.len(), |&vertex, queue| {
        neighbours[vertex].iter().for_each(|&next| queue.push(next));
    });
    scene
        .note(either(
            "An edge to a reached vertex, other than the parent, would close a cycle. Here there \
             is none from any start, so one search of each connected part is drawn.",
            "一条边通向已访问的点（父结点除外），才会闭合成环。这里从哪个点搜都没有这样的边，\
             所以每个连通块只画一次搜索。",
        ))
        .result(either("no edge closes a cycle", "没有哪条边能闭合成环"))
        .answer(-1)
}

fn shortest_trip(neighbours: &[Vec<usize>], start: usize) -> Option<Trip> {
    let mut parents = vec![None; neighbours.len()];
    let mut distances = vec![None; neighbours.len()];
    distances[start] = Some(0);
    let mut queue = VecDeque::from([(start, 0)]);
    let mut best = None;
    while let Some((vertex, distance)) = queue.pop_front() {
        for &next in &neighbours[vertex] {
            let Some(other) = distances[next] else {
                (parents[next], distances[next]) = (Some(vertex), Some(distance + 1));
                queue.push_back((next, distance + 1));
                continue;
            };
            let length = distance + other + 1;
            if parents[vertex] != Some(next) && best.is_none_or(|(least, _, _)| length < least) {
                best = Some((length, vertex, next));
            }
        }
    }
    let way_to = |end: usize| {
        let mut way = std::iter::successors(Some(end), |&vertex| parents[vertex]).collect_vec();
        way.reverse();
        way
    };
    best.map(|(_, a, b)| Trip { out: way_to(a), back: way_to(b) })
}
