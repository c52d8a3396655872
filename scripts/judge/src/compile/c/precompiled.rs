//! Precompiles the opening of a C++ file, up to its `<bits/stdc++.h>`, which is most of the wait.
//!
//! That takes longer than the file itself, so another process does it, for the next save.

use super::expansion::Expansion;
use crate::common::files;
use crate::compile::cache::{Cache, LIFETIME};
use crate::process::{self, TOOL};
use anyhow::Result;
use judge_toolchain::{Store, succeed};
use regex_lite::Regex;
use std::ffi::OsString;
use std::fs::{self, File};
use std::hash::Hash;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

/// A precompiled header takes about 120 MB with GCC, and one file may be tried in five standards.
const MOST_BYTES: u64 = 750 << 20;
const HEADER: &str = "opening.h";
const STATE: &str = "state";

/// What may come before the header: spaces, a comment, or a directive that ends with its line.
static PIECE: LazyLock<Regex> = LazyLock::new(|| {
    let kinds = [
        r"\s+|//(?:.*[^\\\n])?\n|/\*(?s:.*?)\*/",
        r#"(?:(?<last>#[ \t]*include[ \t]*[<"]bits/stdc\+\+\.h[>"])|(?<include>#[ \t]*include[ \t]*<.*?>))[ \t]*(?://[^\\\n]*)?\n"#,
        r"(?<define>#[ \t]*define[ \t][^\\\n/]*)\n",
        r"(?<pragma>#[ \t]*pragma[ \t]+GCC[ \t]+optimize[^\\\n/]*)\n",
    ];
    Regex::new(&format!("^(?:{})", kinds.join("|"))).expect("the pattern is valid")
});

/// A file in two parts, which together mean what it means.
pub struct Opening {
    /// The directives up to `<bits/stdc++.h>`.
    header: String,
    lines: usize,
    /// The file without them, and with every line at its number.
    pub rest: Vec<u8>,
}

/// An opening's place in the cache.
pub struct Precompiled {
    folder: PathBuf,
    key: String,
    header: PathBuf,
    lines: usize,
    /// What to give to `-include`, and the state of the headers that it was built from.
    built: Option<(PathBuf, String)>,
}

/// The arguments of the hidden command `judge precompile`.
#[derive(clap::Args)]
pub struct PrecompileArguments {
    folder: PathBuf,
    key: String,
    state: String,
    header: PathBuf,
    #[arg(last = true)]
    compiler: Vec<OsString>,
}

impl Opening {
    pub fn of(source: &[u8]) -> Option<Self> {
        let text = String::from_utf8_lossy(source);
        let (mut header, mut kept, mut unread) = (String::new(), String::new(), &*text);
        loop {
            let piece = PIECE.captures(unread)?;
            let directive = ["last", "include", "define", "pragma"].map(|name| piece.name(name));
            header.extend(directive.iter().flatten().flat_map(|it| [it.as_str(), "\n"]));
            // Macros come back with the header, but a pragma's effect need not.
            kept.extend(piece.name("pragma").map(|pragma| pragma.as_str()));
            kept.extend(piece[0].matches('\n'));
            unread = &unread[piece[0].len()..];
            if piece.name("last").is_some() {
                let lines = kept.matches('\n').count();
                let after = source.splitn(lines + 1, |&byte| byte == b'\n').last()?;
                let opening = Opening { header, lines, rest: [kept.as_bytes(), after].concat() };
                return opening.header.is_ascii().then_some(opening);
            }
        }
    }
}

impl Precompiled {
    /// `settings` are the compiler and its flags.
    pub fn of(opening: &Opening, settings: impl Hash, cache: &Cache) -> Result<Self> {
        let header = cache.file(HEADER, opening.header.as_bytes())?;
        let (folder, key) = (cache.path("headers"), files::digest((settings, &opening.header)));
        let built = store(&folder).find(&key).and_then(|build| {
            Some((build.join(HEADER), fs::read_to_string(build.join(STATE)).ok()?))
        });
        Ok(Precompiled { folder, key, header, lines: opening.lines, built })
    }

    /// What to give to `-include`. It may be out of date.
    pub fn header(&self) -> Option<&Path> {
        self.built.as_ref().map(|(header, _)| &**header)
    }

    /// Whether it was built from the very headers that the file reads now.
    pub fn is_fresh(&self, expansion: &Expansion) -> bool {
        self.built.as_ref().is_some_and(|(_, state)| Some(state) == self.state(expansion).as_ref())
    }

    fn state(&self, expansion: &Expansion) -> Option<String> {
        let headers = expansion.headers_up_to(self.lines).map(Path::new).chain([&*self.header]);
        let marks = headers.map(|file| Some((file, process::change_mark(file)?)));
        marks.collect::<Option<Vec<_>>>().map(files::digest)
    }

    /// `compiler` lacks only its files. If this fails, files are compiled whole.
    pub fn build_in_background(&self, compiler: &Command, expansion: &Expansion) {
        let Some(state) = self.state(expansion) else { return };
        let mut tool = Command::new(&*TOOL);
        tool.arg("precompile").arg(&self.folder).args([&self.key, &state]).arg(&self.header);
        tool.arg("--").arg(compiler.get_program()).args(compiler.get_args());
        process::start_in_background(&mut tool);
    }
}

impl PrecompileArguments {
    /// Builds the header, unless another is being built. Then this one is left for a later save.
    pub fn run(&self) -> Result<()> {
        let lock = File::create(self.folder.with_extension("lock"))?;
        lock.try_lock()?;
        let store = store(&self.folder);
        let is_stale =
            |it: &PathBuf| fs::read(it.join(STATE)).ok() != Some(self.state.clone().into());
        store.find(&self.key).filter(is_stale).map_or(Ok(()), fs::remove_dir_all)?;
        store.entry(&self.key, |new| {
            let mut compiler = Command::new(&self.compiler[0]);
            compiler.args(&self.compiler[1..]).args(["-x", "c++-header", "-c"]).arg(&self.header);
            succeed(compiler.arg("-o").arg(new.join(format!("{HEADER}.gch"))))?;
            // A compiler that will not take the precompiled one reads this.
            fs::copy(&self.header, new.join(HEADER))?;
            files::generate(&new.join(STATE), &self.state)
        })?;
        store.cut_down_to(MOST_BYTES);
        Ok(())
    }
}

fn store(folder: &Path) -> Store {
    Store { folder: folder.into(), lifetime: LIFETIME }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn comments_stay_out_of_the_header_and_lines_keep_their_numbers() {
        let source = b"/* \xc3\xd4\n*/ // a\n#pragma GCC optimize(2)\n#define A 1\n\
                       #include<bits/stdc++.h> // all\nint a; // \xc3\xd4\n";
        let Opening { header, lines, rest } = Opening::of(source).unwrap();
        assert_eq!(header, "#pragma GCC optimize(2)\n#define A 1\n#include<bits/stdc++.h>\n");
        assert_eq!(rest, b"\n\n#pragma GCC optimize(2)\n\n\nint a; // \xc3\xd4\n");
        assert_eq!(lines, 5);
    }

    #[test]
    fn anything_else_before_the_header_leaves_the_file_whole() {
        for start in ["int a;", "#if 0", "// a \\", "#define A \\", "#include \"my.h\"", "/*"] {
            let source = format!("{start}\n#include <bits/stdc++.h>\n");
            assert!(Opening::of(source.as_bytes()).is_none(), "{start}");
        }
    }
}
