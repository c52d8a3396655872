//! What the preprocessor's output tells of a file.

use itertools::Itertools;

#[derive(Default)]
pub struct Expansion {
    /// The lines that are from the file itself, with their numbers. Its macros are expanded, and
    /// its `#include` lines are kept.
    pub own_lines: Vec<(usize, String)>,
    /// The headers that were read, each with the number of the last own line before it.
    pub headers: Vec<(usize, String)>,
}

/// `# NUMBER "FILE" FLAGS`, where the flag 1 enters a header and 2 leaves one.
struct Mark<'a> {
    number: usize,
    file: &'a str,
    flags: &'a str,
    start: usize,
    end: usize,
}

impl Expansion {
    pub fn read(text: &str) -> Self {
        // Few of a header's lines have a `#`, so this is quicker than going by lines.
        let marks = text.match_indices('#').filter_map(|(start, _)| mark_at(text, start));
        let (mut found, mut depth, mut marks) = (Expansion::default(), 0, marks.peekable());
        while let Some(Mark { number, file, flags, end, .. }) = marks.next() {
            depth += i32::from(flags.contains('1')) - i32::from(flags.contains('2'));
            if flags.contains('1') && !file.starts_with('<') {
                let line = found.own_lines.last().map_or(0, |(number, _)| *number);
                found.headers.push((line, unescaped(file)));
            }
            if depth == 0 {
                let own = &text[end..marks.peek().map_or(text.len(), |next| next.start)];
                let lines = (number..).zip(own.lines().map(str::trim_start));
                let lines = lines.filter(|(_, line)| !line.is_empty());
                found.own_lines.extend(lines.map(|(number, line)| (number, line.into())));
            }
        }
        found
    }

    /// The headers that the file has brought in by the end of this line.
    pub fn headers_up_to(&self, line: usize) -> impl Iterator<Item = &String> {
        self.headers.iter().filter(move |(at, _)| *at <= line).map(|(_, file)| file).unique()
    }
}

fn mark_at(text: &str, start: usize) -> Option<Mark<'_>> {
    let is_first = start == 0 || text.as_bytes()[start - 1] == b'\n';
    let line = text[start..].split_inclusive('\n').next().filter(|_| is_first)?;
    let (number, rest) = line.strip_prefix("# ")?.split_once(' ')?;
    let (file, flags) = rest.strip_prefix('"')?.rsplit_once('"')?;
    Some(Mark { number: number.parse().ok()?, file, flags, start, end: start + line.len() })
}

/// A file's name is written as a C string, and by clang with octal codes for all but ASCII.
fn unescaped(name: &str) -> String {
    let (mut bytes, mut rest) = (Vec::new(), name);
    while let Some((plain, escape)) = rest.split_once('\\') {
        let code = escape.get(..3).and_then(|digits| u8::from_str_radix(digits, 8).ok());
        bytes.extend(plain.bytes().chain(code.or(escape.bytes().next())));
        rest = escape.get(if code.is_some() { 3 } else { 1 }..).unwrap_or_default();
    }
    String::from_utf8_lossy(&bytes).into_owned() + rest
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_files_own_lines_are_told_from_its_headers() {
        let text = "# 1 \"a 1.c\"\n#include <x>\n# 1 \"/x\" 1 3\n#pragma x\n# 2 \"a 1.c\" 2\n\n \
                    #include <y>\n# 1 \"/y\" 1\n# 4 \"a 1.c\" 2\nchar a = '#';";
        let found = Expansion::read(text);
        let lines = found.own_lines.iter().map(|(number, line)| format!("{number} {line}"));
        assert_eq!(lines.collect_vec(), ["1 #include <x>", "3 #include <y>", "4 char a = '#';"]);
        assert_eq!(found.headers_up_to(2).collect_vec(), ["/x"]);
        assert_eq!(unescaped(r#"/\350\277\267 \"a\\b"#), r#"/迷 "a\b"#);
    }
}
