//! Carries the source of the small `std`, and keeps a compiled copy of it in a cache.

use super::targets::{Target, UsizeBits};
use anyhow::{Context, Result};
use judge_toolchain::{Store, succeed};
use std::fs;
use std::path::PathBuf;

macro_rules! embed {
    ($($path:literal,)*) => {
        &[$(($path, include_str!(concat!("../../small-std/", $path)))),*]
    };
}

/// Each file's path and text.
const SOURCES: &[(&str, &str)] = embed![
    "alloc.rs",
    "env.rs",
    "float.rs",
    "fs.rs",
    "hashing/entry.rs",
    "hashing/hasher.rs",
    "hashing/iterators.rs",
    "hashing/map.rs",
    "hashing/mod.rs",
    "hashing/set.rs",
    "hashing/table.rs",
    "host.rs",
    "io/buffered.rs",
    "io/error.rs",
    "io/mod.rs",
    "io/read.rs",
    "io/standard.rs",
    "io/write.rs",
    "lib.rs",
    "macros.rs",
    "process.rs",
    "sync.rs",
    "thread/local.rs",
    "thread/mod.rs",
    "time.rs",
];

const LIBRARY: &str = "libsmall_std.rlib";

/// Gives the path of the library for a target, building it if the store lacks it.
pub fn build(target: &Target, store: &Store) -> Result<PathBuf> {
    let rustc = &target.wasm_rustc;
    let key = (&rustc.version, &rustc.rustlib, target.bits, env!("CARGO_PKG_VERSION"), SOURCES);
    let folder = store.entry(key, |work| {
        for (path, text) in SOURCES {
            let path = work.join(path);
            fs::create_dir_all(path.parent().unwrap_or(work))?;
            fs::write(path, text)?;
        }
        let mut command = target.compiler(work, "lib.rs", &work.join(LIBRARY));
        command.args(["--edition=2024", "--crate-type=rlib", "--crate-name=small_std"]);
        if target.bits == UsizeBits::Wrapping64 {
            command.env("RUSTC_BOOTSTRAP", "small_std");
        }
        succeed(command.args(["-Copt-level=s", "--cap-lints=allow"])).context(
            "this rustc cannot build the small `std` for the C export; try `rustup update`",
        )?;
        Ok(())
    })?;
    Ok(folder.join(LIBRARY))
}
