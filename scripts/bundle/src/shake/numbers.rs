//! The number types that a program cannot have without naming them.
//!
//! Libraries implement their traits for every number type, and most programs use three or four.

use std::collections::BTreeSet;

use crate::syntax::{Kind, Token, visit_groups};

/// The others are what integer literals default to, and what the standard library returns.
const RARE: [&str; 11] =
    ["i8", "i16", "u16", "i64", "i128", "u128", "isize", "f32", "f64", "Wrapping", "Saturating"];

/// A set of the rare types.
pub type Numbers = BTreeSet<&'static str>;

/// The rare types that an impl's header names.
pub fn named_in(header: &[Token]) -> Numbers {
    let mut found = Numbers::new();
    visit_groups(header, &mut |tokens| {
        found.extend(tokens.iter().flat_map(|token| RARE.into_iter().find(|name| token.is(name))));
    });
    found
}

/// Adds the rare types that `code` may make values of.
pub fn admit(code: &[Token], numbers: &mut Numbers) {
    visit_groups(code, &mut |tokens| {
        for token in tokens.iter().filter(|token| matches!(token.kind, Kind::Word | Kind::Literal))
        {
            // As in `1i8` and `as_secs_f32`.
            let named = RARE.into_iter().find(|name| token.text.ends_with(name));
            numbers.extend(named);
            numbers.extend(match named {
                // `abs_diff` and `unsigned_abs` give these.
                Some("i16") => Some("u16"),
                Some("i128") => Some("u128"),
                None if is_float(token.text) => Some("f64"),
                _ => None,
            });
        }
    });
}

fn is_float(text: &str) -> bool {
    text.starts_with(|c: char| c.is_ascii_digit())
        && !text.starts_with("0x")
        && text.contains(['.', 'E'])
        || text.split_once('e').is_some_and(|(digits, _)| digits.parse::<u32>().is_ok())
}
