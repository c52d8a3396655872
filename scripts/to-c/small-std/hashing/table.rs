//! The storage of a map: the items side by side, and an index to them.
//!
//! It grows at the same sizes as the real table and takes three bytes more for each bucket, so a
//! map that fits natively fits here. For that, an item's hash is not kept.

use alloc_crate::{vec, vec::Vec};

/// A key and its value.
#[derive(Clone, Debug)]
pub struct Item<K, V> {
    pub key: K,
    pub value: V,
}

/// Hashes a key for a table.
pub trait KeyHasher<K: ?Sized> {
    fn hash_key(&self, key: &K) -> u32;
}

const EMPTY: u32 = 0;
/// A slot whose item is gone. It names no position, and a search goes on past it.
const VACATED: u32 = 1 << 31;

/// Finds positions by hash.
#[derive(Clone)]
struct Index {
    /// A power of two long. The bits that number the slots hold a position plus one. Those above
    /// them are the hash's own, which spares a look at nearly every wrong item.
    slots: Vec<u32>,
    /// How many more empty slots may be filled.
    room: usize,
}

impl Index {
    const NONE: Self = Self { slots: Vec::new(), room: 0 };

    /// An eighth of the slots stay empty, so that every search soon ends.
    fn room_in(length: usize) -> usize {
        length - length.div_ceil(8)
    }

    fn length_for(room: usize) -> usize {
        room.saturating_add(room.div_ceil(7)).clamp(4, 1 << 30).next_power_of_two()
    }

    fn new(length: usize) -> Self {
        Self { slots: vec![EMPTY; length], room: Self::room_in(length) }
    }

    #[inline]
    fn mask(&self) -> u32 {
        (self.slots.len() as u32).wrapping_sub(1)
    }

    /// The first slot on the path of `hash` that is empty or whose position passes `test`.
    /// Steps of 1, 2, 3 and so on visit every slot, and do not pile items up as steps of 1 do.
    #[inline]
    fn search(&self, hash: u32, test: impl Fn(usize) -> bool) -> (usize, Option<usize>) {
        let (mask, mut slot, mut step) = (self.mask(), hash, 0);
        loop {
            slot = slot.wrapping_add(step) & mask;
            step += 1;
            let content = self.slots.get(slot as usize).copied().unwrap_or(EMPTY);
            if content == EMPTY {
                return (slot as usize, None);
            }
            let position = (content & mask).wrapping_sub(1) as usize;
            if (content ^ hash) <= mask && test(position) {
                return (slot as usize, Some(position));
            }
        }
    }

    #[inline]
    fn add(&mut self, slot: usize, hash: u32, position: usize) {
        self.slots[slot] = (hash & !self.mask()) | (position as u32 + 1);
        self.room -= 1;
    }
}

/// Where a key is in a table, or where it would go.
#[derive(Clone, Copy)]
pub struct Place {
    hash: u32,
    slot: usize,
}

#[derive(Clone)]
pub struct Table<K, V> {
    pub items: Vec<Item<K, V>>,
    index: Index,
}

impl<K, V> Table<K, V> {
    pub const fn new() -> Self {
        Self { items: Vec::new(), index: Index::NONE }
    }

    pub fn with_capacity(capacity: usize) -> Self {
        let index =
            if capacity == 0 { Index::NONE } else { Index::new(Index::length_for(capacity)) };
        Self { items: Vec::with_capacity(index.room), index }
    }

    pub fn capacity(&self) -> usize {
        self.items.len() + self.index.room
    }

    /// The place of the key that has this hash and passes `is_wanted`, and its item's position.
    #[inline]
    pub fn find(&self, hash: u32, is_wanted: impl Fn(&K) -> bool) -> (Place, Option<usize>) {
        let test = |position| {
            self.items.get(position).is_some_and(|item: &Item<K, V>| is_wanted(&item.key))
        };
        let (slot, position) = self.index.search(hash, test);
        (Place { hash, slot }, position)
    }

    #[inline]
    pub fn reserve(&mut self, additional: usize, hasher: &impl KeyHasher<K>) {
        if additional > self.index.room {
            // The spare half keeps a table that is full of vacated slots from being rebuilt often.
            let count = self.items.len();
            self.rebuild(count + additional.max(count / 2), hasher);
        }
    }

    /// Makes a new index with room for at least `capacity` items.
    #[inline(never)]
    pub fn rebuild(&mut self, capacity: usize, hasher: &impl KeyHasher<K>) {
        // With the old index gone first, the items can often grow where they are.
        self.index = Index::NONE;
        let length = Index::length_for(capacity);
        self.items.reserve_exact(Index::room_in(length) - self.items.len());
        self.index = Index::new(length);
        for (position, item) in self.items.iter().enumerate() {
            let hash = hasher.hash_key(&item.key);
            self.index.add(self.index.search(hash, |_| false).0, hash, position);
        }
    }

    /// Adds an item at the empty place that `find` gave since room was reserved.
    #[inline]
    pub fn push(&mut self, place: Place, item: Item<K, V>) -> &mut V {
        let position = self.items.len();
        self.index.add(place.slot, place.hash, position);
        self.items.push(item);
        &mut self.items[position].value
    }

    /// Takes out the item that `find` gave. The last item moves into its position.
    pub fn remove(
        &mut self,
        place: Place,
        position: usize,
        hasher: &(impl KeyHasher<K> + ?Sized),
    ) -> Item<K, V> {
        let last = self.items.len() - 1;
        let hash = hasher.hash_key(&self.items[last].key);
        let (slot, _) = self.index.search(hash, |other| other == last);
        self.index.slots[slot] -= (last - position) as u32;
        self.index.slots[place.slot] = VACATED;
        self.items.swap_remove(position)
    }

    pub fn retain(&mut self, mut keep: impl FnMut(&K, &mut V) -> bool) {
        // For each old position plus one, the new position plus one, or 0 if there is none.
        let (mut renumbered, mut kept) = (vec![0], 0);
        self.items.retain_mut(|item| {
            let is_kept = keep(&item.key, &mut item.value);
            kept += u32::from(is_kept);
            renumbered.push(if is_kept { kept } else { 0 });
            is_kept
        });
        let mask = self.index.mask();
        for content in self.index.slots.iter_mut().filter(|content| **content != EMPTY) {
            *content = match renumbered[(*content & mask) as usize] {
                0 => VACATED,
                number => (*content & !mask) | number,
            };
        }
    }

    /// Empties the table, and gives what was in it.
    pub fn drain(&mut self) -> vec::Drain<'_, Item<K, V>> {
        // Clearing an empty map is free natively, however large it once was.
        if !self.items.is_empty() {
            self.index.slots.fill(EMPTY);
            self.index.room = Index::room_in(self.index.slots.len());
        }
        self.items.drain(..)
    }
}
