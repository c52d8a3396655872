//! A case is one word, and a count comes first.

fn main() {
    judge_aids::split(|_| true, |_| Some(1));
}
