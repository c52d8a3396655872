//! This machine's GCC or clang, with the flags that make it behave as a judge's GCC does.

use super::dialect;
use super::expansion::Expansion;
use super::precompiled::{Opening, Precompiled};
use super::remarks::{self, Remark};
use crate::common::{files, text};
use crate::compile::cache::Cache;
use crate::problem::Language;
use crate::problem::judges::Compilers;
use anyhow::{Result, bail, ensure};
use judge_bundle::tools::{run, succeed};
use std::hash::Hash;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

/// Those that point at a mistake, and not at a style.
const WARNINGS: &str = "-Wall -Wno-sign-compare -Wno-char-subscripts -Wno-unknown-pragmas \
    -Wno-unused -Wno-unused-result -Wno-misleading-indentation -Wno-deprecated-declarations";

/// They stop a program at an overflow or a bad index, a vector's too, and let it name the line.
const CHECKS: &str = "-O0 -g -fsanitize=address,undefined -fno-sanitize-recover=all \
    -D_GLIBCXX_ASSERTIONS -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_DEBUG";

/// What clang refuses or warns of in C++, and any GCC takes.
const CLANG_AS_GCC: &str = "-Wno-c++11-narrowing -Wno-register -Wno-reserved-user-defined-literal \
    -Wno-vla-extension -Wno-logical-op-parentheses";

/// What clang refuses in C, and a GCC before 14 only warns of.
const CLANG_AS_OLD_GCC: &str = "-Wno-error=implicit-function-declaration -Wno-error=implicit-int \
    -Wno-error=int-conversion -Wno-error=incompatible-pointer-types -Wno-error=return-type";

/// For a library that has no `<bits/stdc++.h>`, such as macOS's.
const ALL_HEADERS: &str = include_str!("../../../assets/stdc++.h");

pub struct LocalCompiler<'a> {
    cache: &'a Cache,
    file: &'a Path,
    language: Language,
    version: String,
}

pub struct Settings<'a> {
    /// As for `-std=`.
    pub standard: &'a str,
    pub rules: &'a Compilers,
    pub debug: bool,
}

pub struct Outcome {
    pub executable: Option<PathBuf>,
    /// All that the compiler printed.
    pub said: String,
    pub remarks: Vec<Remark>,
    pub expansion: Expansion,
}

/// The compiler that `CC` or `CXX` names, or else the system's.
pub fn command(language: Language) -> Command {
    let (variable, usual) = if language == Language::C { ("CC", "cc") } else { ("CXX", "c++") };
    let chosen = std::env::var(variable).unwrap_or_default();
    let mut words = chosen.split_whitespace();
    let mut command = Command::new(words.next().unwrap_or(usual));
    // Its messages are read here, so they must be in English.
    command.args(words).env("LC_ALL", "C");
    command
}

impl<'a> LocalCompiler<'a> {
    pub fn find(cache: &'a Cache, file: &'a Path, language: Language) -> Result<Self> {
        let version = succeed(command(language).arg("--version"))?;
        Ok(LocalCompiler { cache, file, language, version })
    }

    fn is_clang(&self) -> bool {
        self.version.contains("clang")
    }

    /// Whether C++11's library is there in a standard that lacks it. In C++98 clang refuses
    /// `queue.push({x, y})`, which GCC takes, so it compiles as C++11 and warns of what is new.
    pub fn has_new_library_in(&self, standard: &str) -> bool {
        self.is_clang() && standard.ends_with("++98")
    }

    /// Compiles this text as if the file held it, unless the cache has the result.
    pub fn compile(&self, source: &[u8], settings: &Settings) -> Result<Outcome> {
        let all_headers = self.cache.file("bits/stdc++.h", ALL_HEADERS.as_bytes())?;
        let compiler = |header: Option<&Path>| {
            let mut compiler = command(self.language);
            // Only the first may be a precompiled one.
            compiler.args(header.into_iter().flat_map(|header| ["-include".as_ref(), header]));
            compiler.args(self.flags(settings)).arg("-iquote").arg(self.file.with_file_name(""));
            compiler.arg("-idirafter").args(all_headers.ancestors().nth(2));
            compiler
        };

        // Only the preprocessor knows which headers count now, wherever they come from.
        let copy = self.copy_of(source)?;
        let expanded = run(compiler(None).arg(&copy).args(["-E", "-dI"]))?;
        let expansion = Expansion::read(&String::from_utf8_lossy(&expanded.stdout));
        let build = |output: &Path| {
            let link = |header: Option<&Path>, file: &Path| {
                run(compiler(header).arg(file).arg("-lm").arg("-o").arg(output))
            };
            let way =
                (format!("{:?}", command(self.language)), self.flags(settings), &self.version);
            let opening = Opening::of(source).filter(|_| self.language == Language::Cpp);
            let split = opening.and_then(|opening| {
                let way = (compiler(None), way);
                Some((Precompiled::of(&opening, &expansion, way, self.cache)?, opening.rest))
            });
            let Some((precompiled, rest)) = split else { return link(None, &copy) };
            let Some(header) = precompiled.header() else {
                return link(None, &copy).inspect(|_| precompiled.build_in_background());
            };
            let quick = link(Some(&header), &self.copy_of(&rest)?)?;
            if self.is_final(&quick) { Ok(quick) } else { link(None, &copy) }
        };
        let (executable, said) = match expanded.status.success() {
            true => {
                let call = format!("{:?}", compiler(None).arg(&copy));
                self.keep((call, &self.version, &expanded.stdout), build)?
            }
            false => (None, String::from_utf8_lossy(&expanded.stderr).into_owned()),
        };
        let shown = text::path(self.file);
        let said = dialect::as_typed(&said).replace(&*self.file.to_string_lossy(), &shown);
        Ok(Outcome { executable, remarks: remarks::read(&said, &shown), said, expansion })
    }

