//! A case is `rows cols length`, the snake, the number of stones and the stones, until `0 0 0`.

fn main() {
    judge_aids::split(
        |_| false,
        |words| {
            let stones = 3 + 2 * words[2];
            (words[0] > 0).then(|| stones + 1 + 2 * words[stones])
        },
    );
}
