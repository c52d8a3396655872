//! The parts of a judge's row that lead from a page's address to a problem's id, and back.

use itertools::Itertools;
use regex_lite::{Captures, Regex};
use serde::Deserialize;

/// How a judge writes its ids, where that is not as a slug does.
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct IdForm {
    upper_case: bool,
    /// The judge writes this in place of a slug's `-`.
    separator: Option<String>,
    /// An address has the problem's number plus this.
    offset: u64,
}

/// It makes an address from a problem's `url`, after `https://www.`, or else from its `id`.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SubmitRule {
    url: Option<String>,
    id: Option<String>,
    /// `$1` is the pattern's first group, and `$0` all that it matched.
    at: String,
}

/// A kind of page, and what Competitive Companion gets wrong about it.
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct Page {
    /// A pattern for its address after `https://www.`, a space and the problem's name. Its groups
    /// make up the id.
    url: String,
    pub limits_are_for_java: bool,
    /// The unit of the memory limit, where that is not 1024.
    pub memory_unit_kb: Option<f64>,
    pub memory_is_made_up: bool,
    /// What the extension sends when it finds no limit.
    pub placeholder_time_ms: Option<f64>,
    pub placeholder_memory_mb: Option<f64>,
    pub warning: Option<String>,
}

pub fn without_scheme(url: &str) -> &str {
    url.split_once("://").map_or(url, |(_, rest)| rest).trim_start_matches("www.")
}

fn groups<'a>(pattern: &str, text: &'a str) -> Option<Captures<'a>> {
    Regex::new(pattern).expect("the table's patterns are valid").captures(text)
}

impl IdForm {
    /// The id that the end of a slug stands for.
    pub fn id_in_slug(&self, end: &str) -> String {
        let id = end.replace('-', self.separator.as_deref().unwrap_or("-"));
        if self.upper_case { id.to_ascii_uppercase() } else { id }
    }

    fn shifted(&self, id: &str, shift: impl Fn(u64) -> Option<u64>) -> String {
        let number = id.parse().ok().filter(|_| self.offset > 0).and_then(shift);
        number.map_or(id.into(), |number| number.to_string())
    }
}

impl SubmitRule {
    pub(super) fn address(
        &self,
        form: &IdForm,
        id: Option<&str>,
        url: Option<&str>,
    ) -> Option<String> {
        let (pattern, text) = match &self.url {
            Some(pattern) => (pattern, without_scheme(url?).to_string()),
            None => {
                let in_address = |number| (number < form.offset).then(|| number + form.offset);
                (self.id.as_ref()?, form.shifted(id?, in_address))
            }
        };
        let mut address = String::new();
        groups(pattern, &text)?.expand(&self.at, &mut address);
        Some(address)
    }
}

impl Page {
    /// The problem's id, if the address is of this kind.
    pub fn id(&self, form: &IdForm, address: &str, name: &str) -> Option<String> {
        let text = format!("{address} {name}");
        let id = groups(&self.url, &text)?.iter().skip(1).flatten().map(|it| it.as_str()).join("-");
        Some(form.shifted(&id, |number| number.checked_sub(form.offset)))
    }
}