    fn copy_of(&self, source: &[u8]) -> Result<PathBuf> {
        let name = if self.language == Language::C { "main.c" } else { "main.cpp" };
        self.cache.file(name, &[self.line_mark().as_bytes(), source].concat())
    }

    /// Whether a precompiled header cannot be to blame for how a compilation ended.
    fn is_final(&self, output: &Output) -> bool {
        let said = String::from_utf8_lossy(&output.stderr);
        let remarks = remarks::read(&said, &self.file.to_string_lossy());
        let first_error = remarks.iter().find(|remark| remark.is_error);
        output.status.success() || first_error.is_some_and(|error| error.line.is_some())
    }

    /// The executable if `build` makes one, and the messages. A failure is kept only if the code is
    /// at fault, and not if a library is missing or the compiler was killed.
    fn keep(
        &self,
        key: impl Hash,
        build: impl FnOnce(&Path) -> Result<Output>,
    ) -> Result<(Option<PathBuf>, String)> {
        let mut failure = None;
        let folder = self.cache.entry(key, |new| {
            let output = build(&new.join("main"))?;
            let said = String::from_utf8_lossy(&output.stderr).into_owned();
            ensure!(!said.contains("No space left"), "the disk is full:\n{}", said.trim_end());
            let has_mistake = remarks::read(&said, "").iter().any(|remark| remark.is_error);
            if !output.status.success() && (!has_mistake || said.contains("fatal error")) {
                failure = Some(said);
                bail!("it does not compile");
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

    /// It makes the compiler's messages, and a debugger, name the file itself.
    fn line_mark(&self) -> String {
        let name = self.file.to_string_lossy();
        let name = name.replace('\\', r"\\").replace('"', r#"\""#).replace('\n', r"\n");
        format!("#line 1 \"{name}\"\n")
    }

    fn flags(&self, &Settings { standard, rules, debug }: &Settings) -> Vec<String> {
        let (is_c, is_clang) = (self.language == Language::C, self.is_clang());
        let standard = match self.has_new_library_in(standard) {
            true => "-std=gnu++11 -Wc++98-compat".to_string(),
            false => format!("-std={standard}"),
        };
        // An old GCC lets a function end without its `return`. A new one does so only while it
        // is told to trap `__builtin_unreachable`, which costs no speed.
        let lenient_return = match (is_clang, debug) {
            (true, _) => "-fno-strict-return -fno-sanitize=return",
            (false, true) => "-fno-sanitize=return",
            (false, false) => "-fsanitize=unreachable -fsanitize-undefined-trap-on-error",
        };
        let lenient_c = if is_clang { CLANG_AS_OLD_GCC } else { "-fpermissive" };
        let groups = [
            (true, &*standard),
            (true, WARNINGS),
            (true, if debug { CHECKS } else { "-O2" }),
            (rules.defines_online_judge, "-DONLINE_JUDGE"),
            (is_clang && !is_c, CLANG_AS_GCC),
            (!is_c && rules.has_gcc_before(8), lenient_return),
            (is_c && rules.has_gcc_before(14), lenient_c),
        ];
        let groups = groups.into_iter().filter(|(applies, _)| *applies);
        let mut flags = Vec::from_iter(groups.flat_map(|(_, flags)| flags.split(' ')));
        flags.extend(rules.windows.then_some("-D__int64=long long"));
        flags.extend(rules.includes.iter().filter(|_| !is_c).flat_map(|name| ["-include", name]));
        flags.into_iter().map(String::from).collect()
    }
}
