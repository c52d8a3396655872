//! Java, compiled and run as a judge would, whatever its file and its class are called.

use super::build::{Build, Warning};
use super::cache::Cache;
use super::mistake::Mistake;
use crate::common::locale::say;
use crate::common::{files, text};
use crate::problem::judges::{Judge, MainClass};
use crate::problem::{Building, Jvm, pairs};
use crate::process::Executable;
use anyhow::{Context, Result, bail};
use itertools::{Itertools, chain};
use judge_toolchain::{run, succeed};
use regex_lite::Regex;
use std::path::Path;
use std::process::Command;

const USUAL_CLASS: &str = "Main";
/// In the user's own locale, a class's name may be no file name.
const LOCALE: &str = "C.UTF-8";
/// With the user's own settings, a number may get a decimal comma. macOS ignores the locale for them.
const JVM_FLAGS: &str = "-XX:+UseSerialGC -XX:-UsePerfData -Duser.language=en -Duser.country=US \
    -Dfile.encoding=UTF-8 -Dstdout.encoding=UTF-8 -Dstderr.encoding=UTF-8";

pub(super) fn build(cache: &Cache, file: &Path, building: &Building) -> Result<Build> {
    let source = &String::from_utf8_lossy(&pairs::read(file)?).into_owned();
    let version =
        String::from_utf8_lossy(&run(Command::new("java").arg("-version"))?.stderr).into_owned();
    let (file, judge) = (&text::path(file), building.judge);
    let compile = |release| {
        cache.entry(("javac", &version, source, release), |new| compile(new, file, source, release))
    };

    let mut warnings = Vec::new();
    // JDK 8 has no `--release`, and needs none.
    let release =
        judge.and_then(|judge| judge.java.release).filter(|_| !version.contains(r#""1.8"#));
    let folder = match (compile(release), judge.zip(release)) {
        (Err(error), Some((Judge { name, .. }, release))) => {
            let reason =
                error.to_string().lines().nth(1).unwrap_or_default().replace("error: ", "");
            warnings.push(say!(
                "{name} may not compile it, as its Java is probably {release} at most: {reason}",
                "在 {name} 上可能编译错误，那里的 Java 很可能不高于 {release}：{reason}",
            ));
            compile(None)?
        }
        (built, _) => built?,
    };
    let listing = files::read_text(&folder.join("listing"))?;
    let (class, is_public) = main_class(&listing, &public_class(source)).with_context(|| {
        say!(
            "{file} has no `static void main(String[])`",
            "{file} 里没有 `static void main(String[])`"
        )
    })?;

    let mut refusal = None;
    match judge.map(|judge| (&judge.name, judge.java.class)) {
        Some((name, MainClass::Main)) if class != USUAL_CLASS => warnings.push(say!(
            "to submit it to {name}, name its class {USUAL_CLASS}, in no package",
            "提交到 {name} 时，类名要写成 {USUAL_CLASS}，并且不要写 package",
        )),
        Some((name, MainClass::Public)) if !is_public || class.contains('.') => {
            refusal = Some(say!(
                "{name} would not compile it:\n  {file}: the class with `main` must be public, and in no package",
                "在 {name} 上会编译错误：\n  {file}: `main` 所在的类必须是 public 的，并且不能写 package",
            ))
        }
        _ => {}
    }

    let start = |sizes: Option<(u64, u64)>| {
        let sizes = sizes
            .into_iter()
            .flat_map(|(heap, stack)| [format!("-Xmx{heap}m"), format!("-Xss{stack}m")]);
        let flags = chain!(judge.iter().flat_map(|judge| judge.java.flags.clone()), sizes);
        let java =
            Executable::new("java").with_variable("LC_ALL", LOCALE).with(JVM_FLAGS.split(' '));
        java.with(flags).with(["-cp"]).with([folder.join("classes")]).with([class])
    };
    let likely =
        |Jvm { heap_mb, likely_stack_mb, .. }| Some(start(Some((heap_mb, likely_stack_mb?))));
    Ok(Build {
        with_likely_stack: building.jvm.and_then(likely),
        warnings: warnings.into_iter().map(Warning::serious).collect(),
        refusal,
        ..start(building.jvm.map(|jvm| (jvm.heap_mb, jvm.stack_mb))).into()
    })
}

/// Fills a folder with `classes/`, and with the `listing` of what they declare.
fn compile(folder: &Path, file: &str, source: &str, release: Option<u32>) -> Result<()> {
    let tool = |name| {
        let mut tool = Command::new(name);
        let flags = JVM_FLAGS.split(' ').chain(["-XX:TieredStopAtLevel=1"]);
        tool.current_dir(folder).env("LC_ALL", LOCALE).args(flags.map(|flag| format!("-J{flag}")));
        tool
    };
    // javac wants a file to be named after its public class, and JDK 8's makes no folder for `-d`.
    let name = format!("{}.java", public_class(source));
    files::generate(&folder.join(&name), source)?;
    std::fs::create_dir(folder.join("classes"))?;
    let mut javac = tool("javac");
    javac.args([
        "-encoding",
        "UTF-8",
        "-nowarn",
        "-Xmaxerrs",
        "1",
        "-d",
        "classes",
        "-classpath",
        "classes",
    ]);
    let output = run(javac.args(release.map(|release| format!("--release={release}"))).arg(&name))?;
    if !output.status.success() {
        bail!(first_error(&String::from_utf8_lossy(&output.stderr), file, source).report("Java"));
    }
    let classes = files::list(&folder.join("classes"), usize::MAX)?;
    let listing =
        if classes.is_empty() { String::new() } else { succeed(tool("javap").args(classes))? };
    files::generate(&folder.join("listing"), listing)
}

/// javac quotes the line and marks the place. What it means, such as which symbol, comes after that.
fn first_error<'a>(said: &str, file: &'a str, source: &'a str) -> Mistake<'a> {
    let error = Regex::new(r"\.java:(\d+): error: (.*)\n.*\n.*\n( .*)?").expect("it is valid");
    let found = error.captures(said);
    let line = found.as_ref().and_then(|parts| parts[1].parse().ok());
    let text = match found {
        Some(parts) => parts.iter().skip(2).flatten().map(|it| it.as_str()).join(";"),
        None => said.into(),
    };
    let text = text.split_whitespace().join(" ");
    Mistake { file, source: source.as_bytes(), line, text, advice: None, notes: Vec::new() }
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

/// Finds a class that declares `main` in javap's listing, with its package, and tells if it is public.
/// The usual form of `main` goes before those of Java 25, and then the file's own class before others.
fn main_class<'a>(listing: &'a str, own_class: &str) -> Option<(&'a str, bool)> {
    let class = Regex::new(r"(?m)^(public )?[\w ]*?(?:class|interface) ([^\s<]+)([^}]*)")
        .expect("it is valid");
    let main = Regex::new(r"(static[a-z ]* )?void main\((java\.lang\.String(?:\[\]|\.\.\.))?\)")
        .expect("it is valid");
    let candidates = class.captures_iter(listing).filter_map(|parts| {
        let name = parts.get(2)?.as_str();
        let missing_parts = main
            .captures_iter(&parts[3])
            .map(|it| it.iter().filter(Option::is_none).count())
            .min()?;
        let is_other = name.rsplit('.').next() != Some(own_class);
        Some(((missing_parts, is_other), (name, parts.get(1).is_some())))
    });
    candidates.min().map(|(_, class)| class)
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
