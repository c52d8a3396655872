//! The iterators of a map.

use super::table::Item;
use alloc_crate::vec;
use core::{iter::FusedIterator, slice};

macro_rules! iterators {
    ($(
        $(#[$attribute:meta])*
        $name:ident$(<$life:lifetime>)?($inner:ty) -> $output:ty = |$item:ident| $pick:expr;
    )*) => {$(
        $(#[$attribute])*
        #[derive(Debug)]
        pub struct $name<$($life,)? K, V>(pub(super) $inner);

        impl<$($life,)? K, V> Iterator for $name<$($life,)? K, V> {
            type Item = $output;
            fn next(&mut self) -> Option<$output> { self.0.next().map(|$item| $pick) }
            fn size_hint(&self) -> (usize, Option<usize>) { self.0.size_hint() }
        }

        impl<$($life,)? K, V> ExactSizeIterator for $name<$($life,)? K, V> {}
        impl<$($life,)? K, V> FusedIterator for $name<$($life,)? K, V> {}
    )*};
}

iterators! {
    /// Borrows the keys and values.
    Iter<'a>(slice::Iter<'a, Item<K, V>>) -> (&'a K, &'a V) = |item| (&item.key, &item.value);
    /// Borrows the keys.
    Keys<'a>(slice::Iter<'a, Item<K, V>>) -> &'a K = |item| &item.key;
    /// Borrows the values.
    Values<'a>(slice::Iter<'a, Item<K, V>>) -> &'a V = |item| &item.value;
    /// Borrows the keys, and the values mutably.
    IterMut<'a>(slice::IterMut<'a, Item<K, V>>) -> (&'a K, &'a mut V) =
        |item| (&item.key, &mut item.value);
    /// Borrows the values mutably.
    ValuesMut<'a>(slice::IterMut<'a, Item<K, V>>) -> &'a mut V = |item| &mut item.value;
    /// Takes the keys and values.
    IntoIter(vec::IntoIter<Item<K, V>>) -> (K, V) = |item| (item.key, item.value);
    /// Takes the keys and values, and leaves the map empty.
    Drain<'a>(vec::Drain<'a, Item<K, V>>) -> (K, V) = |item| (item.key, item.value);
    /// Takes the keys, and leaves the map empty.
    DrainKeys<'a>(vec::Drain<'a, Item<K, V>>) -> K = |item| item.key;
    /// Takes the keys.
    IntoKeys(vec::IntoIter<Item<K, V>>) -> K = |item| item.key;
    /// Takes the values.
    IntoValues(vec::IntoIter<Item<K, V>>) -> V = |item| item.value;
}

// A derive would ask for keys and values that are `Clone`.
macro_rules! clone_the_borrow {
    ($($name:ident)*) => {$(
        impl<K, V> Clone for $name<'_, K, V> {
            fn clone(&self) -> Self { Self(self.0.clone()) }
        }
    )*};
}

clone_the_borrow!(Iter Keys Values);
