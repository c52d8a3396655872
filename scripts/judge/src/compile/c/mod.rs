//! C and C++, compiled as a judge would.
//!
//! `local` has this machine's compiler stand in for the judge's, and `compilation` runs it.
//! `adaptation` builds what only the judge's compiler takes, and `objections` finds what only that
//! refuses. `narrow` builds with a 32-bit `long`.

mod adaptation;
mod compilation;
mod expansion;
mod local;
mod narrow;
mod objections;
mod precompiled;
mod remarks;
mod rewrite;

use super::build::{Build, Warning};
use super::cache::Cache;
use super::mistake::Mistake;
use crate::common::locale::{either, say};
use crate::common::text;
use crate::problem::judges::{Compilers, Judge};
use crate::problem::{Building, Language, Program, pairs};
use crate::process::Executable;
use adaptation::Try;
use anyhow::{Result, anyhow};
use itertools::{Itertools, chain};
pub use local::command;
use local::{Flags, LocalCompiler};
use objections::Objection;
pub use precompiled::PrecompileArguments;
use remarks::Remark;

const INSTALL_ATCODER_LIBRARY: [&str; 2] = [
    "  git clone https://github.com/atcoder/ac-library ~/ac-library",
    "  export CPLUS_INCLUDE_PATH=~/ac-library",
];

/// Compiles a file as the first of the judge's standards that takes it. If none does, it is still
/// built in any way that works, and the result says why the judge would or might refuse it.
pub(super) fn build(
    cache: &Cache,
    program: &Program,
    language: Language,
    &Building { judge, compilers, debug, .. }: &Building,
) -> Result<Build> {
    let usual = Compilers::default();
    let (rules, offered) = (compilers.unwrap_or(&usual), judge.map_or(&usual, |it| &it.compilers));
    let (standards, others) = match language {
        Language::C => (&offered.c, ["gnu17", "gnu89"]),
        _ => (&offered.cpp, ["gnu++23", "gnu++11"]),
    };
    let compiler = &LocalCompiler::find(cache, program, language)?;
    let source = &pairs::read(&program.file)?;
    let compile = |standard: &str| {
        let flags =
            Flags { standard: standard.into(), rules, debug, m32: false, headers: Vec::new() };
        let stands_in_for_98 = rules.cpp.iter().any(|it| it.ends_with("++98"))
            && (compiler.has_new_library_in(standard)
                || !standards.iter().any(|it| it == standard));
        adaptation::compile(compiler, source, flags, stands_in_for_98)
    };

    let (mut tries, mut objections) = (Vec::new(), Vec::new());
    for standard in standards {
        let one = compile(standard)?;
        let found = judge.map_or(Vec::new(), |_| objections::to(&one.outcome, &one.flags));
        if one.outcome.executable.is_some() && found.is_empty() {
            return finish(compiler, &one, judge);
        }
        tries.push(one);
        objections.push(found);
    }
    for standard in others.into_iter().filter(|_| judge.is_some()) {
        if !tries.iter().any(|it| it.outcome.executable.is_some() || it.flags.standard == standard)
        {
            tries.push(compile(standard)?);
        }
    }
    let built = tries.iter().find(|one| one.outcome.executable.is_some());
    let Some((built, judge)) = built.zip(judge) else {
        return Err(failure(compiler, source, &tries));
    };
    let mut build = finish(compiler, built, Some(judge))?;

    // The standard that comes closest decides.
    let known = |found: &[Objection]| found.iter().filter(|it| it.is_known).cloned().collect_vec();
    let closest =
        objections.iter().min_by_key(|it| (known(it).len(), it.len())).map_or(&[][..], |it| it);
    let (name, standards) =
        (&judge.name, standards.iter().map(|it| name_of(it)).join(either(" or ", " 或 ")));
    let shown = |objection: &Objection| objection.remark.shown(compiler.file);
    let reasons = known(closest).iter().map(shown).unique().take(3).join("\n  ");
    if !reasons.is_empty() {
        build.refusal = Some(say!(
            "{name} would not compile it, as {standards}:\n  {reasons}",
            "在 {name} 上会编译错误（{standards}）：\n  {reasons}",
        ));
    } else if let Some(reason) = closest.first().map(shown) {
        let text = say!(
            "{name} may not compile it, as {standards}: {reason}",
            "在 {name} 上可能编译错误（{standards}）：{reason}",
        );
        build.warnings.insert(0, Warning::serious(text));
    }
    Ok(build)
}

fn finish(compiler: &LocalCompiler, built: &Try, judge: Option<&Judge>) -> Result<Build> {
    let Try { flags, text, outcome, advice } = built;
    let executable = outcome.executable.as_ref().expect("only a try that has built is finished");
    let (narrow_long, on_long) = match judge.filter(|_| flags.rules.windows) {
        Some(judge) => narrow::builds(compiler, built, &judge.name)?,
        None => (None, None),
    };
    let remarks = outcome.remarks.iter().filter(|remark| remark.line.is_some());
    let remarks = remarks.filter(|it| !(it.is_about_types() && flags.has_windows_formats(text)));
    let warnings = remarks.map(|remark| Warning {
        text: remark.shown(compiler.file),
        is_serious: remark.is_missing_return(),
    });
    let advice = advice.iter().map(|remark| Warning::serious(remark.shown(compiler.file)));
    let warnings = chain!(advice, on_long, warnings).unique().collect();
    Ok(Build { narrow_long, warnings, ..Executable::new(executable).into() })
}

/// The first error of the try in which the compiler found the least to complain of.
fn failure(compiler: &LocalCompiler, source: &[u8], tries: &[Try]) -> anyhow::Error {
    // A compiler that does not know a standard has not read the file.
    let has_read_it = |one: &&Try| one.outcome.first_error().is_some();
    let complaints = |one: &&Try| (one.outcome.distance_from_success(), one.outcome.remarks.len());
    let Try { flags, outcome, .. } =
        tries.iter().filter(has_read_it).min_by_key(complaints).unwrap_or(&tries[0]);
    let (error, advice) = adaptation::on_windows_habit(outcome).unzip();
    let Remark { line, text, mut notes, .. } = error.unwrap_or_else(|| outcome.cause());
    if outcome.missing_header(&["atcoder/"]).is_some() {
        notes.push(say!("To install the AtCoder Library:", "安装 AtCoder Library："));
        notes.extend(INSTALL_ATCODER_LIBRARY.map(String::from));
    }
    let mistake = Mistake { file: &text::path(compiler.file), source, line, text, advice, notes };
    anyhow!(mistake.report(&name_of(&flags.standard)))
}

/// `gnu++98` is C++98, and `c89` is C89.
fn name_of(standard: &str) -> String {
    format!("C{}", standard.trim_start_matches(char::is_alphabetic))
}
