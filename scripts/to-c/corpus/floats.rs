//! Parsing, printing and the maths library.

use std::f64::consts::PI;
use std::hint::black_box;

/// Results that IEEE 754 fixes are printed in full.
fn print_exact(x: f64) {
    println!("{x} {x:e} {x:.6} {:?}", x as f32 / 3.0);
    println!("{:?}", [x.floor(), x.ceil(), x.round(), x.trunc(), x.round_ties_even(), x.fract()]);
    println!("{:?}", [x.abs().sqrt(), x * 0.1 + 0.7, x.powi(3), x % 0.3, x.mul_add(0.1, 0.7)]);
    println!("{:?}", [x.rem_euclid(2.0), x.div_euclid(-2.0), x.max(1.0), x.clamp(-1.0, 1.0)]);
    println!("{} {} {} {}", x as i32, x as u8, x as i64, x as u128);
}

/// Libraries may differ in the last bit of these.
fn print_rounded(x: f64) {
    println!("{:.9?}", [x.sin(), x.cos(), x.tan(), x.asin(), x.acos(), x.atan(), x.atan2(-PI)]);
    println!("{:.9?}", [x.sinh(), x.cosh(), x.tanh(), x.asinh(), (x + 1.0).acosh(), x.atanh()]);
    println!("{:.9?}", [x.exp(), x.exp2(), x.exp_m1(), x.ln(), x.ln_1p(), x.log2(), x.log10()]);
    println!("{:.9?}", [x.log(3.0), x.powf(2.5), x.cbrt(), x.hypot(2.0), x.to_degrees()]);
    println!("{:.4?}", [f32::sqrt(x as f32), (x as f32).sin_cos().1, (x as f32).powi(-2)]);
}

/// Each method at one width, as bits. The sign of a NaN is left open.
macro_rules! print_bits {
    ($name:ident, $float:ty) => {
        fn $name(x: $float, y: $float) {
            let show = |value: $float| if value.is_nan() { 1 } else { value.to_bits() };
            let exact = [x.div_euclid(y), x.rem_euclid(y), x.mul_add(y, x), x.fract(), x.powi(-3)];
            println!("{:x?} {:x?}", exact.map(show), [x.round(), x.sqrt(), x % y].map(show));
            // SAFETY: each value is in its type's range.
            let (signed, unsigned): ((i32, i64), (u32, u64)) = unsafe {
                let (low, high) = (y * -7e8, y.abs() * 1.4e9);
                let wide = ((low * 4e9).to_int_unchecked(), (high * 4e9).to_int_unchecked());
                ((low.to_int_unchecked(), wide.0), (high.to_int_unchecked(), wide.1))
            };
            println!("{signed:?} {unsigned:?}");
            // These may differ in the last bits, so those are rounded away.
            let close = [x.asinh(), x.acosh(), x.atanh(), x.cbrt(), x.hypot(y), x.log(y)];
            let dropped = <$float>::MANTISSA_DIGITS / 3;
            println!("{:x?}", close.map(|value| (show(value) + (1 << (dropped - 1))) >> dropped));
        }
    };
}

print_bits!(print_single, f32);
print_bits!(print_double, f64);

fn main() {
    for x in black_box([1.0, -1.0, 0.0, 0.3, -7.5, 1e-20, 1.000_000_1, 3e38, 1e200, -1e200]) {
        for y in black_box([0.1, -0.1, 3.0]) {
            print_single(x as f32, y as f32);
            print_double(x, y);
        }
    }

    let text = black_box("0.1 -2.5 3.5 -0.0 1e-320 123456789.987654321 1.7e308 -inf NaN");
    let mut values: Vec<f64> = text.split(' ').map(|word| word.parse().unwrap()).collect();
    values.sort_by(f64::total_cmp);
    values.into_iter().for_each(print_exact);
    black_box([0.1, 0.6, 0.99]).into_iter().for_each(print_rounded);

    // With the x87's extra bits this sum would come out otherwise.
    let harmonic: f64 = (1..black_box(100_000)).map(|n| 1.0 / f64::from(n)).sum();
    println!("{harmonic}");
}
