//! The plainest solution that you trust. It may be slow.

use proconio::input;

fn main() {
    input! { numbers: [i64] }
    todo!("the reference's answer for {numbers:?}")
}
