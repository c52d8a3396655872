//! How many states each layer has.

use crate::common::locale::{either, say};
use crate::common::text::grouped;
use crate::picture::Picture;
use crate::picture::prose::amount;
use serde::Serialize;

const MOST_BARS: usize = 32;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Tally {
    /// Whether it counts the regions of a flood fill, in place of layers.
    pub is_of_regions: bool,
    /// They end with the goal's layer, since the next has only begun to fill.
    pub sizes: Vec<usize>,
    /// Whether the last might have grown, had the search gone on.
    pub is_unfinished: bool,
    /// The cost of each layer, if the queue is a heap.
    pub costs: Vec<usize>,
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
        let (mut sizes, costs) = (picture.regions.clone(), picture.costs.clone());
        if picture.states.iter().any(|state| state.restarts) {
            let searches = picture.states.chunk_by(|_, next| !next.restarts);
            sizes = searches.map(|all| all.iter().filter_map(|it| it.distance).count()).collect();
        }
        if !sizes.is_empty() {
            return Tally { is_of_regions: true, sizes, is_unfinished: false, costs };
        }
        sizes = picture.sizes.clone();
        if sizes.is_empty() {
            let last = picture.stop.and_then(|goal| picture.states[goal].distance);
            let layers = picture.layers().into_iter().take(last.map_or(usize::MAX, |it| it + 1));
            sizes = layers.map(|layer| layer.len()).collect();
        }
        Tally { is_of_regions: false, sizes, is_unfinished: picture.is_unfinished, costs }
    }

    /// The number that the layer or the region at this place is shown with.
    pub fn number(&self, place: usize) -> usize {
        if self.is_of_regions { place + 1 } else { self.costs.get(place).copied().unwrap_or(place) }
    }

    /// What the number of a layer is called.
    pub fn layer_word(&self) -> &'static str {
        if self.costs.is_empty() { either("layer", "层") } else { either("cost", "代价") }
    }

    pub fn unit(&self) -> &'static str {
        if self.is_of_regions { either("region", "连通块") } else { self.layer_word() }
    }

    pub fn bars(&self) -> Vec<Bar> {
        let span = self.sizes.len().div_ceil(MOST_BARS).max(1);
        let bar = |(sizes, start): (&[usize], usize)| {
            let (end, size) = (start + sizes.len(), sizes.iter().sum());
            let [first, last] = [start, end - 1].map(|place| self.number(place));
            let name = if first == last { first.to_string() } else { format!("{first}-{last}") };
            let mut size_text = grouped(size);
            if self.is_unfinished && end == self.sizes.len() {
                size_text = say!("{size_text} or more", "至少 {size_text}");
            }
            Bar { name, range: (start, end), size, size_text }
        };
        self.sizes.chunks(span).zip((0..).step_by(span)).map(bar).collect()
    }

    pub fn summary(&self) -> String {
        let states = amount(self.sizes.iter().sum(), "state", "个状态");
        let units = match self.is_of_regions {
            true => amount(self.sizes.len(), "region", "个连通块"),
            false => amount(self.sizes.len(), "layer", "层"),
        };
        say!(
            "Too many to draw each: {states} in {units}.",
            "状态太多，无法逐个画出：共 {units}，{states}。"
        )
    }
}
