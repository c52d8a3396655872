//! Turns a crate and its dependencies into one Rust file.
