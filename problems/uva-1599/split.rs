//! A case is `rooms passages` and three numbers for each passage.

fn main() {
    judge_aids::split(|_| false, |words| Some(2 + 3 * words[1]));
}
