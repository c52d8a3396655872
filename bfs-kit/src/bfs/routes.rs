//! The table of parents, and the paths that it holds.

use super::states::States;
use super::Bfs;

/// What a [`Bfs`] keeps beside its marks: nothing, which is `()`, or [`Routes`].
pub trait Record<S> {
    /// The name of a move.
    type Move;

    /// A new search begins.
    fn clear(&mut self) {}

    /// The state with this index is the parent of those that are noted next.
    fn leave(&mut self, _index: impl FnOnce() -> usize) {}

    /// A state has been reached, by no move if it is a start.
    fn note(&mut self, _index: usize, _state: &S, _by: Option<Self::Move>, _distance: u32) {}
}

impl<S> Record<S> for () {
    type Move = ();
}

/// How each state was reached: from which parent, by which move, and at what distance.
#[derive(Clone)]
pub struct Routes<S, M> {
    /// For each state's index, where its step is.
    pub(super) places: Vec<u32>,
    pub(super) steps: Vec<Step<S, M>>,
    pub(super) parent: u32,
}

#[derive(Clone)]
pub(super) struct Step<S, M> {
    state: S,
    /// A start has no move, and its `parent` means nothing.
    by: Option<M>,
    parent: u32,
    distance: u32,
}

impl<S: Clone, M> Record<S> for Routes<S, M> {
    type Move = M;

    fn clear(&mut self) {
        self.steps.clear();
    }

    fn leave(&mut self, index: impl FnOnce() -> usize) {
        self.parent = self.places[index()];
    }

    fn note(&mut self, index: usize, state: &S, by: Option<M>, distance: u32) {
        if self.places.len() <= index {
            self.places.resize(index + 1, 0);
        }
        self.places[index] = self.steps.len() as u32;
        self.steps.push(Step { state: state.clone(), by, parent: self.parent, distance });
    }
}

/// These answer for any state that has been reached, so one search serves many questions. After a
/// 0-1 search that stopped at a goal, a farther state may have a shorter route than the one given.
impl<S: Clone, M: Clone, T: States<State = S>> Bfs<T, Routes<S, M>> {
    /// The fewest moves from a start to `state`.
    pub fn distance_to(&self, state: &S) -> Option<u32> {
        Some(self.steps_back_from(state)?.next()?.distance)
    }

    /// A shortest path from a start to `state`, both included.
    pub fn path_to(&self, state: &S) -> Option<Vec<S>> {
        Some(reversed(self.steps_back_from(state)?.map(|step| step.state.clone())))
    }

    /// The names of the moves along that path.
    pub fn moves_to(&self, state: &S) -> Option<Vec<M>> {
        Some(reversed(self.steps_back_from(state)?.filter_map(|step| step.by.clone())))
    }

    fn steps_back_from(&self, state: &S) -> Option<impl Iterator<Item = &Step<S, M>>> {
        let (index, _) = self.states.mark_of(state).filter(|&(_, mark)| mark == self.reached)?;
        let Routes { places, steps, .. } = &self.record;
        let last = &steps[places[index] as usize];
        Some(std::iter::successors(Some(last), |step| {
            step.by.as_ref().map(|_| &steps[step.parent as usize])
        }))
    }
}

fn reversed<T>(items: impl Iterator<Item = T>) -> Vec<T> {
    let mut items: Vec<T> = items.collect();
    items.reverse();
    items
}
