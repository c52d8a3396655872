//! `input!` from a source of the program's choosing, into a type of its own.

use std::io::BufRead;

use proconio::source::once::OnceSource;
use proconio::source::{Readable, Source};

struct Point(i32, i32);

impl Readable for Point {
    type Output = Point;

    fn read<R: BufRead, S: Source<R>>(source: &mut S) -> Point {
        ::proconio::input! { from source, x: i32, y: i32 }
        Point(x, y)
    }
}

fn main() {
    let mut source = OnceSource::from("2  3 4  -1 5");
    proconio::input! { from &mut source, points: [Point], }
    let lengths = points.iter().map(|Point(x, y)| x.abs() + y.abs());
    println!("{} {}", lengths.sum::<i32>(), source.is_empty());
}
