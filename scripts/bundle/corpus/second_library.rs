//! A local library that is renamed in the manifest, has features, and uses itertools itself.

use kit::prelude::*;

fn main() {
    let square: Residue = kit::product!(1_000_000, 1_000_000);
    println!("{square} {}", 1234_u32.digit_sum());
    println!("{}", 9075_u64.digits().iter().join("-"));
    println!("{} {}", kit::duration(5), kit::edition());
    #[cfg(ONLINE_JUDGE)]
    println!("{}", kit::judge_greeting());
}
