//! Reached through `#[path]`.

pub const NODES: usize = 4;
