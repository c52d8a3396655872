//! The storage of a map: the items side by side, and an index to them with linear probing.

use alloc_crate::{vec, vec::Vec};
use core::mem;

/// A key and its value. Keeping the hash lets the table move items without the hasher.
#[derive(Clone, Debug)]
pub struct Item<K, V> {
    pub hash: u32,
    pub key: K,
    pub value: V,
}

#[derive(Clone)]
pub struct Table<K, V> {
    pub items: Vec<Item<K, V>>,
    /// An item's position plus one, or 0 for none. A power of two long, and at most half full.
    slots: Vec<u32>,
}

impl<K, V> Table<K, V> {
    pub const fn new() -> Self {
        Self { items: Vec::new(), slots: Vec::new() }
    }

    fn wrap(&self, slot: usize) -> usize {
        slot & self.slots.len().wrapping_sub(1)
    }

    /// The first slot, on the probe path of `hash`, whose content passes `test`.
    fn probe(&self, hash: u32, mut test: impl FnMut(usize) -> bool) -> usize {
        let mut slot = self.wrap(hash as usize);
        while !test(self.slots[slot] as usize) {
            slot = self.wrap(slot + 1);
        }
        slot
    }

    fn slot_of(&self, position: usize) -> usize {
        self.probe(self.items[position].hash, |content| content == position + 1)
    }

    /// The position of the item with this hash whose key passes `is_wanted`.
    pub fn find(&self, hash: u32, is_wanted: impl Fn(&K) -> bool) -> Option<usize> {
        let mut slot = hash as usize;
        loop {
            let position = self.slots.get(self.wrap(slot))?.checked_sub(1)? as usize;
            let item = &self.items[position];
            if item.hash == hash && is_wanted(&item.key) {
                return Some(position);
            }
            slot = slot.wrapping_add(1);
        }
    }

    fn index(&mut self, position: usize) {
        let slot = self.probe(self.items[position].hash, |content| content == 0);
        self.slots[slot] = position as u32 + 1;
    }

    #[inline(never)]
    fn reindex(&mut self, room: usize) {
        // Freeing the old index first lets the new one reuse its memory.
        self.slots = Vec::new();
        self.slots = vec![0; (2 * room).next_power_of_two().max(8)];
        (0..self.items.len()).for_each(|position| self.index(position));
    }

    pub fn reserve(&mut self, additional: usize) {
        self.items.reserve(additional);
        let room = self.items.len() + additional;
        if 2 * room > self.slots.len() {
            self.reindex(room);
        }
    }

    /// Adds an item whose key is not in the table, and gives its position.
    pub fn push(&mut self, item: Item<K, V>) -> usize {
        self.reserve(1);
        let position = self.items.len();
        self.items.push(item);
        self.index(position);
        position
    }

    /// Takes an item out. The last item moves into its place.
    pub fn remove(&mut self, position: usize) -> Item<K, V> {
        let (mut gap, last) = (self.slot_of(position), self.slot_of(self.items.len() - 1));
        self.slots[last] = position as u32 + 1;
        let removed = self.items.swap_remove(position);

        // Pull back each later slot of the run whose probe path crosses the gap.
        let mut slot = self.wrap(gap + 1);
        while let Some(later) = self.slots[slot].checked_sub(1) {
            let home = self.items[later as usize].hash as usize;
            if self.wrap(slot.wrapping_sub(home)) >= self.wrap(slot.wrapping_sub(gap)) {
                self.slots[gap] = self.slots[slot];
                gap = slot;
            }
            slot = self.wrap(slot + 1);
        }
        self.slots[gap] = 0;
        removed
    }

    pub fn retain(&mut self, mut keep: impl FnMut(&K, &mut V) -> bool) {
        self.items.retain_mut(|item| keep(&item.key, &mut item.value));
        self.reindex(self.items.len());
    }

    /// Empties the table, and gives what was in it.
    pub fn take_items(&mut self) -> Vec<Item<K, V>> {
        mem::replace(self, Self::new()).items
    }

    pub fn clear(&mut self) {
        self.items.clear();
        self.slots.fill(0);
    }
}
