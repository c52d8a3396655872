// proconio's other macros and markers.
use proconio::{
    input_interactive, is_stdin_empty,
    marker::{Bytes, Chars, Isize1},
    read_value,
};
fn main() {
    input_interactive!(n: Isize1, s: Chars);
    let t = read_value!(Bytes);
    println!("{n} {s:?} {t:?} {}", is_stdin_empty());
}
