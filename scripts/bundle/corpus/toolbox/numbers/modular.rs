//! Arithmetic modulo a prime.

use core::fmt;
use core::ops::Mul;

const PRIME: u64 = 1_000_000_007;

/// A number modulo the prime.
#[derive(Clone, Copy)]
pub struct Residue(u64);

impl Residue {
    /// Reduces `value`.
    pub fn new(value: u64) -> Self {
        Residue(value % PRIME)
    }
}

impl Mul for Residue {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        Residue::new(self.0 * other.0)
    }
}

impl fmt::Display for Residue {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

/// The product of some numbers, as a residue.
#[macro_export]
macro_rules! product {
    ($only:expr) => { $crate::numbers::modular::Residue::new($only) };
    ($first:expr, $($rest:expr),+) => { $crate::product!($first) * $crate::product!($($rest),+) };
}
