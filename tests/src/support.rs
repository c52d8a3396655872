//! Building and running the programs under test.

use std::ffi::OsStr;
use std::fs;
use std::io::{Seek, Write};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

/// Every problem, so that a new one joins the tests.
pub fn slugs() -> impl Iterator<Item = &'static str> {
    static SLUGS: LazyLock<Vec<String>> = LazyLock::new(|| {
        let entries = fs::read_dir(root().join("problems")).unwrap();
        let names = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap());
        let mut slugs: Vec<_> = names.filter(|name| has(name, "Cargo.toml")).collect();
        slugs.sort();
        slugs
    });
    SLUGS.iter().map(String::as_str)
}

/// The course, in its order. These problems promise what docs/input.md says.
pub fn lessons() -> Vec<&'static str> {
    let mut numbered: Vec<_> = slugs().filter_map(|slug| Some((lesson_of(slug)?, slug))).collect();
    numbered.sort();
    assert!(numbered.len() >= 20, "the course has lost a lesson");
    numbered.into_iter().map(|(_, slug)| slug).collect()
}

pub fn lesson_of(slug: &str) -> Option<i64> {
    settings(slug)?.get("lesson")?.as_integer()
}

/// A manifest's `[package.metadata.judge]`.
pub fn settings(slug: &str) -> Option<toml::Value> {
    let manifest: toml::Table = read(&format!("problems/{slug}/Cargo.toml")).parse().unwrap();
    manifest["package"].get("metadata")?.get("judge").cloned()
}

/// A file of the checkout.
pub fn read(path: &str) -> String {
    fs::read_to_string(root().join(path)).unwrap_or_else(|error| panic!("{path}: {error}"))
}

pub fn has(slug: &str, file: &str) -> bool {
    root().join("problems").join(slug).join(file).exists()
}

pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

/// The folder that has `debug/` and `release/`. This test is in its `PROFILE/deps/`.
pub fn target() -> PathBuf {
    std::env::current_exe().unwrap().ancestors().nth(3).unwrap().into()
}

pub fn cargo(folder: &Path) -> Command {
    let mut command = Command::new(env!("CARGO"));
    command.current_dir(folder);
    command
}

/// A solution, or as `examples/SLUG-generate` one of its helpers.
pub fn built(name: &str) -> PathBuf {
    static RELEASE: LazyLock<PathBuf> = LazyLock::new(|| {
        let packages = slugs().map(|slug| format!("--package={slug}"));
        succeed(cargo(root()).args(["build", "--release", "--bins", "--examples"]).args(packages));
        target().join("release")
    });
    RELEASE.join(name)
}

pub fn judge(arguments: &[&str]) -> Command {
    static TOOL: LazyLock<PathBuf> = LazyLock::new(|| {
        succeed(cargo(root()).args(["build", "--package=judge"]));
        target().join("debug/judge")
    });
    let mut command = Command::new(&*TOOL);
    command.current_dir(root()).args(arguments).env("LC_ALL", "C");
    command
}

/// A program under the shell's `ulimit` with each of these options.
pub fn limited(program: impl AsRef<OsStr>, limits: &[&str]) -> Command {
    let script: String = limits.iter().map(|limit| format!("ulimit {limit} && ")).collect();
    let mut command = Command::new("sh");
    command.args(["-c", &(script + "exec \"$0\"")]).arg(program);
    command
}

#[derive(Debug, PartialEq)]
pub struct Outcome {
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Outcome {
    pub fn clean(stdout: &str) -> Self {
        Outcome { status: Some(0), stdout: stdout.into(), stderr: String::new() }
    }
}

pub fn run(command: &mut Command, input: impl AsRef<[u8]>) -> Outcome {
    let mut file = tempfile::tempfile().unwrap();
    file.write_all(input.as_ref()).unwrap();
    file.rewind().unwrap();
    let output =
        command.stdin(file).output().unwrap_or_else(|error| panic!("{command:?}: {error}"));
    let [stdout, stderr] =
        [output.stdout, output.stderr].map(|text| String::from_utf8(text).unwrap());
    Outcome { status: output.status.code(), stdout, stderr }
}

/// A problem's `main.rs`, and its `fast.rs` if it has one.
pub fn solutions(slug: &str) -> Vec<PathBuf> {
    let fast = has(slug, "fast.rs").then(|| built(&format!("examples/{slug}-fast")));
    [built(slug)].into_iter().chain(fast).collect()
}

/// What each of a problem's solutions does, which must be the same.
#[track_caller]
pub fn solve(slug: &str, input: impl AsRef<[u8]>) -> Outcome {
    solve_under(&[], slug, input)
}

/// As [`solve`], under [`limited`].
#[track_caller]
pub fn solve_under(limits: &[&str], slug: &str, input: impl AsRef<[u8]>) -> Outcome {
    let mut outcomes = solutions(slug).into_iter().map(|it| run(&mut limited(it, limits), &input));
    // A refusal may be worded in another way, but not be of another line.
    let gist = |it: &Outcome| {
        (it.status, it.stdout.clone(), it.stderr.split(':').next().map(String::from))
    };
    let lesson = outcomes.next().unwrap();
    for fast in outcomes {
        let beginning = input.as_ref()[..input.as_ref().len().min(500)].escape_ascii();
        assert!(
            gist(&fast) == gist(&lesson),
            "{slug}'s fast.rs differs on \"{beginning}\": {}",
            fast.stderr
        );
    }
    lesson
}

/// The output of a command that must succeed.
#[track_caller]
pub fn succeed(command: &mut Command) -> String {
    let Outcome { status, stdout, stderr } = run(command, "");
    assert_eq!(status, Some(0), "{command:?}\n{stdout}{stderr}");
    stdout
}

pub fn generate(slug: &str, arguments: &[&str]) -> String {
    succeed(Command::new(built(&format!("examples/{slug}-generate"))).args(arguments))
}

/// The input of each of a problem's pairs, the judge's samples first.
pub fn inputs(slug: &str) -> Vec<String> {
    let files = fs::read_dir(root().join("judge-data").join(slug))
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let mut files: Vec<_> = files.filter(|path| path.extension() == Some("in".as_ref())).collect();
    files.sort_by_key(|path| (!path.ends_with("sample-1.in"), path.clone()));
    // A pair that a user has added may be saved in any way, which the runner's own tests cover.
    let texts = files.iter().filter_map(|path| fs::read_to_string(path).ok());
    texts.filter(|text| text.is_ascii() && !text.contains(['\r', '\0'])).collect()
}
