//! How many states each layer has.

use crate::common::text::{counted, grouped};
use crate::picture::Picture;
use serde::Serialize;

const MOST_BARS: usize = 32;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Tally {
    /// What is counted: a `layer`, or a `region` of a flood fill.
    pub unit: &'static str,
    /// The first one's number.
    pub first: usize,
    /// They end with the goal's layer, since the next has only begun to fill.
    pub sizes: Vec<usize>,
    /// Whether the last might have grown, had the search gone on.
    pub is_unfinished: bool,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Bar {
    /// The layer or the layers that it stands for: `7`, `10-19`.
    pub name: String,
    /// The places of its layers in `sizes`.
    pub range: (usize, usize),
    pub size: usize,
    pub size_text: String,
}

impl Tally {
    pub fn of(picture: &Picture) -> Self {
        let mut sizes = picture.regions.clone();
        if picture.states.iter().any(|state| state.restarts) {
            let searches = picture.states.chunk_by(|_, next| !next.restarts);
            sizes = searches.map(|all| all.iter().filter_map(|it| it.distance).count()).collect();
        }
        if !sizes.is_empty() {
            return Tally { unit: "region", first: 1, sizes, is_unfinished: false };
        }
        sizes = picture.sizes.clone();
        if sizes.is_empty() {
            let last = picture.stop.and_then(|goal| picture.states[goal].distance);
            let layers = picture.layers().into_iter().take(last.map_or(usize::MAX, |it| it + 1));
            sizes = layers.map(|layer| layer.len()).collect();
        }
        Tally { unit: "layer", first: 0, sizes, is_unfinished: picture.is_unfinished }
    }

    pub fn bars(&self) -> Vec<Bar> {
        let span = self.sizes.len().div_ceil(MOST_BARS).max(1);
        let bar = |(sizes, start): (&[usize], usize)| {
            let (end, size) = (start + sizes.len(), sizes.iter().sum());
            let [first, last] = [start, end - 1].map(|place| place + self.first);
            let name = if first == last { first.to_string() } else { format!("{first}-{last}") };
            let more = if self.is_unfinished && end == self.sizes.len() { " or more" } else { "" };
            Bar { name, range: (start, end), size, size_text: grouped(size) + more }
        };
        self.sizes.chunks(span).zip((0..).step_by(span)).map(bar).collect()
    }

    pub fn summary(&self) -> String {
        let (states, count) = (self.sizes.iter().sum(), self.sizes.len());
        let (states, count) = (counted(states, "state"), counted(count, self.unit));
        format!("Too many to draw each: {states} in {count}.")
    }
}
