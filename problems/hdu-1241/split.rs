//! A case is `rows cols` and the rows, until there are 0 rows.

fn main() {
    judge_aids::split(|_| false, |words| (words[0] > 0).then(|| 2 + words[0]));
}
