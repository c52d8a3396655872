//! The queue as the closure of moves sees it.

use super::routes::Record;
use super::states::States;

/// Takes the states that are one move from the current one, and ignores those already reached.
pub struct Frontier<'a, T: States, R> {
    pub(super) states: &'a mut T,
    pub(super) record: &'a mut R,
    pub(super) reached: u8,
    /// The next layer.
    pub(super) next: &'a mut Vec<T::State>,
    /// What free moves have added to the current layer.
    pub(super) free: &'a mut Vec<T::State>,
    /// So many states at the front of `next` bear the mark `reached + 1`: a free move may yet
    /// bring them into the current layer. A search without free moves never pays for this.
    pub(super) unsettled: usize,
    /// One more than the current layer's distance.
    pub(super) next_distance: u32,
}

impl<S: Clone, T: States<State = S>, R: Record<S, Move = ()>> Frontier<'_, T, R> {
    /// A move to `state`.
    #[inline(always)]
    #[track_caller]
    pub fn push(&mut self, state: S) {
        self.push_by((), state);
    }

    /// A move that costs nothing, which makes this a 0-1 search.
    ///
    /// ```
    /// // Doubling is free, and adding 1 is not.
    /// let cost = bfs_kit::Bfs::hashed().distance([1], |&n| n == 20, |&n, queue| {
    ///     if n < 20 {
    ///         queue.push(n + 1);
    ///         queue.push_free(2 * n);
    ///     }
    /// });
    /// assert_eq!(cost, Some(1));
    /// ```
    #[inline(always)]
    #[track_caller]
    pub fn push_free(&mut self, state: S) {
        self.push_free_by((), state);
    }
}

impl<S: Clone, T: States<State = S>, R: Record<S>> Frontier<'_, T, R> {
    /// The distance of the state whose moves are being given.
    pub fn distance(&self) -> u32 {
        self.next_distance - 1
    }

    /// A move to `state`, with its name for [`moves_to`](super::Bfs::moves_to).
    #[inline(always)]
    #[track_caller]
    pub fn push_by(&mut self, name: R::Move, state: S) {
        self.enqueue(Some(name), state);
    }

    /// A free move to `state`, with its name.
    #[inline(always)]
    #[track_caller]
    pub fn push_free_by(&mut self, name: R::Move, state: S) {
        for waiting in &self.next[self.unsettled..] {
            *self.states.mark(waiting).1 = self.reached + 1;
        }
        self.unsettled = self.next.len();
        let (index, mark) = self.states.mark(&state);
        if std::mem::replace(mark, self.reached) != self.reached {
            self.record.note(index, &state, Some(name), self.next_distance - 1);
            self.free.push(state);
        }
    }

    #[inline(always)]
    #[track_caller]
    pub(super) fn enqueue(&mut self, name: Option<R::Move>, state: S) {
        let (index, mark) = self.states.mark(&state);
        if *mark < self.reached {
            *mark = self.reached;
            self.record.note(index, &state, name, self.next_distance);
            self.next.push(state);
        }
    }

    #[inline(always)]
    pub(super) fn expand(&mut self, state: &S, moves: &mut impl FnMut(&S, &mut Self)) {
        self.record.leave(|| self.states.mark(state).0);
        moves(state, self);
    }

    /// Replaces `layer` by the states to visit now, and tells whether there are any.
    #[inline(always)]
    pub(super) fn hand_over(&mut self, layer: &mut Vec<S>) -> bool {
        layer.clear();
        if !self.free.is_empty() {
            std::mem::swap(layer, self.free);
            return true;
        }
        if self.unsettled > 0 {
            // Those that a free move has reached since were visited in the layer that ends here.
            let (states, reached) = (&mut *self.states, self.reached);
            let mut left = std::mem::take(&mut self.unsettled);
            self.next.retain(|state| {
                let was_unsettled = left > 0;
                left -= usize::from(was_unsettled);
                !was_unsettled || std::mem::replace(states.mark(state).1, reached) != reached
            });
        }
        std::mem::swap(layer, self.next);
        self.next_distance += 1;
        !layer.is_empty()
    }
}
