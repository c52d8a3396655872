//! Where the nodes of a search without a map go: a row for each layer.

use super::Point;
use super::captions::still_count_line;
use super::edges::{self, Edge};
use crate::picture::Picture;
use itertools::Itertools;
use serde::Serialize;
use std::iter::repeat_n;
use unicode_width::UnicodeWidthStr;

/// A layer with more nodes than this would lose the reader.
const WIDEST_LAYER: usize = 100;
const MOST_LAYERS: usize = 400;
const MOST_LINKS: usize = 10_000;
/// A character's box in a label of 16 pixels.
const CHARACTER: Point = (9.7, 18.0);
/// Room for the distances on the left.
const GUTTER: f64 = 44.0;
/// How far the line of a refused move reaches from its node.
const STUB: f64 = 22.0;
/// How often the nodes move towards their neighbours, down the rows and up again.
const SWEEPS: usize = 12;
/// A node wants to be at most so many slots aside from its parent, which a phone has room for.
const FARTHEST_ASIDE: f64 = 2.5;

/// The places of the nodes, in pixels.
#[derive(Serialize)]
pub struct Layout {
    pub size: Point,
    /// The width and height of every node.
    pub node: Point,
    /// Each state's centre, if it is drawn.
    pub centres: Vec<Option<Point>>,
    pub rows: Vec<Row>,
    pub edges: Vec<Edge>,
    /// A state with refused moves has a short line that ends in a cross. These are its two ends.
    pub stubs: Vec<(usize, [Point; 2])>,
    /// Each state's count before the search, if it has one, and the start of each arrow to it.
    pub counts: Vec<Option<(usize, Vec<usize>)>>,
}

#[derive(Serialize)]
pub struct Row {
    /// The states that the search did not reach are in a last row, which is no layer.
    pub layer: Option<usize>,
    pub y: f64,
    #[serde(skip)]
    pub states: Vec<usize>,
}

impl Layout {
    pub fn of(picture: &Picture) -> Option<Self> {
        // In a heap, all that waited at some cost may have been reached for less.
        let layers = picture.layers().into_iter().enumerate();
        let layers = layers.filter(|it| !picture.is_heap() || !it.1.is_empty()).collect_vec();
        let widest = layers.iter().map(|(_, states)| states.len()).max().unwrap_or(0);
        // With no start, the counts still show why there is none.
        if widest == 0 && !picture.has_counts() {
            return None;
        }
        if widest > WIDEST_LAYER || layers.len() > MOST_LAYERS || picture.links.len() > MOST_LINKS {
            return None;
        }
        let labels =
            (0..picture.states.len()).map(|state| still_label(picture, state)).collect_vec();
        let columns = labels.iter().flatten().map(|line| line.width()).max().unwrap_or(1);
        let lines = labels.iter().map(Vec::len).max().unwrap_or(1);
        let node =
            ((columns as f64 * CHARACTER.0).max(18.0) + 18.0, lines as f64 * CHARACTER.1 + 16.0);
        let stub = if picture.refusals.is_empty() { 0.0 } else { STUB };
        let slot = (node.0 + stub + 14.0).max(edges::room_for_names(picture));
        let pitch = node.1 + (widest as f64 * slot / 14.0).clamp(40.0, 80.0);

        let unreached = picture.states.iter().positions(|state| state.distance.is_none());
        let unreached =
            Some(unreached.take(WIDEST_LAYER).collect_vec()).filter(|it| !it.is_empty());
        let numbered = layers.into_iter().map(|(layer, states)| (Some(layer), states));
        let rows = numbered.chain(unreached.map(|states| (None, states))).enumerate();
        let top = 24.0 + node.1 / 2.0;
        let rows = rows.map(|(row, (layer, states))| Row {
            layer,
            y: (top + row as f64 * pitch).round(),
            states,
        });
        let rows = rows.collect_vec();

        let places = places(picture, &rows);
        let drawn = rows.iter().flat_map(|row| row.states.iter().map(|&state| (state, row.y)));
        let (left, right) = drawn.clone().map(|it| places[it.0]).minmax().into_option()?;
        let mut centres = vec![None; picture.states.len()];
        for (state, y) in drawn {
            centres[state] = Some(((GUTTER + slot * (places[state] - left + 0.5)).round(), y));
        }
        // An arrow may bend round the right of a node, or run below its row.
        let (beside, below) = if picture.has_arrows { (node.0 / 2.0, 28.0) } else { (stub, 12.0) };
        let size =
            (GUTTER + slot * (right - left + 1.0) + beside, rows.last()?.y + node.1 / 2.0 + below);
        let refusing = picture.refusals.iter().map(|refusal| refusal.from).unique();
        let stubs = refusing.filter_map(|state| {
            let (x, y) = centres[state]?;
            Some((state, [(x + node.0 / 2.0, y), (x + node.0 / 2.0 + STUB, y + 10.0)]))
        });
        let (stubs, edges) = (stubs.collect(), edges::of(picture, &centres, node));
        let mut sources = picture.links.iter().map(|link| (link.to, link.from)).into_group_map();
        let counts = picture.states.iter().enumerate().map(|(number, state)| {
            Some((state.count?, sources.remove(&number).unwrap_or_default()))
        });
        Some(Layout { size, node, centres, rows, edges, stubs, counts: counts.collect() })
    }
}

