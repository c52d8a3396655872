//! Shakes and compiles in turn, until the text is as small as it gets and valid in every edition.

use std::collections::BTreeSet;

use anyhow::{Context, Result, bail};

use crate::link::user_code_end;
use crate::rustc::{self, Report};
use crate::shake::{Caution, shake};
use crate::syntax::Edits;

/// Each round of shaking or repairing can uncover more, but hardly ever this often.
const MAX_ROUNDS: usize = 6;

/// A user needs the first few errors, not a screenful.
const MAX_ERRORS_SHOWN: usize = 3;

/// A linked text with the compiler's report on it.
pub struct Draft {
    pub text: String,
    report: Report,
}

impl Draft {
    fn compiles(&self) -> bool {
        self.report.errors.is_empty()
    }

    /// The lints that the libraries must be excused from.
    pub fn denied_lints(&self) -> &BTreeSet<String> {
        &self.report.denied_lints
    }

    fn or_complain(self, edition: &str) -> Result<Self> {
        if self.compiles() {
            return Ok(self);
        }
        let errors = self.report.errors.iter().take(MAX_ERRORS_SHOWN);
        let errors: String = errors.map(String::as_str).collect();
        bail!(
            "as one file, the program does not compile in edition {edition}:\n\n{}",
            errors.trim_end()
        )
    }
}

/// Runs the compiler on drafts.
pub struct Refiner<'a> {
    /// The rustc arguments for the crates that the judge provides.
    pub externs: &'a [String],
    /// The edition that the user's code is written in.
    pub own_edition: &'a str,
}

impl Refiner<'_> {
    /// The smallest text that compiles in all of `editions`.
    pub fn refine(&self, linked: &str, editions: &[String]) -> Result<Draft> {
        // Shaking takes several checks, so it goes best in the edition that the code is written in.
        let mut editions: Vec<_> = editions.iter().map(String::as_str).collect();
        editions.sort_by_key(|&edition| (edition != self.own_edition, edition));
        let (first, others) =
            editions.split_first().context("no edition is given to bundle for")?;
        let draft = self.shrink(linked, first)?;
        others.iter().try_fold(draft, |draft, edition| self.port(draft, edition))
    }

    /// Shaking is a guess that the compiler checks. If it took too much, a more cautious one
    /// follows, and in the end none at all.
    fn shrink(&self, linked: &str, edition: &str) -> Result<Draft> {
        for caution in [Caution::Normal, Caution::High] {
            let draft = self.compile(shake(linked, caution, None)?, edition)?;
            if draft.compiles() {
                return self.drop_unused(draft, caution, edition);
            }
        }
        self.compile(linked.to_owned(), edition)?.or_complain(edition)
    }

    fn drop_unused(&self, mut draft: Draft, caution: Caution, edition: &str) -> Result<Draft> {
        for _ in 0..MAX_ROUNDS {
            let smaller = shake(&draft.text, caution, Some(&draft.report.unused))?;
            if smaller == draft.text {
                break;
            }
            match self.compile(smaller, edition)? {
                smaller if smaller.compiles() => draft = smaller,
                _ => break,
            }
        }
        Ok(draft)
    }

    /// Makes a draft valid in a further edition.
    fn port(&self, draft: Draft, edition: &str) -> Result<Draft> {
        let mut ported = self.compile(draft.text, edition)?.or_complain(edition)?;
        ported.report.denied_lints.extend(draft.report.denied_lints);
        Ok(ported)
    }

    /// Checks a text, and applies the compiler's repairs for as long as it offers any.
    fn compile(&self, mut text: String, edition: &str) -> Result<Draft> {
        let mut report = rustc::check(&text, edition, self.externs)?;
        for _ in 0..MAX_ROUNDS {
            if edition == self.own_edition {
                // Here an error in the user's code is a mistake, and theirs to see.
                let user_code_end = user_code_end(&text);
                report.repairs.retain(|(range, _)| range.start >= user_code_end);
            }
            if report.repairs.is_empty() {
                break;
            }
            // A macro's mistake is reported once for each call.
            report.repairs.sort_by_key(|(range, _)| (range.start, range.end));
            report.repairs.dedup();
            let mut edits = Edits::new(&text);
            for (range, replacement) in report.repairs {
                edits.replace(range, replacement);
            }
            text = edits.apply();
            report = rustc::check(&text, edition, self.externs)?;
        }
        Ok(Draft { text, report })
    }
}
