//! This machine's GCC or clang, with the flags that make it behave as a judge's GCC does.

use super::compilation::Compilation;
use super::dialect;
use super::expansion::Expansion;
use super::remarks::{self, Remark};
use crate::common::text;
use crate::compile::cache::Cache;
use crate::problem::Language;
use crate::problem::judges::Compilers;
use anyhow::Result;
use judge_toolchain::succeed;
use std::path::{Path, PathBuf};
use std::process::Command;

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
        let folders =
            [("-iquote", self.file.parent()), ("-idirafter", all_headers.ancestors().nth(2))];
        let folders = folders.into_iter().flat_map(|(flag, folder)| [Some(flag.as_ref()), folder]);
        let compilation = Compilation {
            cache: self.cache,
            file: self.file,
            language: self.language,
            version: &self.version,
            flags: self.flags(settings),
            folders: folders.flatten().map(PathBuf::from).collect(),
        };
        let (executable, said, expansion) = compilation.run(source)?;
        let shown = text::path(self.file);
        let said = dialect::as_typed(&said).replace(&*self.file.to_string_lossy(), &shown);
        Ok(Outcome { executable, remarks: remarks::read(&said, &shown), said, expansion })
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
