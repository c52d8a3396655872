//! Decides the `cfg` conditions that belong to the build, and leaves the rest to the judge.

use std::collections::BTreeSet;

use crate::syntax::{Token, span};

/// Options that are off in every release build.
const OFF: [&str; 7] = ["test", "debug_assertions", "doc", "doctest", "docsrs", "miri", "clippy"];

/// A condition after everything known has been filled in.
#[derive(Debug, PartialEq)]
pub enum Condition {
    Known(bool),
    /// What is left for the judge's compiler, such as `windows` or `ONLINE_JUDGE`.
    Open(String),
}

impl Condition {
    /// Evaluates a predicate, given as tokens of `source`.
    pub fn of(predicate: &[Token], source: &str, features: &BTreeSet<String>) -> Self {
        match predicate {
            [] => Condition::Known(false),
            [predicate @ .., comma] if comma.is(",") => Self::of(predicate, source, features),
            [option] if OFF.contains(&option.text) => Condition::Known(false),
            [key, _, value] if key.is("feature") && value.string().is_some() => {
                Condition::Known(value.string().is_some_and(|name| features.contains(&name)))
            }
            [not, operand] if not.is("not") => match Self::of(&operand.inner, source, features) {
                Condition::Known(value) => Condition::Known(!value),
                Condition::Open(text) => Condition::Open(format!("not({text})")),
            },
            [operator, list] if operator.is("all") || operator.is("any") => {
                let operands = list.inner.split(|token| token.is(","));
                let operands = operands.filter(|operand| !operand.is_empty());
                Self::combine(operator.text, operands.map(|one| Self::of(one, source, features)))
            }
            _ => Condition::Open(source[span(predicate)].to_owned()),
        }
    }

    fn combine(operator: &str, operands: impl Iterator<Item = Self>) -> Self {
        let decisive = operator == "any";
        let mut open = Vec::new();
        for operand in operands {
            match operand {
                Condition::Known(value) if value == decisive => return operand,
                Condition::Known(_) => {}
                Condition::Open(text) => open.push(text),
            }
        }
        match open.len() {
            0 => Condition::Known(!decisive),
            1 => Condition::Open(open.remove(0)),
            _ => Condition::Open(format!("{operator}({})", open.join(", "))),
        }
    }

    /// The condition as a predicate that every compiler version accepts.
    pub fn text(&self) -> &str {
        match self {
            Condition::Known(true) => "all()",
            Condition::Known(false) => "any()",
            Condition::Open(text) => text,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::syntax::parse;

    fn evaluate(source: &str) -> Condition {
        Condition::of(&parse(source).unwrap(), source, &["std".to_owned()].into())
    }

    #[test]
    fn features_and_the_profile_are_decided() {
        assert_eq!(evaluate(r#"any(test, feature = "std")"#), Condition::Known(true));
        assert_eq!(evaluate(r#"all(unix, feature = "serde")"#), Condition::Known(false));
        assert_eq!(evaluate("not(debug_assertions)"), Condition::Known(true));
    }

    #[test]
    fn the_target_is_left_to_the_judge() {
        let condition = evaluate(r#"all(feature = "std", not(any(windows, ONLINE_JUDGE, test)))"#);
        assert_eq!(condition.text(), "not(any(windows, ONLINE_JUDGE))");
    }
}