/// A node's lines in a picture that does not move: its label, and then its count.
pub fn still_label(picture: &Picture, state: usize) -> Vec<String> {
    let count = picture.counts(state).map(still_count_line);
    picture.states[state].lines().iter().cloned().chain(count).collect()
}

/// How far right each state is, in slots. This is the barycentre method: a node moves to the mean
/// of its neighbours in other rows, so that what a step adds is near the state that it takes.
fn places(picture: &Picture, rows: &[Row]) -> Vec<f64> {
    let mut neighbours = vec![Vec::new(); picture.states.len()];
    let mut parents = vec![None; picture.states.len()];
    for link in &picture.links {
        if picture.states[link.from].distance != picture.states[link.to].distance {
            neighbours[link.from].push(link.to);
            neighbours[link.to].push(link.from);
            parents[link.to] = Some(link.from).filter(|_| link.is_move).or(parents[link.to]);
        }
    }
    let mut places = vec![0.0; picture.states.len()];
    let mut settle = |row: &Row, wanted: &dyn Fn(usize, &[f64]) -> f64| {
        let spread = spread(row.states.iter().map(|&state| wanted(state, &places)));
        row.states.iter().zip(spread).for_each(|(&state, place)| places[state] = place);
    };
    for row in repeat_n(rows.iter().chain(rows.iter().rev()), SWEEPS).flatten() {
        settle(row, &|state, places| match &neighbours[state][..] {
            [] => places[state],
            all => all.iter().map(|&other| places[other]).sum::<f64>() / all.len() as f64,
        });
    }
    for row in rows {
        settle(row, &|state, places| {
            let above = places[parents[state].unwrap_or(state)];
            places[state].clamp(above - FARTHEST_ASIDE, above + FARTHEST_ASIDE)
        });
    }
    places
}

/// The places nearest to the wanted ones that keep their order, and are at least 1 apart.
fn spread(wanted: impl Iterator<Item = f64>) -> Vec<f64> {
    // Nodes that would collide form a block, which is its first place and its length.
    let mut blocks: Vec<(f64, f64)> = Vec::new();
    for place in wanted {
        let (mut first, mut length) = (place, 1.0);
        while let Some((before, count)) = blocks.pop_if(|block| block.0 + block.1 > first) {
            first = (before * count + (first - count) * length) / (count + length);
            length += count;
        }
        blocks.push((first, length));
    }
    let places =
        |(first, length): (f64, f64)| (0..length as u32).map(move |it| first + f64::from(it));
    blocks.into_iter().flat_map(places).collect()
}
