//! Copies of the checkout to run the tool in, so that no test reads or writes the developer's
//! `dist/` or `practice/`.

use super::builds::once_per_run;
use super::{entries, root, scratch, share_c_libraries, succeed, tool};
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;
use tempfile::TempDir;

pub struct Checkout {
    pub root: PathBuf,
}

impl Checkout {
    /// The copy that most tests share. Each run starts it afresh, but keeps its builds.
    /// A test may add files that no other test uses, and must save no counterexample in it.
    pub fn shared() -> &'static Self {
        static SHARED: LazyLock<Checkout> = LazyLock::new(|| {
            let root = scratch("checkout");
            once_per_run("checkout", || {
                empty_but_for_builds(&root);
                Checkout::at(&root);
            });
            Checkout { root }
        });
        &SHARED
    }

    /// Makes a copy in this folder, for a test that changes the problems.
    pub fn at(folder: &Path) -> Self {
        copy_files(folder);
        let cache = folder.join("target/judge");
        if !cache.exists() {
            share_c_libraries(&cache);
            copy_builds(&cache);
        }
        Checkout { root: folder.into() }
    }

    /// The tool, to be run in this copy.
    pub fn judge(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(tool());
        command.current_dir(&self.root).args(arguments);
        command.env("LC_ALL", "C").env_remove("LANGUAGE").env_remove("CARGO_TARGET_DIR");
        command
    }

    pub fn write(&self, file: &str, text: &str) {
        let path = self.root.join(file);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
}

/// The tool, to be run in the shared copy.
pub fn judge(arguments: &[&str]) -> Command {
    Checkout::shared().judge(arguments)
}

/// A folder for loose files. It is in the shared copy, so that their crates are built only once.
pub fn loose_folder() -> TempDir {
    tempfile::tempdir_in(&Checkout::shared().root).unwrap()
}

/// Copies what a commit would hold, without `practice/`.
pub fn copy_files(folder: &Path) {
    let list = ["ls-files", "-z", "--cached", "--others", "--exclude-standard", ":!practice"];
    let files = succeed(Command::new("git").current_dir(root()).args(list));
    for file in files.split('\0').filter(|file| root().join(file).is_file()) {
        copy_with_its_time(&root().join(file), &folder.join(file));
    }
}

/// Cargo decides by a file's modification time what to build again.
pub fn copy_with_its_time(original: &Path, copy: &Path) {
    fs::create_dir_all(copy.parent().unwrap()).unwrap();
    fs::copy(original, copy).unwrap();
    let modified = original.metadata().unwrap().modified().unwrap();
    File::open(copy).unwrap().set_modified(modified).unwrap();
}

/// Starts a cache with the folders in which `make test` has had cargo build the problems.
fn copy_builds(cache: &Path) {
    for path in entries("target/judge") {
        if path.is_dir() && path.file_name().unwrap().to_string_lossy().starts_with("target-") {
            succeed(Command::new("cp").arg("-pR").arg(path).arg(cache));
        }
    }
}

fn empty_but_for_builds(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten() {
        let path = entry.unwrap().path();
        if !path.is_dir() {
            fs::remove_file(path).unwrap();
        } else if !path.ends_with("target") {
            fs::remove_dir_all(path).unwrap();
        }
    }
}
