//! The model's last frame, which is all that the terminal shows and what the SVG builds up to.

use super::Model;
use super::model::View;
use super::model::palette::{Colour, shade};
use super::prose::paragraph;
use crate::common::locale::{either, say};
use crate::common::text::grouped;
use itertools::{Itertools, chain};

/// At most so many remarks of each kind are shown.
const MOST_REMARKS: usize = 3;

impl Model {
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
        let notes = Some(paragraph(&words.notes)).filter(|notes| !notes.is_empty());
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
        let hidden = grouped(count - 2 * AT_EACH_END);
        let gap = say!("... {hidden} more steps ...", "……另有 {hidden} 步……");
        let (first, last) = (0..AT_EACH_END, count - AT_EACH_END..count);
        first.map(piece).chain([gap]).chain(last.map(piece)).collect()
    }

    fn revisits(&self) -> Vec<String> {
        let picture = &self.picture;
        let steps = picture.route.iter().map(|&number| &picture.states[number]).enumerate();
        let placed = steps.filter_map(|(step, state)| Some((state.head()?, (step, state))));
        let again = placed.into_group_map().into_iter().filter(|(_, visits)| visits.len() > 1);
        let sentences = again.sorted_by_key(|(_, visits)| visits[0].0).map(|(cell, visits)| {
            let mut times = visits.iter().map(|(step, state)| match state.label.join(" ") {
                label if label.is_empty() => say!("at step {step}", "第 {step} 步"),
                label => say!("at step {step} with {label}", "第 {step} 步（{label}）"),
            });
            let (place, times) =
                (picture.map.place(cell), times.join(either(", and again ", "、")));
            say!("The route is on {place} {times}.", "路径在{times}都经过 {place}。")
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
            let (from, why) = (picture.text(refusal.from), &refusal.why);
            paragraph([match refusal.cell.map(|cell| picture.map.place(cell)) {
                Some(to) => {
                    say!("Refused from {from} to {to}: {why}.", "不能从 {from} 走到 {to}：{why}。")
                }
                None => say!("Refused from {from}: {why}.", "在 {from} 有一种走法不行：{why}。"),
            }])
        });
        sentences.unique().collect()
    }
}

fn at_most(mut sentences: Vec<String>) -> Vec<String> {
    if sentences.len() > MOST_REMARKS + 1 {
        let more = sentences.split_off(MOST_REMARKS).len();
        sentences.push(say!("... and {more} more like these.", "……类似的还有 {more} 处。"));
    }
    sentences
}
