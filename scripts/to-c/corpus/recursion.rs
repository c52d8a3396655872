//! Every shape of recursion, most of them far deeper than a 1 MB stack allows.

use std::fmt;
use std::hint::black_box;

const DEEP: u32 = 100_000;

/// Values of all four machine types outlast the call, and the arguments change places.
fn mixed(depth: u32, wide: u64, other: u64, single: f32, double: f64) -> f64 {
    if depth == 0 {
        return double;
    }
    let below = black_box(mixed(depth - 1, other, wide ^ 5, single + 0.5, double * 0.999));
    below / 2.0 + f64::from(single) + double + (wide % 7) as f64 - (other % 3) as f64
}

/// A cycle of three functions with different results, each of which is also called from outside.
#[inline(never)]
fn first(depth: u32) -> f32 {
    if depth == 0 { 0.25 } else { (second(depth - 1, -3) % 1000) as f32 / 4.0 }
}

#[inline(never)]
fn second(depth: u32, step: i64) -> i64 {
    let mut found = 1;
    third(depth, &mut found);
    i64::from(found) * step + i64::from(depth)
}

#[inline(never)]
fn third(depth: u32, found: &mut i32) {
    *found += first(depth) as i32;
}

fn ackermann(level: u64, count: u64) -> u64 {
    match (level, count) {
        (0, _) => count + 1,
        (_, 0) => ackermann(level - 1, 1),
        _ => ackermann(level - 1, ackermann(level, count - 1)),
    }
}

/// The usual way to make a closure recursive.
struct Recursive<'a>(&'a dyn Fn(&Recursive, u32) -> u64);

/// Each call has an array whose address escapes, aligned more than the stack is.
fn with_frame(depth: u32) -> u64 {
    #[repr(align(32))]
    struct Aligned([u32; 3]);
    let frame = Aligned([depth; 3]);
    assert!((black_box(&raw const frame) as usize).is_multiple_of(32));
    if depth == 0 { 0 } else { with_frame(depth - 1) + u64::from(black_box(&frame).0[2]) }
}

/// Dropping and printing a list both recurse.
struct List(u32, Option<Box<List>>);

impl fmt::Display for List {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match &self.1 {
            Some(rest) => write!(formatter, "({} {rest})", self.0),
            None => write!(formatter, "end"),
        }
    }
}

fn run() {
    let deep = black_box(DEEP);
    println!("{}", mixed(deep, 1 << 40, 77, 1.0, 1e9).to_bits());
    let mut found = 0;
    third(deep / 2, &mut found);
    println!("{} {} {found}", first(deep).to_bits(), second(deep / 3, 5));
    println!("{}", ackermann(black_box(2), 300) + ackermann(black_box(3), 5));
    let sum = |this: &Recursive, n| if n == 0 { 0 } else { u64::from(n) + (this.0)(this, n - 1) };
    println!("{}", sum(black_box(&Recursive(&sum)), deep));
    println!("{}", with_frame(deep));
    let list = (0..deep / 3).fold(List(0, None), |rest, item| List(item, Some(Box::new(rest))));
    println!("{}", list.to_string().len());
}

fn main() {
    std::thread::Builder::new().stack_size(1 << 28).spawn(run).unwrap().join().unwrap();
}
