//! A case is `rows cols` and the rows. If the third word is a number, a count comes first.

fn main() {
    judge_aids::split(|words| words[2] > 0, |words| Some(2 + words[0]));
}
