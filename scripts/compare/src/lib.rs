//! Whether an output is the expected one, and where it first differs.
//!
//! These are the tool's only loops over every byte of a test. They are a crate of their own so that
//! they can be optimised while the rest of the tool compiles quickly.

#![warn(missing_docs)]

mod line_by_line;

/// How much an output may differ from the answer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Rule {
    /// Not at all, except that an answer saved without its last newline allows one.
    Exact,
    /// In spaces at the end of a line and of the file.
    Lines,
    /// In the spaces between tokens.
    Tokens,
    /// As tokens, and numbers may differ by this much, absolutely or relatively.
    Float(f64),
    /// As Kattis's default validator allows.
    Kattis(KattisRule),
    /// Only in its last newline, as cargo-compete's `Lines` allows.
    ExactLines,
    /// In the spaces within a line, and in numbers, as cargo-compete's `Float` allows.
    FloatLines {
        /// A number may differ by this much.
        absolute: f64,
        /// Or else it may differ by this share of the answer's.
        relative: f64,
    },
}

/// The flags of Kattis's default validator. With none, it compares tokens in any letter case.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct KattisRule {
    /// `YES` is not `Yes`.
    pub case_sensitive: bool,
    /// The spaces between tokens must be the answer's.
    pub space_change_sensitive: bool,
    /// A number may differ by this much.
    pub absolute_tolerance: Option<f64>,
    /// A number may differ by this share of the answer's. With both tolerances, either is enough.
    pub relative_tolerance: Option<f64>,
}

impl Rule {
    /// Whether a token that is not the expected one will do all the same.
    fn forgives(self, want: &[u8], got: &[u8]) -> bool {
        match self {
            Rule::Exact | Rule::Lines | Rule::Tokens | Rule::ExactLines => false,
            Rule::FloatLines { absolute, relative } => {
                is_within([Some(absolute), Some(relative)], want, got)
            }
            Rule::Float(tolerance) => is_within([Some(tolerance); 2], want, got),
            Rule::Kattis(rule) => {
                !rule.case_sensitive && want.eq_ignore_ascii_case(got)
                    || is_within([rule.absolute_tolerance, rule.relative_tolerance], want, got)
            }
        }
    }
}

/// The first place where an output goes wrong.
#[derive(Debug, PartialEq)]
pub struct Difference {
    /// Only whitespace is wrong, and no word or number is split or joined.
    pub only_blanks: bool,
    /// The offset in the answer, in bytes.
    pub expected_at: usize,
    /// The offset in the output, in bytes.
    pub actual_at: usize,
}

/// Compares two texts whose lines end in LF.
pub fn difference(rule: Rule, expected: &[u8], actual: &[u8]) -> Option<Difference> {
    if expected == actual {
        return None;
    }
    if let Some((expected_at, actual_at)) = first_wrong_token(rule, expected, actual) {
        let only_blanks = words_and_punctuation(expected).eq(words_and_punctuation(actual));
        return Some(Difference { only_blanks, expected_at, actual_at });
    }
    let (expected_at, actual_at) = match rule {
        Rule::Exact
            if !expected.ends_with(b"\n") && actual.strip_suffix(b"\n") == Some(expected) =>
        {
            return None;
        }
        Rule::Exact => (common_length(expected, actual), common_length(expected, actual)),
        Rule::Lines => first_wrong_line(expected, actual)?,
        Rule::ExactLines => line_by_line::first_wrong_line(expected, actual, false)?,
        Rule::FloatLines { .. } => line_by_line::first_wrong_line(expected, actual, true)?,
        Rule::Kattis(rule) if rule.space_change_sensitive => first_wrong_gap(expected, actual)?,
        Rule::Tokens | Rule::Float(_) | Rule::Kattis(_) => return None,
    };
    Some(Difference { only_blanks: true, expected_at, actual_at })
}

/// As [`difference`], with `YES` the same as `Yes`.
pub fn difference_ignoring_case(rule: Rule, expected: &[u8], actual: &[u8]) -> Option<Difference> {
    difference(rule, &expected.to_ascii_lowercase(), &actual.to_ascii_lowercase())
}

/// How many pieces a text has between its spaces.
pub fn count_tokens(text: &[u8]) -> usize {
    text.split(u8::is_ascii_whitespace).filter(|token| !token.is_empty()).count()
}

