//! A case is `floors start goal` and the jumps, until `0`.

fn main() {
    judge_aids::split(|_| false, |words| (words[0] > 0).then(|| 3 + words[0]));
}
