//! C and C++, compiled as a judge would.
//!
//! `local` has this machine's compiler stand in for the judge's, `compilation` runs it, and
//! `objections` finds what only the judge would refuse. `narrow` builds with a 32-bit `long`.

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
use crate::common::locale::say;
use crate::common::text;
use crate::problem::judges::{Compilers, Judge};
use crate::problem::{Building, Language, Program, pairs};
use crate::process::Executable;
use anyhow::{Context, Result, anyhow};
use itertools::Itertools;
pub use local::command;
use local::{Flags, LocalCompiler, Outcome};
pub use precompiled::PrecompileArguments;
use remarks::Remark;
use rewrite::{CPP11_NAMES, Members, UNIX_NAMES};

const MOST_LINES: usize = 40;

const INSTALL_ATCODER_LIBRARY: &str = "To install the AtCoder Library:\n  \
    git clone https://github.com/atcoder/ac-library ~/ac-library\n  \
    export CPLUS_INCLUDE_PATH=~/ac-library";

/// One file on its way to an executable.
struct Builder<'a> {
    source: Vec<u8>,
    compiler: LocalCompiler<'a>,
    judge: Option<&'a Judge>,
    rules: &'a Compilers,
    debug: bool,
}

/// What came of compiling in one standard.
struct Try<'a> {
    flags: Flags<'a>,
    text: Vec<u8>,
    outcome: Outcome,
    /// Why the judge would not compile it in this way.
    objections: Vec<Remark>,
}

/// Compiles a file as the first of the judge's standards that takes it. If none does, it is still
/// built in any way that works, and the result says why the judge would refuse it.
pub(super) fn build(
    cache: &Cache,
    program: &Program,
    language: Language,
    &Building { judge, debug, .. }: &Building,
) -> Result<Build> {
    let usual = Compilers::default();
    let rules = judge.map_or(&usual, |judge| &judge.compilers);
    let compiler = LocalCompiler::find(cache, program, language)?;
    let builder = Builder { source: pairs::read(&program.file)?, compiler, judge, rules, debug };
    let (standards, others) = match language {
        Language::C => (&rules.c, ["gnu17", "gnu89"]),
        _ => (&rules.cpp, ["gnu++20", "gnu++98"]),
    };

    let mut tries = Vec::new();
    for standard in standards {
        let one = builder.compile(standard)?;
        if one.outcome.executable.is_some() && one.objections.is_empty() {
            return builder.finish(&one, None);
        }
        tries.push(one);
    }
    let refusal = builder.refusal(&tries);
    for standard in others.into_iter().filter(|_| judge.is_some()) {
        if !tries.iter().any(|it| it.outcome.executable.is_some() || it.flags.standard == standard)
        {
            tries.push(builder.compile(standard)?);
        }
    }
    match tries.iter().find(|one| one.outcome.executable.is_some()) {
        Some(one) => builder.finish(one, refusal),
        None => Err(builder.failure(&tries)),
    }
}

