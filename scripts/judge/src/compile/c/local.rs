//! This machine's GCC or clang, with the flags that make it behave as a judge's GCC does.

use super::compilation::Compilation;
use super::expansion::Expansion;
use super::remarks::{self, Remark};
use super::rewrite;
use crate::common::text;
use crate::compile::cache::Cache;
use crate::problem::judges::Compilers;
use crate::problem::{Language, Program, Role};
use anyhow::Result;
use itertools::Itertools;
use judge_toolchain::succeed;
use std::path::{Path, PathBuf};
use std::process::Command;

/// These warnings point at a mistake, and not at a style.
const WARNINGS: &str = "-Wall -Wno-sign-compare -Wno-char-subscripts -Wno-unknown-pragmas \
    -Wno-unused -Wno-unused-result -Wno-misleading-indentation -Wno-deprecated-declarations \
    -Wformat-nonliteral -Wtype-limits";

/// These find an overflow or a bad index, a vector's too, and name the line. A bad index always
/// ends the program.
const CHECKS: &str = "-O0 -g -fsanitize=address,undefined -fno-sanitize-recover=bounds \
    -D_GLIBCXX_ASSERTIONS -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_DEBUG";

/// With these, GCC also checks an array that is the last member of a struct.
const GCC_CHECKS: &str = "-fsanitize=bounds-strict -fno-sanitize-recover=bounds-strict";

/// Floating point stays as it is with 64 bits, so that a result does not change with the rounding.
const M32: &str = "-m32 -msse2 -mfpmath=sse";

/// What clang refuses or warns of in C++, and any GCC takes.
const CLANG_AS_GCC: &str = "-Wno-c++11-narrowing -Wno-register -Wno-reserved-user-defined-literal \
    -Wno-vla-extension -Wno-logical-op-parentheses";

/// What clang refuses in C, and a GCC before 14 only warns of.
const CLANG_AS_OLD_GCC: &str = "-Wno-error=implicit-function-declaration -Wno-error=implicit-int \
    -Wno-error=int-conversion -Wno-error=incompatible-pointer-types -Wno-error=return-type";

/// Unix's linker has its own of these names. It moves a program's `_end` without a word, so on
/// Windows they are changed before anything fails.
const LINKERS_NAMES: [&str; 5] = ["_start", "_end", "_edata", "_init", "_fini"];

/// This stands in for `<bits/stdc++.h>` where the library has none, as on macOS.
const ALL_HEADERS: &str = include_str!("../../../assets/stdc++.h");

const WINDOWS_FORMATS: &str = include_str!("../../../assets/windows_formats.c");

pub struct LocalCompiler<'a> {
    cache: &'a Cache,
    pub file: &'a Path,
    /// The folder of the program's own headers, if it may have any.
    own_headers: Option<&'a Path>,
    language: Language,
    version: String,
}

#[derive(Clone)]
pub struct Flags<'a> {
    /// The value of `-std=`.
    pub standard: String,
    pub rules: &'a Compilers,
    pub debug: bool,
    pub m32: bool,
    /// These are included before the file's first line.
    pub headers: Vec<&'static str>,
}

pub struct Outcome {
    pub executable: Option<PathBuf>,
    /// All that the compiler printed.
    pub said: String,
    pub remarks: Vec<Remark>,
    pub expansion: Expansion,
}

impl Flags<'_> {
    /// Whether the program uses `%I64d`, and the judge has that.
    pub fn has_windows_formats(&self, source: &[u8]) -> bool {
        self.rules.windows && source.windows(3).any(|it| it == b"I64")
    }
}

impl Outcome {
    pub fn first_error(&self) -> Option<&Remark> {
        self.remarks.iter().find(|remark| remark.is_error)
    }

    /// Why there is no executable: the first error, or else all that was said.
    pub fn cause(&self) -> Remark {
        let mut lines = self.said.lines().map(String::from);
        self.first_error().cloned().unwrap_or_else(|| Remark {
            text: lines.next().unwrap_or_default(),
            notes: lines.take(8).collect(),
            ..Remark::error(None, "")
        })
    }

