//! Number theory.

pub mod modular;

/// The decimal digits of a number.
pub trait Digits {
    /// Lowest first.
    fn digits(self) -> Vec<u8>;

    /// Their sum.
    fn digit_sum(self) -> u32
    where
        Self: Sized,
    {
        self.digits().into_iter().map(u32::from).sum()
    }
}

macro_rules! impl_digits {
    ($($integer:ty)*) => {$(
        impl Digits for $integer {
            fn digits(self) -> Vec<u8> {
                self.to_string().bytes().rev().map(|digit| digit - b'0').collect()
            }
        }
    )*};
}

impl_digits!(u32 u64);
