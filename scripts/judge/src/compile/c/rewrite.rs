//! Changes to a copy of a file, for what this machine's compiler cannot do as the judge's does.
//!
//! A file is always tried as it was typed first. Every line keeps its number.

use regex_lite::{Captures, Regex};
use std::collections::BTreeSet;
use std::sync::LazyLock;

/// Unix's headers declare these, and Windows's do not.
pub const UNIX_NAMES: &str = "alarm bcmp bcopy brk bzero drand48 ffs ffsl ffsll fork gamma index \
    kill link nice pause pipe random rindex select srand48 srandom sync";

/// What C++11 added to `std`, as far as a contest's program may have its own of that name.
pub const CPP11_NAMES: &str = "all_of any_of array begin bind copy_if copy_n end forward function \
    get hash ignore iota is_sorted minmax move next none_of prev rank ratio ref shuffle stod stoi \
    stoll tie to_string tuple";

/// The names that are about `long`, and those that say the same of `int`.
const FOR_INT: [(&str, &str); 11] = [
    ("LONG_MAX", "INT_MAX"),
    ("LONG_MIN", "INT_MIN"),
    ("ULONG_MAX", "UINT_MAX"),
    ("atol", "atoi"),
    ("labs", "abs"),
    ("stol", "stoi"),
    ("__builtin_clzl", "__builtin_clz"),
    ("__builtin_ctzl", "__builtin_ctz"),
    ("__builtin_ffsl", "__builtin_ffs"),
    ("__builtin_parityl", "__builtin_parity"),
    ("__builtin_popcountl", "__builtin_popcount"),
];

/// A name that clashes with this machine's library gets this suffix.
pub const SUFFIX: &str = "__own";

/// This keeps a type that ends a `#define` apart from one that starts the next line. It is no byte.
const DIRECTIVE_END: char = '⏎';

