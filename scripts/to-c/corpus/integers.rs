//! Wide, signed and bit-twiddling arithmetic, on numbers that the optimiser cannot see.

use std::hint::black_box;

fn power(mut base: u64, mut exponent: u64, modulus: u64) -> u64 {
    let times = |a: u64, b: u64| (u128::from(a) * u128::from(b) % u128::from(modulus)) as u64;
    let mut result = 1;
    while exponent > 0 {
        if exponent & 1 == 1 {
            result = times(result, base);
        }
        base = times(base, base);
        exponent >>= 1;
    }
    result
}

fn main() {
    println!("{}", power(3, black_box(u64::MAX), black_box((1 << 61) - 1)));
    let factorial: u128 = (1..=black_box(34)).product();
    println!("{factorial} {factorial:#x} {}", factorial.isqrt());
    let parsed: i128 = black_box("-170141183460469231731687303715884105727").parse().unwrap();
    println!("{} {} {}", parsed / black_box(-97), parsed % 1000, parsed >> black_box(70));

    let values = black_box([i64::MIN, -1_000_000_007, -1, 0, 5, 1 << 40, i64::MAX]);
    for a in values {
        println!(
            "{} {} {} {}",
            a.leading_zeros(),
            a.trailing_zeros(),
            a.count_ones(),
            a.swap_bytes()
        );
        println!("{} {} {} {:b}", a as i8, a as u16, a as i32, a.rotate_left(13));
        for b in values {
            println!("{:?} {:?} {:?}", a.checked_mul(b), a.checked_div(b), a.checked_rem_euclid(b));
            println!("{} {} {:+}", a.saturating_add(b), a.abs_diff(b), a.wrapping_sub(b));
        }
    }
}
