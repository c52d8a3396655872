//! A case is two primes, and a count comes first.

fn main() {
    judge_aids::split(|_| true, |_| Some(2));
}
