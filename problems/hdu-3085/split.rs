//! There is a count. A case is `rows cols` and the rows.

fn main() {
    judge_aids::split(|_| true, |words| Some(2 + words[0]));
}
