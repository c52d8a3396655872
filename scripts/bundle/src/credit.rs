//! The line that says whose code a library is.

use std::path::PathBuf;

use crate::cargo::Crate;

/// Name, version and licence; for code from elsewhere, the copyright line too.
pub fn credit(library: &Crate) -> String {
    let package = &library.package;
    let mut line = format!("{} {}", package.name, package.version);
    line.extend(package.license.as_ref().map(|licence| format!(", {licence}")));
    if package.source.is_some() {
        let texts =
            notice_files(library).into_iter().filter_map(|file| std::fs::read_to_string(file).ok());
        let notice = texts.into_iter().find_map(|text| copyright_line(&text).map(str::to_owned));
        line += &format!(". {}", with_holder(notice, &package.authors, &package.name));
    }
    line
}

/// The files that may hold a copyright line: the licences, then the crate's root.
fn notice_files(library: &Crate) -> Vec<PathBuf> {
    let entries = library.folder().read_dir().into_iter().flatten().flatten();
    let notices = entries.filter(|entry| {
        let name = entry.file_name().to_string_lossy().to_uppercase();
        name.starts_with("LICEN") || name.starts_with("COPY")
    });
    let mut files: Vec<_> = notices.map(|entry| entry.path()).collect();
    files.sort();
    files.push(library.target.src_path.clone().into());
    files
}

/// The first real notice in a text, as opposed to a licence's blank form or its talk of notices.
fn copyright_line(text: &str) -> Option<&str> {
    let mut lines =
        text.lines().map(|line| line.trim_start_matches(['/', '!', '*', ' ', '\t']).trim_end());
    lines.find(|line| line.starts_with("Copyright ") && !line.contains("yyyy"))
}

/// Completes a notice that is missing, or that gives only a year.
fn with_holder(notice: Option<String>, authors: &[String], package: &str) -> String {
    let notice = notice.unwrap_or("Copyright".to_owned());
    let words = notice.split_whitespace().skip(1);
    if words
        .filter(|word| !word.eq_ignore_ascii_case("(c)"))
        .any(|word| word.contains(char::is_alphabetic))
    {
        notice
    } else if authors.is_empty() {
        format!("{notice} the {package} authors")
    } else {
        format!("{notice} {}", authors.join(", "))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_blank_form_is_not_a_notice() {
        let text = "  Copyright [yyyy] [name of copyright owner]\n// Copyright 2019 Ann\n";
        assert_eq!(copyright_line(text), Some("Copyright 2019 Ann"));
    }

    #[test]
    fn a_bare_year_gets_the_authors() {
        let complete = |notice: &str| with_holder(Some(notice.to_owned()), &["Bo".to_owned()], "x");
        assert_eq!(complete("Copyright (c) 2015"), "Copyright (c) 2015 Bo");
        assert_eq!(complete("Copyright 2019 Ann"), "Copyright 2019 Ann");
    }
}
