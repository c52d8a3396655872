//! A compiler's errors and warnings, each with the line of the user's file that it is about.

use crate::common::locale::say;
use crate::common::text;
use regex_lite::Regex;
use std::path::Path;
use std::sync::LazyLock;

static HEADLINE: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"^(.*?):(\d+):(?:\d+:)? (warning|error|fatal error): (.*)$")
        .expect("the pattern is valid")
});
/// GNU's linker and Apple's name no line.
static FROM_LINKER: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r#"(?:undefined reference to|multiple definition of) `.*?'|".*", referenced from"#)
        .expect("the pattern is valid")
});
static UNDECLARED: LazyLock<Regex> = LazyLock::new(|| {
    let kinds = [
        r"^'(\w+)' (?:was not declared|has not been declared|is not a member of 'std'|does not name a type|undeclared)",
        r"(?:undeclared identifier|unknown type name|no member named|undeclared function|implicit declaration of function|undefined reference to) [`'](\w+)'",
    ];
    Regex::new(&kinds.join("|")).expect("the pattern is valid")
});

#[derive(Clone, Debug, PartialEq)]
pub struct Remark {
    pub line: Option<usize>,
    pub is_error: bool,
    pub text: String,
    /// The place in a header where it is, and the header that the compiler suggests.
    pub notes: Vec<String>,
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
        let Some(parts) = HEADLINE.captures(line) else {
            return FROM_LINKER.find(line).map(|words| Remark::error(None, words.as_str()));
        };
        let is_error = &parts[3] != "warning";
        // GCC names the way into a header before the error, and clang that into a template after.
        let after = lines[index + 1..].iter().take_while(|line| !HEADLINE.is_match(line));
        let mut near = after.clone().chain(lines[..index].iter().rev());
        let line = match &parts[1] == file {
            true => parts[2].parse().ok(),
            false => is_error.then(|| near.find_map(own_line)).flatten(),
        };
        let (header, number) = (&parts[1], &parts[2]);
        let place = (header != file).then(|| {
            say!("it was found in {header}:{number}", "错误是在 {header}:{number} 发现的")
        });
        let suggestions = after.filter_map(|line| line.find("note: ").map(|start| &line[start..]));
        let suggestions = suggestions.filter(|note| note.contains("#include <")).map(String::from);
        let notes = place.into_iter().chain(suggestions).collect();
        Some(Remark { line, is_error, text: parts[4].to_string(), notes })
    });
    remarks.collect()
}

impl Remark {
    pub fn error(line: Option<usize>, text: &str) -> Self {
        Remark { line, is_error: true, text: text.into(), notes: Vec::new() }
    }

    /// Other words about the same line.
    pub fn saying(&self, text: String) -> Self {
        Remark { text, ..self.clone() }
    }

    pub fn undeclared_name(&self) -> Option<&str> {
        Some(UNDECLARED.captures(&self.text)?.iter().skip(1).flatten().next()?.as_str())
    }

    pub fn is_missing_return(&self) -> bool {
        self.text.ends_with("[-Wreturn-type]")
    }

    /// Whether it warns of a format or a comparison that does not fit a type.
    pub fn is_about_types(&self) -> bool {
        let names = ["format]", "format=]", "format-nonliteral]", "type-limits]"];
        names.iter().any(|name| self.text.ends_with(name))
    }

    pub fn is_redefinition(&self) -> bool {
        const SIGNS: [&str; 5] =
            ["redefinition", "redeclar", "be overloaded", "ambiguating", "differ only in"];
        self.is_error && SIGNS.iter().any(|sign| self.text.contains(sign))
    }

    pub fn lacks_header(&self, start: &str) -> bool {
        // Windows finds a file in any letter case.
        let text = self.text.trim_start_matches('\'').to_lowercase();
        text.starts_with(start)
            && (text.contains("no such file") || text.contains("file not found"))
    }

    /// Writes it on one line, without the name of the warning or a guess at what was meant.
    pub fn shown(&self, file: &Path) -> String {
        const ENDINGS: [&str; 2] = [" [-W", "; did you mean"];
        let words = ENDINGS.iter().fold(&*self.text, |words, rest| {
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
