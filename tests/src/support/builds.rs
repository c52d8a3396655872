//! The builds that tests share. nextest runs each test in its own process, so files do the locking.

use super::{cargo, has, root, slugs, succeed};
use std::fs::{self, File};
use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

/// The developer's `target/`.
pub fn target() -> &'static Path {
    Path::new(env!("CARGO_TARGET_TMPDIR")).parent().unwrap()
}

/// A path in `target/tmp/`, where tests keep their builds from one run to the next.
pub fn scratch(name: &str) -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join(name)
}

/// Waits for the lock of this name, which is held until the file is dropped.
pub fn lock(name: &str) -> File {
    fs::create_dir_all(scratch("locks")).unwrap();
    let file = File::create(scratch("locks").join(name)).unwrap();
    file.lock().unwrap();
    file
}

/// Does `work` unless another process of this nextest run has done it.
pub fn once_per_run(name: &str, work: impl FnOnce()) {
    let _lock = lock(name);
    let stamp = scratch("locks").join(name).with_extension("done");
    let run = std::env::var("NEXTEST_RUN_ID").ok();
    if run.is_none() || run != fs::read_to_string(&stamp).ok() {
        work();
        fs::write(stamp, run.unwrap_or_default()).unwrap();
    }
}

/// A solution, or as `examples/SLUG-generate` one of its helpers.
pub fn built(name: &str) -> PathBuf {
    static RELEASE: LazyLock<PathBuf> = LazyLock::new(|| {
        once_per_run("solutions", build_solutions);
        scratch("solutions/release")
    });
    RELEASE.join(name)
}

/// Only the tool runs the other helpers, and it builds them itself.
fn build_solutions() {
    let mut build = cargo(root());
    build.args(["build", "--release", "--bins", "--target-dir"]).arg(scratch("solutions"));
    for slug in slugs() {
        build.arg(format!("--package={slug}"));
        for helper in ["checker", "fast", "generate", "reference"] {
            if has(slug, &format!("{helper}.rs")) {
                build.arg(format!("--example={slug}-{helper}"));
            }
        }
    }
    succeed(&mut build);
}

/// The `judge` executable, as `cargo judge` builds it.
pub fn tool() -> &'static Path {
    static TOOL: LazyLock<PathBuf> = LazyLock::new(|| {
        once_per_run("tool", || {
            // This reuses the developer's build, and leaves target/debug/judge to the tests that
            // are running it.
            let mut build = cargo(root());
            build.env("CARGO_BUILD_BUILD_DIR", target());
            succeed(build.args(["build", "--package=judge", "--target-dir"]).arg(scratch("tool")));
        });
        scratch("tool/debug/judge")
    });
    &TOOL
}

/// Links one of the tool's caches to the C export's libraries, which take half a minute to build.
/// The tests of judge-to-c keep theirs in the same folder.
pub fn share_c_libraries(cache: &Path) {
    let (_lock, link) = (lock("to-c"), cache.join("to-c"));
    fs::create_dir_all(scratch("to-c")).unwrap();
    fs::create_dir_all(cache).unwrap();
    if !link.exists() {
        symlink(scratch("to-c"), link).unwrap();
    }
}
