//! One text with one set of flags: from the cache, with a precompiled header, or else whole.

use super::expansion::Expansion;
use super::local::command;
use super::precompiled::{Opening, Precompiled};
use super::remarks;
use crate::common::files;
use crate::common::locale::say;
use crate::compile::cache::Cache;
use crate::problem::Language;
use anyhow::{Result, bail, ensure};
use judge_toolchain::{run, succeed};
use std::hash::Hash;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::{fs, thread};
use tempfile::TempDir;

pub struct Compilation<'a> {
    pub cache: &'a Cache,
    /// What the text is called in messages.
    pub file: &'a Path,
    pub language: Language,
    pub version: &'a str,
    pub flags: Vec<String>,
    /// The flags that say where headers are.
    pub folders: Vec<PathBuf>,
    /// Object files to link the program with.
    pub objects: Vec<PathBuf>,
}

/// How the compiler ended, and the folder with what it made.
type Linked = (Output, TempDir);

impl Compilation<'_> {
    /// The executable if there is one, the compiler's messages, and what the preprocessor found.
    pub fn run(&self, source: &[u8]) -> Result<(Option<PathBuf>, String, Expansion)> {
        let marked = self.marked(source);
        let is_new = !self.cache.has_file(self.name(), &marked);
        let copy = self.cache.file(self.name(), &marked)?;
        let opening = Opening::of(source).filter(|_| self.language == Language::Cpp);
        let way = (format!("{:?}", command(self.language)), &self.flags, self.version);
        let precompiled = opening.as_ref().map(|it| Precompiled::of(it, &way, self.cache));
        let precompiled = precompiled.transpose()?;
        let header = precompiled.as_ref().and_then(Precompiled::header);
        let first_try = || match header.zip(opening.as_ref()) {
            Some((header, opening)) => self.link_on(header, &opening.rest),
            None => self.link(None, &copy),
        };

        thread::scope(|scope| {
            // Only the preprocessor knows which headers count now, wherever they come from. A new
            // text cannot be in the cache, so it is compiled meanwhile, in the hope that a
            // precompiled header has the same ones.
            let early = is_new.then(|| scope.spawn(first_try));
            let expanded = run(self.compiler(None).arg(&copy).args(["-E", "-dI"]))?;
            let expansion = Expansion::read(&String::from_utf8_lossy(&expanded.stdout));
            let key =
                (&way, &self.folders, &self.objects, &copy, &expanded.stdout, &expanded.stderr);
            let (executable, said) = self.keep(key, || {
                let stale = precompiled.as_ref().filter(|it| !it.is_fresh(&expansion));
                let mut linked = match early {
                    Some(early) => early.join().expect("compiling does not panic")?,
                    None => first_try()?,
                };
                if header.is_some() && (stale.is_some() || !self.is_final(&linked.0)) {
                    linked = self.link(None, &copy)?;
                }
                let stale = stale.filter(|_| expanded.status.success());
                stale.inspect(|it| it.build_in_background(&self.compiler(None), &expansion));
                Ok(linked)
            })?;
            Ok((executable, said, expansion))
        })
    }

    /// Compiles a text of the tool's own to an object file, with the same flags.
    pub fn object(&self, text: &str) -> Result<PathBuf> {
        let mut compiler = command(self.language);
        compiler.args(&self.flags).arg("-c").arg(self.cache.file(self.name(), text.as_bytes())?);
        let key = (format!("{compiler:?}"), self.version);
        let build = |new: &Path| succeed(compiler.arg("-o").arg(new.join("main.o"))).map(drop);
        Ok(self.cache.entry(key, build)?.join("main.o"))
    }

    fn compiler(&self, header: Option<&Path>) -> Command {
        let mut compiler = command(self.language);
        // Only the first may be a precompiled one.
        compiler.args(header.into_iter().flat_map(|header| ["-include".as_ref(), header]));
        compiler.args(&self.flags).args(&self.folders);
        compiler
    }

    fn link(&self, header: Option<&Path>, source: &Path) -> Result<Linked> {
        let (mut compiler, folder) = (self.compiler(header), self.cache.scratch()?);
        Ok((
            run(compiler
                .arg(source)
                .args(&self.objects)
                .arg("-lm")
                .arg("-o")
                .arg(folder.path().join("main")))?,
            folder,
        ))
    }

    fn link_on(&self, header: &Path, rest: &[u8]) -> Result<Linked> {
        self.link(Some(header), &self.cache.file(self.name(), &self.marked(rest))?)
    }

    /// Whether a precompiled header cannot be to blame for how the compiler ended.
    fn is_final(&self, output: &Output) -> bool {
        output.status.success() || self.has_mistake(&String::from_utf8_lossy(&output.stderr))
    }

    /// Whether the first error is in a line of the file.
    fn has_mistake(&self, said: &str) -> bool {
        let remarks = remarks::read(said, &self.file.to_string_lossy());
        remarks.iter().find(|remark| remark.is_error).is_some_and(|error| error.line.is_some())
    }

    /// The executable if `build` makes one, and the messages. A failure is kept only if the code is
    /// at fault, and not if a library is missing or the compiler was killed.
    fn keep(
        &self,
        key: impl Hash,
        build: impl FnOnce() -> Result<Linked>,
    ) -> Result<(Option<PathBuf>, String)> {
        let mut failure = None;
        let folder = self.cache.entry(key, |new| {
            let (output, made) = build()?;
            let said = String::from_utf8_lossy(&output.stderr).into_owned();
            ensure!(
                !said.contains("No space left"),
                say!("the disk is full:\n{said}", "磁盘满了：\n{said}")
            );
            let has_mistake = self.has_mistake(&said) && !said.contains("fatal error");
            if !output.status.success() && !has_mistake {
                failure = Some(said);
                bail!("uncached");
            }
            for file in made.path().read_dir()?.flatten() {
                fs::rename(file.path(), new.join(file.file_name()))?;
            }
            files::generate(&new.join("messages"), said)
        });
        if let Some(said) = failure {
            return Ok((None, said));
        }
        let folder = folder?;
        let executable = Some(folder.join("main")).filter(|file| file.exists());
        Ok((executable, files::read_text(&folder.join("messages"))?))
    }

    fn name(&self) -> &'static str {
        if self.language == Language::C { "main.c" } else { "main.cpp" }
    }

    /// Adds a `#line` directive, so that the compiler's messages and a debugger name the user's file.
    fn marked(&self, source: &[u8]) -> Vec<u8> {
        let name = self.file.to_string_lossy();
        let name = name.replace('\\', r"\\").replace('"', r#"\""#).replace('\n', r"\n");
        [format!("#line 1 \"{name}\"\n").as_bytes(), source].concat()
    }
}
