//! A search as a picture: what a `show.rs` prints, and the three ways to draw it.

mod nodes;
pub mod page;
mod parse;
pub mod svg;
pub mod terminal;

pub use parse::parse;

use crate::common::text::counted;
use itertools::Itertools;
use serde::Serialize;
use std::collections::HashMap;

/// Beyond this many rows or columns, the distances could not be read.
const LARGEST_SIDE: usize = 60;

/// A level, a row and a column.
type Cell = (usize, usize, usize);
type Colour = (u8, u8, u8);

/// A state is known everywhere by its place in `states`.
#[derive(Default)]
pub struct Picture {
    /// Which case this is, and how many the input has.
    pub case: Option<(usize, usize)>,
    levels: Vec<Vec<Vec<char>>>,
    /// The number that the first row, column and level are shown with.
    origin: usize,
    states: Vec<State>,
    /// Otherwise its layers are bare cells, and a later visit to a cell replaces an earlier one.
    has_named_states: bool,
    fronts: Vec<String>,
    layers_given: usize,
    /// The sizes of layers whose states are not listed.
    given_sizes: Vec<usize>,
    links: Vec<Link>,
    /// The search ends when this state leaves the queue.
    stop: Option<usize>,
    route: Vec<usize>,
    route_moves: Vec<String>,
    notes: Vec<String>,
    result: Option<String>,
}

#[derive(Default)]
struct State {
    name: String,
    /// A snake's head is first. A node has none.
    cells: Vec<Cell>,
    label: Vec<String>,
    front: usize,
    /// A state that is in no layer has none.
    distance: Option<usize>,
    /// Whether a new search begins here, once the queue is empty.
    restarts: bool,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Link {
    from: usize,
    to: usize,
    name: String,
    /// Whether it puts its state in the queue.
    is_move: bool,
}

/// How the search is drawn.
enum View {
    Map,
    Nodes(nodes::Layout),
    /// It is too large to draw whole.
    Sizes,
}

const WALL: Colour = (51, 58, 74);
const FLOOR: Colour = (244, 244, 240);
const INK: Colour = (20, 24, 33);
/// Each front's first and last layer. All are light enough for the ink.
const SHADES: [(Colour, Colour); 3] = [
    ((205, 243, 222), (88, 158, 236)),
    ((255, 228, 150), (244, 112, 88)),
    ((240, 220, 250), (176, 132, 226)),
];

impl Picture {
    fn view(&self) -> View {
        match () {
            () if !self.given_sizes.is_empty() => View::Sizes,
            () if self.map_fits() => View::Map,
            () if self.levels.is_empty() => {
                nodes::Layout::of(self).map_or(View::Sizes, View::Nodes)
            }
            () => View::Sizes,
        }
    }

    fn map_fits(&self) -> bool {
        let (rows, cols) = self.size();
        let cells = self.levels.len() * rows * cols;
        rows.max(cols) <= LARGEST_SIDE && (1..=LARGEST_SIDE * LARGEST_SIDE).contains(&cells)
    }

    /// The rows and columns of a level.
    fn size(&self) -> (usize, usize) {
        self.levels.first().map_or((0, 0), |rows| (rows.len(), rows.first().map_or(0, Vec::len)))
    }

    /// The states of the layers, in the order in which they leave the queue.
    fn order(&self) -> Vec<usize> {
        let mut search = 0;
        let keyed = self.states.iter().enumerate().filter_map(|(number, state)| {
            search += usize::from(state.restarts);
            Some((search, state.distance?, number))
        });
        keyed.sorted().map(|(_, _, number)| number).collect()
    }

    /// The states at each distance.
    fn layers(&self) -> Vec<Vec<usize>> {
        let mut layers = vec![Vec::new(); self.layers_given];
        for (number, state) in self.states.iter().enumerate() {
            state.distance.into_iter().for_each(|distance| layers[distance].push(number));
        }
        layers
    }

    /// How many layers a still picture shows. What waits beyond the goal's layer is left out.
    fn layer_count(&self) -> usize {
        let last = self.stop.and_then(|goal| self.states[goal].distance);
        last.map_or(self.layers_given.max(self.given_sizes.len()), |last| last + 1)
    }

    fn sizes(&self) -> Vec<usize> {
        match self.given_sizes[..] {
            [] => self.layers().iter().map(Vec::len).collect(),
            _ => self.given_sizes.clone(),
        }
    }

    /// Each cell's visits that a still picture shows, as a front and a distance. These are the
    /// route's where it passes, so that a revisit that matters is seen, and elsewhere the first.
    fn visits(&self) -> HashMap<Cell, Vec<(usize, usize)>> {
        let visit = |&number: &usize| {
            let state = &self.states[number];
            let distance = state.distance.filter(|&distance| distance < self.layer_count())?;
            Some((*state.cells.first()?, (state.front, distance)))
        };
        let mut visits = self.layers().concat().iter().filter_map(visit).into_group_map();
        if self.has_named_states {
            visits.values_mut().for_each(|visits| visits.truncate(1));
            visits.extend(self.route.iter().filter_map(visit).into_group_map());
        }
        visits
    }

