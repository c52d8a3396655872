//! The two ways to give each state an index and a mark.

use std::hash::{Hash, Hasher};

/// Where a [`Bfs`](super::Bfs) keeps its visited marks: [`Dense`] or [`Hashed`].
pub trait States {
    /// What is searched.
    type State;

    /// A state's index and its mark, which is 0 at first.
    fn mark(&mut self, state: &Self::State) -> (usize, &mut u8);

    /// The same, for a state that may never have been met.
    fn mark_of(&self, state: &Self::State) -> Option<(usize, u8)>;

    /// A new search begins. Old marks may stay, unless they have to be `wiped`.
    fn clear(&mut self, wiped: bool);
}

/// A state of a dense search: an unsigned number, or a tuple of two or three such states.
pub trait Bounded: Copy {
    /// How many states lie below these bounds.
    fn count(self) -> usize;

    /// The state's place among them. It panics if a part is not below its bound.
    fn index(self, bounds: Self) -> usize;
}

macro_rules! bounded_numbers {
    ($($number:ty)*) => {$(
        impl Bounded for $number {
            fn count(self) -> usize {
                self as usize
            }

            #[inline(always)]
            #[track_caller]
            fn index(self, bound: Self) -> usize {
                // The braces make copies, so that only a panic needs the numbers in memory.
                assert!(self < bound, "a state has {} where its bound is {}", { self }, { bound });
                self as usize
            }
        }
    )*};
}
bounded_numbers!(usize u32 u16 u8);

impl<A: Bounded, B: Bounded> Bounded for (A, B) {
    fn count(self) -> usize {
        self.0.count().saturating_mul(self.1.count())
    }

    /// The first part counts fastest, so that a cell's neighbours stay near it in memory.
    #[inline(always)]
    #[track_caller]
    fn index(self, bounds: Self) -> usize {
        self.0.index(bounds.0) + bounds.0.count() * self.1.index(bounds.1)
    }
}

impl<A: Bounded, B: Bounded, C: Bounded> Bounded for (A, B, C) {
    fn count(self) -> usize {
        (self.0, (self.1, self.2)).count()
    }

    #[inline(always)]
    #[track_caller]
    fn index(self, bounds: Self) -> usize {
        (self.0, (self.1, self.2)).index((bounds.0, (bounds.1, bounds.2)))
    }
}

/// An array with a mark for every possible state.
#[derive(Clone)]
pub struct Dense<S> {
    pub(super) bounds: S,
    pub(super) marks: Vec<u8>,
}

impl<S: Bounded> States for Dense<S> {
    type State = S;

    #[inline(always)]
    #[track_caller]
    fn mark(&mut self, state: &S) -> (usize, &mut u8) {
        let index = state.index(self.bounds);
        (index, &mut self.marks[index])
    }

    #[track_caller]
    fn mark_of(&self, state: &S) -> Option<(usize, u8)> {
        let index = state.index(self.bounds);
        Some((index, self.marks[index]))
    }

    fn clear(&mut self, wiped: bool) {
        if wiped {
            self.marks.fill(0);
        }
    }
}

/// A hash table of the states that have been met, which numbers them in that order. On the
/// 8-puzzle it takes a little over half the time of std's table with the same hasher.
#[derive(Clone)]
pub struct Hashed<S> {
    met: Vec<(S, u8)>,
    /// One more than an index, or 0. At most half are taken, and their number is a power of two.
    slots: Vec<u32>,
}

impl<S: Eq + Hash> Hashed<S> {
    pub(super) fn new() -> Self {
        Hashed { met: Vec::new(), slots: vec![0; 64] }
    }

    /// The slot that has the state, or else the free one where it belongs.
    #[inline]
    fn slot(&self, state: &S) -> usize {
        let mut hasher = Mixer(0);
        state.hash(&mut hasher);
        let mut slot = hasher.finish() as usize & (self.slots.len() - 1);
        while self.slots[slot] != 0 && self.met[self.slots[slot] as usize - 1].0 != *state {
            slot = (slot + 1) & (self.slots.len() - 1);
        }
        slot
    }

    #[cold]
    fn grow(&mut self) {
        self.slots = vec![0; 2 * self.slots.len()];
        for index in 0..self.met.len() {
            let slot = self.slot(&self.met[index].0);
            self.slots[slot] = index as u32 + 1;
        }
    }
}

impl<S: Clone + Eq + Hash> States for Hashed<S> {
    type State = S;

    #[inline]
    fn mark(&mut self, state: &S) -> (usize, &mut u8) {
        if 2 * self.met.len() >= self.slots.len() {
            self.grow();
        }
        let slot = self.slot(state);
        if self.slots[slot] == 0 {
            self.met.push((state.clone(), 0));
            self.slots[slot] = self.met.len() as u32;
        }
        let index = self.slots[slot] as usize - 1;
        (index, &mut self.met[index].1)
    }

    fn mark_of(&self, state: &S) -> Option<(usize, u8)> {
        let index = (self.slots[self.slot(state)] as usize).checked_sub(1)?;
        Some((index, self.met[index].1))
    }

    fn clear(&mut self, _: bool) {
        self.met.clear();
        self.slots.truncate(64);
        self.slots.fill(0);
    }
}

/// A multiplication for every eight bytes. std's hasher also withstands chosen keys, at several
/// times the cost.
struct Mixer(u64);

impl Hasher for Mixer {
    #[inline]
    fn write(&mut self, bytes: &[u8]) {
        for piece in bytes.chunks(8) {
            let mut word = [0; 8];
            word[..piece.len()].copy_from_slice(piece);
            self.0 = (self.0 ^ u64::from_le_bytes(word)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
            self.0 ^= self.0 >> 32;
        }
    }

    #[inline]
    fn finish(&self) -> u64 {
        self.0.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32
    }
}
