//! Shakes and compiles in turn, until the text is as small as it gets, and ports it to each edition.

use std::collections::BTreeSet;
use std::fmt;

use anyhow::{Context, Result, ensure};

use crate::deadline::Deadline;
use crate::link::user_code_end;
use crate::origins::Origins;
use crate::rustc::{self, Report};
use crate::shake::{Caution, shake};
use crate::syntax::Edits;

/// Each round of shaking or repairing can uncover more, but hardly ever this often.
const MAX_ROUNDS: usize = 6;

/// A user needs the first few errors, not a screenful.
const MAX_ERRORS_SHOWN: usize = 3;

/// No judge takes a file of this size, so it is not worth the compiler's time and memory.
const MAX_DRAFT_BYTES: usize = 3 << 20;

/// The error for a text that does not compile.
#[derive(Debug)]
pub struct Unfit {
    edition: String,
    errors: String,
    /// Whether what was done to the libraries may be the cause.
    pub may_be_ours: bool,
}

impl fmt::Display for Unfit {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let Unfit { edition, errors, .. } = self;
        write!(
            formatter,
            "as one file, the program does not compile in edition {edition}:\n\n{errors}"
        )
    }
}

impl std::error::Error for Unfit {}

/// The start of a list of the compiler's errors.
pub fn first_errors(errors: &[String]) -> String {
    errors[..errors.len().min(MAX_ERRORS_SHOWN)].concat().trim_end().to_owned()
}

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
}

/// Runs the compiler on drafts.
pub struct Refiner<'a> {
    /// The rustc arguments for the crates that the judge provides.
    pub externs: &'a [String],
    /// The edition that the user's code is written in.
    pub own_edition: &'a str,
    pub origins: &'a Origins,
    pub deadline: Deadline,
}

impl Refiner<'_> {
    /// The smallest text that compiles, and those of `editions` that it compiles in. `text` has had
    /// a first shake with `caution`, or is to stay whole.
    pub fn refine(
        &self,
        text: &str,
        caution: Option<Caution>,
        editions: &[String],
    ) -> Result<(Draft, Vec<String>)> {
        // Shaking takes several checks, so it goes best in the edition that the code is written in.
        let mut editions = editions.to_vec();
        editions.sort_by_key(|edition| (edition != self.own_edition, edition.clone()));
        let (first, others) =
            editions.split_first().context("no edition is given to bundle for")?;
        let mut draft = self.compile(text.to_owned(), first)?;
        if !draft.compiles() {
            return Err(self.unfit(&draft, first).into());
        }
        if let Some(caution) = caution {
            draft = self.drop_unused(draft, caution, first)?;
        }
        let mut suited = vec![first.clone()];
        for edition in others {
            let mut ported = self.compile(draft.text.clone(), edition)?;
            if ported.compiles() {
                ported.report.denied_lints.append(&mut draft.report.denied_lints);
                draft = ported;
                suited.push(edition.clone());
            }
        }
        Ok((draft, suited))
    }

    fn unfit(&self, draft: &Draft, edition: &str) -> Unfit {
        let errors = first_errors(&draft.report.errors);
        Unfit {
            edition: edition.to_owned(),
            errors: self.origins.trace(&errors, rustc::FILE, &draft.text),
            may_be_ours: !draft.report.has_users_syntax_error,
        }
    }

    fn drop_unused(&self, mut draft: Draft, caution: Caution, edition: &str) -> Result<Draft> {
        for _ in 0..MAX_ROUNDS {
            let smaller = shake(&draft.text, caution, Some(&draft.report.unused), self.deadline)?;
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

    /// Checks a text, and applies the compiler's repairs for as long as it offers any.
    fn compile(&self, mut text: String, edition: &str) -> Result<Draft> {
        ensure!(
            text.len() <= MAX_DRAFT_BYTES,
            "it needs more than {} MB of its libraries' code, which no judge takes",
            MAX_DRAFT_BYTES >> 20
        );
        let mut report = rustc::check(&text, edition, self.externs, self.deadline)?;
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
            report = rustc::check(&text, edition, self.externs, self.deadline)?;
        }
        Ok(Draft { text, report })
    }
}
