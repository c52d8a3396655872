// A macro that declares items in the program.
#[macro_use]
extern crate lazy_static;
use std::sync::Mutex;
lazy_static! {
    static ref MEMO: Mutex<Vec<u64>> = Mutex::new(vec![0; 10]);
    pub static ref K: u64 = 3;
}
fn main() {
    proconio::input!(n: usize);
    MEMO.lock().unwrap()[n] = *K;
    println!("{:?}", *MEMO.lock().unwrap());
}
