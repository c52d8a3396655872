// Modules and macros that only look like crates, and code that edition 2024 must mend.
#[allow(unused_macros)]
macro_rules! input { (source = $s:expr, $($r:tt)*) => { let mut iter = $s.split_whitespace(); input_inner!{iter, $($r)*} };
 ($($r:tt)*) => { let s = std::io::read_to_string(std::io::stdin()).unwrap(); let mut iter = s.split_whitespace(); input_inner!{iter, $($r)*} }; }
macro_rules! input_inner { ($iter:expr) => {}; ($iter:expr, ) => {}; ($iter:expr, $var:ident : $t:tt $($r:tt)*) => { let $var = $iter.next().unwrap().parse::<$t>().unwrap(); input_inner!{$iter $($r)*} }; }
#[macro_export]
macro_rules! chmax {
    ($a:expr, $b:expr) => {{
        let b = $b;
        if $a < b {
            $a = b;
            true
        } else {
            false
        }
    }};
}
pub mod num {
    pub fn gcd(a: u64, b: u64) -> u64 {
        if b == 0 {
            a
        } else {
            gcd(b, a % b)
        }
    }
}
pub mod rand {
    pub struct X(pub u64);
    impl X {
        pub fn gen(&mut self) -> u64 {
            self.0 ^= self.0 << 7;
            self.0
        }
    }
}
mod solver {
    use crate::num::*;
    pub fn go(a: u64) -> u64 {
        gcd(a, 12) + super::rand::X(1).gen()
    }
}
static mut C: [u32; 3] = [0; 3];
fn main() {
    input!(a: u64, b: u64, s: String);
    let mut m = num::gcd(a, b);
    chmax!(m, solver::go(a));
    unsafe {
        C[0] += 1;
        println!("{m} {s} {:?} {:?}", C, c"a\"(".to_bytes());
    }
}
