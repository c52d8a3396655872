//! A case is nine tiles. If there is a word to spare, a count comes first.

fn main() {
    judge_aids::split(|words| words.len() % 9 == 1, |_| Some(9));
}
