//! The search whose successors are an iterator. It stays for the programs that use it, and new
//! ones use [`Bfs`](crate::Bfs). Its examples are in `tests/released.rs`.
#![allow(missing_docs)]

use std::collections::{HashMap, HashSet};
use std::hash::Hash;

/// The states that have been seen, and the successor function.
pub struct Search<T, F>(T, F);

impl<F> Search<Vec<bool>, F> {
    pub fn dense<I>(count: usize, successors: F) -> Self
    where
        F: FnMut(&usize) -> I,
    {
        Search(vec![false; count], successors)
    }
}

impl<S, F> Search<HashSet<S>, F> {
    pub fn hashed<I>(successors: F) -> Self
    where
        F: FnMut(&S) -> I,
    {
        Search(HashSet::new(), successors)
    }
}

/// The starts of a search.
pub trait Starts<S>: IntoIterator<Item = S> {}
impl<S, T: IntoIterator<Item = S>> Starts<S> for T {}

impl<S: Clone, T: Seen<State = S>, F: FnMut(&S) -> I, I: IntoIterator<Item = S>> Search<T, F> {
    pub fn distance(self, starts: impl Starts<S>, mut goal: impl FnMut(&S) -> bool) -> Option<u32> {
        self.explore(starts, |state, _| goal(state), || {})
    }

    pub fn distances(self, starts: impl Starts<S>) -> T::Table {
        let mut table = self.0.table();
        let record = |state: &S, distance| {
            table.extend([(state.clone(), distance)]);
            false
        };
        self.explore(starts, record, || {});
        table
    }

    pub fn layers(self, starts: impl Starts<S>) -> Vec<Vec<S>> {
        let mut layers = Vec::new();
        let file = |state: &S, distance: u32| {
            layers.resize(distance as usize + 1, Vec::new());
            layers[distance as usize].push(state.clone());
            false
        };
        self.explore(starts, file, || {});
        layers
    }

    pub fn path(self, starts: impl Starts<S>, mut goal: impl FnMut(&S) -> bool) -> Option<Vec<S>> {
        // States leave the queue in the order they entered it, so the two lists line up.
        let (mut visited, mut parents, current) = (vec![], vec![], std::cell::Cell::new(None));
        let visit = |state: &S, _| {
            current.set(Some(visited.len()));
            visited.push(state.clone());
            goal(state)
        };
        self.explore(starts, visit, || parents.push(current.get()))?;
        let back: Vec<_> = std::iter::successors(current.get(), |&index| parents[index]).collect();
        Some(back.iter().rev().map(|&index| visited[index].clone()).collect())
    }

    /// Visits the states in order of distance until `stop_at` agrees, and returns that distance.
    #[inline(always)]
    fn explore(
        mut self,
        starts: impl Starts<S>,
        mut stop_at: impl FnMut(&S, u32) -> bool,
        mut on_enqueue: impl FnMut(),
    ) -> Option<u32> {
        let mut is_new = |state: &S| self.0.claim(state).then(&mut on_enqueue).is_some();
        let mut layer: Vec<S> = starts.into_iter().filter(&mut is_new).collect();
        let (mut next, mut distance) = (Vec::new(), 0);
        while !layer.is_empty() {
            for state in layer.drain(..) {
                if stop_at(&state, distance) {
                    return Some(distance);
                }
                self.1(&state).into_iter().filter(&mut is_new).for_each(|new| next.push(new));
            }
            (layer, next, distance) = (next, layer, distance + 1);
        }
        None
    }
}

pub trait Seen {
    type State;
    type Table: Extend<(Self::State, u32)>;

    /// Remembers a state, and tells whether it was new.
    fn claim(&mut self, state: &Self::State) -> bool;
    fn table(&self) -> Self::Table;
}

impl Seen for Vec<bool> {
    type State = usize;
    type Table = Distances;

    #[inline]
    fn claim(&mut self, &state: &usize) -> bool {
        !std::mem::replace(&mut self[state], true)
    }

    fn table(&self) -> Distances {
        Distances(vec![0; self.len()])
    }
}

impl<S: Clone + Eq + Hash> Seen for HashSet<S> {
    type State = S;
    type Table = HashMap<S, u32>;

    fn claim(&mut self, state: &S) -> bool {
        self.insert(state.clone())
    }

    fn table(&self) -> Self::Table {
        HashMap::new()
    }
}

/// It stores one more than each distance, so that a new table is zeros, which cost nothing.
#[derive(Clone, Debug)]
pub struct Distances(Vec<u32>);

impl Distances {
    pub fn get(&self, state: usize) -> Option<u32> {
        self.0.get(state)?.checked_sub(1)
    }
}

impl Extend<(usize, u32)> for Distances {
    fn extend<I: IntoIterator<Item = (usize, u32)>>(&mut self, found: I) {
        found.into_iter().for_each(|(state, distance)| self.0[state] = distance + 1);
    }
}
