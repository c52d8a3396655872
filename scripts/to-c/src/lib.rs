//! Turns one self-contained Rust file into one portable C file, for judges that take no Rust.
//!
//! rustc compiles the file to wasm against a small `std` (`compile`). The wasm is read (`wasm`) into
//! statements and expressions (`ir`), made smaller (`shrink`), freed of its need for the C stack
//! (`recursion`) and written as C (`c`). Only the first step touches files and processes.

mod c;
mod compile;
#[cfg(test)]
mod instruction_tests;
mod ir;
mod recursion;
mod shrink;
mod wasm;

use anyhow::Result;
use compile::Toolchain;
pub use compile::{NoWideLibrary, SOURCE_NAME, UsizeBits};
use std::{cmp, path::Path};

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
    /// A folder to keep compiled libraries in. Several exports may share it at once.
    pub cache: &'a Path,
    pub usize_bits: UsizeBits,
    /// Whether the file may have a `#pragma`. Without it, floats on 32-bit x86 may differ in the
    /// last bit.
    pub allows_pragma: bool,
    /// Is told before rustup changes the toolchain, and before a long build.
    pub announce: fn(&str),
}

/// Gives the C file for a Rust program.
///
/// This runs `rustc`, or the compiler that `WASM_RUSTC` names, and has rustup add what it lacks.
/// Errors are worded for the program's author, and call the program [`SOURCE_NAME`].
pub fn export(request: &Request) -> Result<String> {
    let toolchain = Toolchain::prepare(request.usize_bits, request.cache, request.announce)?;
    let options = c::Options {
        origin: request.origin,
        memory_limit_mb: request.memory_limit_mb,
        files: request.files,
        checks_overflow: request.usize_bits == UsizeBits::Checked32,
        allows_pragma: request.allows_pragma,
    };
    fastest_within(request.size_goal, |opt_level| {
        translate(&toolchain.compile(request.rust, request.edition, opt_level)?, &options)
    })
}

/// Tries rustc's optimisation levels, from the fastest code to the smallest, until a build fits.
fn fastest_within(goal: usize, mut build: impl FnMut(char) -> Result<String>) -> Result<String> {
    let mut smallest = build('3')?;
    for opt_level in ['s', 'z'] {
        // Each build takes a second or so, and `s` does not halve a file.
        let is_hopeless = opt_level == 's' && smallest.len() / 2 > goal;
        if smallest.len() > goal && !is_hopeless {
            smallest = cmp::min_by_key(smallest, build(opt_level)?, String::len);
        }
    }
    Ok(smallest)
}

fn translate(wasm: &[u8], options: &c::Options) -> Result<String> {
    let mut program = wasm::read(wasm)?;
    // First, so that code which only a panic reaches closes no cycle of calls.
    shrink::shrink(&mut program);
    recursion::remove(&mut program);
    shrink::shrink(&mut program);
    c::write(&program, options)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn builds_stop_at_the_first_that_fits_and_fall_back_on_the_smallest() {
        for (goal, levels, size) in
            [(100, "3", 100), (99, "3s", 80), (79, "3sz", 80), (10, "3z", 85)]
        {
            let mut tried = String::new();
            let c = fastest_within(goal, |opt_level| {
                tried.push(opt_level);
                Ok(" ".repeat(match opt_level {
                    '3' => 100,
                    's' => 80,
                    _ => 85,
                }))
            });
            assert_eq!((tried.as_str(), c.unwrap().len()), (levels, size));
        }
    }
}
