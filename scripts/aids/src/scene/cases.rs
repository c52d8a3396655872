//! Reading the case to draw. The solution has already accepted the input, so little is checked.

use bfs_kit::Input;
use std::cmp::Reverse;

/// The next few numbers of the input: `let [rows, cols] = numbers(&mut input);`.
pub fn numbers<const N: usize>(input: &mut Input) -> [usize; N] {
    std::array::from_fn(|_| input.int("a number", 0..=usize::MAX))
}

/// Each case, until the input ends or `read` finds the terminator and gives `None`.
pub fn cases<T>(
    input: &mut Input,
    mut read: impl FnMut(&mut Input) -> Option<T>,
) -> impl Iterator<Item = T> {
    std::iter::from_fn(move || if input.at_end() { None } else { read(input) })
}

/// The case that `NTH` names, or else the first. With no such case, the program ends here.
pub fn chosen_case<T>(cases: impl IntoIterator<Item = T>) -> T {
    chosen_case_or_largest(cases, |_| 0)
}

/// As [`chosen_case`], but without `NTH` it gives the first of the largest.
pub fn chosen_case_or_largest<T>(
    cases: impl IntoIterator<Item = T>,
    size: impl Fn(&T) -> usize,
) -> T {
    let nth: Option<usize> = std::env::var("SHOW_NTH").ok().and_then(|nth| nth.parse().ok());
    let mut count = 0;
    let numbered = cases.into_iter().zip(1..).inspect(|(_, number)| count = *number);
    let allowed = numbered.filter(|&(_, number)| nth.is_none_or(|nth| nth == number));
    let chosen = allowed.min_by_key(|(case, _)| Reverse(size(case)));
    println!("case {} {count}", chosen.as_ref().map_or(nth.unwrap_or(1), |(_, number)| *number));
    // The tool sees from that line that the case is missing, and says so.
    chosen.map_or_else(|| std::process::exit(0), |(case, _)| case)
}