/// Replaces each CRLF by LF.
pub fn with_plain_line_ends(mut text: Vec<u8>) -> Vec<u8> {
    if text.contains(&b'\r') {
        text.dedup_by(|byte, before| {
            let is_crlf = (*before, *byte) == (b'\r', b'\n');
            if is_crlf {
                *before = b'\n';
            }
            is_crlf
        });
    }
    text
}

/// The line that an offset is on: its number from 1, where it starts, and where the next starts.
pub fn line_around(text: &[u8], at: usize) -> (usize, std::ops::Range<usize>) {
    let is_line_end = |byte: &u8| *byte == b'\n';
    let start = text[..at].iter().rposition(is_line_end).map_or(0, |end| end + 1);
    let end = text[at..].iter().position(is_line_end).map_or(text.len(), |end| at + end + 1);
    (1 + text[..at].iter().filter(|byte| is_line_end(byte)).count(), start..end)
}

fn common_length(one: &[u8], other: &[u8]) -> usize {
    one.iter().zip(other).take_while(|(a, b)| a == b).count()
}

/// The pieces between separators, each with its offset.
fn pieces(text: &[u8], separates: impl Fn(&u8) -> bool) -> impl Iterator<Item = (usize, &[u8])> {
    text.split(separates)
        .scan(0, |next, piece| Some((std::mem::replace(next, *next + piece.len() + 1), piece)))
}

/// `(0,0)` and `(0, 0)` give the same, while `12` and `1 2` do not.
fn words_and_punctuation(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.chunk_by(|a, b| a.is_ascii_alphanumeric() && b.is_ascii_alphanumeric())
        .filter(|piece| !piece[0].is_ascii_whitespace())
}

fn first_wrong_token(rule: Rule, expected: &[u8], actual: &[u8]) -> Option<(usize, usize)> {
    let tokens =
        |text| pieces(text, u8::is_ascii_whitespace).filter(|(_, token)| !token.is_empty());
    // Where a text has no more tokens: in its closing spaces, as near the other's offset as can be.
    let end_near = |text: &[u8], at: usize| at.clamp(text.trim_ascii_end().len(), text.len());
    let (mut wanted, mut given) = (tokens(expected), tokens(actual));
    loop {
        return match (wanted.next(), given.next()) {
            (Some((_, want)), Some((_, got))) if want == got || rule.forgives(want, got) => {
                continue;
            }
            (Some((want_at, want)), Some((got_at, got))) => {
                let same = common_length(want, got);
                Some((want_at + same, got_at + same))
            }
            (Some((want_at, _)), None) => Some((want_at, end_near(actual, want_at))),
            (None, Some((got_at, _))) => Some((end_near(expected, got_at), got_at)),
            (None, None) => None,
        };
    }
}

fn is_within([absolute, relative]: [Option<f64>; 2], want: &[u8], got: &[u8]) -> bool {
    let number = |token| str::from_utf8(token).ok()?.parse::<f64>().ok().filter(|x| x.is_finite());
    let Some((want, got)) = number(want).zip(number(got)) else { return false };
    // Decimal fractions are rounded as they are read, so 0.31 - 0.3 comes out a little over 0.01.
    let rounding = 1e-15 * want.abs().max(got.abs());
    let margins = [absolute, relative.map(|share| share * want.abs())].into_iter().flatten();
    let mut margins = margins.map(|margin| if margin > 0.0 { margin + rounding } else { 0.0 });
    margins.any(|margin| (want - got).abs() <= margin)
}

/// For texts whose tokens agree, though they may differ in length.
fn first_wrong_gap(expected: &[u8], actual: &[u8]) -> Option<(usize, usize)> {
    let run_of = |text: &[u8], is_blank| {
        text.iter().take_while(|byte| byte.is_ascii_whitespace() == is_blank).count()
    };
    let (mut want_at, mut got_at) = (0, 0);
    while want_at < expected.len() || got_at < actual.len() {
        let (want, got) = (&expected[want_at..], &actual[got_at..]);
        let (want_gap, got_gap) = (&want[..run_of(want, true)], &got[..run_of(got, true)]);
        let same = common_length(want_gap, got_gap);
        if want_gap != got_gap {
            return Some((want_at + same, got_at + same));
        }
        want_at += same + run_of(&want[same..], false);
        got_at += same + run_of(&got[same..], false);
    }
    None
}

