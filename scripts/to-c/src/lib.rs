//! Turns one self-contained Rust file into one portable C file, for judges that take no Rust.
//!
//! rustc compiles the file to wasm against a small `std` (`rustc`, `small_std`). The wasm is read
//! (`wasm`) into statements and expressions (`ir`), made smaller (`shrink`) and written as C (`c`).
//! Only the first step touches files and processes.

mod advice;
mod c;
#[cfg(test)]
mod instruction_tests;
mod ir;
mod rustc;
mod shrink;
mod small_std;
mod wasm;

use anyhow::Result;
use rustc::{Optimisation, Rustc};
use std::path::Path;

/// What to export, and for what kind of judge.
#[derive(Clone, Copy, Debug)]
pub struct Request<'a> {
    /// A program with a `fn main()` that needs no crate but `std`.
    pub rust: &'a str,
    /// `"2021"` or `"2024"`.
    pub edition: &'a str,
    /// Where the program came from, for the opening comment.
    pub origin: &'a str,
    /// The process stays under this, whether reserved or touched memory is counted.
    pub memory_limit_mb: u64,
    /// The result is the fastest build of at most this many bytes, or else the smallest build.
    pub size_goal: usize,
    /// With `Some("horse")` the program reads `horse.in` and writes `horse.out`.
    pub files: Option<&'a str>,
    /// A folder to keep the compiled small `std` in. Several exports may share it at once.
    pub cache: &'a Path,
}

/// Gives the C file for a Rust program.
///
/// This runs `rustc`, or the compiler that `WASM_RUSTC` names, and has rustup add the wasm target
/// if it is missing. Errors are worded for the program's author.
pub fn export(request: &Request) -> Result<String> {
    let rustc = Rustc::find()?;
    let small_std = small_std::build(&rustc, request.cache)?;
    let options = c::Options {
        origin: request.origin,
        memory_limit_mb: request.memory_limit_mb,
        files: request.files,
    };
    let mut too_large = Vec::new();
    for optimisation in Optimisation::FASTEST_FIRST {
        let wasm =
            rustc.compile_program(request.rust, request.edition, &small_std, optimisation)?;
        let c = translate(&wasm, &options)?;
        if c.len() <= request.size_goal {
            return Ok(c);
        }
        too_large.push(c);
    }
    Ok(too_large.into_iter().min_by_key(String::len).unwrap_or_default())
}

fn translate(wasm: &[u8], options: &c::Options) -> Result<String> {
    let mut program = wasm::read(wasm)?;
    shrink::shrink(&mut program);
    c::write(&program, options)
}
