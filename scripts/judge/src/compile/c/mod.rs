//! C and C++, compiled as a judge would.
//!
//! `dialect` rewrites what means something else on the judge's system, `local` has this machine's
//! compiler stand in for the judge's, `compilation` runs it, and `objections` finds what only the
//! judge would refuse.

mod compilation;
mod dialect;
mod expansion;
mod local;
mod objections;
mod precompiled;
mod remarks;

use super::cache::Cache;
use super::candidate::{Candidate, Warning};
use crate::common::locale::say;
use crate::common::text;
use crate::problem::judges::{Compilers, Judge};
use crate::problem::{Language, pairs};
use crate::process::Executable;
use anyhow::{Result, anyhow};
use dialect::Dialect;
use itertools::Itertools;
pub use local::command;
use local::{LocalCompiler, Outcome, Settings};
pub use precompiled::Order;
use remarks::Remark;
use std::collections::BTreeSet;
use std::path::Path;

const MOST_LINES: usize = 40;

const INSTALL_ATCODER_LIBRARY: &str = "To install the AtCoder Library:\n  \
    git clone https://github.com/atcoder/ac-library ~/ac-library\n  \
    export CPLUS_INCLUDE_PATH=~/ac-library";

/// One file on its way to an executable.
struct Job<'a> {
    file: &'a Path,
    source: Vec<u8>,
    compiler: LocalCompiler<'a>,
    judge: Option<&'a Judge>,
    rules: &'a Compilers,
    debug: bool,
}

/// What came of compiling in one way.
struct Try<'a> {
    standard: &'a str,
    dialect: Dialect,
    outcome: Outcome,
    /// Why the judge would not compile it in this way.
    objections: Vec<Remark>,
    /// The first line whose `long` has been given 32 bits.
    narrowed_line: Option<usize>,
}

/// Compiles a file as the first of the judge's standards that takes it. If none does, it is still
/// built in any way that works, and the result says why the judge would refuse it.
pub(super) fn build(
    cache: &Cache,
    file: &Path,
    language: Language,
    judge: Option<&Judge>,
    debug: bool,
) -> Result<Candidate> {
    let usual = Compilers::default();
    let rules = judge.map_or(&usual, |judge| &judge.compilers);
    let compiler = LocalCompiler::find(cache, file, language)?;
    let job = Job { file, source: pairs::read(file)?, compiler, judge, rules, debug };

    let mut tries = Vec::new();
    for standard in if language == Language::C { &rules.c } else { &rules.cpp } {
        let one = job.compile(standard, job.dialect_for(standard))?;
        match &one.outcome.executable {
            Some(executable) if one.objections.is_empty() => {
                return Ok(job.candidate(executable, &one, None));
            }
            _ => tries.push(one),
        }
    }
    let refusal = job.refusal(&tries);
    for (standard, dialect) in job.other_ways(language) {
        let is_settled = |one: &Try| {
            one.outcome.executable.is_some() || (one.standard, one.dialect) == (standard, dialect)
        };
        if !tries.iter().any(is_settled) {
            tries.push(job.compile(standard, dialect)?);
        }
    }
    match tries.iter().find_map(|one| Some((one.outcome.executable.as_ref()?, one))) {
        Some((executable, one)) => Ok(job.candidate(executable, one, refusal)),
        None => Err(job.failure(&tries)),
    }
}

impl Job<'_> {
    fn dialect_for(&self, standard: &str) -> Dialect {
        Dialect {
            is_windows: self.rules.windows,
            hides_new_library: self.compiler.has_new_library_in(standard),
        }
    }

    /// The ways to build what the judge would not, so that its answers can still be tested.
    fn other_ways(&self, language: Language) -> Vec<(&'static str, Dialect)> {
        let [current, old] = match (self.judge, language) {
            (None, _) => return Vec::new(),
            (_, Language::C) => ["gnu17", "gnu89"],
            _ => ["gnu++20", "gnu++98"],
        };
        let own = |standard| (standard, self.dialect_for(standard));
        vec![own(current), (current, Dialect::default()), own(old)]
    }

    fn compile<'a>(&self, standard: &'a str, dialect: Dialect) -> Result<Try<'a>> {
        let settings = Settings { standard, rules: self.rules, debug: self.debug };
        let mut lines_as_typed = BTreeSet::new();
        loop {
            let (source, narrowed_line) = dialect.rewrite(&self.source, &lines_as_typed);
            let outcome = self.compiler.compile(&source, &settings)?;
            // `f(int)` and `f(long)` have become one. The second is not called, so it may stay.
            let twins = outcome.remarks.iter().filter(|remark| remark.is_redefinition());
            let known = lines_as_typed.len();
            lines_as_typed.extend(twins.filter_map(|remark| narrowed_line.and(remark.line)));
            if lines_as_typed.len() == known {
                let objections = match self.judge {
                    Some(_) => objections::to(&outcome, &settings),
                    None => Vec::new(),
                };
                return Ok(Try { standard, dialect, outcome, objections, narrowed_line });
            }
        }
    }

    fn candidate(&self, executable: &Path, built: &Try, refusal: Option<String>) -> Candidate {
        let warnings = built.outcome.remarks.iter().filter(|remark| remark.line.is_some());
        let warnings = warnings.map(|remark| Warning {
            text: remark.shown(self.file),
            is_serious: remark.is_missing_return(),
        });
        let on_long = self.on_long(built).map(|text| Warning { text, is_serious: false });
        let warnings = on_long.into_iter().chain(warnings).unique().collect();
        Candidate { warnings, refusal, ..Executable::new(executable).into() }
    }

    fn on_long(&self, built: &Try) -> Option<String> {
        let (file, line, judge) = (text::path(self.file), built.narrowed_line?, &self.judge?.name);
        Some(format!("{file}:{line}: `long` has only 32 bits on {judge}; `long long` has 64"))
    }

    /// What the judge has against the standard that comes closest.
    fn refusal(&self, tries: &[Try]) -> Option<String> {
        let closest = tries.iter().min_by_key(|one| one.objections.len())?;
        let reasons = closest.objections.iter().map(|remark| remark.shown(self.file));
        let note = self.on_long(closest).filter(|_| closest.outcome.executable.is_none());
        let reasons = reasons.unique().take(3).chain(note).join("\n  ");
        let standards = tries.iter().map(|one| name_of(one.standard)).join(" or ");
        Some(format!("{} would not compile it, as {standards}:\n  {reasons}", self.judge?.name))
    }

    /// The compiler's own words, from the try in which it found the least to complain of.
    fn failure(&self, tries: &[Try]) -> anyhow::Error {
        let mistakes = |one: &&Try| one.outcome.remarks.iter().filter(|it| it.is_error).count();
        // A compiler that does not know a standard has found no mistake.
        let has_read_it = |one: &&Try| mistakes(one) > 0;
        let complaints = |one: &&Try| (mistakes(one), one.outcome.remarks.len());
        let Try { standard, outcome, .. } =
            tries.iter().filter(has_read_it).min_by_key(complaints).unwrap_or(&tries[0]);
        let (file, said) = (text::path(self.file), first_lines(&outcome.said));
        let standard = name_of(standard);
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
