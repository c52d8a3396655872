//! Creates a source file in a folder, with its settings and pairs: all of them or none.

use super::draft::Draft;
use super::sources::Start;
use crate::common::messages::usage_error;
use crate::common::{files, text};
use crate::problem::{LANGUAGES, Language, SETTINGS, file_of, pairs};
use crate::process::uninterrupted;
use anyhow::{Context, Result};
use itertools::{Itertools, chain};
use std::path::{Path, PathBuf};

/// The solution's file, in this language if there are several.
pub fn source_of(folder: &Path, slug: &str, language: Language) -> Option<PathBuf> {
    let extensions = chain!([language.info()], &LANGUAGES).flat_map(|row| row.extensions);
    extensions.map(|extension| folder.join(format!("{slug}.{extension}"))).find(|it| exists(it))
}

/// A file that shows the name to be in use.
pub fn file_in_the_way(folder: &Path, slug: &str) -> Option<PathBuf> {
    let settings = Some(folder.join(format!("{slug}.{SETTINGS}"))).filter(|it| exists(it));
    source_of(folder, slug, Language::Rust).or(settings)
}

fn exists(file: &Path) -> bool {
    file.symlink_metadata().is_ok()
}

/// Returns the solution's file. If `accept` refuses that, all the new files are removed again.
pub fn create(
    folder: &Path,
    draft: &Draft,
    start: &Start,
    accept: impl FnOnce(&Path) -> Result<()>,
) -> Result<PathBuf> {
    let slug = &draft.slug;
    if !text::is_plain_name(slug) || slug.starts_with('-') {
        return Err(usage_error(format!(
            "{slug:?} cannot be a name: it may have only letters, digits, `-` and `_`, as in a or \
             poj-1324"
        )));
    } else if let Some(file) = file_in_the_way(folder, slug) {
        return Err(usage_error(format!("{} exists, and is left as it is", text::path(&file))));
    }
    let source = folder.join(format!("{slug}.{}", start.extension()));
    let settings = draft.settings(|helper| {
        file_of(&source, helper).file_name().unwrap_or_default().to_string_lossy().into()
    });
    let old = pairs::beside(&folder.join(slug))?.pairs;
    let half = |name: &str, extension| folder.join(format!("{name}.{extension}"));
    let is_free = |name: &String| old.iter().all(|pair| pair.name != *name);
    let names = (1..).map(|number| format!("{slug}-sample-{number}"));
    let names = names.filter(|it| is_free(it) && !exists(&half(it, "out")));
    let samples = draft.samples.iter().unique().zip(names).flat_map(|((input, answer), name)| {
        [(half(&name, "out"), answer.as_str()), (half(&name, "in"), input)]
    });
    let helpers = start.helpers(draft).into_iter().map(|it| (file_of(&source, &it.name), it.text));
    let own = [(file_of(&source, SETTINGS), settings.as_str()), (source.clone(), &start.text)];
    let all = chain!(samples, helpers, own).collect_vec();
    let write = || {
        files::create_all(all.iter().map(|(file, text)| (file.clone(), text.as_bytes())))?;
        accept(&source).inspect_err(|_| all.iter().for_each(|it| drop(std::fs::remove_file(&it.0))))
    };
    uninterrupted(write).with_context(|| format!("cannot create {}", text::path(&source)))?;
    Ok(source)
}
