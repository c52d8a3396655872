//! Rewrites a file so that it means here what it means on the judge. Every line keeps its number.
//!
//! No flag would do: `-m32` changes more than `long`, and macOS and ARM do not have it.

use regex_lite::{Captures, Regex};
use std::collections::BTreeSet;
use std::sync::LazyLock;

/// Unix's headers declare these, and Windows's do not.
const UNIX_NAMES: &str = "alarm bcmp bcopy brk bzero drand48 ffs ffsl ffsll fork gamma index kill \
    link nice pause pipe random rindex select srand48 srandom sync";

/// What C++11 added to `std`, as far as a contest's program may use it or have its own.
const CPP11_NAMES: &str = "all_of any_of array begin bind copy_if copy_n end forward function get \
    hash ignore iota is_sorted make_shared make_tuple minmax minmax_element move mt19937 next \
    none_of prev rank ratio ref shared_ptr shuffle stod stof stoi stol stoll stoull tie to_string \
    tuple unique_ptr unordered_map unordered_set";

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

/// A name that the judge's library lacks gets this ending. It is then free for the program's own
/// use, and a call of the library's does not compile.
const OWN: &str = "__own";

/// It keeps a type that ends a `#define` apart from one that starts the next line. It is no byte.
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
        r"(?<name>\w+)".into(),
    ];
    regex(&kinds.join("|"))
});
static FORMAT: LazyLock<Regex> = LazyLock::new(|| regex(r"%%|(%[-+#0-9.*]*)(l|I64)([diuoxX])"));
static LONG_NUMBER: LazyLock<Regex> =
    LazyLock::new(|| regex(r"^((?:0[xX][\da-fA-F']+|[\d']+)[uU]?)[lL]([uU]?)$"));

fn regex(pattern: &str) -> Regex {
    Regex::new(pattern).expect("the pattern is valid")
}

/// How the judge's system differs from this one.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Dialect {
    /// `long` has 32 bits, `%I64d` is a format, and Unix's names are free.
    pub is_windows: bool,
    /// C++11's names are free.
    pub hides_new_library: bool,
}

/// A compiler's message about the rewritten file, with the names that its author knows.
pub fn as_typed(message: &str) -> String {
    message.replace(OWN, "")
}

impl Dialect {
    /// The new text, and the first line in which a `long` has become an `int`. That is not done in
    /// `lines_as_typed`.
    pub fn rewrite(
        self,
        source: &[u8],
        lines_as_typed: &BTreeSet<usize>,
    ) -> (Vec<u8>, Option<usize>) {
        if self == Dialect::default() {
            return (source.to_vec(), None);
        }
        // A character for each byte, since comments come in any encoding.
        let source = String::from_iter(source.iter().copied().map(char::from));
        let source = &*DIRECTIVE.replace_all(&source, format!("${{0}}{DIRECTIVE_END}"));
        let tokens = Vec::from_iter(TOKEN.captures_iter(source));
        let defines =
            |name| tokens.iter().any(|token| token[0].starts_with('#') && token[0].ends_with(name));
        let narrows = self.is_windows && !defines("long");
        let int = if defines("int") { "signed" } else { "int" };
        let absent = self.absent_names(source, &tokens);

        let (mut text, mut done, mut line, mut narrowed) = (String::new(), 0, 1, None);
        for token in &tokens {
            let (old, start) = (&token[0], token.get(0).map_or(done, |whole| whole.start()));
            line += source[done..start].matches('\n').count();
            text += &source[done..start];
            let narrow = (narrows && !lines_as_typed.contains(&line)).then_some(int);
            if absent.contains(old) && use_at(source, start, old) != Use::MemberCall {
                text += &format!("{old}{OWN}");
            } else if token.name("string").is_some() && self.is_windows {
                text += &with_formats(old, narrow.is_some());
            } else if let Some(new) = narrow.and_then(|int| without_long(token, int)) {
                text += &new;
                narrowed.get_or_insert(line);
            } else {
                text += old;
            }
            line += old.matches('\n').count();
            done = start + old.len();
        }
        text += &source[done..];
        (text.chars().filter_map(|byte| u8::try_from(byte).ok()).collect(), narrowed)
    }

