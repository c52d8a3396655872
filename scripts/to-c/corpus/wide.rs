//! What only the 64-bit route computes as a native release build does.

use std::hint::black_box;

/// A trait that shares a name with a float method, as the numeric crates' traits do.
trait Root {
    fn sqrt(self) -> Self;
}

impl Root for f64 {
    fn sqrt(self) -> Self {
        f64::sqrt(self)
    }
}

static DIGITS: [u8; 4] = [3, 1, 4, 1];

fn main() {
    let large = black_box(5_000_000_000_usize);
    println!("{} {} {}", large * 3_000_000, usize::MAX >> 2, -(large as isize));
    println!("{} {}", large * large, black_box(i32::MAX) + 1);
    println!("{} {}", black_box(0_usize) - 1, 1_u32 << black_box(33));
    println!("{:?} {}", "18446744073709551615".parse::<usize>(), size_of::<Vec<u8>>());
    // The compiler folds the subtraction into the table's address.
    println!("{}", DIGITS[black_box(large + 2) - 5_000_000_000]);
    // Cut to 32 bits, this index would be in range.
    println!("{:?}", DIGITS.get(black_box(1 << 32)));
    println!("{}", Root::sqrt(black_box(81.0)) as u8);
}
