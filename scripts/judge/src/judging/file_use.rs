//! Finds the line in which a program opens a file in place of stdin or stdout.

use regex_lite::Regex;
use std::path::Path;
use std::sync::LazyLock;

/// A call that opens a file by a name in quotes, in C, C++, Java, Python or Rust.
static OPENING: LazyLock<Regex> = LazyLock::new(|| {
    let calls = r"(?:fre|f)?open(?:_s)?|[io]?fstream\s+\w+|new\s+(?:File\w*|PrintWriter|PrintStream)|File::create|read_to_string";
    Regex::new(&format!(r#"\b(?:{calls})\s*[({{][^"';]*["']"#)).expect("the pattern is valid")
});

/// The first such line's number and text. Comments do not count.
pub fn find(source: &Path) -> Option<(usize, String)> {
    find_in(&String::from_utf8_lossy(&std::fs::read(source).ok()?))
}

fn find_in(source: &str) -> Option<(usize, String)> {
    let is_active = |line: &str| {
        let before = OPENING.find(line).map(|call| &line[..call.start()]);
        before.is_some_and(|it| !["//", "/*", "#"].iter().any(|mark| it.contains(mark)))
    };
    let (number, line) = (1..).zip(source.lines()).find(|(_, line)| is_active(line))?;
    Some((number, line.trim().into()))
}

#[test]
fn a_named_file_is_found_in_each_language_and_stdin_is_not() {
    for line in [
        r#"freopen("in.txt", "r", stdin);"#,
        r#"ifstream fin{"cow.in"};"#,
        r#"fout.open("cow.out");"#,
        r#"new Scanner(new File("a"));"#,
        "sys.stdin = open('in.txt')",
    ] {
        assert_eq!(
            find_in(&format!("// {line}\nopen(0).read()\n  {line}")),
            Some((3, line.into()))
        );
    }
}
