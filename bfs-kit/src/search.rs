//! A whole breadth-first search, described by its starts, its successors and its goal.

use std::collections::hash_map::{Entry, HashMap};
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
    table: T,
    successors: F,
}

impl<F> Search<Dense, F> {
    /// A search over the states `0..count`, as fast as the loop written by hand.
    ///
    /// Its questions panic on a start or a successor outside that range.
    pub fn dense<I>(count: usize, successors: F) -> Self
    where
        F: FnMut(&usize) -> I,
    {
        Search { table: Dense(vec![0; count]), successors }
    }
}

impl<S, F> Search<HashMap<S, u32>, F> {
    /// A search over any states that can be hashed.
    pub fn hashed<I>(successors: F) -> Self
    where
        F: FnMut(&S) -> I,
    {
        Search { table: HashMap::new(), successors }
    }
}

impl<S, T, F, I> Search<T, F>
where
    S: Clone,
    T: Table<State = S>,
    F: FnMut(&S) -> I,
    I: IntoIterator<Item = S>,
{
    /// The fewest moves from a start to a goal, if one can be reached.
    #[inline(always)]
    pub fn distance(
        mut self,
        starts: impl IntoIterator<Item = S>,
        mut is_goal: impl FnMut(&S) -> bool,
    ) -> Option<u32> {
        self.explore(starts, |state, _| is_goal(state), || {})
    }

    /// The distance of every state that can be reached: a [`Dense`] table or a `HashMap`.
    #[inline(always)]
    pub fn distances(mut self, starts: impl IntoIterator<Item = S>) -> T {
        self.explore(starts, |_, _| false, || {});
        self.table
    }

    /// The states at distance 0, at distance 1 and so on, each in the order they were found.
    pub fn layers(mut self, starts: impl IntoIterator<Item = S>) -> Vec<Vec<S>> {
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
        mut self,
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
        &mut self,
        starts: impl IntoIterator<Item = S>,
        mut stop_at: impl FnMut(&S, u32) -> bool,
        mut on_enqueue: impl FnMut(),
    ) -> Option<u32> {
        let (table, successors) = (&mut self.table, &mut self.successors);
        let mut layer: Vec<S> = starts.into_iter().filter(|start| table.claim(start, 0)).collect();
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
                    if table.claim(&successor, distance + 1) {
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

/// Where a [`Search`] keeps the states that it has found.
pub trait Table {
    /// What the table is indexed by.
    type State;

    /// Records the distance of a state unless it has one, and tells whether the state was new.
    fn claim(&mut self, state: &Self::State, distance: u32) -> bool;
}

/// The distances of the states `0..count`.
///
/// It stores one more than each distance, so that a new table is zeros, which cost nothing.
#[derive(Clone, Debug)]
pub struct Dense(Vec<u32>);

impl Dense {
    /// The distance of a state, or `None` if the search did not reach it.
    #[inline]
    pub fn get(&self, state: usize) -> Option<u32> {
        self.0.get(state)?.checked_sub(1)
    }
}

impl Table for Dense {
    type State = usize;

    #[inline]
    fn claim(&mut self, &state: &usize, distance: u32) -> bool {
        let slot = &mut self.0[state];
        let new = *slot == 0;
        if new {
            *slot = distance + 1;
        }
        new
    }
}

impl<S: Clone + Eq + Hash> Table for HashMap<S, u32> {
    type State = S;

    fn claim(&mut self, state: &S, distance: u32) -> bool {
        match self.entry(state.clone()) {
            Entry::Occupied(_) => false,
            Entry::Vacant(slot) => {
                slot.insert(distance);
                true
            }
        }
    }
}