impl Builder<'_> {
    /// Compiles the text as typed. Only if that fails are changed copies tried.
    fn compile<'a>(&'a self, standard: &'a str) -> Result<Try<'a>> {
        let flags = Flags { standard, rules: self.rules, debug: self.debug, m32: false };
        let (mut text, mut outcome) =
            (self.source.clone(), self.compiler.compile(&self.source, flags)?);
        for other_text in self.adaptations(&outcome, standard) {
            let other = self.compiler.compile(&other_text, flags)?;
            if other.executable.is_some() || other.errors() < outcome.errors() {
                (text, outcome) = (other_text, other);
            }
            if outcome.executable.is_some() {
                break;
            }
        }
        let objections = match self.judge {
            Some(_) => objections::to(&outcome, flags),
            None => Vec::new(),
        };
        Ok(Try { flags, text, outcome, objections })
    }

    /// Texts that avoid what the judge's system has and this one lacks, or the other way round.
    fn adaptations(&self, failed: &Outcome, standard: &str) -> Vec<Vec<u8>> {
        if failed.executable.is_some() {
            return Vec::new();
        }
        let lists = [
            (self.rules.windows, UNIX_NAMES),
            (self.compiler.has_new_library_in(standard), CPP11_NAMES),
        ];
        let free = lists.into_iter().filter(|(applies, _)| *applies).flat_map(|it| it.1.split(' '));
        let words = failed.said.split(|it: char| !it.is_alphanumeric() && it != '_').collect_vec();
        let clashing = free.filter(|name| words.contains(name)).collect_vec();
        let source =
            if self.rules.windows { &rewrite::with_int64(&self.source) } else { &self.source };
        let texts = [Members::Rename, Members::Keep]
            .map(|it| rewrite::with_free_names(source, &clashing, it));
        texts.into_iter().filter(|text| *text != self.source).dedup().collect()
    }

    fn finish(&self, built: &Try, refusal: Option<String>) -> Result<Build> {
        let Try { flags, text, outcome, .. } = built;
        let executable = outcome.executable.as_ref().context("the compiler made no executable")?;
        let (narrow_long, on_long) = match self.judge.filter(|_| self.rules.windows) {
            Some(judge) => narrow::builds(&self.compiler, text, *flags, outcome, &judge.name)?,
            None => (None, None),
        };
        let remarks = outcome.remarks.iter().filter(|remark| remark.line.is_some());
        let remarks =
            remarks.filter(|it| !(it.is_about_types() && flags.has_windows_formats(text)));
        let warnings = remarks.map(|remark| Warning {
            text: remark.shown(self.compiler.file),
            is_serious: remark.is_missing_return(),
        });
        let warnings = on_long.into_iter().chain(warnings).unique().collect();
        Ok(Build { narrow_long, warnings, refusal, ..Executable::new(executable).into() })
    }

    /// What the judge has against the standard that comes closest.
    fn refusal(&self, tries: &[Try]) -> Option<String> {
        let closest = tries.iter().min_by_key(|one| one.objections.len())?;
        let reasons = closest.objections.iter().map(|remark| remark.shown(self.compiler.file));
        let reasons = reasons.unique().take(3).join("\n  ");
        let standards = tries.iter().map(|one| name_of(one.flags.standard)).join(" or ");
        Some(format!("{} would not compile it, as {standards}:\n  {reasons}", self.judge?.name))
    }

    /// The compiler's own words, from the try in which it found the least to complain of.
    fn failure(&self, tries: &[Try]) -> anyhow::Error {
        // A compiler that does not know a standard has found no mistake.
        let has_read_it = |one: &&Try| one.outcome.errors() > 0;
        let complaints = |one: &&Try| (one.outcome.errors(), one.outcome.remarks.len());
        let Try { flags, outcome, .. } =
            tries.iter().filter(has_read_it).min_by_key(complaints).unwrap_or(&tries[0]);
        let (file, said) = (text::path(self.compiler.file), first_lines(&outcome.said));
        let standard = name_of(flags.standard);
        let mut message = say!(
            "{file} does not compile as {standard}:\n{said}",
            "{file} 编译失败（{standard}），编译器说：\n{said}",
        );
        let mut errors = outcome.remarks.iter().filter(|remark| remark.is_error);
        if let Some((line, mark)) = errors.find_map(|it| wide_punctuation(&self.source, it.line?)) {
            message += &say!(
                "\nLine {line} has `{mark}`, which is not the ASCII character that it looks like.",
                "\n第 {line} 行有全角字符“{mark}”，请换成英文输入法下的半角字符。",
            );
        }
        if outcome.remarks.iter().any(|remark| remark.lacks_header("atcoder/")) {
            message += &format!("\n{INSTALL_ATCODER_LIBRARY}");
        }
        anyhow!(message)
    }
}

/// A line is cut only where a template's name has run away, since its end often tells the cause.
fn first_lines(said: &str) -> String {
    let shown = |line: &str| text::printable(&String::from_iter(line.chars().take(300)));
    let more = said.lines().count().checked_sub(MOST_LINES).filter(|&more| more > 0);
    let note = more.map(|more| format!("... and {}", text::counted(more, "more line")));
    said.lines().take(MOST_LINES).map(shown).chain(note).join("\n")
}

/// A mark that a Chinese keyboard layout gives, in this line and outside its strings and its comment.
fn wide_punctuation(source: &[u8], line: usize) -> Option<(usize, char)> {
    let text = source.split(|&byte| byte == b'\n').nth(line.checked_sub(1)?)?;
    let text = String::from_utf8_lossy(text);
    let code = text.split("//").next()?.split('"').step_by(2);
    let is_wide =
        |it: &char| matches!(it, '\u{2018}'..='\u{201d}' | '\u{3000}'..='\u{3011}' | '！'..='～');
    Some((line, code.flat_map(str::chars).find(is_wide)?))
}

/// `gnu++98` is C++98, and `c89` is C89.
fn name_of(standard: &str) -> String {
    format!("C{}", standard.trim_start_matches(char::is_alphabetic))
}
