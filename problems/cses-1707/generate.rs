//! Graphs with no loop and no repeated edge. Most are sparse, since a dense one always has a triangle.

use itertools::{chain, Itertools};
use judge_aids::{generator, Draw};

const VERTICES: usize = 2500;
const EDGES: usize = 5000;

type Edge = (usize, usize);

fn main() {
    generator(
        random,
        &[
            ("longest-cycle", |draw| graph(draw, VERTICES, cycle(1..=VERTICES))),
            ("long-odd-cycle", |draw| graph(draw, VERTICES, cycle(2..=VERTICES))),
            ("chain", |draw| graph(draw, VERTICES, (1..=VERTICES).tuple_windows())),
            ("tree", |draw| {
                let edges = (2..=VERTICES).map(|b| (draw.usize(1..b), b)).collect_vec();
                graph(draw, VERTICES, edges)
            }),
            ("star", |draw| {
                graph(draw, VERTICES, (1..VERTICES).map(|a| (a, VERTICES)).chain([(1, 2)]))
            }),
            ("most-edges", |draw| {
                let edges = even_cycles_only(draw, VERTICES);
                graph(draw, VERTICES, edges)
            }),
            ("triangle-at-the-end", |draw| {
                let edges = even_cycles_only(draw, VERTICES - 4);
                graph(draw, VERTICES, chain!(cycle(VERTICES - 2..=VERTICES), edges))
            }),
        ],
    );
}

fn random(draw: &mut Draw) -> String {
    if draw.chance(0.15) {
        return hidden_odd_cycle(draw);
    }
    // Larger graphs catch nothing that the worst cases do not.
    let vertices = draw.scaled(3, 300);
    // A forest, in which a short `reach` makes long branches, and then edges that may close cycles.
    let (reach, joined) = (draw.one_of(&[1, 3, vertices]), draw.one_of(&[0.8, 1.0, 1.0]));
    let mut edges = vec![(1, 2)];
    for b in 3..=vertices {
        if draw.chance(joined) {
            edges.push((b - draw.usize(1..b.min(reach + 1)), b));
        }
    }
    for _ in 0..draw.one_of(&[0, 1, 2, 3, 5, vertices / 2]) {
        let a = draw.usize(1..vertices);
        edges.push((a, draw.usize(a + 1..=vertices)));
    }
    graph(draw, vertices, edges)
}

/// Each vertex of an odd cycle is also on a cycle that is 1 longer, whose edges are listed first.
fn hidden_odd_cycle(draw: &mut Draw) -> String {
    let length = 2 * draw.scaled(1, 7) + 1;
    let petal = |vertex| cycle(chain!([vertex], vertex * length + 1..=(vertex + 1) * length));
    let edges = chain!((1..=length).flat_map(petal), cycle(1..=length));
    let vertices = length * (length + 1);
    let mut names = (0..=vertices).collect_vec();
    draw.shuffle(&mut names[1..]);
    text(vertices, &edges.map(|(a, b)| [names[a], names[b]]).collect_vec())
}

fn cycle(vertices: impl Iterator<Item = usize>) -> Vec<Edge> {
    vertices.collect_vec().into_iter().circular_tuple_windows().collect()
}

/// More than enough edges, each from an odd vertex to an even one.
fn even_cycles_only(draw: &mut Draw, vertices: usize) -> Vec<Edge> {
    let half = vertices / 2;
    draw.repeat(2 * EDGES, |draw| (2 * draw.usize(1..=half) - 1, 2 * draw.usize(1..=half)))
}

/// The different edges among these, in any order. The first vertex and the last three keep their numbers.
fn graph(draw: &mut Draw, vertices: usize, edges: impl IntoIterator<Item = Edge>) -> String {
    let mut names = (0..=vertices).collect_vec();
    draw.shuffle(&mut names[2..(vertices - 2).max(2)]);
    let legal = edges.into_iter().unique().take(EDGES);
    let mut edges = legal.map(|(a, b)| [names[a], names[b]]).collect_vec();
    draw.shuffle(&mut edges);
    edges.iter_mut().for_each(|ends| draw.shuffle(ends));
    text(vertices, &edges)
}

fn text(vertices: usize, edges: &[[usize; 2]]) -> String {
    let lines = edges.iter().map(|[a, b]| format!("{a} {b}\n")).join("");
    format!("{vertices} {}\n{lines}", edges.len())
}
