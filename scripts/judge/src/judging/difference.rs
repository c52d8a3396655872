//! Shows where an output first differs from the answer.

use crate::common::locale::{either, say};
use crate::common::text::printable;
use judge_compare::{Difference, line_around};
use unicode_width::UnicodeWidthStr;

/// The line and column in the actual output, and the two lines one above the other.
pub fn describe(found: &Difference, expected: &[u8], actual: &[u8]) -> String {
    let (want, got) =
        (Position::of(expected, found.expected_at), Position::of(actual, found.actual_at));
    let indent = got.before.width();
    let (Position { line, column, .. }, pointer) = (&got, format!("{:indent$}^", ""));
    let [want, got] = [&want, &got].map(|place| format!("{}{}", place.before, place.after));
    say!(
        "line {line}, column {column}\nexpected  {want}\nactual    {got}\n          {pointer}",
        "第 {line} 行第 {column} 个字符\n应该是    {want}\n实际是    {got}\n          {pointer}",
    )
}

/// A place in a text, and what its line looks like on either side.
struct Position {
    line: usize,
    column: usize,
    before: String,
    after: String,
}

impl Position {
    /// With so many characters on either side, a report fits 80 columns.
    const CONTEXT: usize = 29;

    fn of(text: &[u8], mut at: usize) -> Self {
        while at > 0 && text.get(at).is_some_and(|byte| byte & 0xc0 == 0x80) {
            at -= 1;
        }
        let (line, span) = line_around(text, at);
        let before = String::from_utf8_lossy(&text[span.start..at]);
        let after = String::from_utf8_lossy(&text[at..span.end]);

        let skipped = before.chars().count().saturating_sub(Self::CONTEXT);
        let ending = match after.chars().nth(Self::CONTEXT) {
            Some(_) => "...",
            None if after.ends_with('\n') => "",
            None => either("<end of output>", "<输出结束>"),
        };
        Position {
            line,
            column: 1 + before.chars().count(),
            before: ["", "..."][skipped.min(1)].to_string()
                + &visible(before.chars().skip(skipped)),
            after: visible(after.chars().take(Self::CONTEXT)) + ending,
        }
    }
}

fn visible(characters: impl Iterator<Item = char>) -> String {
    let shown = |character| match character {
        ' ' => "·".to_string(),
        '\t' => "→".to_string(),
        '\n' => "↵".to_string(),
        _ => printable(&character.to_string()),
    };
    characters.map(shown).collect()
}

#[cfg(test)]
mod tests {
    use judge_compare::{Rule, difference};

    fn described(expected: &str, actual: &str) -> String {
        let (expected, actual) = (expected.as_bytes(), actual.as_bytes());
        super::describe(&difference(Rule::Exact, expected, actual).unwrap(), expected, actual)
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
