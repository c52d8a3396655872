//! The float methods that `core` lacks, each computed at its own width, as native code does.
//!
//! Only the real `std` may add inherent methods to `f64`. The 64-bit build has its rights, and uses
//! them, so that a program's own trait with a `sqrt` is no rival. The 32-bit build uses nothing
//! unstable, so there the methods are a trait in the prelude.

/// Gives both types these methods. `c!(sin(x))` in a body calls C's `sin` or `sinf`.
macro_rules! float_methods {
    ($(fn $name:ident($x:ident $(, $operand:ident: $type:ty)*) -> $result:ty $body:block)*) => {
        /// The methods of `f32` and `f64` that need a maths library.
        #[cfg(not(target_arch = "wasm64"))]
        pub trait Float: Sized {
            $(fn $name(self $(, $operand: $type)*) -> $result;)*
        }

        float_methods!(@for f32, "f", $($name($x $(, $operand: $type)*) -> $result $body)*);
        float_methods!(@for f64, "", $($name($x $(, $operand: $type)*) -> $result $body)*);
    };
    (
        @for $float:ident, $suffix:literal,
        $($name:ident($x:ident $(, $operand:ident: $type:ty)*) -> $result:ty $body:block)*
    ) => {
        const _: () = {
            type Real = $float;
            macro_rules! suffix { () => { $suffix }; }

            #[cfg(not(target_arch = "wasm64"))]
            impl Float for $float {
                $(#[inline] fn $name(self $(, $operand: $type)*) -> $result {
                    let $x = self;
                    $body
                })*
            }

            #[cfg(target_arch = "wasm64")]
            impl $float {
                $(#[inline] #[rustc_allow_incoherent_impl]
                pub fn $name(self $(, $operand: $type)*) -> $result {
                    let $x = self;
                    $body
                })*
            }
        };
    };
}

/// Calls the C library, as native code does. Through GCC's builtin, it needs no C99 header.
macro_rules! c {
    ($function:ident($($argument:ident),*)) => {{
        #[link(wasm_import_module = "host")]
        unsafe extern "C" {
            #[link_name = concat!("__builtin_", stringify!($function), suffix!())]
            safe fn function($($argument: Real),*) -> Real;
        }
        function($($argument),*)
    }};
}

/// Calls the maths library that comes with rustc. These results are exact by definition, and old C
/// libraries get some of them wrong.
macro_rules! exact {
    ($function:ident($($argument:ident),*)) => {{
        unsafe extern "C" {
            #[link_name = concat!(stringify!($function), suffix!())]
            safe fn function($($argument: Real),*) -> Real;
        }
        function($($argument),*)
    }};
}

float_methods! {
    fn sqrt(x) -> Self { c!(sqrt(x)) }
    fn floor(x) -> Self { c!(floor(x)) }
    fn ceil(x) -> Self { c!(ceil(x)) }
    fn exp(x) -> Self { c!(exp(x)) }
    fn exp2(x) -> Self { c!(exp2(x)) }
    fn exp_m1(x) -> Self { c!(expm1(x)) }
    fn ln(x) -> Self { c!(log(x)) }
    fn ln_1p(x) -> Self { c!(log1p(x)) }
    fn log2(x) -> Self { c!(log2(x)) }
    fn log10(x) -> Self { c!(log10(x)) }
    fn powf(x, exponent: Self) -> Self { c!(pow(x, exponent)) }
    fn hypot(x, other: Self) -> Self { c!(hypot(x, other)) }
    fn sin(x) -> Self { c!(sin(x)) }
    fn cos(x) -> Self { c!(cos(x)) }
    fn tan(x) -> Self { c!(tan(x)) }
    fn asin(x) -> Self { c!(asin(x)) }
    fn acos(x) -> Self { c!(acos(x)) }
    fn atan(x) -> Self { c!(atan(x)) }
    fn atan2(x, other: Self) -> Self { c!(atan2(x, other)) }
    fn sinh(x) -> Self { c!(sinh(x)) }
    fn cosh(x) -> Self { c!(cosh(x)) }
    fn tanh(x) -> Self { c!(tanh(x)) }

    fn trunc(x) -> Self { exact!(trunc(x)) }
    fn round(x) -> Self { exact!(round(x)) }
    fn round_ties_even(x) -> Self { exact!(rint(x)) }
    fn cbrt(x) -> Self { exact!(cbrt(x)) }
    fn mul_add(x, factor: Self, addend: Self) -> Self { exact!(fma(x, factor, addend)) }

    // Each of these must round at the same steps as native code, so the order of steps is fixed.
    fn fract(x) -> Self { x - x.trunc() }
    fn log(x, base: Self) -> Self { x.ln() / base.ln() }
    fn sin_cos(x) -> (Self, Self) { (x.sin(), x.cos()) }
    fn asinh(x) -> Self {
        // No square of `x` is taken, so a huge one does not overflow and a tiny one is not lost.
        let (size, inverse) = (x.abs(), x.abs().recip());
        let excess = size / (Real::hypot(1.0, inverse) + inverse);
        (size + excess).ln_1p().copysign(x)
    }
    fn acosh(x) -> Self {
        let root = (x - 1.0).sqrt() * (x + 1.0).sqrt();
        if x >= 1.0 { (x + root).ln() } else { Real::NAN }
    }
    fn atanh(x) -> Self { 0.5 * (2.0 * x / (1.0 - x)).ln_1p() }
    fn rem_euclid(x, divisor: Self) -> Self {
        let remainder = x % divisor;
        if remainder < 0.0 { remainder + divisor.abs() } else { remainder }
    }
    fn div_euclid(x, divisor: Self) -> Self {
        let quotient = (x / divisor).trunc();
        if x % divisor < 0.0 { quotient - divisor.signum() } else { quotient }
    }
    fn powi(x, exponent: i32) -> Self {
        let (mut power, mut square, mut bits) = (1.0, x, exponent.unsigned_abs());
        while bits != 0 {
            if bits & 1 == 1 {
                power *= square;
            }
            square *= square;
            bits >>= 1;
        }
        if exponent < 0 { 1.0 / power } else { power }
    }
}
