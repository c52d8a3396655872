//! A compiler's errors and warnings, each with the line of the user's file that it is about.

use crate::common::text;
use regex_lite::Regex;
use std::path::Path;
use std::sync::LazyLock;

static HEADLINE: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"^(.*?):(\d+):(?:\d+:)? (warning|error|fatal error): (.*)$")
        .expect("the pattern is valid")
});

#[derive(Clone, Debug, PartialEq)]
pub struct Remark {
    pub line: Option<usize>,
    pub is_error: bool,
    pub text: String,
}

/// The remarks in what GCC or clang `said` about `file`. An error in a header gets the line that
/// led there, and a warning in a header gets none.
pub fn read(said: &str, file: &str) -> Vec<Remark> {
    let own_line = |line: &&str| {
        let (_, rest) = line.split_once(&format!("{file}:"))?;
        rest.split([':', ',']).next()?.parse().ok()
    };
    let lines = Vec::from_iter(said.lines());
    let remarks = lines.iter().enumerate().filter_map(|(index, line)| {
        let parts = HEADLINE.captures(line)?;
        let is_error = &parts[3] != "warning";
        // GCC names the way into a header before the error, and clang that into a template after.
        let after = lines[index + 1..].iter().take_while(|line| !HEADLINE.is_match(line));
        let mut near = after.chain(lines[..index].iter().rev());
        let line = match &parts[1] == file {
            true => parts[2].parse().ok(),
            false => is_error.then(|| near.find_map(own_line)).flatten(),
        };
        Some(Remark { line, is_error, text: parts[4].to_string() })
    });
    remarks.collect()
}

impl Remark {
    pub fn is_missing_return(&self) -> bool {
        self.text.ends_with("[-Wreturn-type]")
    }

    /// Whether it warns of a format or a comparison that does not fit a type.
    pub fn is_about_types(&self) -> bool {
        let names = ["format]", "format=]", "format-nonliteral]", "type-limits]"];
        names.iter().any(|name| self.text.ends_with(name))
    }

    pub fn is_redefinition(&self) -> bool {
        let signs = ["redefinition", "redeclar", "be overloaded", "ambiguating", "differ only in"];
        self.is_error && signs.iter().any(|sign| self.text.contains(sign))
    }

    pub fn lacks_header(&self, start: &str) -> bool {
        self.is_error && self.text.trim_start_matches('\'').starts_with(start)
    }

    /// Writes it on one line, without the name of the warning or a guess at what was meant.
    pub fn shown(&self, file: &Path) -> String {
        let words = [" [-W", "; did you mean"].iter().fold(&*self.text, |words, rest| {
            words.split_once(rest).map_or(words, |(start, _)| start)
        });
        let place = self.line.map(|line| format!("{}:{line}: ", text::path(file)));
        place.unwrap_or_default() + &text::printable(words)
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn an_error_in_a_header_gets_the_users_line_from_either_compiler() {
        let lines = |said| Vec::from_iter(super::read(said, "a b.cpp").iter().map(|it| it.line));
        let gcc = "a b.cpp:3:5: warning: unset\n/x.h:1:1: warning: old\n\
                   a b.cpp:9:7:   required from here\n/x.h:40:2: error: no match";
        assert_eq!(lines(gcc), [Some(3), None, Some(9)]);
        let clang = "In file included from a b.cpp:1:\n/x.h:40:2: error: no match\n\
                     a b.cpp:9:7: note: in instantiation of f";
        assert_eq!(lines(clang), [Some(9)]);
    }
}
