// Macros by `#[macro_use]` and by import.
#[macro_use]
extern crate maplit;
use maplit::btreeset;
fn main() {
    proconio::input!(n: i32);
    let m = hashmap! { 1 => "a", 2 => "b", };
    println!("{} {:?} {:?}", m[&n], btreeset! {3, 1}, btreemap! {n => hashset!{1}});
}
