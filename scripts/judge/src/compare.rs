//! Whether an output is the expected one, and where it first differs.

use crate::style::printable;
use itertools::{EitherOrBoth, Itertools};
use serde::Deserialize;
use std::path::PathBuf;
use unicode_width::UnicodeWidthStr;

/// A manifest's `compare`. Line ends are normalised before any of these.
#[derive(Clone, Debug, Default, Deserialize, PartialEq)]
#[serde(rename_all = "kebab-case")]
pub enum Compare {
    #[default]
    Exact,
    /// Blanks at the end of a line and of the file make no difference.
    Lines,
    Tokens,
    /// As tokens, and numbers may differ by this much, absolutely or relatively.
    Float(f64),
    /// A program in the problem's folder decides.
    Checker(PathBuf),
}

/// The first place where an output goes wrong.
#[derive(Debug, PartialEq)]
pub struct Difference {
    /// The tokens are right, and only the blanks between them are not.
    pub only_blanks: bool,
    /// Offsets in bytes.
    expected_at: usize,
    actual_at: usize,
}

/// Compares by any rule but a checker's.
pub fn difference(rule: &Compare, expected: &[u8], actual: &[u8]) -> Option<Difference> {
    if expected == actual {
        return None;
    }
    let tolerance = if let Compare::Float(tolerance) = rule { Some(*tolerance) } else { None };
    if let Some((expected_at, actual_at)) = first_wrong_token(expected, actual, tolerance) {
        return Some(Difference { only_blanks: false, expected_at, actual_at });
    }
    let (expected_at, actual_at) = match rule {
        // A sample pasted without its last newline still wants one printed.
        Compare::Exact
            if !expected.ends_with(b"\n") && actual.strip_suffix(b"\n") == Some(expected) =>
        {
            return None;
        }
        Compare::Exact => (common_length(expected, actual), common_length(expected, actual)),
        Compare::Lines => first_wrong_line(expected, actual)?,
        _ => return None,
    };
    Some(Difference { only_blanks: true, expected_at, actual_at })
}

fn common_length(one: &[u8], other: &[u8]) -> usize {
    one.iter().zip(other).take_while(|(a, b)| a == b).count()
}

/// The pieces between separators, each with its offset.
fn pieces(text: &[u8], separates: fn(&u8) -> bool) -> impl Iterator<Item = (usize, &[u8])> {
    text.split(separates)
        .scan(0, |next, piece| Some((std::mem::replace(next, *next + piece.len() + 1), piece)))
}

fn first_wrong_token(
    expected: &[u8],
    actual: &[u8],
    tolerance: Option<f64>,
) -> Option<(usize, usize)> {
    let tokens =
        |text| pieces(text, u8::is_ascii_whitespace).filter(|(_, token)| !token.is_empty());
    let number = |token| str::from_utf8(token).ok()?.parse::<f64>().ok().filter(|x| x.is_finite());
    let close = |want, got| match (tolerance, number(want), number(got)) {
        (Some(tolerance), Some(want), Some(got)) => {
            (want - got).abs() <= tolerance * want.abs().max(1.0)
        }
        _ => false,
    };
    // Where a text has no more tokens: in its closing blanks, as near the other's offset as can be.
    let end_near = |text: &[u8], at: usize| at.clamp(text.trim_ascii_end().len(), text.len());
    tokens(expected).zip_longest(tokens(actual)).find_map(|pair| match pair {
        EitherOrBoth::Both((_, want), (_, got)) if want == got || close(want, got) => None,
        EitherOrBoth::Both((want_at, want), (got_at, got)) => {
            let same = common_length(want, got);
            Some((want_at + same, got_at + same))
        }
        EitherOrBoth::Left((want_at, _)) => Some((want_at, end_near(actual, want_at))),
        EitherOrBoth::Right((got_at, _)) => Some((end_near(expected, got_at), got_at)),
    })
}

fn first_wrong_line(expected: &[u8], actual: &[u8]) -> Option<(usize, usize)> {
    let lines = |text| pieces(<[u8]>::trim_ascii_end(text), |&byte| byte == b'\n');
    // The tokens agree, so a line that only one side has follows one that differs.
    lines(expected).zip(lines(actual)).find_map(|((want_at, want), (got_at, got))| {
        let same = common_length(want, got);
        (want.trim_ascii_end() != got.trim_ascii_end()).then_some((want_at + same, got_at + same))
    })
}

impl Difference {
    /// The line and column in the actual output, and the two lines one above the other.
    pub fn describe(&self, expected: &[u8], actual: &[u8]) -> String {
        let (want, got) =
            (Place::of(expected, self.expected_at), Place::of(actual, self.actual_at));
        let indent = got.before.width();
        format!(
            "line {}, column {}\nexpected  {}{}\nactual    {}{}\n          {:indent$}^",
            got.line, got.column, want.before, want.after, got.before, got.after, ""
        )
    }
}

