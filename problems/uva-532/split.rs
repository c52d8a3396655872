//! A case is `levels rows cols` and the rows, until `0 0 0`.

fn main() {
    judge_aids::split(|_| false, |words| (words[0] > 0).then(|| 3 + words[0] * words[1]));
}
