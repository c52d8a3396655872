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

use anyhow::{Context, Result};
use compile::Toolchain;
pub use compile::{SOURCE_NAME, UsizeBits};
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
}

/// How to export. Start from the default, and set the fields that differ.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Options {
    pub usize_bits: UsizeBits,
    /// The most bytes that the judge takes. If only the 32-bit file fits, that is the result.
    pub size_limit: usize,
    /// Whether the file may have a `#pragma`. Without it, floats on 32-bit x86 may differ in the
    /// last bit.
    pub allows_pragma: bool,
    /// Is told before rustup changes the toolchain, and before a long build. By default it prints
    /// to stderr.
    pub announce: fn(&str),
}

impl Default for Options {
    fn default() -> Self {
        let announce = |step: &str| eprintln!("{step}");
        Self {
            usize_bits: UsizeBits::default(),
            size_limit: usize::MAX,
            allows_pragma: true,
            announce,
        }
    }
}

/// A C file, and how it was made.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Export {
    pub c: String,
    pub usize_bits: UsizeBits,
    /// Why `usize` has 32 bits although 64 were asked for. The program's author should be told.
    pub fallback_reason: Option<String>,
}

/// Gives the C file for a Rust program, with [`UsizeBits::Checked32`].
pub fn export(request: &Request) -> Result<String> {
    let options = Options { usize_bits: UsizeBits::Checked32, ..Options::default() };
    Ok(export_with(request, &options)?.c)
}

/// Gives the C file for a Rust program. A 64-bit `usize` gives way to a 32-bit one if its library
/// cannot be built, or if only that makes the file fit.
///
/// This runs `rustc`, or the compiler that `WASM_RUSTC` names, and has rustup add what it lacks.
/// Errors are worded for the program's author, and call the program [`SOURCE_NAME`].
pub fn export_with(request: &Request, options: &Options) -> Result<Export> {
    let prepare = |bits| Toolchain::prepare(bits, request.cache, options.announce);
    let narrow = |fallback_reason| -> Result<Export> {
        let export = build(request, options, &prepare(UsizeBits::Checked32)?)?;
        Ok(Export { fallback_reason, ..export })
    };
    if options.usize_bits == UsizeBits::Checked32 {
        return narrow(None);
    }
    let wide = match prepare(UsizeBits::Wrapping64) {
        Ok(toolchain) => build(request, options, &toolchain)?,
        Err(error) => {
            let reason = format!("the library for 64 bits cannot be built: {error:#}");
            return narrow(Some(reason.clone()))
                .with_context(|| format!("{reason}\nwith a 32-bit `usize` instead"));
        }
    };
    let (size, limit) = (wide.c.len(), options.size_limit);
    if size <= limit {
        return Ok(wide);
    }
    let reason = format!("with 64 bits the file has {size} bytes, and the judge takes {limit}");
    // If that is no way out, the size is what the author has to hear about.
    Ok(narrow(Some(reason)).ok().filter(|narrow| narrow.c.len() <= limit).unwrap_or(wide))
}

fn build(request: &Request, options: &Options, toolchain: &Toolchain) -> Result<Export> {
    let usize_bits = toolchain.bits();
    let options = c::Options {
        origin: request.origin,
        memory_limit_mb: request.memory_limit_mb,
        files: request.files,
        checks_overflow: usize_bits == UsizeBits::Checked32,
        allows_pragma: options.allows_pragma,
    };
    let c = fastest_within(request.size_goal, |opt_level| {
        translate(&toolchain.compile(request.rust, request.edition, opt_level)?, &options)
    })?;
    Ok(Export { c, usize_bits, fallback_reason: None })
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