    /// Orders outcomes from the best. A missing header hides every error after it.
    pub fn distance_from_success(&self) -> impl Ord + use<> {
        let errors = self.remarks.iter().filter(|remark| remark.is_error).count();
        (self.executable.is_none(), self.missing_header(&[""]).is_some(), errors)
    }

    /// The error for a header that was not found, if its name begins with one of these.
    pub fn missing_header<'a>(&self, starts: &[&'a str]) -> Option<(&Remark, &'a str)> {
        let mut pairs = self.remarks.iter().cartesian_product(starts.iter().copied());
        pairs.find(|(remark, start)| remark.lacks_header(start))
    }

    /// The first error that says of one of these names that there is no such thing.
    pub fn undeclared<'a>(
        &self,
        names: impl IntoIterator<Item = &'a str>,
    ) -> Option<(&Remark, &'a str)> {
        let names = Vec::from_iter(names);
        let mut errors = self.remarks.iter().filter_map(|it| Some((it, it.undeclared_name()?)));
        errors.find_map(|(error, name)| Some((error, *names.iter().find(|&&it| it == name)?)))
    }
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
    pub fn find(cache: &'a Cache, program: &'a Program, language: Language) -> Result<Self> {
        let version = succeed(command(language).arg("--version"))?;
        let own_headers = program.file.parent().filter(|_| program.role != Role::Homework);
        Ok(LocalCompiler { cache, file: &program.file, own_headers, language, version })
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
    pub fn compile(&self, source: &[u8], flags: &Flags) -> Result<Outcome> {
        let all_headers = self.cache.file("bits/stdc++.h", ALL_HEADERS.as_bytes())?;
        let folders =
            [("-iquote", self.own_headers), ("-idirafter", all_headers.ancestors().nth(2))];
        let folders = folders.into_iter().flat_map(|(flag, folder)| Some([flag.as_ref(), folder?]));
        let mut compilation = Compilation {
            cache: self.cache,
            file: self.file,
            language: self.language,
            version: &self.version,
            flags: self.flags(flags),
            folders: folders.flatten().map(PathBuf::from).collect(),
            objects: Vec::new(),
        };
        let mut linkable = Ok(());
        if flags.has_windows_formats(source) {
            // Fortified headers would call other functions.
            compilation
                .flags
                .extend(["-U_FORTIFY_SOURCE", "-D_FORTIFY_SOURCE=0"].map(String::from));
            linkable = compilation.object(WINDOWS_FORMATS).map(|it| compilation.objects.push(it));
        }
        let (executable, said, expansion) = compilation.run(source)?;
        // With flags that the compiler does not take, the program fails too, and says why.
        if executable.is_some() {
            linkable?;
        }
        let shown = text::path(self.file);
        let said = said.replace(rewrite::SUFFIX, "").replace(&*self.file.to_string_lossy(), &shown);
        Ok(Outcome { executable, remarks: remarks::read(&said, &shown), said, expansion })
    }

    fn flags(
        &self,
        &Flags { ref standard, rules, debug, m32, ref headers }: &Flags,
    ) -> Vec<String> {
        let (is_c, is_clang) = (self.language == Language::C, self.is_clang());
        let standard = match self.has_new_library_in(standard) {
            true => "-std=gnu++11 -Wc++98-compat".to_string(),
            // More compilers know C++23 by its earlier name.
            false => format!("-std={}", standard.replace("++23", "++2b")),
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
            (debug && !is_clang, GCC_CHECKS),
            (m32, M32),
            (rules.defines_online_judge, "-DONLINE_JUDGE"),
            (is_clang && !is_c, CLANG_AS_GCC),
            (!is_c && rules.has_gcc_before(8), lenient_return),
            (is_c, lenient_c),
        ];
        let groups = groups.into_iter().filter(|(applies, _)| *applies);
        let mut flags = Vec::from_iter(groups.flat_map(|(_, flags)| flags.split(' ')));
        flags.extend(headers.iter().flat_map(|name| ["-include", name]));
        let renamed = LINKERS_NAMES.iter().filter(|_| rules.windows);
        let renamed = renamed.map(|name| format!("-D{name}={name}{}", rewrite::SUFFIX));
        flags.into_iter().map(String::from).chain(renamed).collect()
    }
}
