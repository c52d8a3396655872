//! A whole breadth-first search, described by its starts, its goal and its moves.

mod frontier;
mod routes;
mod states;

pub use frontier::Frontier;
pub use routes::{Record, Routes};
pub use states::{Bounded, Dense, Hashed, States};

use std::hash::Hash;

/// A breadth-first search. It owns the queue and the visited marks, so that you only give the moves.
///
/// Make one with [`dense`](Self::dense) or [`hashed`](Self::hashed), and ask it for a
/// [`distance`](Self::distance), to [`find`](Self::find) a goal, or to [`explore`](Self::explore)
/// all that it can reach. Each takes the starts, which are all at distance 0, and a closure that
/// pushes the states one move from a given state. Each costs O(states reached + their moves).
///
/// ```
/// use bfs_kit::Bfs;
///
/// // From 5 to 17, by adding 1, taking 1 away or doubling.
/// let is_goal = |&n: &usize| n == 17;
/// let presses = Bfs::dense(40).distance([5], is_goal, |&n, queue| {
///     for next in [n + 1, n.saturating_sub(1), 2 * n] {
///         if next < 40 {
///             queue.push(next);
///         }
///     }
/// });
/// assert_eq!(presses, Some(4));
/// ```
#[derive(Clone)]
pub struct Bfs<T: States, R = ()> {
    states: T,
    record: R,
    /// The mark of a state that has been reached. Any other mark is from an earlier search.
    reached: u8,
    /// Empty between searches, and kept for their memory.
    layers: [Vec<T::State>; 2],
}

impl<S: Bounded> Bfs<Dense<S>> {
    /// For states that are a number or a tuple of numbers, each below its part of `bounds`.
    ///
    /// It takes a byte for every possible state, and is as fast as the loop written by hand. For a
    /// [`Grid`](crate::Grid)'s cells the bound is `grid.len()`, and for a cell with any set of ten
    /// keys it is `(grid.len(), 1 << 10)`. A search panics on a state outside the bounds.
    pub fn dense(bounds: S) -> Self {
        Bfs::new(Dense { bounds, marks: vec![0; bounds.count()] }, ())
    }
}

impl<S: Bounded, R: Record<S>> Bfs<Dense<S>, R> {
    /// Gets ready for a case with other bounds. It forgets every state, and keeps the memory.
    pub fn resize(&mut self, bounds: S) {
        self.states.bounds = bounds;
        self.states.marks.resize(self.states.marks.len().max(bounds.count()), 0);
        self.clear();
    }
}

impl<S: Clone + Eq + Hash> Bfs<Hashed<S>> {
    /// For any states that can be hashed. There may be endlessly many.
    pub fn hashed() -> Self {
        Bfs::new(Hashed::new(), ())
    }
}

impl<S: Clone, T: States<State = S>> Bfs<T> {
    /// Also keeps each state's parent and distance, for [`path_to`](Self::path_to).
    pub fn with_parents(self) -> Bfs<T, Routes<S, ()>> {
        self.with_moves()
    }

    /// Also keeps the move into each state, for [`moves_to`](Self::moves_to). Name each move in
    /// [`push_by`](Frontier::push_by).
    pub fn with_moves<M>(mut self) -> Bfs<T, Routes<S, M>> {
        self.clear();
        let routes = Routes { places: Vec::new(), steps: Vec::new(), parent: 0 };
        Bfs { reached: self.reached, ..Bfs::new(self.states, routes) }
    }
}

impl<S: Clone, T: States<State = S>, R: Record<S>> Bfs<T, R> {
    /// The fewest moves from a start to a goal, if one can be reached. It begins afresh.
    #[inline(always)]
    #[track_caller]
    pub fn distance(
        &mut self,
        starts: impl IntoIterator<Item = S>,
        is_goal: impl FnMut(&S) -> bool,
        moves: impl FnMut(&S, &mut Frontier<T, R>),
    ) -> Option<u32> {
        self.clear();
        self.run(starts, is_goal, moves).map(|(_, distance)| distance)
    }

    /// A nearest goal, if one can be reached. It begins afresh.
    #[inline(always)]
    #[track_caller]
    pub fn find(
        &mut self,
        starts: impl IntoIterator<Item = S>,
        is_goal: impl FnMut(&S) -> bool,
        moves: impl FnMut(&S, &mut Frontier<T, R>),
    ) -> Option<S> {
        self.clear();
        self.run(starts, is_goal, moves).map(|(goal, _)| goal)
    }

