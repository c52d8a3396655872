//! The model's last frame, which is all that the terminal shows and what the SVG builds up to.

use super::Model;
use super::description::Cell;
use super::model::View;
use crate::common::text::counted;
use itertools::{Itertools, chain};
use std::collections::HashMap;
use unicode_width::UnicodeWidthStr;

pub type Colour = (u8, u8, u8);

pub const WALL: Colour = (51, 58, 74);
pub const FLOOR: Colour = (244, 244, 240);
pub const OUTSIDE: Colour = (214, 236, 200);
pub const INK: Colour = (20, 24, 33);
/// Each front's first and last layer, in the player's hues. All are light enough for the ink.
const SHADES: [(Colour, Colour); 3] = [
    ((200, 225, 252), (120, 175, 245)),
    ((255, 228, 185), (250, 150, 90)),
    ((240, 220, 250), (176, 132, 226)),
];
/// At most so many remarks of each kind are shown.
const MOST_REMARKS: usize = 3;

impl Model {
    /// Each cell's states that are shown. These are the route's where it passes, so that a revisit
    /// that matters is seen, and elsewhere the first.
    pub(super) fn visits(&self) -> HashMap<Cell, Vec<usize>> {
        let by_cell = |states: &[usize]| {
            let placed = states.iter().map(|&number| (number, &self.picture.states[number]));
            let placed = placed.filter(|(_, state)| state.distance.is_some());
            placed.filter_map(|(number, state)| Some((state.head()?, number))).into_group_map()
        };
        let mut visits = by_cell(&self.replay.order);
        visits.values_mut().for_each(|states| states.truncate(1));
        visits.extend(by_cell(&self.picture.route));
        visits
    }

    pub(super) fn distance(&self, state: usize) -> usize {
        self.picture.states[state].distance.unwrap_or(0)
    }

    pub(super) fn shade_of(&self, state: usize) -> Colour {
        let last = self.replay.farthest.max(1);
        shade(self.picture.states[state].front, self.distance(state) as f64 / last as f64)
    }

    /// The goal and the notes, and then what the player tells step by step.
    pub(super) fn remarks(&self) -> Vec<String> {
        let words = &self.picture.words;
        let notes = Some(words.notes.join(" ")).filter(|notes| !notes.is_empty());
        chain!(words.goal.clone(), notes, at_most(self.revisits()), at_most(self.refusals()))
            .collect()
    }

    /// The route's states with the moves between them. A long one loses its middle.
    pub(super) fn route_pieces(&self) -> Vec<String> {
        const AT_EACH_END: usize = 20;
        let picture = &self.picture;
        let piece = |step: usize| {
            let name = step.checked_sub(1).map(|before| picture.route_moves.get(before));
            match (name, picture.text(picture.route[step])) {
                (None, state) => state,
                (Some(Some(name)), state) if !name.is_empty() => format!("-({name})-> {state}"),
                (Some(_), state) => format!("-> {state}"),
            }
        };
        let count = picture.route.len();
        if count <= 2 * AT_EACH_END + 1 {
            return (0..count).map(piece).collect();
        }
        let gap = format!("... {} ...", counted(count - 2 * AT_EACH_END, "more step"));
        let (first, last) = (0..AT_EACH_END, count - AT_EACH_END..count);
        first.map(piece).chain([gap]).chain(last.map(piece)).collect()
    }

    fn revisits(&self) -> Vec<String> {
        let picture = &self.picture;
        let steps = picture.route.iter().map(|&number| &picture.states[number]).enumerate();
        let placed = steps.filter_map(|(step, state)| Some((state.head()?, (step, state))));
        let again = placed.into_group_map().into_iter().filter(|(_, visits)| visits.len() > 1);
        let sentences = again.sorted_by_key(|(_, visits)| visits[0].0).map(|(cell, visits)| {
            let mut times = visits.iter().map(|(step, state)| match &state.label[..] {
                [] => format!("at step {step}"),
                label => format!("at step {step} with {}", label.join(" ")),
            });
            format!("The route is on {} {}.", picture.map.place(cell), times.join(", and again "))
        });
        sentences.collect()
    }

    fn refusals(&self) -> Vec<String> {
        let picture = &self.picture;
        let numbers = match &self.view {
            View::Map(sheet) => {
                sheet.crosses.iter().filter(|it| it.stays).map(|it| it.refusal).collect()
            }
            View::Nodes(_) => (0..picture.refusals.len()).collect(),
            View::Bars => Vec::new(),
        };
        let sentences = numbers.into_iter().map(|number| {
            let refusal = &picture.refusals[number];
            let to = refusal.cell.map(|cell| format!(" to {}", picture.map.place(cell)));
            let (from, to) = (picture.text(refusal.from), to.unwrap_or_default());
            format!("Refused from {from}{to}: {}.", refusal.why)
        });
        sentences.unique().collect()
    }
}

fn at_most(mut sentences: Vec<String>) -> Vec<String> {
    if sentences.len() > MOST_REMARKS + 1 {
        let more = sentences.split_off(MOST_REMARKS).len();
        sentences.push(format!("... and {more} more like these."));
    }
    sentences
}

/// A front's colour at this share of the way to the last layer.
pub fn shade(front: usize, share: f64) -> Colour {
    let ((near, far), share) = (SHADES[front % SHADES.len()], share.min(1.0));
    let mix = |near: u8, far: u8| (f64::from(near) * (1.0 - share) + f64::from(far) * share) as u8;
    (mix(near.0, far.0), mix(near.1, far.1), mix(near.2, far.2))
}

/// Joins pieces with spaces into lines of about this many columns.
pub fn wrapped(pieces: impl IntoIterator<Item = impl AsRef<str>>, columns: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for piece in pieces {
        let piece = piece.as_ref();
        match lines.last_mut() {
            Some(line) if line.width() + piece.width() < columns => *line += &format!(" {piece}"),
            _ => lines.push(piece.into()),
        }
    }
    lines
}
