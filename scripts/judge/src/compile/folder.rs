//! A program that is a whole folder, as a Kattis package's validator may be.

use super::c;
use super::cache::Cache;
use crate::common::locale::{either, say};
use crate::common::{files, text};
use crate::problem::Language;
use crate::process::{Executable, is_executable};
use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use judge_toolchain::succeed;
use std::fs;
use std::path::{Path, PathBuf};
use walkdir::WalkDir;

/// Builds a folder by its own scripts if it has any, and else as C or C++.
pub(super) fn build(cache: &Cache, folder: &Path) -> Result<Executable> {
    let entries = WalkDir::new(folder).follow_links(true).sort_by_file_name().into_iter();
    let mut files: Vec<PathBuf> = entries.map_ok(|entry| entry.into_path()).try_collect()?;
    files.retain(|file| file.is_file());
    let has_scripts = ["build", "run"].iter().any(|script| folder.join(script).is_file());
    let built =
        if has_scripts { by_scripts(cache, folder, &files) } else { linked(cache, folder, &files) };
    let folder = text::path(folder);
    built.with_context(|| say!("{folder} cannot be built", "无法编译 {folder}"))
}

/// `build`, if there is one, is run in a copy of the folder, and must leave a program named `run`.
fn by_scripts(cache: &Cache, folder: &Path, files: &[PathBuf]) -> Result<Executable> {
    let contents: Vec<_> = files.iter().map(|file| files::read(file)).try_collect()?;
    let copy = cache.entry((files, contents), |copy| {
        for file in files {
            let new = copy.join(file.strip_prefix(folder)?);
            fs::create_dir_all(new.with_file_name(""))?;
            fs::copy(file, new)?;
        }
        if copy.join("build").is_file() {
            succeed(script(copy.join("build")).command().current_dir(copy))?;
        }
        ensure!(
            copy.join("run").is_file(),
            either("its `build` makes no file `run`", "它的 `build` 没有生成 `run` 文件")
        );
        Ok(())
    })?;
    Ok(script(copy.join("run")))
}

/// A file out of a zip archive may have lost its run bit.
fn script(file: PathBuf) -> Executable {
    if is_executable(&file) { Executable::new(file) } else { Executable::new("sh").with([file]) }
}

/// Links all of a folder's C and C++ files into one program.
fn linked(cache: &Cache, folder: &Path, files: &[PathBuf]) -> Result<Executable> {
    let of = |language| files.iter().filter(move |file| Language::of(file) == Some(language));
    let sources = of(Language::Cpp).chain(of(Language::C)).collect_vec();
    ensure!(
        !sources.is_empty(),
        either(
            "it has no C or C++, no main.py or main.rs, and no `run` script",
            "里面没有 C 或 C++，没有 main.py 或 main.rs，也没有 `run` 脚本"
        )
    );
    let language = if of(Language::Cpp).next().is_some() { Language::Cpp } else { Language::C };
    let compiler = || {
        let mut compiler = c::command(language);
        compiler.args(["-O2", "-w", "-I"]).arg(folder).args(&sources);
        compiler.args((language == Language::Cpp).then_some("-std=gnu++20"));
        compiler
    };
    let key = (succeed(compiler().arg("--version"))?, succeed(compiler().arg("-E"))?);
    let link =
        |new: &Path| succeed(compiler().arg("-lm").arg("-o").arg(new.join("main"))).map(drop);
    Ok(Executable::new(cache.entry(key, link)?.join("main")))
}
