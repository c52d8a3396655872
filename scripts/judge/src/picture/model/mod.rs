//! All that a picture shows and says, whichever way it is drawn.

pub mod legend;
pub mod nodes;
pub mod replay;
pub mod sheet;
pub mod tally;

use super::Picture;
use crate::common::text::counted;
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

    /// What the search found, and the answer too if that is one short line.
    pub(super) fn ending(&self) -> String {
        let result = match (&self.picture.words.result, self.picture.route.len()) {
            (Some(result), _) => result.clone(),
            (None, 0) => "no route".into(),
            (None, states) => format!("route of {}", counted(states - 1, "step")),
        };
        match self.short_answer() {
            Some("") => format!("Result: {result}. The answer is an empty line."),
            Some(answer) => format!("Result: {result}. Answer: {answer}"),
            None => format!("Result: {result}."),
        }
    }

    /// The lines of an answer that [`ending`](Self::ending) has no room for.
    pub(super) fn long_answer(&self) -> &[String] {
        if self.short_answer().is_some() { &[] } else { &self.picture.words.answer }
    }

    fn short_answer(&self) -> Option<&str> {
        match &self.picture.words.answer[..] {
            [line] if line.len() <= 40 => Some(line),
            _ => None,
        }
    }
}
