//! A case is two positions.

fn main() {
    judge_aids::split(|_| false, |_| Some(2));
}
