//! `HashMap` and `HashSet`, in a fraction of the code of the real ones.

mod entry;
pub mod hasher;
mod iterators;
pub mod map;
pub mod set;
mod table;