fn first_wrong_line(expected: &[u8], actual: &[u8]) -> Option<(usize, usize)> {
    let lines = |text| pieces(<[u8]>::trim_ascii_end(text), |&byte| byte == b'\n');
    // The tokens agree, so a line that only one side has follows one that differs.
    lines(expected).zip(lines(actual)).find_map(|((want_at, want), (got_at, got))| {
        (want.trim_ascii_end() != got.trim_ascii_end()).then(|| {
            let same = common_length(want, got);
            (want_at + same, got_at + same)
        })
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn verdict(rule: Rule, expected: &str, actual: &str) -> &'static str {
        let found = difference(rule, expected.as_bytes(), actual.as_bytes());
        found.map_or("AC", |found| if found.only_blanks { "PE" } else { "WA" })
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
            let rules = [Rule::Exact, Rule::Lines, Rule::Tokens];
            assert_eq!(rules.map(|rule| verdict(rule, "1 2\n3\n", actual)), verdicts, "{actual:?}");
        }
    }

    #[test]
    fn a_blank_beside_punctuation_is_a_matter_of_presentation() {
        assert_eq!(verdict(Rule::Exact, "Case 1: 9\n", "Case 1:9\n"), "PE");
        assert_eq!(verdict(Rule::Tokens, "(0, 1)\n", "(0,1)\n"), "PE");
        assert_eq!(verdict(Rule::Exact, "(0, 1)\n", "(0,2)\n"), "WA");
    }

    #[test]
    fn an_answer_pasted_without_its_last_newline_allows_exactly_one() {
        assert_eq!(verdict(Rule::Exact, "3", "3\n"), "AC");
        assert_eq!(verdict(Rule::Exact, "3", "3\n\n"), "PE");
    }

    #[test]
    fn the_tolerance_is_absolute_or_relative_and_never_lets_nan_through() {
        let rule = Rule::Float(1e-6);
        assert_eq!(verdict(rule, "x 0.0 1e9\n", "x 0.0000009 1000000900"), "AC");
        for actual in ["x 0.0000011 1e9", "x 0 1000001100", "y 0 1e9", "x NaN 1e9", "x 0 inf"] {
            assert_eq!(verdict(rule, "x 0.0 1e9\n", actual), "WA", "{actual}");
        }
    }

    #[test]
    fn a_difference_of_exactly_the_tolerance_is_right() {
        for hundredths in 0..99 {
            let [low, high] = [0, 1].map(|more| format!("0.{:02}", hundredths + more));
            assert_eq!(verdict(Rule::Float(0.01), &low, &high), "AC", "{low}");
            assert_eq!(verdict(Rule::Float(0.01), &high, &low), "AC", "{high}");
            assert_eq!(verdict(Rule::Float(0.01), &low, &format!("{high}0000001")), "WA");
        }
    }

    #[test]
    fn each_flag_of_kattis_changes_its_own_rule() {
        let plain = KattisRule::default();
        let (absolute_tolerance, relative_tolerance) = (Some(0.5), Some(0.01));
        let rules = [
            plain,
            KattisRule { case_sensitive: true, ..plain },
            KattisRule { absolute_tolerance, ..plain },
            KattisRule { relative_tolerance, ..plain },
            KattisRule { space_change_sensitive: true, absolute_tolerance, ..plain },
        ];
        for (actual, verdicts) in [
            ("YES 1 100\n", ["AC", "WA", "AC", "AC", "AC"]),
            ("Yes  1 100", ["AC", "AC", "AC", "AC", "PE"]),
            ("Yes 1 100\n\n", ["AC", "AC", "AC", "AC", "PE"]),
            ("Yes 1.0 100\n", ["WA", "WA", "AC", "AC", "AC"]),
            ("Yes 1.4 100\n", ["WA", "WA", "AC", "WA", "AC"]),
            ("Yes 1 101\n", ["WA", "WA", "WA", "AC", "WA"]),
        ] {
            let found = rules.map(|rule| verdict(Rule::Kattis(rule), "Yes 1 100\n", actual));
            assert_eq!(found, verdicts, "{actual:?}");
        }
    }

    #[test]
    fn only_a_cr_before_an_lf_is_dropped() {
        assert_eq!(with_plain_line_ends(b"a\r\n\r\n\nb\rc\r\r\n".to_vec()), b"a\n\n\nb\rc\r\n");
    }
}
