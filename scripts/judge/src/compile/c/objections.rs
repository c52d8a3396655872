//! Why a judge would not compile a file, whether or not this machine's compiler did.

use super::local::{Flags, Outcome};
use super::remarks::Remark;
use crate::problem::judges::Compilers;
use itertools::{Itertools, chain};
use regex_lite::Regex;
use std::sync::LazyLock;

const ATCODER_LIBRARY: (&str, &str) = (
    r#"^#\s*include\s*[<"]atcoder/"#,
    "it has no AtCoder Library; the library's expander.py pastes the code into your file",
);

/// Not every library refuses these in C++98.
const NEWER_THAN_CPP98: [(&str, &str); 2] = [
    (
        r"^#\s*include\s*<(array|chrono|cinttypes|cstdint|forward_list|initializer_list|random|regex|thread|tuple|type_traits|unordered_map|unordered_set)>",
        "this header needs C++11",
    ),
    (
        r"\.\s*(emplace(_back|_front)?|cbegin|cend|shrink_to_fit)\s*\(",
        "this member function needs C++11",
    ),
];

/// A warning about syntax from a later standard, with that standard's year unless it is C++11.
static NEW_SYNTAX: LazyLock<Regex> = LazyLock::new(|| {
    let pattern =
        r"(?:\[-Wc\+\+|only available with '-std=c\+\+)(\d\d)(?:-extensions|')|\[-Wc\+\+98-compat";
    Regex::new(pattern).expect("the pattern is valid")
});

/// GCC 4.4 had this much of C++11, and only warned of it.
const EARLY_SYNTAX: [&str; 4] =
    ["extended initializer lists", "generalized initializer lists", "variadic", "deleted"];

/// How clang warns of C99 in C89, where any GCC gives an error.
const REFUSED_BY_GCC: [&str; 2] = ["not allowed in this language", "GCC does not allow"];

/// The reasons, in the order of their lines.
pub fn to(outcome: &Outcome, Flags { standard, rules, .. }: Flags) -> Vec<Remark> {
    let bans = chain!(
        rules.bans.iter().map(|ban| (&*ban.pattern, &*ban.reason)),
        (!rules.has_atcoder_library).then_some(ATCODER_LIBRARY),
        NEWER_THAN_CPP98.into_iter().filter(|_| standard.ends_with("++98")),
    );
    let lines = &outcome.expansion.own_lines;
    let banned = bans.filter_map(|(pattern, reason)| {
        let pattern = Regex::new(pattern).expect("the patterns of bans are valid");
        let (line, _) = lines.iter().find(|(_, text)| pattern.is_match(text))?;
        Some(Remark { line: Some(*line), is_error: true, text: reason.into() })
    });
    let refused = outcome.remarks.iter().filter(|it| it.is_error || is_too_new(it, rules));
    let mut all = chain!(banned, refused.cloned()).sorted_by_key(|it| it.line).collect_vec();
    all.dedup_by_key(|remark| remark.line);
    if all.is_empty() && outcome.executable.is_none() {
        let from_linker = outcome.said.lines().find(|line| line.contains("ndefined"));
        let text = from_linker.or(outcome.said.lines().next()).unwrap_or_default().into();
        all.push(Remark { line: None, is_error: true, text });
    }
    all
}

/// Today's compilers only warn of much syntax that an older one has never heard of.
fn is_too_new(warning: &Remark, rules: &Compilers) -> bool {
    if REFUSED_BY_GCC.iter().any(|words| warning.text.contains(words)) {
        return true;
    }
    let Some(found) = NEW_SYNTAX.captures(&warning.text) else { return false };
    match found.get(1).map_or("11", |year| year.as_str()) {
        "11" if EARLY_SYNTAX.iter().any(|syntax| warning.text.contains(syntax)) => false,
        "11" | "14" => rules.has_gcc_before(5),
        _ => rules.has_gcc_before(7),
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_judges_bans_are_valid_patterns() {
        let judges = crate::problem::judges::all().iter();
        let bans = Vec::from_iter(judges.flat_map(|judge| &judge.compilers.bans));
        assert!(!bans.is_empty());
        assert!(bans.iter().all(|ban| super::Regex::new(&ban.pattern).is_ok()));
    }
}
