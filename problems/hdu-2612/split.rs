//! A case is `rows cols` and the rows.

fn main() {
    judge_aids::split(|_| false, |words| Some(2 + words[0]));
}
