//! Has the compiler check a draft, and sorts what it says.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::ops::Range;
use std::process::Command;

use anyhow::{Context, Result};
use cargo_metadata::diagnostic::{Applicability, Diagnostic, DiagnosticLevel, DiagnosticSpan};

use crate::link::user_code_end;

const FILE: &str = "bundle.rs";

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
}

/// The Rust compiler, found as cargo finds it: `RUSTC`, or else `rustc` on the path.
pub fn rustc_program() -> OsString {
    std::env::var_os("RUSTC").filter(|name| !name.is_empty()).unwrap_or("rustc".into())
}

fn command() -> Command {
    Command::new(rustc_program())
}

/// The target triple of this machine.
pub fn host() -> Result<String> {
    let output = command().arg("-vV").output().context("cannot run rustc")?;
    let version = String::from_utf8_lossy(&output.stdout);
    let host = version.lines().find_map(|line| line.strip_prefix("host: "));
    Ok(host.context("`rustc -vV` names no host")?.to_owned())
}

/// Checks a linked text without generating code.
pub fn check(text: &str, edition: &str, externs: &[String]) -> Result<Report> {
    let folder = tempfile::tempdir().context("cannot create a temporary folder")?;
    std::fs::write(folder.path().join(FILE), text)?;
    let output = command()
        .current_dir(folder.path())
        .args([FILE, "-O", "--emit=metadata", "--error-format=json", "--edition", edition])
        // All of the user's code stays in the file. Where dead code is allowed, the compiler
        // counts it as live, and so whatever it calls.
        .args(["--allow=dead_code", "--force-warn=unused_imports"])
        .args(externs)
        .output()
        .context("cannot run rustc")?;
    let messages = String::from_utf8_lossy(&output.stderr);
    let mut report = Report::default();
    for diagnostic in messages.lines().filter_map(|line| serde_json::from_str(line).ok()) {
        report.add(diagnostic, user_code_end(text));
    }
    if !output.status.success() && report.errors.is_empty() && report.denied_lints.is_empty() {
        report.errors.push(messages.into_owned());
    }
    Ok(report)
}

impl Report {
    fn add(&mut self, diagnostic: Diagnostic, user_code_end: usize) {
        let code = diagnostic.code.as_ref().map_or("", |code| &code.code);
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
        if is_lint {
            // A later edition denies more, such as references to a `static mut`.
            self.repairs.push((0..0, format!("#![allow(unknown_lints, {code})]\n")));
        } else {
            self.repairs.extend(repair(code, &diagnostic.children));
        }
        self.errors.push(diagnostic.rendered.unwrap_or(diagnostic.message));
    }
}

fn place(span: &DiagnosticSpan) -> Option<Range<usize>> {
    (span.file_name == FILE).then_some(span.byte_start as usize..span.byte_end as usize)
}

/// The replacements that mend an edition error. Advice on any other error is ignored, as it could
/// hide that shaking took too much.
fn repair(code: &str, advice: &[Diagnostic]) -> Vec<(Range<usize>, String)> {
    let is_sure = |span: &DiagnosticSpan| {
        span.suggestion_applicability == Some(Applicability::MachineApplicable)
    };
    let adds_dyn = |span: &DiagnosticSpan| {
        span.suggested_replacement.as_ref().is_some_and(|text| text.contains("dyn "))
    };
    let chosen = advice.iter().find(|advice| match code {
        // Most edition errors have no code. This one is for `...` in a pattern.
        "" | "E0783" => advice.spans.iter().any(is_sure),
        // A trait used as a type. The other advice, to make it generic, would change the meaning.
        "E0782" => advice.spans.iter().any(adds_dyn),
        _ => false,
    });
    let spans = chosen.into_iter().flat_map(|advice| &advice.spans);
    spans.filter_map(|span| Some((place(span)?, span.suggested_replacement.clone()?))).collect()
}