    /// The names to change. One is left alone if a member of the library's cannot be told from the
    /// program's own function.
    fn absent_names(self, source: &str, tokens: &[Captures]) -> BTreeSet<&'static str> {
        let lists = [(self.is_windows, UNIX_NAMES), (self.hides_new_library, CPP11_NAMES)];
        let names = lists.into_iter().filter(|(applies, _)| *applies);
        let is_clear = |name: &&str| {
            let places = tokens.iter().filter_map(|token| token.name("name"));
            let places = places.filter(|place| place.as_str() == *name);
            let uses = Vec::from_iter(places.map(|place| use_at(source, place.start(), name)));
            let has = |one| uses.contains(&one);
            !(has(Use::OfClass) || has(Use::MemberCall) && has(Use::Call))
        };
        names.flat_map(|(_, names)| names.split(' ')).filter(is_clear).collect()
    }
}

#[derive(PartialEq)]
enum Use {
    /// As in `v.end()`.
    MemberCall,
    /// As in `ios::end`.
    OfClass,
    /// As in `end(v)`, which a declaration also looks like.
    Call,
    Other,
}

fn use_at(source: &str, start: usize, name: &str) -> Use {
    let before = source[..start].trim_end();
    let is_call = source[start + name.len()..].trim_start().starts_with('(');
    let is_class = |scope: &str| {
        !scope.ends_with("std") && scope.ends_with(|it: char| it.is_alphanumeric() || it == '>')
    };
    match is_call {
        _ if before.strip_suffix("::").is_some_and(is_class) => Use::OfClass,
        true if before.ends_with('.') || before.ends_with("->") => Use::MemberCall,
        true => Use::Call,
        false => Use::Other,
    }
}

/// Windows writes `%I64d` for `%lld`. Other C libraries take the 64 for a width.
fn with_formats(string: &str, narrows: bool) -> String {
    let changed = FORMAT.replace_all(string, |format: &Captures| {
        match format.get(2).map(|size| size.as_str()) {
            Some("I64") => format!("{}ll{}", &format[1], &format[3]),
            Some(_) if narrows => format!("{}{}", &format[1], &format[3]),
            _ => format[0].to_string(),
        }
    });
    changed.into_owned()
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

    fn rewritten(dialect: Dialect, source: &str) -> String {
        String::from_utf8(dialect.rewrite(source.as_bytes(), &BTreeSet::new()).0).unwrap()
    }

    fn on_windows(source: &str) -> String {
        rewritten(Dialect { is_windows: true, ..Dialect::default() }, source)
    }

    #[test]
    fn long_becomes_int_in_types_numbers_formats_and_names() {
        assert_eq!(on_windows("long a; unsigned long int b;"), "int a; unsigned  int b;");
        assert_eq!(on_windows("1L << 0xFul, LONG_MAX"), "1 << 0xFu, INT_MAX");
        assert_eq!(on_windows(r#""%ld%-9lu%I64d%%ld""#), r#""%d%-9u%lld%%ld""#);
        assert_eq!(
            on_windows("#define int long long\nlong a;"),
            "#define int long long\nsigned a;"
        );
        assert_eq!(on_windows("#define int long\n"), "#define int signed\n");
    }

    #[test]
    fn what_only_looks_like_long_stays() {
        for source in [
            "long long a; long\nunsigned long b; long double c; int along, long_way;",
            "1LL + 1.5L + 1e+5L + 1'000ULL; a %ld; // long 宽\n/* long */ '\"'; \"long %lld %lf\"",
            "#define long long long\nlong a;",
        ] {
            assert_eq!(on_windows(source), source);
        }
    }

    #[test]
    fn the_programs_names_are_changed_and_the_librarys_members_are_not() {
        let old = Dialect { is_windows: true, hides_new_library: true };
        let source = "#include <random>\nint end, index; e.index = v.end(); std::next(it);";
        let changed = rewritten(old, source);
        assert_eq!((changed.matches(OWN).count(), as_typed(&changed)), (4, source.into()));
        for unclear in ["Cell end(1, 2); v.end();", "int end; f.seekg(0, ios::end);"] {
            assert_eq!(rewritten(old, unclear), unclear);
        }
    }
}
