//! Turns one Rust file into one portable C file.
