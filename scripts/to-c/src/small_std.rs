//! Carries the source of the small `std`, and keeps a compiled copy of it in a cache.

use crate::rustc::Rustc;
use anyhow::{Context, Result};
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};

macro_rules! embed {
    ($($path:literal,)*) => {
        &[$(($path, include_str!(concat!("../small-std/", $path)))),*]
    };
}

/// Each file's path and text.
const SOURCES: &[(&str, &str)] = embed![
    "allocator.rs",
    "float.rs",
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
    "thread_local_key.rs",
];

/// Gives the path of the library as `rustc` compiles it, building it if the cache lacks it.
pub fn build(rustc: &Rustc, cache: &Path) -> Result<PathBuf> {
    let mut key = DefaultHasher::new();
    (&rustc.identity, env!("CARGO_PKG_VERSION"), SOURCES).hash(&mut key);
    let rlib = cache.join(format!("libsmall_std-{:016x}.rlib", key.finish()));
    if rlib.exists() {
        return Ok(rlib);
    }

    let folder = fs::create_dir_all(cache)
        .and_then(|()| tempfile::tempdir_in(cache))
        .with_context(|| format!("cannot write to {}", cache.display()))?;
    for (path, text) in SOURCES {
        let path = folder.path().join(path);
        fs::create_dir_all(path.parent().unwrap_or(folder.path()))?;
        fs::write(path, text)?;
    }
    // Built aside and then renamed, so that another export never sees half a file.
    let unfinished = folder.path().join("libsmall_std.rlib");
    rustc.compile_std(folder.path(), &unfinished)?;
    fs::rename(unfinished, &rlib)?;
    Ok(rlib)
}
