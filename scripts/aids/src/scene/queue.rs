//! A breadth-first search that keeps all that it did, for a picture.

use std::collections::{BTreeMap, HashMap, VecDeque};
use std::hash::Hash;

/// Beyond this many states no picture shows each, so their moves are not kept.
pub(super) const MOST_DRAWN: usize = 50_000;
/// Ends a search that has endlessly many states.
pub(super) const MOST_SEARCHED: usize = 5_000_000;

/// Takes the states that are one move from the current one, as bfs-kit's queue does.
pub struct Queue<S> {
    numbers: HashMap<S, usize>,
    /// Every state that was reached. The other fields name a state by its place here.
    pub(super) visits: Vec<Visit<S>>,
    /// The states that have left the queue, in that order.
    pub(super) taken: Vec<usize>,
    pub(super) moves: Vec<Move>,
    pub(super) refusals: Vec<Refusal>,
    pub(super) has_free_moves: bool,
    /// Whether a move was given a cost of its own, which makes the queue a heap.
    pub(super) is_heap: bool,
    /// What waits at each distance.
    layers: BTreeMap<usize, VecDeque<usize>>,
    distance: usize,
}

pub(super) struct Visit<S> {
    pub state: S,
    pub distance: usize,
    /// The state that it was reached from, and the name of that move.
    pub parent: Option<(usize, String)>,
    is_taken: bool,
}

pub(super) struct Move {
    pub from: usize,
    pub to: usize,
    pub name: String,
    /// The distance at which it arrives.
    pub distance: usize,
    /// Whether it put its state in the queue, or found it reached already.
    pub is_used: bool,
}

pub(super) struct Refusal {
    pub from: usize,
    pub cell: Option<usize>,
    pub why: String,
}

impl<S: Clone + Eq + Hash> Queue<S> {
    /// A move to `state`.
    pub fn push(&mut self, state: S) {
        self.push_by("", state);
    }

    /// A move to `state`, with a name to show.
    pub fn push_by(&mut self, name: impl ToString, state: S) {
        self.add_move(name, state, 1);
    }

    /// A move that costs nothing, which makes this a 0-1 search.
    pub fn push_free(&mut self, state: S) {
        self.push_free_by("", state);
    }

    /// A free move, with a name to show.
    pub fn push_free_by(&mut self, name: impl ToString, state: S) {
        self.has_free_moves = true;
        self.add_move(name, state, 0);
    }

    /// A move with any cost. The queue is then a heap, and a distance is the sum of the costs.
    ///
    /// Such a search is drawn as nodes, never on a map.
    pub fn push_costing(&mut self, cost: usize, name: impl ToString, state: S) {
        self.is_heap = true;
        self.has_free_moves |= cost == 0;
        self.add_move(name, state, cost);
    }

    /// A move that the rules do not allow: `queue.refuse("up 5 would pass the top floor")`.
    pub fn refuse(&mut self, why: impl ToString) {
        self.add_refusal(None, why);
    }

    /// As [`refuse`](Self::refuse), for a move to this cell of the map.
    pub fn refuse_cell(&mut self, cell: usize, why: impl ToString) {
        self.add_refusal(Some(cell), why);
    }

    pub(super) fn new() -> Self {
        let (numbers, layers, visits, taken, moves, refusals) = Default::default();
        Queue {
            numbers,
            layers,
            visits,
            taken,
            moves,
            refusals,
            has_free_moves: false,
            is_heap: false,
            distance: 0,
        }
    }

    pub(super) fn number(&self, state: &S) -> Option<usize> {
        self.numbers.get(state).copied()
    }

    /// Searches from those starts that are new, and gives the goal at which it stopped.
    pub(super) fn run(
        &mut self,
        starts: impl IntoIterator<Item = S>,
        mut is_goal: impl FnMut(&S) -> bool,
        mut moves: impl FnMut(&S, &mut Self),
    ) -> Option<usize> {
        self.distance = 0;
        for start in starts {
            self.reach(start, 0);
        }
        while let Some(number) = self.take() {
            let state = self.visits[number].state.clone();
            if is_goal(&state) {
                return Some(number);
            }
            moves(&state, self);
            if self.visits.len() > MOST_SEARCHED {
                eprintln!("the search has more than {MOST_SEARCHED} states, too many to follow");
                std::process::exit(1);
            }
        }
        None
    }

    /// Every state in the order of the queue, with those that still wait.
    pub(super) fn order(&self) -> Vec<usize> {
        let waiting = self.layers.iter().flat_map(|(&distance, layer)| {
            layer.iter().filter(move |&&number| self.visits[number].distance == distance)
        });
        self.taken.iter().chain(waiting).copied().collect()
    }

    fn take(&mut self) -> Option<usize> {
        loop {
            let mut nearest = self.layers.first_entry()?;
            self.distance = *nearest.key();
            let Some(number) = nearest.get_mut().pop_front() else {
                nearest.remove();
                continue;
            };
            // Otherwise a cheaper move brought it forward, and it has been taken.
            if !std::mem::replace(&mut self.visits[number].is_taken, true) {
                self.taken.push(number);
                return Some(number);
            }
        }
    }

    fn add_move(&mut self, name: impl ToString, state: S, cost: usize) {
        let from = self.taken[self.taken.len() - 1];
        let (to, is_used) = self.reach(state, cost);
        if is_used {
            self.visits[to].parent = Some((from, name.to_string()));
        }
        if self.visits.len() <= MOST_DRAWN {
            let distance = self.distance + cost;
            self.moves.push(Move { from, to, name: name.to_string(), distance, is_used });
        }
    }

    fn add_refusal(&mut self, cell: Option<usize>, why: impl ToString) {
        if self.visits.len() <= MOST_DRAWN {
            let from = self.taken[self.taken.len() - 1];
            self.refusals.push(Refusal { from, cell, why: why.to_string() });
        }
    }

    /// The state's number, and whether it joins the queue.
    fn reach(&mut self, state: S, cost: usize) -> (usize, bool) {
        let number = *self.numbers.entry(state).or_insert_with_key(|state| {
            let state = state.clone();
            self.visits.push(Visit { state, distance: usize::MAX, parent: None, is_taken: false });
            self.visits.len() - 1
        });
        // What an earlier search reached stays as it is, however far from its own start.
        let (visit, distance) = (&mut self.visits[number], self.distance + cost);
        let is_nearer = !visit.is_taken && distance < visit.distance;
        if is_nearer {
            visit.distance = distance;
            self.layers.entry(distance).or_default().push_back(number);
        }
        (number, is_nearer)
    }
}
