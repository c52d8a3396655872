//! C and C++, compiled with a judge's habits.

use super::cache::Cache;
use super::freshness::{content_digest, sources_listed_in};
use crate::common::{files, text};
use crate::problem::judges::Compilers;
use crate::problem::pairs;
use crate::process::Executable;
use anyhow::{Context, Result, bail};
use itertools::Itertools;
use std::path::Path;
use std::process::Command;

/// They stop a program at an overflow or a bad index, a vector's too, and let it name the line.
const CHECKS: &str =
    "-O0 -g -fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS";

/// The compiler for a file's language: the one that `CC` or `CXX` names, or else the system's.
pub fn command(file: &Path) -> Command {
    let (variable, usual) = if is_c(file) { ("CC", "cc") } else { ("CXX", "c++") };
    let chosen = std::env::var(variable).unwrap_or_default();
    let mut words = chosen.split_whitespace();
    let mut command = Command::new(words.next().unwrap_or(usual));
    command.args(words);
    command
}

/// Runs a compiler, whose complaints become the error.
pub fn run(compiler: &mut Command) -> Result<Vec<u8>> {
    let name = compiler.get_program().to_string_lossy().into_owned();
    let output =
        compiler.output().with_context(|| format!("cannot run {name}; is it installed?"))?;
    if !output.status.success() {
        bail!("{name} says:\n{}", text::excerpt(&output.stderr, 40));
    }
    Ok(output.stdout)
}

fn is_c(file: &Path) -> bool {
    file.extension() == Some("c".as_ref())
}

/// Compiles a file, unless the cache has it from the same text, headers, compiler and flags.
pub(super) fn build(
    cache: &Cache,
    file: &Path,
    compilers: &Compilers,
    debug: bool,
) -> Result<Executable> {
    let source = as_the_judge_reads_it(file, compilers)?;
    let compiler = (format!("{:?}", command(file)), run(command(file).arg("--version"))?);
    let request = files::digest((&source, compiler, compilers, debug));
    let header_list = cache.path("headers").join(&request);
    let key = || {
        // The first is the file itself.
        let headers = sources_listed_in(&header_list).into_iter().skip(1);
        (&request, headers.map(content_digest).collect_vec())
    };
    if let Some(executable) = cache.get(key()).filter(|_| header_list.exists()) {
        return Ok(executable);
    }

    let folder = tempfile::tempdir_in(cache.path(""))?;
    let copy = folder.path().join("main").with_extension(if is_c(file) { "c" } else { "cpp" });
    let [executable, list] = ["", "d"].map(|ending| copy.with_extension(ending));
    files::generate(&copy, &source)?;
    let compile = |flags: &String| {
        let mut compiler = command(file);
        compiler.args(flags.split(' ')).args((!flags.contains("-Werror")).then_some("-w"));
        compiler.args(CHECKS.split(' ').filter(|_| debug));
        compiler.args(compilers.defines_online_judge.then_some("-DONLINE_JUDGE"));
        compiler.args(compilers.windows.then_some("-D__int64=long long"));
        compiler.arg("-iquote").arg(file.with_file_name("")).args(["-MMD", "-MF"]).arg(&list);
        run(compiler.arg("-o").arg(&executable).arg(&copy).arg("-lm"))
            .with_context(|| format!("{} does not compile with {flags}", text::path(file)))
    };
    let choices = if is_c(file) { &compilers.c } else { &compilers.cpp };
    choices.iter().map(compile).find_or_last(Result::is_ok).context("no compiler flags")??;
    // A C compiler, unlike cargo, writes `$` and `#` as make wants them.
    files::generate(&header_list, files::read_text(&list)?.replace("$$", "$").replace("\\#", "#"))?;
    cache.put(key(), &executable)
}

/// The file's text, under a line that makes the compiler's messages name the file itself.
fn as_the_judge_reads_it(file: &Path, compilers: &Compilers) -> Result<Vec<u8>> {
    let mut source = pairs::read(file)?;
    let is_pragma = |line: &[u8]| line.trim_ascii_start().starts_with(b"#pragma");
    if compilers.bans_pragma && source.split(|&byte| byte == b'\n').any(is_pragma) {
        bail!("{} has a #pragma, which this judge bans", text::path(file));
    }
    if compilers.windows {
        source = with_standard_formats(&source);
    }
    let name =
        file.as_os_str().as_encoded_bytes().iter().map(|byte| format!("\\{byte:03o}")).join("");
    Ok([format!("#line 1 \"{name}\"\n").into_bytes(), source].concat())
}

/// Windows writes `%I64d` for `%lld`. Other C libraries take the 64 for a width.
fn with_standard_formats(source: &[u8]) -> Vec<u8> {
    let mut standard = Vec::new();
    for (index, piece) in source.split_inclusive(|&byte| byte == b'%').enumerate() {
        let flags = piece.iter().take_while(|byte| b"-+#0123456789.*".contains(byte)).count();
        match piece[flags..].strip_prefix(b"I64") {
            Some(rest @ [b'd' | b'i' | b'u' | b'o' | b'x' | b'X', ..]) if index > 0 => {
                standard.extend([&piece[..flags], b"ll", rest].concat());
            }
            _ => standard.extend(piece),
        }
    }
    standard
}

#[cfg(test)]
mod tests {
    #[test]
    fn windows_formats_become_standard_and_nothing_else_changes() {
        let changed = super::with_standard_formats(b"I64d \"%I64d%-20I64u\", a %I64, I64d(1)");
        assert_eq!(changed, b"I64d \"%lld%-20llu\", a %I64, I64d(1)");
    }
}
