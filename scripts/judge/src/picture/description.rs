//! What a `show.rs` said, and the names of its cells and states.

use itertools::Itertools;
use std::collections::BTreeSet;
use std::slice;

/// A place in the map's characters, which run level by level and row by row.
pub type Cell = usize;

pub const WALL: char = '#';
pub const FLOOR: char = '.';
pub const OUTSIDE: char = ' ';

/// A side of a cell.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Side {
    Up,
    Left,
    Right,
    Down,
}

/// A state is known everywhere by its place in `states`.
#[derive(Default)]
pub struct Picture {
    /// Which case this is, and how many the input has.
    pub case: Option<(usize, usize)>,
    pub(super) map: Map,
    pub(super) states: Vec<State>,
    pub(super) fronts: Vec<String>,
    /// The sizes of layers whose states are not all listed.
    pub(super) sizes: Vec<usize>,
    /// The same for the searches of a flood fill.
    pub(super) regions: Vec<usize>,
    /// Whether free moves could still have added to the layer in which the search stopped.
    pub(super) is_unfinished: bool,
    /// The cost of each layer, if the queue is a heap.
    pub(super) costs: Vec<usize>,
    pub(super) links: Vec<Link>,
    /// Whether the links are one-way.
    pub(super) has_arrows: bool,
    pub(super) refusals: Vec<Refusal>,
    /// The search ends when this state leaves the queue.
    pub(super) stop: Option<usize>,
    pub(super) route: Vec<usize>,
    pub(super) route_moves: Vec<String>,
    pub(super) words: Words,
}

/// A search without a map has no characters.
#[derive(Default)]
pub struct Map {
    pub characters: Vec<char>,
    /// Each level has so many rows.
    pub rows: usize,
    pub cols: usize,
    /// The walls that show another character.
    pub marked_walls: Vec<Cell>,
    /// The thin walls, which stand between cells.
    pub partitions: BTreeSet<(Cell, Side)>,
    /// The levels' names, if they are tables for one and the same map.
    pub tables: Vec<String>,
    /// The number that the first row, column and level are shown with.
    pub origin: usize,
}

#[derive(Default)]
pub struct State {
    /// A bare cell has none.
    pub name: String,
    /// A snake's head is first. A node has none.
    pub cells: Vec<Cell>,
    pub label: Vec<String>,
    pub front: usize,
    /// A state that is in no layer has none.
    pub distance: Option<usize>,
    /// Whether a new search begins here, once the queue is empty.
    pub restarts: bool,
    /// How many links it waits for before the search begins.
    pub count: Option<usize>,
}

pub struct Link {
    pub from: usize,
    pub to: usize,
    pub name: String,
    /// Whether it puts its state in the queue.
    pub is_move: bool,
    /// The layer in which its state waits until a later move brings it forward, if not the next.
    pub waits_in: Option<usize>,
}

pub struct Refusal {
    pub from: usize,
    pub cell: Option<Cell>,
    pub why: String,
}

#[derive(Default)]
pub struct Words {
    pub goal: Option<String>,
    /// What the state at which the search stops is called.
    pub target: Option<String>,
    pub notes: Vec<String>,
    /// Some characters of the map, and what they mean.
    pub marks: Vec<(String, String)>,
    pub numbers: Option<String>,
    pub labels: Option<String>,
    pub result: Option<String>,
    pub answer: Vec<String>,
}

impl Map {
    pub fn levels(&self) -> usize {
        self.characters.len().checked_div(self.rows * self.cols).unwrap_or(0)
    }

    /// The level, the row and the column.
    pub fn position(&self, cell: Cell) -> [usize; 3] {
        [cell / self.cols / self.rows, cell / self.cols % self.rows, cell % self.cols]
    }

    pub fn place(&self, cell: Cell) -> String {
        let numbers = self.position(cell).map(|number| number + self.origin);
        let is_flat = self.levels() == 1 || !self.tables.is_empty();
        format!("({})", numbers[usize::from(is_flat)..].iter().join(", "))
    }

    pub fn is_wall(&self, cell: Cell) -> bool {
        self.characters[cell] == WALL || self.marked_walls.contains(&cell)
    }

    /// Whether a thin wall stands on this side of the cell, whichever of its two cells gave it.
    pub fn has_partition(&self, cell: Cell, side: Side) -> bool {
        let [_, row, col] = self.position(cell);
        let from_behind = match side {
            Side::Up => (row > 0).then(|| (cell - self.cols, Side::Down)),
            Side::Left => (col > 0).then(|| (cell - 1, Side::Right)),
            Side::Right => (col + 1 < self.cols).then_some((cell + 1, Side::Left)),
            Side::Down => (row + 1 < self.rows).then_some((cell + self.cols, Side::Up)),
        };
        from_behind.into_iter().chain([(cell, side)]).any(|it| self.partitions.contains(&it))
    }

    /// A character that is shown as it is.
    pub fn mark(&self, cell: Cell) -> Option<char> {
        Some(self.characters[cell]).filter(|character| ![WALL, FLOOR, OUTSIDE].contains(character))
    }
}

impl State {
    pub fn head(&self) -> Option<Cell> {
        self.cells.first().copied()
    }

    /// The lines of its label. A node without a label shows its name.
    pub fn lines(&self) -> &[String] {
        let has_nothing = self.label.is_empty() && self.cells.is_empty();
        if has_nothing { slice::from_ref(&self.name) } else { &self.label }
    }
}

impl Picture {
    /// A state in one line.
    pub(super) fn text(&self, state: usize) -> String {
        let state = &self.states[state];
        let label = Some(state.lines().join("/")).filter(|label| !label.is_empty());
        state.head().map(|cell| self.map.place(cell)).into_iter().chain(label).join(" ")
    }

    pub(super) fn is_heap(&self) -> bool {
        !self.costs.is_empty()
    }

    /// The number that a layer is shown with, which in a heap is its cost.
    pub(super) fn layer_number(&self, layer: usize) -> usize {
        self.costs.get(layer).copied().unwrap_or(layer)
    }

    pub(super) fn has_counts(&self) -> bool {
        self.states.iter().any(|state| state.count.is_some())
    }

    /// A node's count before the search and after it.
    pub(super) fn counts(&self, state: usize) -> Option<(usize, usize)> {
        let first = self.states[state].count?;
        let followed =
            self.links.iter().filter(|link| link.to == state && self.is_taken(link.from));
        Some((first, first.saturating_sub(followed.count())))
    }

    /// Whether the state leaves the queue before the search ends.
    pub(super) fn is_taken(&self, state: usize) -> bool {
        let turn = |state: usize| (self.states[state].distance, state);
        turn(state).0.is_some() && self.stop.is_none_or(|stop| turn(state) <= turn(stop))
    }

    pub(super) fn route_cells(&self) -> Vec<Cell> {
        self.route.iter().filter_map(|&state| self.states[state].head()).collect()
    }

    /// Otherwise the description gives sizes, and at most each cell's first state and the route's.
    pub(super) fn lists_all(&self) -> bool {
        self.sizes.is_empty() && self.regions.is_empty()
    }

    /// The states at each distance.
    pub(super) fn layers(&self) -> Vec<Vec<usize>> {
        let last = self.states.iter().filter_map(|state| state.distance).max();
        let mut layers = vec![Vec::new(); last.map_or(0, |last| last + 1)];
        for (number, state) in self.states.iter().enumerate() {
            state.distance.into_iter().for_each(|distance| layers[distance].push(number));
        }
        layers
    }
}
