//! The lines between nodes, and a place for each name where it covers nothing.

use super::Point;
use crate::picture::Picture;
use itertools::{Itertools, chain};
use serde::Serialize;
use std::collections::HashMap;
use unicode_width::UnicodeWidthStr;

/// A character's box in a name of 13 pixels.
const CHARACTER: Point = (8.0, 14.0);
/// The places that a name tries, as shares of the way along its edge.
const SHARES: [f64; 7] = [0.5, 0.66, 0.35, 0.8, 0.2, 0.58, 0.42];
/// In a tree every name is here, since the edges from one node are farther apart lower down.
const SHARE_IN_A_TREE: f64 = 0.66;
/// In any other graph, nodes with named edges are at least this far apart.
const ROOM_IN_A_GRAPH: f64 = 150.0;
/// The length of each side of an arrowhead, and its angle to the shaft in radians.
const BARB: (f64, f64) = (10.0, 0.45);

/// All the links between two states, and the route's step between them. With arrows, each
/// direction has an edge of its own.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Edge {
    pub ends: (usize, usize),
    /// Whether it put one of them in the queue.
    pub is_move: bool,
    /// Which move of the route it is, from 1.
    pub route_step: Option<usize>,
    pub path: String,
    /// The path of its arrowhead, which is at the second of its ends.
    pub head: Option<String>,
    /// Its name and where that goes, unless it has none or there is no room.
    pub name: Option<(String, Point)>,
}

/// A link or a step of the route. Those between the same two states share an edge.
#[derive(Default)]
struct Component<'a> {
    name: &'a str,
    is_move: bool,
    route_step: Option<usize>,
}

/// How far apart the nodes of a row must be for their edges' names.
pub fn room_for_names(picture: &Picture) -> f64 {
    let least: f64 = if is_tree(picture) { 0.0 } else { ROOM_IN_A_GRAPH };
    let named = picture.links.iter().filter(|link| !link.name.is_empty());
    named.map(|link| least.max(width_of(&link.name) / SHARE_IN_A_TREE + 2.0)).fold(0.0, f64::max)
}

fn is_tree(picture: &Picture) -> bool {
    picture.links.iter().map(|link| link.to).all_unique()
}

fn width_of(name: &str) -> f64 {
    (name.width() + 1) as f64 * CHARACTER.0
}

pub fn of(picture: &Picture, centres: &[Option<Point>], node: Point) -> Vec<Edge> {
    let links = picture.links.iter().map(|link| {
        let part = Component { name: &link.name, is_move: link.is_move, route_step: None };
        (link.from, link.to, part)
    });
    let steps = picture.route.iter().tuple_windows().zip(1..).map(|((&from, &to), step)| {
        (from, to, Component { route_step: Some(step), ..Component::default() })
    });
    let parts = links.chain(steps).filter(|(from, to, _)| picture.has_arrows || from != to);
    let ends = |from, to| if picture.has_arrows || from < to { (from, to) } else { (to, from) };
    let groups = parts.map(|(from, to, part)| (ends(from, to), part)).into_group_map();
    let groups = groups.into_iter().map(|(ends, parts)| {
        let route_step = parts.iter().find_map(|part| part.route_step);
        let is_move = parts.iter().any(|part| part.is_move);
        let mut names = parts.iter().map(|it| it.name).filter(|name| !name.is_empty()).unique();
        (ends, route_step, is_move, names.join(", "))
    });

    // The route's names choose first, and then those of the search's moves.
    let groups = groups.sorted_by_key(|&(ends, step, is_move, _)| (step.is_none(), !is_move, ends));
    let first_share = is_tree(picture).then_some(SHARE_IN_A_TREE);
    let mut taken = Taken::default();
    centres.iter().flatten().for_each(|&centre| taken.add(centre, node));
    let nodes = taken.clone();
    let edges = groups.filter_map(|(ends, route_step, is_move, name)| {
        let (from, to) = (centres[ends.0]?, centres[ends.1]?);
        let curve = if picture.has_arrows {
            Curve::arrow(from, to, node, &nodes)
        } else {
            Curve::between(from, to, node.1)
        };
        let size = (width_of(&name), CHARACTER.1);
        let mut places =
            chain!(first_share, SHARES).filter(|_| !name.is_empty()).map(|it| curve.at(it));
        let place = places.find(|&place| taken.is_free(place, size));
        place.into_iter().for_each(|place| taken.add(place, size));
        let (path, head) = (curve.path(), picture.has_arrows.then(|| curve.head()));
        Some(Edge { ends, is_move, route_step, path, head, name: Some(name).zip(place) })
    });
    edges.collect()
}

