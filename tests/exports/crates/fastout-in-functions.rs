// `#[fastout]` on a method and on a function that returns early, called from a thread.
use proconio::*;
macro_rules! yes {
    ($c:expr) => {
        println!("{}", if $c { "Yes" } else { "No" })
    };
}
struct S;
impl S {
    #[fastout]
    fn show(&self, x: u32) -> u32 {
        print!("{x} ");
        println!();
        if x > 1 {
            return 1;
        }
        yes!(x == 1);
        0
    }
}
#[proconio::fastout]
fn solve() -> Result<(), std::num::ParseIntError> {
    input!(s: String);
    let x: u32 = s.parse()?;
    println!("{x:>3}");
    S.show(x);
    Ok(())
}
fn main() {
    std::thread::Builder::new()
        .stack_size(1 << 26)
        .spawn(|| {
            input!(t: usize);
            for _ in 0..t {
                solve().unwrap()
            }
        })
        .unwrap()
        .join()
        .unwrap();
}
