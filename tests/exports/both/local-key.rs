// Names a type in std::thread, and starts no thread.
use std::{cell::Cell, thread::LocalKey};
thread_local!(static COUNT: Cell<u32> = Cell::new(6));
fn bump(key: &'static LocalKey<Cell<u32>>) -> u32 {
    key.with(|count| count.get() + 1)
}
fn main() {
    println!("{}", bump(&COUNT));
}
