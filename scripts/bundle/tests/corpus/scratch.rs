//! Throwaway workspaces, and the comparison of a bundle with cargo's own build.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use judge_bundle::{Bundle, Minify, Program};
use tempfile::TempDir;

/// The dependencies of a typical solution.
pub const CONTEST_CRATES: &str = "proconio = \"=0.5.0\"\nitertools = \"=0.14.0\"";

/// A file of the corpus.
pub fn corpus(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("corpus").join(path)
}

fn target_folder() -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join("bundle-corpus")
}

/// A workspace in a temporary folder, whose root package is the program under test.
pub struct Scratch {
    folder: TempDir,
    name: String,
}

impl Scratch {
    /// `name` must be unique among the tests, which share a target folder.
    pub fn new(name: &str, dependencies: &str) -> Self {
        let scratch = Scratch { folder: tempfile::tempdir().unwrap(), name: name.to_owned() };
        let workspace = "[workspace]\nmembers = [\"crates/*\"]\n[profile.release]\nopt-level = 0";
        let rest = format!("{workspace}\n[dependencies]\n{dependencies}");
        scratch.package(".", name, "2021", &rest);
        scratch.library("broken", "2021", "", "This member of the workspace is not Rust (");
        // The same versions as in this workspace, so that nothing new is downloaded.
        if let Ok(lock) = fs::read_to_string(corpus("../../../Cargo.lock")) {
            scratch.write("Cargo.lock", &lock);
        }
        scratch
    }

    /// A workspace whose binary is a loose file of the corpus.
    pub fn of_corpus(name: &str, file: &str, dependencies: &str) -> Self {
        let binary = format!("[[bin]]\nname = {name:?}\npath = {:?}", corpus(file));
        Scratch::new(name, &format!("{dependencies}\n{binary}"))
    }

    fn path(&self, file: &str) -> PathBuf {
        self.folder.path().join(file)
    }

    pub fn write(&self, file: &str, text: &str) {
        let path = self.path(file);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    pub fn package(&self, folder: &str, name: &str, edition: &str, rest: &str) {
        let head =
            format!("[package]\nname = {name:?}\nversion = \"0.1.0\"\nedition = {edition:?}");
        self.write(&format!("{folder}/Cargo.toml"), &format!("{head}\n{rest}\n"));
    }

    /// Adds a library in `crates/<name>`. `rest` is the rest of its manifest.
    pub fn library(&self, name: &str, edition: &str, rest: &str, source: &str) {
        self.package(&format!("crates/{name}"), name, edition, rest);
        self.write(&format!("crates/{name}/src/lib.rs"), source);
    }

    pub fn program(&self) -> Program {
        Program::load(&self.path("Cargo.toml"))
            .unwrap()
            .with_build_variables([("CARGO_TARGET_DIR", target_folder())])
    }

    /// For a judge that has both editions, and these crates.
    pub fn reduce(&self, provided: &[&str]) -> anyhow::Result<Bundle> {
        let provided = Vec::from_iter(provided.iter().map(|name| name.to_string()));
        self.program().reduce(&provided, &["2021".into(), "2024".into()])
    }

    /// The file for such a judge, which must suit both editions.
    pub fn bundle(&self, provided: &[&str]) -> String {
        let bundle = self.reduce(provided).unwrap();
        assert_eq!(bundle.editions(), ["2021", "2024"]);
        bundle.text(Minify::Registry).unwrap()
    }

    /// Bundles for a bare judge, and checks the result with [`Self::assert_same_as_cargo`].
    pub fn checked_bundle(&self, input: &str) -> String {
        let bundle = self.bundle(&[]);
        self.assert_same_as_cargo(&bundle, input);
        bundle
    }

    /// Every compiler must take the bundle without a warning, and it must print what cargo's
    /// build of the program prints.
    pub fn assert_same_as_cargo(&self, bundle: &str, input: &str) {
        self.write("input", input);
        let target = target_folder();
        let mut cargo = Command::new(env!("CARGO"));
        cargo.args(["build", "--release", "--quiet", "--target-dir"]).arg(&target);
        self.run(&mut cargo);
        let expected = self.run(&mut Command::new(target.join("release").join(&self.name)));
        assert_ne!(expected, "");

        let old = std::env::var("OLD_RUSTC").ok().filter(|path| !path.is_empty());
        let old = old.as_deref().map(|rustc| (rustc, "2021"));
        for (rustc, edition) in [("rustc", "2021"), ("rustc", "2024")].into_iter().chain(old) {
            let output = self.output_of(bundle, rustc, &["--edition", edition]);
            assert_eq!(output, expected, "with {rustc} in edition {edition}");
        }
        for local in [self.folder.path(), Path::new(env!("CARGO_MANIFEST_DIR"))] {
            assert!(!bundle.contains(local.to_str().unwrap()));
        }
    }

    /// Compiles a bundle alone, with warnings denied, and runs it.
    pub fn output_of(&self, bundle: &str, rustc: &str, flags: &[&str]) -> String {
        self.write("alone/main.rs", bundle);
        let mut compile = Command::new(rustc);
        compile.args(["alone/main.rs", "-o", "alone/main", "-Dwarnings", "-Cdebug-assertions=off"]);
        self.run(compile.args(flags));
        self.run(&mut Command::new(self.path("alone/main")))
    }

    fn run(&self, command: &mut Command) -> String {
        let input = fs::File::open(self.path("input")).map_or(Stdio::null(), Stdio::from);
        let output = command.current_dir(&self.folder).stdin(input).output().unwrap();
        assert!(
            output.status.success(),
            "{command:?}:\n{}",
            String::from_utf8_lossy(&output.stderr)
        );
        String::from_utf8(output.stdout).unwrap()
    }
}

/// Asserts that shaking has removed all of `names`.
#[track_caller]
pub fn assert_lacks(bundle: &str, names: &[&str]) {
    let left: Vec<_> = names.iter().filter(|name| bundle.contains(**name)).collect();
    assert!(left.is_empty(), "{left:?} left in:\n{bundle}");
}
