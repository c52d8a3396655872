//! Creates a loose file in the current folder, with its settings and pairs: all of them or none.

use super::draft::Draft;
use super::sources::Start;
use crate::common::messages::usage_error;
use crate::common::{files, text};
use crate::problem::{LANGUAGES, Language, SETTINGS, pairs};
use crate::process::uninterrupted;
use anyhow::{Context, Result};
use itertools::{Itertools, chain};
use std::path::Path;

/// The name of the solution's file, in this language if there are several.
pub fn source_of(slug: &str, language: Language) -> Option<String> {
    let extensions = chain!([language.info()], &LANGUAGES).flat_map(|row| row.extensions);
    extensions.map(|extension| format!("{slug}.{extension}")).find(|name| exists(name))
}

/// A file that shows the name to be in use.
pub fn file_in_the_way(slug: &str) -> Option<String> {
    let settings = Some(format!("{slug}.{SETTINGS}")).filter(|name| exists(name));
    source_of(slug, Language::Rust).or(settings)
}

fn exists(name: &str) -> bool {
    Path::new(name).symlink_metadata().is_ok()
}

/// Returns the name of the solution's file.
pub fn create(draft: &Draft, start: Start) -> Result<String> {
    let slug = &draft.slug;
    if !text::is_plain_name(slug) || slug.starts_with('-') {
        return Err(usage_error(format!(
            "{slug:?} cannot be a name: it may have only letters, digits, `-` and `_`, as in a or \
             poj-1324"
        )));
    } else if let Some(file) = file_in_the_way(slug) {
        return Err(usage_error(format!("{file} exists, and is left as it is")));
    }
    let (source, settings) =
        (format!("{slug}.{}", start.extension()), draft.settings(&format!("{slug}.")));
    let old = pairs::beside(&std::path::absolute(slug)?)?.pairs;
    let is_free = |name: &String| old.iter().all(|pair| pair.name != *name);
    let names = (1..).map(|number| format!("{slug}-sample-{number}"));
    let names = names.filter(|it| is_free(it) && !exists(&format!("{it}.out")));
    let samples = draft.samples.iter().unique().zip(names).flat_map(|((input, answer), name)| {
        [(format!("{name}.out"), answer.as_str()), (format!("{name}.in"), input)]
    });
    let helpers =
        start.helpers(draft).into_iter().map(|it| (format!("{slug}.{}", it.name), it.text));
    let own = [(format!("{slug}.{SETTINGS}"), settings.as_str()), (source.clone(), start.text)];
    let all =
        chain!(samples, helpers, own).map(|(name, it)| (Path::new(".").join(name), it.as_bytes()));
    uninterrupted(|| files::create_all(all)).with_context(|| format!("cannot create {source}"))?;
    Ok(source)
}