/// A place in a text, and what its line looks like on either side.
struct Place {
    line: usize,
    column: usize,
    before: String,
    after: String,
}

impl Place {
    const CONTEXT: usize = 36;

    fn of(text: &[u8], mut at: usize) -> Self {
        while at > 0 && text.get(at).is_some_and(|byte| byte & 0xc0 == 0x80) {
            at -= 1;
        }
        let line_start =
            text[..at].iter().rposition(|&byte| byte == b'\n').map_or(0, |end| end + 1);
        let before = String::from_utf8_lossy(&text[line_start..at]);
        let rest = text[at..].split_inclusive(|&byte| byte == b'\n').next().unwrap_or_default();
        let after = String::from_utf8_lossy(rest);

        let skipped = before.chars().count().saturating_sub(Self::CONTEXT);
        let ending = match after.chars().nth(Self::CONTEXT) {
            Some(_) => "...",
            None if after.ends_with('\n') => "",
            None => "<end of output>",
        };
        Place {
            line: 1 + text[..at].iter().filter(|&&byte| byte == b'\n').count(),
            column: 1 + before.chars().count(),
            before: ["", "..."][skipped.min(1)].to_string()
                + &visible(before.chars().skip(skipped)),
            after: visible(after.chars().take(Self::CONTEXT)) + ending,
        }
    }
}

fn visible(signs: impl Iterator<Item = char>) -> String {
    let shown = |sign| match sign {
        ' ' => "·".to_string(),
        '\t' => "→".to_string(),
        '\n' => "↵".to_string(),
        _ => printable(&sign.to_string()),
    };
    signs.map(shown).collect()
}

#[cfg(test)]
mod tests {
    use super::{Compare, difference};

    fn verdict(rule: &Compare, expected: &str, actual: &str) -> &'static str {
        let found = difference(rule, expected.as_bytes(), actual.as_bytes());
        found.map_or("AC", |found| if found.only_blanks { "PE" } else { "WA" })
    }

    fn described(expected: &str, actual: &str) -> String {
        let (expected, actual) = (expected.as_bytes(), actual.as_bytes());
        difference(&Compare::Exact, expected, actual).unwrap().describe(expected, actual)
    }

    #[test]
    fn each_rule_forgives_only_its_own_blanks() {
        for (actual, verdicts) in [
            ("1 2\n3\n", ["AC", "AC", "AC"]),
            ("1 2 \n3\n\n", ["PE", "AC", "AC"]),
            ("1 2\n3", ["PE", "AC", "AC"]),
            ("1  2\n3\n", ["PE", "PE", "AC"]),
            ("1 2\n\n3\n", ["PE", "PE", "AC"]),
            ("1 2 3\n", ["PE", "PE", "AC"]),
            ("12\n3\n", ["WA", "WA", "WA"]),
            ("1 2\n", ["WA", "WA", "WA"]),
            ("1 2\n3\n4\n", ["WA", "WA", "WA"]),
            ("", ["WA", "WA", "WA"]),
        ] {
            let rules = [Compare::Exact, Compare::Lines, Compare::Tokens];
            assert_eq!(
                rules.map(|rule| verdict(&rule, "1 2\n3\n", actual)),
                verdicts,
                "{actual:?}"
            );
        }
    }

    #[test]
    fn an_answer_pasted_without_its_last_newline_allows_exactly_one() {
        assert_eq!(verdict(&Compare::Exact, "3", "3\n"), "AC");
        assert_eq!(verdict(&Compare::Exact, "3", "3\n\n"), "PE");
    }

    #[test]
    fn the_tolerance_is_absolute_or_relative_and_never_lets_nan_through() {
        let rule = Compare::Float(1e-6);
        assert_eq!(verdict(&rule, "x 0.0 1e9\n", "x 0.0000009 1000000900"), "AC");
        for actual in ["x 0.0000011 1e9", "x 0 1000001100", "y 0 1e9", "x NaN 1e9", "x 0 inf"] {
            assert_eq!(verdict(&rule, "x 0.0 1e9\n", actual), "WA", "{actual}");
        }
    }

    #[test]
    fn the_description_points_at_the_first_difference_and_shows_blanks() {
        assert_eq!(
            described("a\n1 2\n", "a\n1 2 \n"),
            "line 2, column 4\nexpected  1·2↵\nactual    1·2·↵\n             ^"
        );
        assert!(described("1 2\n", "1\u{a0}2\n").contains("actual    1\\u{a0}2↵"));
        assert!(described("é\n", "è\n").starts_with("line 1, column 1\nexpected  é↵"));
        assert!(
            described("1\n2\n", "1\n")
                .starts_with("line 2, column 1\nexpected  2↵\nactual    <end")
        );
        assert!(described(&"7 ".repeat(900), &"7 ".repeat(500)).len() < 400);
    }
}
