//! Java, compiled and run as a judge would, whatever its file and its class are called.

use super::build::{Build, Warning};
use super::cache::Cache;
use crate::common::{files, text};
use crate::problem::judges::Judge;
use crate::problem::{Building, pairs};
use crate::process::Executable;
use anyhow::{Context, Result, anyhow};
use itertools::Itertools;
use regex_lite::Regex;
use std::path::{Path, PathBuf};
use std::process::Command;
use walkdir::WalkDir;

const USUAL_CLASS: &str = "Main";
/// In the user's own locale, a class's name may be no file name, or a number may get a decimal comma.
const LOCALE: &str = "C.UTF-8";
/// A class file has these two if it declares `void main(String[])`, each after its length.
const MAIN_METHOD: [&[u8]; 2] = [b"\x00\x04main", b"\x00\x16([Ljava/lang/String;)V"];

pub(super) fn build(
    cache: &Cache,
    file: &Path,
    &Building { judge, heap_mb, .. }: &Building,
) -> Result<Build> {
    let source = String::from_utf8_lossy(&pairs::read(file)?).into_owned();
    let java = judge.map(|judge| &judge.java);
    let compile = |release| compile(cache, file, &source, release);

    let release = java.and_then(|java| java.release);
    let (folder, refusal) = match (compile(release), judge.zip(release)) {
        (Err(error), Some((Judge { name, .. }, release))) => {
            (compile(None)?, Some(format!("{name} has Java {release} at most, in which {error}")))
        }
        (built, _) => (built?, None),
    };
    let class = main_class(&folder.join("classes"), &public_class(&source))
        .with_context(|| format!("{} has no `static void main(String[])`", text::path(file)))?;

    let heap = heap_mb.map(|mb| format!("-Xmx{mb}m"));
    let flags = java.iter().flat_map(|java| java.flags.clone());
    let program = Executable::new("java").with_variable("LC_ALL", LOCALE);
    let program = program.with(["-XX:+UseSerialGC", "-XX:-UsePerfData"]);
    let program = program.with(flags.chain(heap)).with(["-cp"]).with([folder.join("classes")]);

    let needs_renaming = class != USUAL_CLASS && java.is_some_and(|java| !java.takes_any_class);
    let warning = judge.filter(|_| needs_renaming).map(|judge| Warning {
        text: format!(
            "to submit it to {}, name its class {USUAL_CLASS}, in no package",
            judge.name
        ),
        is_serious: true,
    });
    let warnings = warning.into_iter().collect();
    Ok(Build { warnings, refusal, ..program.with([class]).into() })
}

/// The folder that has its `classes/`.
fn compile(cache: &Cache, file: &Path, source: &str, release: Option<u32>) -> Result<PathBuf> {
    let version = judge_toolchain::run(Command::new("java").arg("-version"))?.stderr;
    cache.entry(("java", version, source, release), |folder| {
        // javac wants a file to be named after its public class.
        let name = format!("{}.java", public_class(source));
        files::generate(&folder.join(&name), source)?;
        let mut javac = Command::new("javac");
        javac.current_dir(folder).env("LC_ALL", LOCALE);
        javac.args(["-encoding", "UTF-8", "-nowarn", "-d", "classes", &name]);
        javac.args(["-J-XX:+UseSerialGC", "-J-XX:TieredStopAtLevel=1", "-classpath", "classes"]);
        let output = judge_toolchain::run(
            javac.args(release.map(|release| format!("--release={release}"))),
        )?;
        let said = String::from_utf8_lossy(&output.stderr);
        let said = said.replace(&format!("{name}:"), &format!("{}:", text::path(file)));
        output.status.success().then_some(()).ok_or_else(|| {
            anyhow!(
                "{} does not compile:\n{}",
                text::path(file),
                text::excerpt(said.as_bytes(), 40)
            )
        })
    })
}

/// The name of the public type at the top level, if there is one.
fn public_class(source: &str) -> String {
    let skipped = r#"//.*|/\*(?s:.*?)\*/|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'"#;
    let declaration = r"\bpublic\s+(?:\w+\s+)*?(?:class|interface|enum|record)\s+([^\s{<(/]+)";
    let pieces = Regex::new(&format!("{skipped}|[{{}}]|{declaration}")).expect("it is valid");
    let mut depth = 0;
    let name = pieces.captures_iter(source).find_map(|piece| {
        depth += i32::from(&piece[0] == "{") - i32::from(&piece[0] == "}");
        piece.get(1).filter(|_| depth == 0)
    });
    name.map_or(USUAL_CLASS, |name| name.as_str()).into()
}

/// Finds the public class that has a `main`, or else the first. The name includes its package.
fn main_class(classes: &Path, public: &str) -> Option<String> {
    let has_main = |file: &PathBuf| {
        let bytes = std::fs::read(file).unwrap_or_default();
        MAIN_METHOD.iter().all(|part| bytes.windows(part.len()).any(|window| window == *part))
    };
    let files = WalkDir::new(classes).sort_by_file_name().into_iter().flatten();
    let files = files.map(|entry| entry.into_path()).filter(has_main);
    let file = files.find_or_first(|file| file.file_stem() == Some(public.as_ref()))?;
    let name = file.strip_prefix(classes).ok()?.with_extension("");
    Some(name.iter().map(|part| part.display()).join("."))
}

#[test]
fn only_a_public_type_at_the_top_level_names_the_file() {
    for (source, name) in [
        ("public final class Maze{}", "Maze"),
        ("// public class Old\n/* { */ class A { char c = '{'; } public class 迷宫 {}", "迷宫"),
        ("class A { public static class Point {} }", "Main"),
    ] {
        assert_eq!(public_class(source), name);
    }
}
