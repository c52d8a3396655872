//! The float methods that `core` lacks. Only the real `std` may add inherent methods to `f64`, so
//! these are a trait in the prelude. `f32` goes through `f64`.

macro_rules! float_methods {
    (
        host { $($method:ident($($operand:ident),*) = $import:ident;)* }
        builtins { $($rare_method:ident($($rare_operand:ident),*) = $builtin:ident;)* }
        derived { $(fn $derived:ident($x:ident $(, $y:ident)*) $body:block)* }
    ) => {
        #[link(wasm_import_module = "host")]
        unsafe extern "C" {
            $(safe fn $import(x: f64 $(, $operand: f64)*) -> f64;)*
        }

        unsafe extern "C" {
            $(safe fn $builtin(x: f64 $(, $rare_operand: f64)*) -> f64;)*
        }

        /// The methods of `f32` and `f64` that need a maths library.
        pub trait Float: Sized {
            $(fn $method(self $(, $operand: Self)*) -> Self;)*
            $(fn $rare_method(self $(, $rare_operand: Self)*) -> Self;)*
            $(fn $derived(self $(, $y: Self)*) -> Self;)*
            fn powi(self, exponent: i32) -> Self;
            fn sin_cos(self) -> (Self, Self);
        }

        impl Float for f64 {
            $(#[inline] fn $method(self $(, $operand: f64)*) -> f64 {
                $import(self $(, $operand)*)
            })*
            $(#[inline] fn $rare_method(self $(, $rare_operand: f64)*) -> f64 {
                $builtin(self $(, $rare_operand)*)
            })*
            $(#[inline] fn $derived(self $(, $y: f64)*) -> f64 { let $x = self; $body })*
            float_methods!(@each_width);
        }

        impl Float for f32 {
            $(float_methods!(@narrow $method $($operand)*);)*
            $(float_methods!(@narrow $rare_method $($rare_operand)*);)*
            $(float_methods!(@narrow $derived $($y)*);)*
            float_methods!(@each_width);
        }
    };
    (@narrow $method:ident $($operand:ident)*) => {
        #[inline]
        fn $method(self $(, $operand: f32)*) -> f32 {
            Float::$method(f64::from(self) $(, $operand.into())*) as f32
        }
    };
    (@each_width) => {
        /// Squares and multiplies in the order that native code does, to round as it does.
        #[inline]
        fn powi(mut self, exponent: i32) -> Self {
            let (mut power, mut bits) = (1.0, exponent.unsigned_abs());
            while bits != 0 {
                if bits & 1 == 1 {
                    power *= self;
                }
                self *= self;
                bits >>= 1;
            }
            if exponent < 0 { 1.0 / power } else { power }
        }

        #[inline]
        fn sin_cos(self) -> (Self, Self) {
            (self.sin(), self.cos())
        }
    };
}

float_methods! {
    // C89's <math.h> has these, so they cost no code.
    host {
        sqrt() = host_sqrt;
        floor() = host_floor;
        ceil() = host_ceil;
        exp() = host_exp;
        ln() = host_log;
        log10() = host_log10;
        powf(exponent) = host_pow;
        sin() = host_sin;
        cos() = host_cos;
        tan() = host_tan;
        asin() = host_asin;
        acos() = host_acos;
        atan() = host_atan;
        atan2(other) = host_atan2;
        sinh() = host_sinh;
        cosh() = host_cosh;
        tanh() = host_tanh;
    }
    // It lacks these, so they come from the maths library that rustc ships for the wasm target.
    builtins {
        trunc() = trunc;
        round() = round;
        round_ties_even() = rint;
        cbrt() = cbrt;
        exp2() = exp2;
        exp_m1() = expm1;
        log2() = log2;
        ln_1p() = log1p;
        hypot(other) = hypot;
        mul_add(factor, addend) = fma;
    }
    derived {
        fn fract(x) { x - x.trunc() }
        fn log(x, base) { x.ln() / base.ln() }
        fn asinh(x) { (x.abs() + x.hypot(1.0)).ln().copysign(x) }
        fn acosh(x) { (x + (x * x - 1.0).sqrt()).ln() }
        fn atanh(x) { 0.5 * (2.0 * x / (1.0 - x)).ln_1p() }
        fn rem_euclid(x, divisor) {
            let remainder = x % divisor;
            if remainder < 0.0 { remainder + divisor.abs() } else { remainder }
        }
        fn div_euclid(x, divisor) {
            let quotient = (x / divisor).trunc();
            if x % divisor < 0.0 { quotient - divisor.signum() } else { quotient }
        }
    }
}
