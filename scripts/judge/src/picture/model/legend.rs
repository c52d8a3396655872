//! What each mark of a picture means. Only those that the picture has are listed.

use super::View;
use super::nodes::Layout;
use super::replay::Replay;
use super::sheet::Sheet;
use super::tally::Tally;
use crate::picture::Picture;
use crate::picture::description::{FLOOR, OUTSIDE, WALL};
use itertools::Itertools;
use serde::Serialize;
use std::collections::HashSet;

#[derive(Serialize)]
pub struct Entry {
    pub look: Look,
    /// Whose colour it has.
    pub front: usize,
    /// The text of a look that is text.
    pub sample: String,
    pub meaning: String,
}

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Look {
    Mark,
    Wall,
    Floor,
    Outside,
    Reached,
    Number,
    Label,
    Revisit,
    Route,
    Climb,
    Refused,
    Edge,
    Unused,
    // The rest are drawn only by the player.
    Waiting,
    Taken,
    Added,
    Forward,
    Count,
    Earlier,
    Body,
    Unseen,
}

struct Legend<'a> {
    picture: &'a Picture,
    entries: Vec<Entry>,
}

pub fn of(picture: &Picture, view: &View, tally: &Tally, replay: &Replay) -> Vec<Entry> {
    let mut legend = Legend { picture, entries: Vec::new() };
    let numbers = picture.words.numbers.as_deref().unwrap_or("steps from the start");
    match view {
        View::Map(sheet) => {
            legend.ground();
            legend.text(Look::Number, "5", numbers);
            legend.on_map(sheet, replay);
            legend.search(replay);
        }
        View::Nodes(layout) => {
            legend.labels();
            legend.text(Look::Number, "layer", numbers);
            legend.nodes(layout);
            legend.search(replay);
        }
        View::Bars => {
            legend.labels();
            let meaning = if tally.first == 0 { numbers } else { "all that one search reaches" };
            legend.text(Look::Number, tally.unit, meaning);
            legend.add(Look::Reached, format!("the states of a {}", tally.unit));
            legend.add(Look::Waiting, format!("those of the current {}", tally.unit));
        }
    }
    legend.entries
}

impl Legend<'_> {
    fn add(&mut self, look: Look, meaning: impl Into<String>) {
        self.text(look, "", meaning);
    }

    fn add_if(&mut self, is_drawn: bool, look: Look, meaning: impl Into<String>) {
        if is_drawn {
            self.add(look, meaning);
        }
    }

    fn text(&mut self, look: Look, sample: &str, meaning: impl Into<String>) {
        self.entries.push(Entry { look, front: 0, sample: sample.into(), meaning: meaning.into() });
    }

    fn ground(&mut self) {
        let Picture { map, words, .. } = self.picture;
        let given = |character| words.marks.iter().position(|mark| mark.0.contains(character));
        let marks = (0..map.characters.len()).filter_map(|cell| map.mark(cell)).unique().sorted();
        let groups = marks.into_group_map_by(|&mark| given(mark).unwrap_or(usize::MAX));
        for (number, marks) in groups.into_iter().sorted() {
            let meaning = words.marks.get(number).map_or("as on the input's map", |mark| &mark.1);
            self.text(Look::Mark, &String::from_iter(marks), meaning);
        }
        for (look, character, usual) in [
            (Look::Wall, WALL, "a wall"),
            (Look::Floor, FLOOR, "not reached"),
            (Look::Outside, OUTSIDE, "outside"),
        ] {
            let is_beneath = look == Look::Wall && !map.marked_walls.is_empty();
            let meaning = given(character).map_or(usual, |number| &words.marks[number].1);
            self.add_if(is_beneath || map.characters.contains(&character), look, meaning);
        }
    }

    fn labels(&mut self) {
        let Picture { states, words, .. } = self.picture;
        if let Some(label) = states.iter().find_map(|state| state.lines().first()) {
            let usual =
                if states[0].cells.is_empty() { "a state" } else { "what the state carries" };
            self.text(Look::Label, label, words.labels.as_deref().unwrap_or(usual));
        }
    }

    fn on_map(&mut self, sheet: &Sheet, replay: &Replay) {
        let picture = self.picture;
        self.labels();
        if !replay.order.iter().map(|&state| picture.states[state].head()).all_unique() {
            self.text(Look::Count, "×3", "three states here; click or tap to list them");
        }
        if !picture.route_cells().iter().all_unique() {
            self.text(Look::Revisit, "2/4", "the route is on this cell more than once");
        }
        let firsts = replay.order.iter().unique_by(|&&state| picture.states[state].head());
        let firsts: HashSet<_> = firsts.collect();
        let is_later =
            |state: &usize| !firsts.contains(state) && !picture.states[*state].label.is_empty();
        if picture.route.iter().any(is_later) {
            self.text(Look::Earlier, "5", "in thin type: a visit off the route");
        }
        let has_body = picture.states.iter().any(|state| state.cells.len() > 1);
        self.add_if(has_body, Look::Body, "the whole of the current state");
        self.add_if(!picture.route.is_empty(), Look::Route, "the route");
        let climbs = sheet.arrows.iter().any(|arrow| arrow.climbs);
        self.add_if(climbs, Look::Climb, "the route goes to another level");
        self.refusals(sheet.crosses.iter().map(|cross| cross.refusal));
    }

    fn nodes(&mut self, layout: &Layout) {
        let has_edge = |is_move| layout.edges.iter().any(|edge| edge.is_move == is_move);
        self.add_if(has_edge(true), Look::Edge, "a move that reached a new state");
        self.add_if(has_edge(false), Look::Unused, "a move to a state that was reached before");
        self.add_if(!self.picture.route.is_empty(), Look::Route, "the route");
        self.refusals(0..self.picture.refusals.len());
        self.add_if(layout.rows.len() > 1, Look::Unseen, "not reached yet");
    }

    fn refusals(&mut self, drawn: impl Iterator<Item = usize>) {
        let reasons = drawn.map(|number| &self.picture.refusals[number].why).unique().collect_vec();
        match reasons.len() {
            0 => {}
            1..=2 => {
                self.add(Look::Refused, format!("a refused move: {}", reasons.iter().join("; or ")))
            }
            _ => self.add(Look::Refused, format!("a refused move, as when {}", reasons[0])),
        }
    }

    fn search(&mut self, replay: &Replay) {
        let picture = self.picture;
        let waiting = match (replay.is_by_state, picture.lists_all()) {
            (true, _) => "in the queue",
            (false, true) => "in the current layer",
            (false, false) => "first reached in the current layer",
        };
        let fronts =
            replay.order.iter().map(|&state| picture.states[state].front).unique().sorted();
        for front in fronts {
            let whose = if picture.fronts.len() > 1 {
                format!("{}: ", picture.fronts[front])
            } else {
                String::new()
            };
            for (look, what) in [(Look::Reached, "reached"), (Look::Waiting, waiting)] {
                self.entries.push(Entry {
                    look,
                    front,
                    sample: String::new(),
                    meaning: format!("{whose}{what}"),
                });
            }
        }
        self.add_if(
            replay.is_by_state || !picture.route.is_empty(),
            Look::Taken,
            "the current state",
        );
        self.add_if(replay.is_by_state, Look::Added, "just added to the queue");
        let rejoins = replay.joins.len() > replay.order.len();
        self.add_if(rejoins, Look::Forward, "brought forward by a free move");
    }
}
