//! Where the nodes and edges of a search without a map go: a row for each layer.

use super::Point;
use crate::picture::Picture;
use itertools::Itertools;
use serde::Serialize;
use unicode_width::UnicodeWidthStr;

/// A layer with more nodes than this would lose the reader.
const WIDEST_LAYER: usize = 100;
const MOST_LAYERS: usize = 400;
const MOST_LINKS: usize = 10_000;
/// A character's box in a label of 16 pixels.
const CHARACTER: Point = (9.7, 18.0);
/// Room for the distances on the left.
const GUTTER: f64 = 44.0;

/// The places of the nodes, in pixels.
#[derive(Serialize)]
pub struct Layout {
    pub size: Point,
    /// The width and height of every node.
    pub node: Point,
    /// Each state's centre. One that is in no layer has none.
    pub centres: Vec<Option<Point>>,
    /// How far down each layer is.
    pub rows: Vec<f64>,
    pub edges: Vec<Edge>,
}

/// All the links between two states, and the route's step between them.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Edge {
    pub ends: (usize, usize),
    /// Whether it put one of them in the queue.
    pub is_move: bool,
    /// Which move of the route it is, from 1.
    pub route_step: Option<usize>,
    pub path: String,
    pub name: String,
    /// Where the name goes.
    pub middle: Point,
}

impl Layout {
    pub fn of(picture: &Picture) -> Option<Self> {
        let layers = picture.layers();
        let widest = layers.iter().map(Vec::len).max().filter(|&widest| widest > 0)?;
        if widest > WIDEST_LAYER || layers.len() > MOST_LAYERS || picture.links.len() > MOST_LINKS {
            return None;
        }
        let labels = || picture.states.iter().map(|state| state.lines());
        let columns = labels().flatten().map(|line| line.width()).max().unwrap_or(1);
        let lines = labels().map(<[_]>::len).max().unwrap_or(1);
        let node =
            ((columns as f64 * CHARACTER.0).max(18.0) + 18.0, lines as f64 * CHARACTER.1 + 16.0);

        let longest_name = picture.links.iter().map(|link| link.name.width()).max().unwrap_or(0);
        let slot = (node.0 + 14.0).max(longest_name as f64 * 8.0 + 16.0);
        let width = (widest as f64 * slot).max(200.0);
        let pitch = node.1 + (width / 14.0).clamp(36.0, 110.0);
        let rows =
            (0..layers.len()).map(|row| 24.0 + node.1 / 2.0 + row as f64 * pitch).collect_vec();
        let mut centres = vec![None; picture.states.len()];
        for (layer, &y) in layers.iter().zip(&rows) {
            // A small layer of a wide drawing keeps together, so that a screen can hold it.
            let apart = (width / layer.len() as f64).min(2.5 * slot);
            for (place, &state) in layer.iter().enumerate() {
                let x =
                    GUTTER + width / 2.0 + apart * (place as f64 + 0.5 - layer.len() as f64 / 2.0);
                centres[state] = Some((x.round(), y.round()));
            }
        }
        let size = (GUTTER + width, rows.last()? + node.1 / 2.0 + 12.0);
        let edges = edges(picture, &centres, node.1);
        Some(Layout { size, node, centres, rows, edges })
    }
}

/// A link or a step of the route. Those between the same two states share an edge.
#[derive(Default)]
struct Component<'a> {
    name: &'a str,
    is_move: bool,
    route_step: Option<usize>,
}

fn edges(picture: &Picture, centres: &[Option<Point>], height: f64) -> Vec<Edge> {
    let links = picture.links.iter().map(|link| {
        (
            link.from,
            link.to,
            Component { name: &link.name, is_move: link.is_move, route_step: None },
        )
    });
    let steps = picture.route.iter().tuple_windows().zip(1..);
    let steps = steps.map(|((&from, &to), step)| {
        (from, to, Component { route_step: Some(step), ..Component::default() })
    });
    let parts = links.chain(steps).filter(|(from, to, _)| from != to);
    let groups =
        parts.map(|(from, to, part)| ((from.min(to), from.max(to)), part)).into_group_map();
    let edge = |(ends, mut parts): ((usize, usize), Vec<Component>)| {
        let (a, b) = (centres[ends.0]?, centres[ends.1]?);
        let ((x1, y1), (x2, y2)) = if a.1 <= b.1 { (a, b) } else { (b, a) };
        let (path, middle) = if y1 == y2 {
            // A straight line would run through the nodes between the two.
            let (x, y) = ((x1 + x2) / 2.0, y1 - height / 2.0);
            (format!("M{x1} {y}Q{x} {} {x2} {y}", y - 28.0), (x, y - 14.0))
        } else {
            // The edges from one node are farther apart near their lower ends.
            let (y1, y2) = (y1 + height / 2.0, y2 - height / 2.0);
            (format!("M{x1} {y1}L{x2} {y2}"), (x1 + (x2 - x1) * 0.66, y1 + (y2 - y1) * 0.66))
        };
        let is_move = parts.iter().any(|part| part.is_move);
        let route_step = parts.iter().find_map(|part| part.route_step);
        parts.retain(|part| !part.name.is_empty());
        let name = parts.iter().map(|part| part.name).unique().join(", ");
        Some(Edge { ends, is_move, route_step, path, name, middle })
    };
    groups.into_iter().sorted_by_key(|&(ends, _)| ends).filter_map(edge).collect()
}
