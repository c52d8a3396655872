//! What takes the space in a file.

use std::collections::BTreeMap;
use std::fmt;

use anyhow::Result;

use crate::link::user_code_end;
use crate::render::{Section, minify};
use crate::syntax::{items, parse, span};

/// The compiler's reports cut the crates of a registry down by some tens of kilobytes at most, and
/// take long on a large text. With this many times the limit before them, there is no hope.
const HOPELESS: usize = 3;

/// The share of a file that goes to the program's own code, or to a library with all that it needs.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Share {
    /// The name of a library's package. The program's own code has none.
    pub name: Option<String>,
    /// A library is measured minified, and the program's own code as it is typed.
    pub bytes: usize,
}

/// The error for a program that is far beyond a limit. It has the shares, the largest first.
#[derive(Debug)]
pub struct TooLarge(pub Vec<Share>);

impl fmt::Display for TooLarge {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "its crates alone have over {HOPELESS} times the bytes that are allowed")
    }
}

impl std::error::Error for TooLarge {}

/// The shares of a linked text's own code and of these libraries, the largest first.
pub fn shares<'a>(
    text: &str,
    sections: impl IntoIterator<Item = &'a Section>,
) -> Result<Vec<Share>> {
    let libraries = &text[user_code_end(text)..];
    let tokens = parse(libraries)?;
    let modules = items(&tokens);
    let mut sums = BTreeMap::from([(None, user_code_end(text))]);
    for Section { module, gateway, .. } in sections {
        if let Some(found) = modules.iter().find(|it| it.name.is_some_and(|name| name.is(module))) {
            *sums.entry(Some(gateway.clone())).or_default() +=
                minify(&libraries[span(found.tokens)]).len();
        }
    }
    let mut shares = Vec::from_iter(sums.into_iter().map(|(name, bytes)| Share { name, bytes }));
    shares.sort_by_key(|share| std::cmp::Reverse(share.bytes));
    Ok(shares)
}

/// Fails if a text that has had its first shake cannot come to fit into `limit` bytes.
pub fn ensure_it_may_fit(text: &str, sections: &[Section], limit: usize) -> Result<()> {
    let bound = limit.saturating_mul(HOPELESS);
    if text.len() <= bound {
        return Ok(());
    }
    let published = shares(text, sections.iter().filter(|section| section.is_from_registry))?;
    let published = published.iter().filter(|share| share.name.is_some());
    let is_hopeless = published.map(|share| share.bytes).sum::<usize>() > bound;
    if is_hopeless { Err(TooLarge(shares(text, sections)?).into()) } else { Ok(()) }
}
