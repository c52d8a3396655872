//! Says where an input's cases begin, so that a failure can be traced to one of them.

/// The `main` of a `split.rs`. Both closures get the input's words as numbers, with 0 for any other
/// word.
///
/// `count` gets them all, and tells whether the first is the number of cases. `length` gets those from
/// the beginning of a case on, and gives how many the case has, or `None` at a terminator.
///
/// ```no_run
/// // A count, then for each case `rows cols` and the rows.
/// judge_aids::split(|_| true, |words| Some(2 + words[0]));
/// ```
pub fn split(count: fn(&[usize]) -> bool, length: fn(&[usize]) -> Option<usize>) {
    let text = std::io::read_to_string(std::io::stdin()).expect("the input is text");
    let words = Vec::from_iter(text.split_whitespace());
    let numbers = Vec::from_iter(words.iter().map(|word| word.parse().unwrap_or(0)));
    let offset_of = |word: &str| word.as_ptr().addr() - text.as_ptr().addr();

    let mut next = usize::from(count(&numbers));
    while let Some(&word) = words.get(next) {
        // A case takes its line from the beginning.
        println!("{}", text[..offset_of(word)].trim_end_matches([' ', '\t']).len());
        let Some(length) = length(&numbers[next..]) else { return };
        next += length.max(1);
    }
    println!("{}", text.len());
}
