//! The search whose successors are an iterator. New code uses [`Bfs`](crate::Bfs).

use std::collections::{HashMap, HashSet};
use std::hash::Hash;

/// A search that has its successor function and waits for a question.
///
/// Every question takes the starts, which are all at distance 0, and costs O(states + moves).
///
/// ```
/// use bfs_kit::Search;
///
/// // From 5 to 17, by adding 1, taking 1 away or doubling.
/// let moves = |&n: &usize| [n + 1, n.saturating_sub(1), 2 * n].into_iter().filter(|&n| n < 40);
/// assert_eq!(Search::dense(40, moves).distance([5], |&n| n == 17), Some(4));
/// assert_eq!(Search::dense(40, moves).distances([5]).get(12), Some(2));
/// assert_eq!(Search::dense(40, moves).layers([5])[1], [6, 4, 10]);
///
/// // States that are no small integers are hashed. There may be endlessly many.
/// let grow = |word: &String| [format!("{word}b"), word.chars().rev().collect()];
/// let path = Search::hashed(grow).path(["a".to_string()], |word| word == "bab");
/// assert_eq!(path.unwrap(), ["a", "ab", "ba", "bab"]);
/// ```
pub struct Search<T, F> {
    seen: T,
    successors: F,
}

impl<F> Search<Vec<bool>, F> {
    /// A search over the states `0..count`, as fast as the loop written by hand.
    ///
    /// Its questions panic on a start or a successor outside that range.
    pub fn dense<I>(count: usize, successors: F) -> Self
    where
        F: FnMut(&usize) -> I,
    {
        Search { seen: vec![false; count], successors }
    }
}

impl<S, F> Search<HashSet<S>, F> {
    /// A search over any states that can be hashed.
    pub fn hashed<I>(successors: F) -> Self
    where
        F: FnMut(&S) -> I,
    {
        Search { seen: HashSet::new(), successors }
    }
}

impl<S, T, F, I> Search<T, F>
where
    S: Clone,
    T: Seen<State = S>,
    F: FnMut(&S) -> I,
    I: IntoIterator<Item = S>,
{
    /// The fewest moves from a start to a goal, if one can be reached.
    #[inline(always)]
    pub fn distance(
        self,
        starts: impl IntoIterator<Item = S>,
        mut is_goal: impl FnMut(&S) -> bool,
    ) -> Option<u32> {
        self.explore(starts, |state, _| is_goal(state), || {})
    }

    /// The distance of every state that can be reached: [`Distances`], or if hashed a `HashMap`.
    #[inline(always)]
    pub fn distances(self, starts: impl IntoIterator<Item = S>) -> T::Table {
        let mut table = self.seen.table();
        let record = |state: &S, distance| {
            table.extend([(state.clone(), distance)]);
            false
        };
        self.explore(starts, record, || {});
        table
    }

    /// The states at distance 0, at distance 1 and so on, each in the order they were found.
    pub fn layers(self, starts: impl IntoIterator<Item = S>) -> Vec<Vec<S>> {
        let mut layers = Vec::new();
        let file = |state: &S, distance: u32| {
            layers.resize(distance as usize + 1, Vec::new());
            layers[distance as usize].push(state.clone());
            false
        };
        self.explore(starts, file, || {});
        layers
    }

    /// A shortest path from a start to a goal, both included.
    pub fn path(
        self,
        starts: impl IntoIterator<Item = S>,
        mut is_goal: impl FnMut(&S) -> bool,
    ) -> Option<Vec<S>> {
        // States leave the queue in the order they entered it, so the two lists line up.
        let (mut visited, mut parents) = (Vec::new(), Vec::new());
        let current = std::cell::Cell::new(None);
        let visit = |state: &S, _| {
            current.set(Some(visited.len()));
            visited.push(state.clone());
            is_goal(state)
        };
        self.explore(starts, visit, || parents.push(current.get()))?;

        let backwards = std::iter::successors(current.get(), |&index| parents[index]);
        let mut path: Vec<S> = backwards.map(|index| visited[index].clone()).collect();
        path.reverse();
        Some(path)
    }

    /// Visits the states in order of distance until `stop_at` agrees, and returns that distance.
    ///
    /// Inlined into the caller, it keeps what the closures capture in registers.
    #[inline(always)]
    fn explore(
        self,
        starts: impl IntoIterator<Item = S>,
        mut stop_at: impl FnMut(&S, u32) -> bool,
        mut on_enqueue: impl FnMut(),
    ) -> Option<u32> {
        let Search { mut seen, mut successors } = self;
        let mut layer: Vec<S> = starts.into_iter().filter(|start| seen.claim(start)).collect();
        layer.iter().for_each(|_| on_enqueue());
        let mut next = Vec::new();
        let mut distance = 0;
        while !layer.is_empty() {
            for state in &layer {
                if stop_at(state, distance) {
                    return Some(distance);
                }
                // `for_each` lets the compiler unroll the moves, which it does not do for `for`.
                successors(state).into_iter().for_each(|successor| {
                    if seen.claim(&successor) {
                        on_enqueue();
                        next.push(successor);
                    }
                });
            }
            std::mem::swap(&mut layer, &mut next);
            next.clear();
            distance += 1;
        }
        None
    }
}

/// How a [`Search`] remembers the states that it has found.
pub trait Seen {
    /// What is remembered.
    type State;
    /// What [`Search::distances`] returns. It takes each state with its distance.
    type Table: Extend<(Self::State, u32)>;

    /// Remembers a state, and tells whether it was new.
    fn claim(&mut self, state: &Self::State) -> bool;

    /// A table for these states, with no distance yet.
    fn table(&self) -> Self::Table;
}

impl Seen for Vec<bool> {
    type State = usize;
    type Table = Distances;

    #[inline]
    fn claim(&mut self, &state: &usize) -> bool {
        let new = !self[state];
        if new {
            self[state] = true;
        }
        new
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

/// The distances of the states `0..count`.
///
/// It stores one more than each distance, so that a new table is zeros, which cost nothing.
#[derive(Clone, Debug)]
pub struct Distances(Vec<u32>);

impl Distances {
    /// The distance of a state, or `None` if the search did not reach it.
    #[inline]
    pub fn get(&self, state: usize) -> Option<u32> {
        self.0.get(state)?.checked_sub(1)
    }
}

impl Extend<(usize, u32)> for Distances {
    #[inline]
    fn extend<I: IntoIterator<Item = (usize, u32)>>(&mut self, found: I) {
        found.into_iter().for_each(|(state, distance)| self.0[state] = distance + 1);
    }
}
