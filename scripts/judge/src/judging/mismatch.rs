//! Tells an output that has too much or too little from one whose answers are wrong.

use itertools::Itertools;
use regex_lite::{Match, Regex};
use std::sync::LazyLock;

/// A prompt or a line for debugging shows in a small output already.
const LONGEST: usize = 1 << 16;

/// A number, a word, or any other character, so that a prompt comes apart from what follows it.
static PIECE: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"-?\d+|[A-Za-z]+|\S").expect("the pattern is valid"));

#[derive(Debug, PartialEq)]
pub enum Mismatch {
    /// All of the answer is there, and this is the first of the text that does not belong.
    ExtraText(String),
    /// The output is right as far as it goes.
    TooLittle,
    /// The words and numbers are right, but for their letter case and the punctuation around them.
    Punctuation,
}

/// With `is_only_answer`, the answer's pieces may be anywhere in the output. Otherwise they must come
/// together, since another route may hold the expected one by chance.
pub fn find(output: &[u8], answer: &[u8], is_only_answer: bool) -> Option<Mismatch> {
    if output.len().max(answer.len()) > LONGEST {
        return None;
    }
    let [output, answer] = [output, answer].map(String::from_utf8_lossy);
    let [got, wanted] = [&output, &answer].map(|text| PIECE.find_iter(text).collect_vec());
    let words = |pieces: &[Match]| {
        let words = pieces.iter().map(|it| it.as_str().to_lowercase());
        words.filter(|word| word.contains(|it: char| it.is_alphanumeric())).collect_vec()
    };
    // In a map or a formula, the punctuation is the answer.
    let has_prose =
        wanted.iter().any(|it| it.len() > 2 && it.as_str().starts_with(char::is_alphabetic));
    if has_prose && words(&got) == words(&wanted) {
        return Some(Mismatch::Punctuation);
    }
    let begins = |long: &[Match], short: &[Match]| {
        long.len() >= short.len() && long.iter().zip(short).all(|(a, b)| a.as_str() == b.as_str())
    };
    if got.len() <= wanted.len() || wanted.is_empty() {
        let is_cut_short = (1..wanted.len()).contains(&got.len()) && begins(&wanted, &got);
        return is_cut_short.then_some(Mismatch::TooLittle);
    }

    let mut due = wanted.iter().peekable();
    let mut is_extra =
        got.iter().map(|it| due.next_if(|due| due.as_str() == it.as_str()).is_none());
    let is_extra = is_extra.by_ref().collect_vec();
    let is_together = (0..got.len()).any(|start| begins(&got[start..], &wanted));
    let is_new_word = |piece: &Match| {
        piece.as_str().starts_with(char::is_alphabetic) && !answer.contains(piece.as_str())
    };
    let is_scattered = is_only_answer && due.peek().is_none() && got.iter().any(is_new_word);
    let first = is_extra.iter().position(|&it| it).filter(|_| is_together || is_scattered)?;
    let last = first + is_extra[first..].iter().take_while(|&&it| it).count() - 1;
    let text = &output[got[first].start()..got[last].end()];
    Some(Mismatch::ExtraText(text.lines().next()?.chars().take(40).collect()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn extra_text_and_an_early_end_are_told_from_a_wrong_answer() {
        let extra = |text: &str| Some(Mismatch::ExtraText(text.into()));
        for (output, answer, found) in [
            ("Enter n: 8\n", "8\n", extra("Enter n:")),
            ("请输入：8\n", "8\n", extra("请输入：")),
            ("ans=4\nans=-1\n", "4\n-1\n", extra("ans=")),
            ("4\n7\n7\n", "4\n7\n", extra("7")),
            ("4\n", "4\n7\n", Some(Mismatch::TooLittle)),
            ("", "4\n", None),
            ("Escaped in 3 minute(s)\n", "Escaped in 3 minute(s).\n", Some(Mismatch::Punctuation)),
            ("Impossible\n", "IMPOSSIBLE\n", Some(Mismatch::Punctuation)),
            ("-1\n", "1\n", None),
            ("18\n", "8\n", None),
            ("Trapped!\n", "Escaped in 3 minute(s).\n", None),
            ("1 5 2\n", "1 2\n", None),
        ] {
            assert_eq!(find(output.as_bytes(), answer.as_bytes(), true), found, "{output}");
        }
        assert_eq!(find(b"1 FILL DROP 2", b"1 FILL 2", false), None);
    }
}
