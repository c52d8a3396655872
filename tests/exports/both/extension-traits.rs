//! easy-ext's attribute, in each of its forms.

use easy_ext::ext;
use proconio::{fastout, input};

#[ext]
impl u64 {
    const BASE: u64 = 10;

    fn is_square(self) -> bool {
        (0..=self).any(|root| root * root == self)
    }

    fn digit_sum(mut self) -> u64 {
        let mut sum = 0;
        while self > 0 {
            sum += self % Self::BASE;
            self /= Self::BASE;
        }
        sum
    }
}

mod library {
    /// Keeps the smaller.
    #[easy_ext::ext(Relax)]
    pub impl<T: PartialOrd> T
    where
        T: Copy,
    {
        #[inline]
        fn relax(&mut self, other: T) -> bool {
            let is_less = other < *self;
            *self = if is_less { other } else { *self };
            is_less
        }
    }

    #[easy_ext::ext]
    impl<T: Clone, const N: usize> [Vec<T>; N] {
        pub type Cell = T;

        pub fn at(&self, (row, column): (usize, usize)) -> Self::Cell {
            self[row][column].clone()
        }

        pub fn fold_row<B, F: Fn(B, T) -> B>(&self, row: usize, start: B, step: F) -> B {
            self[row].iter().cloned().fold(start, step)
        }
    }
}

#[ext(Total)]
impl<I: Iterator<Item = T>, T: Into<u64>> I {
    fn total(self) -> u64 {
        self.map(Into::into).sum()
    }

    #[cfg(any())]
    fn absent(self) -> Missing {}
}

#[fastout]
fn main() {
    use library::*;
    input! { numbers: [u64] }
    let mut least = u64::MAX;
    let records = numbers.iter().filter(|&&number| least.relax(number)).count();
    let squares = numbers.iter().filter(|number| number.is_square()).count();
    let digits = numbers.iter().map(|number| number.digit_sum()).total();
    let table = [numbers];
    let largest = table.fold_row(0, 0, u64::max);
    println!("{records} {squares} {digits} {} {largest}", table.at((0, 1)));
}