    /// Visits every state that can be reached and has not been, and returns their number.
    ///
    /// What earlier calls reached stays reached until [`clear`](Self::clear), so one call from each
    /// cell finds every region of a map, in linear time altogether.
    #[inline(always)]
    #[track_caller]
    pub fn explore(
        &mut self,
        starts: impl IntoIterator<Item = S>,
        moves: impl FnMut(&S, &mut Frontier<T, R>),
    ) -> usize {
        let mut count = 0;
        let count_it = |_: &S| {
            count += 1;
            false
        };
        self.run(starts, count_it, moves);
        count
    }

    /// Whether a search has reached this state.
    pub fn has_reached(&self, state: &S) -> bool {
        self.states.mark_of(state).is_some_and(|(_, mark)| mark == self.reached)
    }

    /// Forgets every state. A dense search mostly does so at no cost, by taking a new mark.
    pub fn clear(&mut self) {
        let marks_are_used_up = self.reached == u8::MAX - 1;
        self.reached = if marks_are_used_up { 2 } else { self.reached + 2 };
        self.states.clear(marks_are_used_up);
        self.record.clear();
    }

    fn frontier<'a>(
        &'a mut self,
        next: &'a mut Vec<S>,
        free: &'a mut Vec<S>,
    ) -> Frontier<'a, T, R> {
        let (states, record, reached) = (&mut self.states, &mut self.record, self.reached);
        Frontier { states, record, reached, next, free, unsettled: 0, next_distance: 0 }
    }

    fn new(states: T, record: R) -> Self {
        Bfs { states, record, reached: 2, layers: Default::default() }
    }

    /// Inlined into the caller, it keeps what the closures capture in registers.
    #[inline(always)]
    #[track_caller]
    fn run(
        &mut self,
        starts: impl IntoIterator<Item = S>,
        mut is_goal: impl FnMut(&S) -> bool,
        mut moves: impl FnMut(&S, &mut Frontier<T, R>),
    ) -> Option<(S, u32)> {
        let [mut layer, mut next] = std::mem::take(&mut self.layers);
        let mut free = Vec::new();
        let mut queue = self.frontier(&mut next, &mut free);
        for start in starts {
            queue.enqueue(None, start);
        }
        let mut found = None;
        'search: while queue.hand_over(&mut layer) {
            for state in &layer {
                if is_goal(state) {
                    found = Some((state.clone(), queue.distance()));
                    break 'search;
                }
                queue.expand(state, &mut moves);
            }
        }
        layer.clear();
        next.clear();
        self.layers = [layer, next];
        found
    }
}

impl<S: Clone, T: States<State = S> + Clone> Bfs<T> {
    /// The fewest moves from `start` to `goal`, found from both ends at once.
    ///
    /// Where the layers grow quickly, two searches to half the depth are far smaller than one. The
    /// moves must all cost 1, and each must have one that undoes it.
    ///
    /// ```
    /// // Turning a lock of six wheels, each with ten digits.
    /// let code = [1, 2, 9, 0, 8, 3];
    /// let turns = bfs_kit::Bfs::hashed().distance_from_both_ends([0; 6], code, |wheels, queue| {
    ///     for (wheel, turn) in (0..6).flat_map(|wheel| [(wheel, 1), (wheel, 9)]) {
    ///         let mut next = *wheels;
    ///         next[wheel] = (next[wheel] + turn) % 10;
    ///         queue.push(next);
    ///     }
    /// });
    /// assert_eq!(turns, Some(9));
    /// ```
    #[track_caller]
    pub fn distance_from_both_ends(
        mut self,
        start: S,
        goal: S,
        mut moves: impl FnMut(&S, &mut Frontier<T, ()>),
    ) -> Option<u32> {
        self.clear();
        let (mut near, mut far) = (self.clone(), self);
        near.explore([start.clone()], |_, _| {});
        far.explore([goal.clone()], |_, _| {});
        let (mut near_layer, mut far_layer, mut distance) = (vec![start], vec![goal], 0);
        while !near_layer.iter().any(|state| far.has_reached(state)) {
            if near_layer.len() > far_layer.len() {
                std::mem::swap(&mut near, &mut far);
                std::mem::swap(&mut near_layer, &mut far_layer);
            }
            let (next, free) = (&mut Vec::new(), &mut Vec::new());
            let mut queue = near.frontier(next, free);
            near_layer.iter().for_each(|state| queue.expand(state, &mut moves));
            queue.hand_over(&mut near_layer).then_some(())?;
            distance += 1;
        }
        Some(distance)
    }
}
