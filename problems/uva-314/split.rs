//! A case is `rows cols`, the squares, two crossings and a heading. `0 0` ends the input.

fn main() {
    judge_aids::split(|_| false, |words| (words[0] > 0).then(|| 2 + words[0] * words[1] + 5));
}
