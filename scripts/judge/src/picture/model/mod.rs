//! All that a picture shows and says, whichever way it is drawn.

pub mod captions;
pub mod edges;
pub mod legend;
mod narration;
pub mod nodes;
pub mod palette;
pub mod replay;
pub mod sheet;
pub mod tally;

use super::Picture;
use replay::Replay;
use tally::Tally;

/// Right and down.
pub type Point = (f64, f64);

pub struct Model {
    pub title: String,
    pub(super) picture: Picture,
    pub(super) view: View,
    pub(super) tally: Tally,
    pub(super) replay: Replay,
    pub(super) legend: Vec<legend::Entry>,
}

pub enum View {
    Map(sheet::Sheet),
    Nodes(nodes::Layout),
    /// The search is too large to draw whole.
    Bars,
}

impl Model {
    pub fn new(picture: Picture, title: String) -> Self {
        let view = match (picture.map.levels(), picture.lists_all()) {
            (0, true) => nodes::Layout::of(&picture).map(View::Nodes),
            (1.., _) if picture.regions.is_empty() => sheet::Sheet::of(&picture).map(View::Map),
            _ => None,
        };
        let (view, tally) = (view.unwrap_or(View::Bars), Tally::of(&picture));
        let replay = Replay::of(&picture, &view, &tally);
        let legend = legend::of(&picture, &view, &tally, &replay);
        Model { title, picture, view, tally, replay, legend }
    }
}