/// A quadratic Bézier curve: its start, its control point and its end.
struct Curve([Point; 3]);

impl Curve {
    fn between(a: Point, b: Point, node_height: f64) -> Self {
        let ((x1, y1), (x2, y2)) = if a.1 <= b.1 { (a, b) } else { (b, a) };
        let (middle, top) = ((x1 + x2) / 2.0, y2 - node_height / 2.0);
        if y1 == y2 {
            // A straight line would run through the nodes between the two.
            Curve([(x1, top), (middle, top - 32.0), (x2, top)])
        } else {
            Curve([(x1, y1 + node_height / 2.0), (middle, (y1 + y2) / 2.0), (x2, top)])
        }
    }

    /// Within a row, an arrow to the right runs above it and one to the left below. Between rows,
    /// it bends round the `nodes` in its way if it can.
    fn arrow((x1, y1): Point, (x2, y2): Point, (width, height): Point, nodes: &Taken) -> Self {
        let middle = (x1 + x2) / 2.0;
        if y1 == y2 {
            let side = if x1 <= x2 { -1.0 } else { 1.0 };
            let y = y1 + side * height / 2.0;
            // Its ends are off the centres, so that arrows to and from a node stay apart.
            let inset = if x1 == x2 { -width / 5.0 } else { -side * width / 5.0 };
            let rise = if (x1 - x2).abs() < 2.0 * width { 32.0 } else { 48.0 };
            let [start, end] = [x1 + inset, x2 - inset].map(|x| (x.round(), y));
            return Curve([start, (middle, y + side * rise), end]);
        }
        let half = (y2 - y1).signum() * height / 2.0;
        let bent = |aside: f64| {
            let control = ((middle + aside * width).round(), (y1 + y2) / 2.0);
            // It ends on the side that it comes from, so that arrowheads stay apart.
            let shift = ((control.0 - x2) / 4.0).clamp(-width / 3.0, width / 3.0).round();
            Curve([(x1, y1 + half), control, (x2 + shift, y2 - half)])
        };
        let is_clear = |curve: &Curve| {
            (2..19).all(|part| nodes.is_free(curve.at(f64::from(part) / 20.0), (4.0, 0.0)))
        };
        [0.0, 0.7, -0.7, 1.3, -1.3, 1.8].map(bent).into_iter().find(is_clear).unwrap_or(bent(0.0))
    }

    fn head(&self) -> String {
        let [_, control, (x, y)] = self.0;
        let angle = (y - control.1).atan2(x - control.0);
        let [(x1, y1), (x2, y2)] = [angle - BARB.1, angle + BARB.1]
            .map(|angle| (x - BARB.0 * angle.cos(), y - BARB.0 * angle.sin()));
        format!("M{x1:.1} {y1:.1}L{x} {y}L{x2:.1} {y2:.1}Z")
    }

    fn at(&self, share: f64) -> Point {
        let ([(x1, y1), (x, y), (x2, y2)], rest) = (self.0, 1.0 - share);
        let mix =
            |a: f64, b: f64, c: f64| rest * rest * a + 2.0 * rest * share * b + share * share * c;
        (mix(x1, x, x2).round(), mix(y1, y, y2).round())
    }

    fn path(&self) -> String {
        let [(x1, y1), (x, y), (x2, y2)] = self.0;
        format!("M{x1} {y1}Q{x} {y} {x2} {y2}")
    }
}

/// The centres and sizes of the boxes so far, by the horizontal bands that they touch.
#[derive(Clone, Default)]
struct Taken(HashMap<i64, Vec<(Point, Point)>>);

impl Taken {
    fn bands((_, y): Point, (_, height): Point) -> impl Iterator<Item = i64> {
        let [top, bottom] = [y - height / 2.0, y + height / 2.0].map(|y| (y / CHARACTER.1) as i64);
        top..=bottom
    }

    fn add(&mut self, centre: Point, size: Point) {
        for band in Self::bands(centre, size) {
            self.0.entry(band).or_default().push((centre, size));
        }
    }

    fn is_free(&self, centre: Point, size: Point) -> bool {
        let mut near = Self::bands(centre, size).filter_map(|band| self.0.get(&band)).flatten();
        near.all(|&((x, y), (width, height))| {
            2.0 * (x - centre.0).abs() >= width + size.0
                || 2.0 * (y - centre.1).abs() >= height + size.1
        })
    }
}