    fn route_cells(&self) -> Vec<Cell> {
        self.route.iter().filter_map(|&state| self.states[state].cells.first().copied()).collect()
    }

    /// A sentence for each cell that the route enters again.
    fn revisits(&self) -> Vec<String> {
        let placed = self.route.iter().map(|&number| &self.states[number]).enumerate();
        let placed =
            placed.filter_map(|(step, state)| Some((*state.cells.first()?, (step, state))));
        let again = placed.into_group_map().into_iter().filter(|(_, visits)| visits.len() > 1);
        let sentences = again.sorted_by_key(|(_, visits)| visits[0].0).map(|(cell, visits)| {
            let mut times = visits.iter().map(|(step, state)| match &state.label[..] {
                [] => format!("at step {step}"),
                label => format!("at step {step} with {}", label.join(" ")),
            });
            format!("the route is on {} {}", self.place(cell), times.join(", and again "))
        });
        if self.has_named_states { sentences.collect() } else { Vec::new() }
    }

    fn place(&self, (level, row, col): Cell) -> String {
        let [level, row, col] = [level, row, col].map(|number| number + self.origin);
        match self.levels.len() {
            1 => format!("({row}, {col})"),
            _ => format!("({level}, {row}, {col})"),
        }
    }

    /// A node's lines: its label, or else its name.
    fn label(&self, state: usize) -> &[String] {
        match &self.states[state] {
            State { label, cells, name, .. } if label.is_empty() && cells.is_empty() => {
                std::slice::from_ref(name)
            }
            State { label, .. } => label,
        }
    }

    /// A state in one line.
    fn text(&self, state: usize) -> String {
        let place = self.states[state].cells.first().map(|&cell| self.place(cell));
        let label = Some(self.label(state).join("/")).filter(|label| !label.is_empty());
        place.into_iter().chain(label).join(" ")
    }

    /// The route's states with the moves between them. A long one loses its middle.
    fn route_pieces(&self) -> Vec<String> {
        const AT_EACH_END: usize = 20;
        let piece = |step: usize| {
            let name = step.checked_sub(1).map(|before| self.route_moves.get(before));
            match (name, self.text(self.route[step])) {
                (None, state) => state,
                (Some(Some(name)), state) if !name.is_empty() => format!("-({name})-> {state}"),
                (Some(_), state) => format!("-> {state}"),
            }
        };
        let count = self.route.len();
        if count <= 2 * AT_EACH_END + 1 {
            return (0..count).map(piece).collect();
        }
        let gap = format!("... {} ...", counted(count - 2 * AT_EACH_END, "more step"));
        let (first, last) = (0..AT_EACH_END, count - AT_EACH_END..count);
        first.map(piece).chain([gap]).chain(last.map(piece)).collect()
    }

    /// The sizes as at most `most` bars: the distances that each covers, and their states.
    fn bars(&self, most: usize) -> Vec<(String, usize)> {
        let sizes = self.sizes();
        let width = sizes.len().div_ceil(most).max(1);
        let bar = |(layers, first): (&[usize], usize)| match layers.len() {
            1 => (first.to_string(), layers[0]),
            count => (format!("{first}-{}", first + count - 1), layers.iter().sum()),
        };
        sizes.chunks(width).zip((0..).step_by(width)).map(bar).collect()
    }

    fn too_large(&self) -> String {
        let sizes = self.sizes();
        let (states, layers) =
            (counted(sizes.iter().sum(), "state"), counted(sizes.len(), "layer"));
        format!("too large to draw whole: {states} in {layers}")
    }

    fn shade(&self, front: usize, distance: usize) -> Colour {
        let (near, far) = SHADES[front % SHADES.len()];
        let share = (distance as f64 / self.layer_count().saturating_sub(1).max(1) as f64).min(1.0);
        let mix =
            |near: u8, far: u8| (f64::from(near) * (1.0 - share) + f64::from(far) * share) as u8;
        (mix(near.0, far.0), mix(near.1, far.1), mix(near.2, far.2))
    }

    fn character(&self, (level, row, col): Cell) -> char {
        self.levels[level][row][col]
    }

    /// A character that is neither wall nor floor.
    fn mark(&self, cell: Cell) -> Option<char> {
        Some(self.character(cell)).filter(|character| !"#.".contains(*character))
    }

    fn outcome(&self) -> String {
        self.result.clone().unwrap_or_else(|| match self.route.len() {
            0 => "no route".to_string(),
            states => format!("route of {}", counted(states - 1, "step")),
        })
    }
}

/// Joins pieces with blanks into lines of about this many columns.
fn wrapped(pieces: impl IntoIterator<Item = impl AsRef<str>>, columns: usize) -> Vec<String> {
    use unicode_width::UnicodeWidthStr;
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

#[cfg(test)]
mod tests;
