//! cargo-compete's `Lines` and `Float`, for which every line counts, even an empty one at the end.

use super::{common_length, pieces};

/// Finds the first lines that differ, in texts whose tokens agree. With `by_tokens`, the spaces
/// within a line are free.
pub fn first_wrong_line(expected: &[u8], actual: &[u8], by_tokens: bool) -> Option<(usize, usize)> {
    // What follows the last newline is a line only if it is not empty.
    let lines =
        |text| pieces(text, |&byte| byte == b'\n').filter(move |(at, _)| *at < <[u8]>::len(text));
    let (mut wanted, mut given) = (lines(expected), lines(actual));
    loop {
        return match (wanted.next(), given.next()) {
            (None, None) => None,
            (Some((_, want)), Some((_, got)))
                if want == got
                    || by_tokens && super::count_tokens(want) == super::count_tokens(got) =>
            {
                continue;
            }
            (Some((want_at, want)), Some((got_at, got))) => {
                let same = common_length(want, got);
                Some((want_at + same, got_at + same))
            }
            (want, got) => {
                Some((want.map_or(expected.len(), |it| it.0), got.map_or(actual.len(), |it| it.0)))
            }
        };
    }
}

#[cfg(test)]
mod tests {
    use crate::{Rule, difference};

    #[test]
    fn only_the_last_newline_is_free_and_floats_stay_on_their_lines() {
        let rules = [Rule::ExactLines, Rule::FloatLines { absolute: 0.1, relative: 0.0 }];
        for (actual, passes) in [
            ("1 2\n3", [true, true]),
            ("1 2 \n3\n", [false, true]),
            ("1.05  2\n3\n", [false, true]),
            ("1.2 2\n3\n", [false, false]),
            ("1\n2 3\n", [false, false]),
            ("1 2 3\n", [false, false]),
            ("1 2\n3\n\n", [false, false]),
            ("", [false, false]),
        ] {
            let found = rules.map(|rule| difference(rule, b"1 2\n3\n", actual.as_bytes()));
            assert_eq!(found.map(|it| it.is_none()), passes, "{actual:?}");
        }
    }
}
