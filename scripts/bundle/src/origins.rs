//! Traces a line of a bundle back to the file that it came from.
//!
//! Many steps edit the text, and none keeps count of lines. But they leave most lines as they
//! are, so a line is found again by its own text and that of its neighbours.

use std::path::{Path, PathBuf};

use crate::link::user_code_end;

/// How many lines above and below help to tell equal lines apart.
const NEIGHBOURS: usize = 8;

/// The source files of a bundle, each with its text.
#[derive(Default)]
pub struct Origins {
    pub users: Vec<(PathBuf, String)>,
    pub libraries: Vec<(PathBuf, String)>,
}

impl Origins {
    /// The file and line of the `line`th line of `bundle`. Lines count from 1.
    pub fn locate(&self, bundle: &str, line: usize) -> Option<(&Path, usize)> {
        let lines: Vec<_> = bundle.lines().map(str::trim).collect();
        let at = line.checked_sub(1).filter(|&at| at < lines.len())?;
        let is_users = at < bundle[..user_code_end(bundle)].lines().count();
        let mut best = None;
        // A line of the user's may have been edited. A library's may be minified beyond finding.
        let mut best_score = if is_users { 0 } else { 2 * NEIGHBOURS };
        for (path, text) in if is_users { &self.users } else { &self.libraries } {
            let own: Vec<_> = text.lines().map(str::trim).collect();
            for candidate in 0..own.len() {
                let score = agreement(&lines, at, &own, candidate);
                if score > best_score {
                    (best, best_score) = (Some((path.as_path(), candidate + 1)), score);
                }
            }
        }
        best
    }

    /// A compiler's message on `bundle`, which it knew as `name`, with each place traced back.
    pub fn trace(&self, message: &str, name: &str, bundle: &str) -> String {
        let mut traced = String::new();
        let mut shows_bundle = false;
        for line in message.split_inclusive('\n') {
            let place = line.split_once(name).and_then(|(before, after)| {
                let (number, rest) = leading_number(after.strip_prefix(':')?)?;
                // A folder in front of the name belongs to it.
                Some((before.trim_end_matches(|c: char| !c.is_whitespace()), number, rest))
            });
            if ["-->", ":::"].iter().any(|arrow| line.trim_start().starts_with(arrow)) {
                shows_bundle = place.is_some();
            }
            if let Some((before, number, rest)) = place {
                traced += &match self.locate(bundle, number) {
                    Some((path, number)) => format!("{before}{}:{number}{rest}", shown(path)),
                    None => {
                        let rest = rest.trim_start_matches(':');
                        let rest = leading_number(rest).map_or(rest, |(_, rest)| rest);
                        format!("{before}a library's code{rest}")
                    }
                };
            } else if let Some((number, rest)) = leading_number(line.trim_start())
                && shows_bundle
                && let Some((_, number)) = self.locate(bundle, number)
            {
                traced += &format!("{number:>width$}{rest}", width = line.len() - rest.len());
            } else {
                traced += line;
            }
        }
        traced
    }
}

/// How well two places agree. The line itself outweighs all of its neighbours.
fn agreement(left: &[&str], left_at: usize, right: &[&str], right_at: usize) -> usize {
    let agrees = |step: isize| {
        let line = |at: usize| at.checked_add_signed(step);
        let left = line(left_at).and_then(|at| left.get(at)).filter(|line| !line.is_empty());
        left.is_some() && left == line(right_at).and_then(|at| right.get(at))
    };
    let reach = NEIGHBOURS as isize;
    let weight = |step| if step == 0 { 2 * NEIGHBOURS + 1 } else { 1 };
    (-reach..=reach).filter(|&step| agrees(step)).map(weight).sum()
}

fn leading_number(text: &str) -> Option<(usize, &str)> {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
    Some((text[..text.len() - rest.len()].parse().ok()?, rest))
}

/// A path without links, as short as the current folder makes it.
pub fn shown(path: &Path) -> String {
    let here = std::env::current_dir().unwrap_or_default();
    let path = &path.canonicalize().unwrap_or(path.into());
    path.strip_prefix(here).unwrap_or(path).display().to_string()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::link::BOUNDARY;

    fn origins() -> Origins {
        let file = |name: &str, text: &str| (PathBuf::from(name), text.to_owned());
        let main = "mod a;\nfn main() {\n    go();\n    let gen = 1;\n}\n";
        let users = vec![file("main.rs", main), file("a.rs", "\n\nfn a() {\n    go();\n}\n")];
        Origins { users, libraries: vec![file("kit.rs", "\npub fn go() {}\n")] }
    }

    fn bundle() -> String {
        let users = "mod a {\nfn a() {\ngo();\n}\n}\nfn main() {\ngo();\nlet r#gen = 1;\n}";
        format!("{users}\n{BOUNDARY}pub fn go() {{}}\nfn minified(){{}}\n")
    }

    #[test]
    fn equal_and_edited_lines_are_found_by_their_neighbours() {
        let origins = origins();
        for (line, file, number) in
            [(3, "a.rs", 4), (7, "main.rs", 3), (8, "main.rs", 4), (11, "kit.rs", 2)]
        {
            assert_eq!(origins.locate(&bundle(), line), Some((Path::new(file), number)));
        }
    }

    #[test]
    fn a_message_names_the_source_in_its_places_and_its_margin() {
        let trace = |message| origins().trace(message, "bundle.rs", &bundle());
        assert_eq!(trace(" --> bundle.rs:7:1\n7 | go();\n"), " --> main.rs:3:1\n3 | go();\n");
        assert_eq!(trace(" ::: std.rs:7:1\n7 | go();\n"), " ::: std.rs:7:1\n7 | go();\n");
        assert_eq!(trace("  /t/bundle.rs:12:4: error"), "  a library's code: error");
    }
}
