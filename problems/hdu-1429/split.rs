//! A case is `rows cols minutes` and the rows.

fn main() {
    judge_aids::split(|_| false, |words| Some(3 + words[0]));
}
