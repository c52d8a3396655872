//! Puts `toolbox` and the program that uses it before rustfmt and clippy, as one crate. The tests
//! build them as two, from manifests that they generate.

#![allow(dead_code, unexpected_cfgs)]

extern crate self as kit;

mod second_library;
#[path = "toolbox/lib.rs"]
mod toolbox;

pub use toolbox::*;
