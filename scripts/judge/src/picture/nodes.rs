//! Where the nodes and edges of a search without a map go: a row for each layer.

use super::Picture;
use itertools::Itertools;
use serde::Serialize;
use unicode_width::UnicodeWidthStr;

/// With more in a layer, or more layers, the labels could not be read.
const WIDEST_LAYER: usize = 24;
const MOST_LAYERS: usize = 40;
/// A character's box in a label of 16 pixels.
const CHARACTER: (f64, f64) = (9.7, 18.0);
/// Room for the distances on the left.
const GUTTER: f64 = 36.0;

/// All in pixels.
#[derive(Serialize)]
pub struct Layout {
    pub size: (f64, f64),
    /// The width and height of every node.
    pub node: (f64, f64),
    /// Each state's centre. One that is in no layer has none.
    pub centres: Vec<Option<(f64, f64)>>,
    /// How far down each layer is.
    pub rows: Vec<f64>,
    pub edges: Vec<Edge>,
}

/// All the links between two states, and the route's step between them.
#[derive(Serialize)]
pub struct Edge {
    pub ends: (usize, usize),
    pub path: String,
    pub name: String,
    /// Where the name goes.
    pub middle: (f64, f64),
}

impl Layout {
    pub fn of(picture: &Picture) -> Option<Self> {
        let layers = picture.layers();
        let widest = layers.iter().map(Vec::len).max().filter(|&widest| widest > 0)?;
        if widest > WIDEST_LAYER || layers.len() > MOST_LAYERS {
            return None;
        }
        let labels = || (0..picture.states.len()).map(|state| picture.label(state));
        let columns = labels().flatten().map(|line| line.width()).max().unwrap_or(1);
        let lines = labels().map(<[_]>::len).max().unwrap_or(1);
        let node =
            ((columns as f64 * CHARACTER.0).max(18.0) + 18.0, lines as f64 * CHARACTER.1 + 16.0);

        let longest_name = picture.links.iter().map(|link| link.name.width()).max().unwrap_or(0);
        let slot = (node.0 + 14.0).max(longest_name as f64 * 8.0 + 16.0);
        let width = (widest as f64 * slot).max(320.0);
        let pitch = node.1 + (width / 14.0).clamp(36.0, 80.0);
        let rows =
            (0..layers.len()).map(|row| 24.0 + node.1 / 2.0 + row as f64 * pitch).collect_vec();
        let mut centres = vec![None; picture.states.len()];
        for (layer, &y) in layers.iter().zip(&rows) {
            for (place, &state) in layer.iter().enumerate() {
                let x = GUTTER + width * (place as f64 + 0.5) / layer.len() as f64;
                centres[state] = Some((x.round(), y.round()));
            }
        }
        let size = (GUTTER + width, rows.last()? + node.1 / 2.0 + 12.0);
        let edges = edges(picture, &centres, node.1);
        Some(Layout { size, node, centres, rows, edges })
    }
}

fn edges(picture: &Picture, centres: &[Option<(f64, f64)>], height: f64) -> Vec<Edge> {
    let links = picture.links.iter().map(|link| (link.from, link.to, link.name.as_str()));
    let steps = picture.route.iter().tuple_windows().map(|(&from, &to)| (from, to, ""));
    let named = links.chain(steps).filter(|(from, to, _)| from != to);
    let groups =
        named.map(|(from, to, name)| ((from.min(to), from.max(to)), name)).into_group_map();
    let edge = |(ends, names): ((usize, usize), Vec<&str>)| {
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
        let name = names.into_iter().filter(|name| !name.is_empty()).unique().join(", ");
        Some(Edge { ends, path, name, middle })
    };
    groups.into_iter().sorted().filter_map(edge).collect()
}
