//! Has the compiler check a draft, and sorts what it says.

use std::collections::BTreeSet;
use std::ops::Range;
use std::process::Command;

use anyhow::Result;
use cargo_metadata::diagnostic::{Applicability, Diagnostic, DiagnosticLevel, DiagnosticSpan};

use crate::deadline::{Deadline, Ending};
use crate::link::user_code_end;
use crate::syntax::{Edits, parse};
use judge_toolchain::Rustc;

/// What the compiler calls a text that it reads from standard input.
pub const FILE: &str = "<anon>";

/// What the compiler says about a draft.
#[derive(Default)]
pub struct Report {
    /// The errors, as the compiler prints them.
    pub errors: Vec<String>,
    /// The compiler's own repairs for the errors that a change of edition causes.
    pub repairs: Vec<(Range<usize>, String)>,
    /// The places of unused items, imports and macro rules.
    pub unused: Vec<Range<usize>>,
    /// Lints that are errors in a library. Cargo silences those, and so must the bundle.
    pub denied_lints: BTreeSet<String>,
    /// Whether the user's code has syntax that the edition lacks, which no library can change.
    pub has_users_syntax_error: bool,
}

/// Checks a linked text without generating code.
pub fn check(text: &str, edition: &str, externs: &[String], deadline: Deadline) -> Result<Report> {
    // A `pub fn` that names a library's type makes every method of that type count as used. In the
    // root of a program the word means nothing, unless a nested item hands on what it marks.
    let private = without_pub_in_root(text)?;
    let report = check_as_it_is(&private, edition, externs, deadline)?;
    if private == text || report.errors.is_empty() {
        return Ok(report);
    }
    check_as_it_is(text, edition, externs, deadline)
}

/// The text with blanks in place of those words, so that all else keeps its place.
fn without_pub_in_root(text: &str) -> Result<String> {
    let mut edits = Edits::new(text);
    for pair in parse(&text[..user_code_end(text)])?.windows(2) {
        if pair[0].is("pub") && !pair[1].opens('(') {
            edits.replace(pair[0].range(), "   ");
        }
    }
    Ok(edits.apply())
}

fn check_as_it_is(
    text: &str,
    edition: &str,
    externs: &[String],
    deadline: Deadline,
) -> Result<Report> {
    let mut command = Rustc::usual().command();
    // All of the user's code stays in the file. Where dead code is allowed, the compiler counts
    // it as live, and so whatever it calls.
    command.args(["--allow=dead_code", "--force-warn=unused_imports"]);
    let (diagnostics, ending) = diagnose(&mut command, text, edition, externs, deadline)?;
    let mut report = Report::default();
    let user_code_end = user_code_end(text);
    for diagnostic in diagnostics {
        report.add(diagnostic, user_code_end);
    }
    if !ending.succeeded && report.errors.is_empty() && report.denied_lints.is_empty() {
        report.errors.push(ending.stderr);
    }
    Ok(report)
}

/// Has `compiler` check a text. It goes through pipes, so an interrupt leaves no file behind.
pub fn diagnose(
    compiler: &mut Command,
    text: &str,
    edition: &str,
    externs: &[String],
    deadline: Deadline,
) -> Result<(Vec<Diagnostic>, Ending)> {
    compiler.args(["-", "-O", "--emit=metadata=-", "--error-format=json", "--edition", edition]);
    // The compiler makes a folder beside its output for an instant, and this one may be read-only.
    compiler.args(externs).current_dir(std::env::temp_dir());
    let ending = deadline.run(compiler, text)?;
    let lines = ending.stderr.lines();
    Ok((lines.filter_map(|line| serde_json::from_str(line).ok()).collect(), ending))
}

impl Report {
    fn add(&mut self, diagnostic: Diagnostic, user_code_end: usize) {
        let code = match diagnostic.code.as_ref().map_or("", |code| &code.code) {
            // A lint that goes by a number.
            "E0170" => "bindings_with_variant_name",
            code => code,
        };
        let places = diagnostic.spans.iter().filter(|span| span.is_primary).filter_map(place);
        let places: Vec<_> = places.collect();
        if matches!(code, "dead_code" | "unused_imports" | "unused_macro_rules") {
            self.unused.extend(places.iter().cloned());
        }
        // The closing "aborting due to" has no place.
        if diagnostic.level != DiagnosticLevel::Error || diagnostic.spans.is_empty() {
            return;
        }
        let is_lint = code.starts_with(char::is_lowercase);
        if is_lint && places.iter().any(|place| place.start >= user_code_end) {
            self.denied_lints.insert(code.to_owned());
            return;
        }
        self.has_users_syntax_error |= diagnostic.message.contains("Rust 20")
            && places.iter().any(|place| place.start < user_code_end);
        if is_lint {
            // A later edition denies more, such as references to a `static mut`.
            self.repairs.push((0..0, format!("#![allow(unknown_lints, {code})]\n")));
        } else if diagnostic.message == "extern blocks must be unsafe" {
            // The compiler offers no repair for this one.
            let starts = places.iter().map(|place| place.start..place.start);
            self.repairs.extend(starts.map(|start| (start, "unsafe ".to_owned())));
        } else {
            self.repairs.extend(repair(code, &diagnostic.children));
        }
        self.errors.push(diagnostic.rendered.unwrap_or(diagnostic.message));
    }
}

/// The bytes of the checked text that a span covers.
pub fn place(span: &DiagnosticSpan) -> Option<Range<usize>> {
    (span.file_name == FILE).then_some(span.byte_start as usize..span.byte_end as usize)
}

/// The replacements that mend an edition error. Advice on any other error is ignored, as it could
/// hide that shaking took too much.
fn repair(code: &str, advice: &[Diagnostic]) -> Vec<(Range<usize>, String)> {
    let is_sure = |span: &DiagnosticSpan| {
        span.suggestion_applicability == Some(Applicability::MachineApplicable)
    };
    let adds = |advice: &Diagnostic, part: &str| {
        let mut texts = advice.spans.iter().flat_map(|span| &span.suggested_replacement);
        texts.any(|text| text.contains(part))
    };
    let chosen = advice.iter().find(|advice| match code {
        // Most edition errors have no code. This one is for `...` in a pattern.
        "" | "E0783" => advice.spans.iter().any(is_sure),
        // A trait used as a type. The other advice, to make it generic, would change the meaning.
        "E0782" => adds(advice, "dyn "),
        // A returned `impl Trait` borrows from every argument in edition 2024, unless told not to.
        _ => advice.message.contains("precise capturing") && adds(advice, "use<"),
    });
    let spans = chosen.into_iter().flat_map(|advice| &advice.spans);
    spans.filter_map(|span| Some((place(span)?, span.suggested_replacement.clone()?))).collect()
}