static DIRECTIVE: LazyLock<Regex> = LazyLock::new(|| regex(r"(?m)^[ \t]*#(?:\\\r?\n|.)*"));
static TOKEN: LazyLock<Regex> = LazyLock::new(|| {
    let specifier = r"(?:signed|unsigned|long|int|double|const|volatile)\b";
    let kinds = [
        r"//.*|/\*(?s:.*?)\*/|#[ \t]*include.*|'(?:\\.|[^'\\\n])*'".to_string(),
        // The name of a macro is no part of a type that follows it.
        r"#[ \t]*define[ \t]+(?:int|long|double)\b".into(),
        r#"(?<string>R"\((?s:.*?)\)"|"(?:\\(?s:.)|[^"\\\n])*")"#.into(),
        r"(?<number>\.?\d(?:[eEpP][+-]|[\w.'])*)".into(),
        format!(r"(?<type>{specifier}(?:\s+{specifier})*)"),
        r"\w+".into(),
    ];
    regex(&kinds.join("|"))
});
/// A string after this text is the format of a call, and no other argument.
static BEFORE_FORMAT: LazyLock<Regex> =
    LazyLock::new(|| regex(r#"(?:printf|scanf)\s*\((?:[^;"]*|[^;]*[:"])\s*$"#));
static LONG_FORMAT: LazyLock<Regex> = LazyLock::new(|| regex(r"(%%)|(%[-+#0-9.*]*)l([diuoxX])"));
static LONG_NUMBER: LazyLock<Regex> =
    LazyLock::new(|| regex(r"^((?:0[xX][\da-fA-F']+|[\d']+)[uU]?)[lL]([uU]?)$"));

fn regex(pattern: &str) -> Regex {
    Regex::new(pattern).expect("the pattern is valid")
}

/// A token, with the text on either side of it.
struct Token<'a> {
    parts: Captures<'a>,
    line: usize,
    before: &'a str,
    after: &'a str,
}

/// Replaces each token for which `change` gives another text.
fn replace_tokens(source: &[u8], mut change: impl FnMut(&Token) -> Option<String>) -> Vec<u8> {
    // Each byte becomes one character, since comments come in any encoding.
    let source = String::from_iter(source.iter().copied().map(char::from));
    let source = &*DIRECTIVE.replace_all(&source, format!("${{0}}{DIRECTIVE_END}"));
    let (mut text, mut copied, mut counted, mut line) = (String::new(), 0, 0, 1);
    for parts in TOKEN.captures_iter(source) {
        let place = parts.get(0).expect("a match has a place").range();
        line +=
            source[std::mem::replace(&mut counted, place.start)..place.start].matches('\n').count();
        let (before, after) = (&source[..place.start], &source[place.end..]);
        if let Some(new) = change(&Token { parts, line, before, after }) {
            text += &source[copied..place.start];
            text += &new;
            copied = place.end;
        }
    }
    text += &source[copied..];
    text.chars().filter_map(|byte| u8::try_from(byte).ok()).collect()
}

/// Whether a name is also changed where it may be a member of one of the library's classes.
#[derive(Clone, Copy, PartialEq)]
pub enum Members {
    Rename,
    Keep,
}

/// Gives each of these names a suffix, so that the program may use it for something of its own.
pub fn with_free_names(source: &[u8], names: &[&str], members: Members) -> Vec<u8> {
    replace_tokens(source, |Token { parts, before, after, .. }| {
        let name = names.iter().find(|&&name| name == &parts[0])?;
        let (before, is_call) = (before.trim_end(), after.trim_start().starts_with('('));
        let is_member =
            before.ends_with("::") || is_call && (before.ends_with('.') || before.ends_with("->"));
        (members == Members::Rename || !is_member).then(|| format!("{name}{SUFFIX}"))
    })
}

/// Writes Windows's `__int64` as `long long`.
pub fn with_int64(source: &[u8]) -> Vec<u8> {
    const WIDE: &str = "long long";
    replace_tokens(source, |token| (&token.parts[0] == "__int64").then(|| WIDE.into()))
}

/// Drops the directives that include these headers, in any letter case.
pub fn without_includes(source: &[u8], headers: &[&str]) -> Vec<u8> {
    replace_tokens(source, |token| {
        let text = token.parts[0].to_lowercase();
        let header = text.strip_prefix('#')?.split(['<', '>', '"']).nth(1)?;
        headers.contains(&header).then(String::new)
    })
}

/// Turns `long` into `int` in all but the `spared` lines. It also returns the first line that has
/// such a `long`.
pub fn with_narrow_long(source: &[u8], spared: &BTreeSet<usize>) -> (Vec<u8>, Option<usize>) {
    let (mut int, mut is_macro, mut first_line) = ("int", false, None);
    let text = replace_tokens(source, |Token { parts, line, before, .. }| {
        let old = &parts[0];
        if old.starts_with('#') {
            is_macro |= old.ends_with("long");
            int = if old.ends_with("int") { "signed" } else { int };
        }
        if is_macro || spared.contains(line) {
            return None;
        } else if parts.name("string").is_some() {
            let statement = before.rsplit(';').next()?;
            let is_format = old.contains('%') && BEFORE_FORMAT.is_match(statement);
            return is_format.then(|| LONG_FORMAT.replace_all(old, "$1$2$3").into());
        }
        without_long(parts, int).inspect(|_| _ = first_line.get_or_insert(*line))
    });
    (text, first_line)
}

/// A type, a number or a name that is about `long`, as it would be for `int`.
fn without_long(token: &Captures, int: &str) -> Option<String> {
    let old = &token[0];
    if token.name("type").is_some() {
        let is_long = old.matches("long").count() == 1 && !old.contains("double");
        let has_no_need = old.contains("int") || old.contains("signed");
        is_long.then(|| old.replace("long", if has_no_need { "" } else { int }))
    } else if token.name("number").is_some() {
        LONG_NUMBER.captures(old).map(|parts| format!("{}{}", &parts[1], &parts[2]))
    } else {
        FOR_INT.iter().find(|(name, _)| *name == old).map(|(_, new)| new.to_string())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn narrowed(source: &str) -> String {
        String::from_utf8(with_narrow_long(source.as_bytes(), &BTreeSet::new()).0).unwrap()
    }

    #[test]
    fn long_becomes_int_in_types_numbers_formats_and_names() {
        assert_eq!(narrowed("long a; unsigned long int b;"), "int a; unsigned  int b;");
        assert_eq!(narrowed("1L << 0xFul, LONG_MAX"), "1 << 0xFu, INT_MAX");
        assert_eq!(narrowed(r#"printf("%ld%-9lu%%ld")"#), r#"printf("%d%-9u%%ld")"#);
        assert_eq!(narrowed("#define int long long\nlong a;"), "#define int long long\nsigned a;");
        assert_eq!(narrowed("#define int long\n"), "#define int signed\n");
    }

    #[test]
    fn what_only_looks_like_long_stays() {
        for source in [
            "long long a; long\nunsigned long b; long double c; int along, long_way;",
            "1LL + 1.5L + 1e+5L + 1'000ULL; a %ld; // long 宽\n/* long */ '\"'; \"long %lld %lf\"",
            "#define long long long\nlong a;",
            r#"cout << "%ld"; printf("%s", "%ld");"#,
        ] {
            assert_eq!(narrowed(source), source);
        }
    }
}
