//! Second builds of a program, in which `long` has 32 bits as it has on Windows.

use super::adaptation::Try;
use super::local::{Flags, LocalCompiler};
use super::remarks::Remark;
use super::rewrite;
use crate::common::locale::say;
use crate::common::text;
use crate::compile::build::{NarrowLong, Warning};
use crate::process::Executable;
use anyhow::Result;
use itertools::{Itertools, chain};
use std::collections::BTreeSet;
use std::path::PathBuf;

/// The builds, and a warning if they leave some of the program's `long`s at 64 bits. There are none
/// for a program without a `long`.
pub fn builds(
    compiler: &LocalCompiler,
    wide @ Try { flags, text: source, .. }: &Try,
    judge: &str,
) -> Result<(Option<NarrowLong>, Option<Warning>)> {
    let (_, Some(first_line)) = rewrite::with_narrow_long(source, &BTreeSet::new()) else {
        return Ok((None, None));
    };

    let m32 = match flags.rules.is_32_bit {
        true => compiler.compile(source, &Flags { m32: true, ..flags.clone() })?.executable,
        false => None,
    };
    let (rewritten, unchecked_line) = rewritten(compiler, wide)?;
    // `-m32` changes more than `long`. A failure is due to `long` if the rewritten text has it too.
    let rewritten = rewritten.filter(|_| m32.is_none() || unchecked_line.is_none());
    let on_long = |line| {
        let file = text::path(compiler.file);
        say!(
            "{file}:{line}: `long` has only 32 bits on {judge}; `long long` has 64",
            "{file}:{line}: `long` 在 {judge} 上只有 32 位，`long long` 才是 64 位"
        )
    };
    let warning = unchecked_line.filter(|_| m32.is_none()).map(on_long).map(|fact| {
        Warning::serious(say!(
            "{fact}. An overflow there is not checked",
            "{fact}。没有检查这一行是否溢出"
        ))
    });
    let executables = chain!(m32, rewritten).map(Executable::new).collect_vec();
    let narrow = NarrowLong { executables, explanation: on_long(first_line) };
    Ok((Some(narrow).filter(|it| !it.executables.is_empty()), warning))
}

/// Builds the text with `int` for `long`, but for the lines whose meaning that would change. It also
/// returns the first such line.
fn rewritten(
    compiler: &LocalCompiler,
    Try { flags, text: source, outcome: as_typed, .. }: &Try,
) -> Result<(Option<PathBuf>, Option<usize>)> {
    // A format that is no literal has not been rewritten, so that is a doubt even if it is old.
    let is_old = |new: &Remark| {
        !new.text.contains("nonliteral")
            && as_typed.remarks.iter().any(|old| old.line == new.line && old.is_about_types())
    };
    let (mut spared, mut unchecked_line) = (BTreeSet::new(), None);
    loop {
        let (text, first_line) = rewrite::with_narrow_long(source, &spared);
        if first_line.is_none() {
            return Ok((None, unchecked_line));
        }
        let outcome = compiler.compile(&text, flags)?;
        let doubts =
            outcome.remarks.iter().filter(|it| it.is_error || it.is_about_types() && !is_old(it));
        let doubts = doubts.collect_vec();
        if doubts.is_empty() {
            return Ok((outcome.executable, unchecked_line));
        }
        // Where `f(int)` and `f(long)` have become one, the second is never called.
        let mut real = doubts.iter().filter(|remark| !remark.is_redefinition());
        unchecked_line = unchecked_line.or(real.find_map(|remark| remark.line));
        let known = spared.len();
        spared.extend(doubts.iter().filter_map(|remark| remark.line));
        if spared.len() == known {
            return Ok((None, unchecked_line.or(first_line)));
        }
    }
}
