//! A case is `rows cols` and the cells, and a count comes first.

fn main() {
    judge_aids::split(|_| true, |words| Some(2 + words[0] * words[1]));
}
