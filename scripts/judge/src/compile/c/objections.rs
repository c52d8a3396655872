//! Why a judge would or might not compile a file, whether or not this machine's compiler did.

use super::local::{Flags, Outcome};
use super::remarks::Remark;
use crate::common::locale::either;
use crate::problem::judges::Compilers;
use itertools::{Itertools, chain};
use regex_lite::Regex;
use std::sync::LazyLock;

#[derive(Clone)]
pub struct Objection {
    pub remark: Remark,
    /// Every compiler of the judge is known to refuse it.
    pub is_known: bool,
}

const ATCODER_LIBRARY: &str = r#"^#\s*include\s*[<"]atcoder/"#;

/// Not every library refuses these headers and member functions in C++98.
const NEWER_THAN_CPP98: &str = r"^#\s*include\s*<(array|chrono|cinttypes|cstdint|forward_list|initializer_list|random|regex|thread|tuple|type_traits|unordered_map|unordered_set)>|\.\s*(emplace(_back|_front)?|cbegin|cend|shrink_to_fit)\s*\(";

/// A remark with these words is about something that MSVC 2008 lacks too. That does take some of
/// C++11, such as `>>` after two templates.
static NOT_IN_MSVC_2008: LazyLock<Regex> = LazyLock::new(|| {
    let pattern = r"range-based|lambda|member initializer|in C\+\+98 '|-Wc\+\+(14|17|20)-ext|'(auto|constexpr|decltype|nullptr|emplace\w*|sto[ild]+|to_string|unordered_\w+)'";
    Regex::new(pattern).expect("the pattern is valid")
});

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
pub fn to(outcome: &Outcome, Flags { standard, rules, .. }: &Flags) -> Vec<Objection> {
    let by_line = |pattern: &str, reason: &str, is_known| {
        let pattern = Regex::new(pattern).expect("the patterns of bans are valid");
        let (line, _) =
            outcome.expansion.own_lines.iter().find(|(_, text)| pattern.is_match(text))?;
        Some(Objection { remark: Remark::error(Some(*line), reason), is_known })
    };
    let banned = rules.bans.iter().map(|ban| by_line(&ban.pattern, either(&ban.en, &ban.zh), true));
    let no_library = either(
        "it is not known to have the AtCoder Library, whose expander.py pastes the code into your file",
        "那里不一定有 AtCoder Library；可以用它的 expander.py 把代码贴进你的文件",
    );
    let too_new = either("this needs C++11", "这一行需要 C++11");
    let doubted = [
        by_line(ATCODER_LIBRARY, no_library, false).filter(|_| !rules.has_atcoder_library),
        by_line(NEWER_THAN_CPP98, too_new, false).filter(|_| standard.ends_with("++98")),
    ];
    let refused = outcome.remarks.iter().filter(|it| it.is_error || is_too_new(it, rules));
    let refused = refused.map(|remark| {
        // The cause of an error may be in a warning on the same line.
        let mut on_its_line = outcome.remarks.iter().filter(|other| other.line == remark.line);
        let both_refuse =
            !rules.has_msvc_2008 || on_its_line.any(|it| NOT_IN_MSVC_2008.is_match(&it.text));
        Objection { remark: remark.clone(), is_known: rules.are_confirmed && both_refuse }
    });
    let all = chain!(chain!(banned, doubted).flatten(), refused);
    let mut all = all.sorted_by_key(|it| (it.remark.line, !it.is_known)).collect_vec();
    all.dedup_by_key(|objection| objection.remark.line);
    if all.is_empty() && outcome.executable.is_none() {
        all.push(Objection { remark: outcome.cause(), is_known: false });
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
