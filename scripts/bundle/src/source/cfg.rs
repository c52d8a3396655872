//! Decides the `cfg` conditions that belong to the build, and leaves the rest to the judge.

use std::collections::BTreeSet;

use crate::syntax::{Token, span};

/// Options that are off in every release build.
const OFF: [&str; 7] = ["test", "debug_assertions", "doc", "doctest", "docsrs", "miri", "clippy"];

/// Options that a judge's compiler or its command line may set, beside those named `target_..`.
const UP_TO_THE_JUDGE: [&str; 5] = ["unix", "windows", "panic", "overflow_checks", "ONLINE_JUDGE"];

/// The platforms of judges and of the C export, by the values that they may give these options.
const PLATFORMS: [(&str, &[&str]); 6] = [
    ("target_arch", &["x86", "x86_64", "aarch64", "wasm32", "wasm64"]),
    ("target_endian", &["little"]),
    ("target_env", &["", "gnu", "msvc", "musl"]),
    ("target_os", &["linux", "macos", "windows", "unknown"]),
    ("target_pointer_width", &["32", "64"]),
    ("target_vendor", &["apple", "pc", "unknown"]),
];

/// What is known about the build of one crate.
#[derive(Default)]
pub struct Configuration {
    /// The features that are on.
    pub features: BTreeSet<String>,
    /// The features that the package has, on or off.
    pub declared_features: BTreeSet<String>,
    /// What its build script sets, each as `name` or `name="value"`.
    pub options: BTreeSet<String>,
    /// A published crate has code for options, such as `loom`, and for platforms that no judge has.
    pub is_published: bool,
}

impl Configuration {
    /// Whether `name`, or `name = "value"`, is set. `None` leaves it to the judge.
    fn has(&self, name: &str, value: Option<&str>) -> Option<bool> {
        let option = value.map_or(name.to_owned(), |value| format!("{name}=\"{value}\""));
        let is_judges = name.starts_with("target_") || UP_TO_THE_JUDGE.contains(&name);
        let mut platforms = PLATFORMS.iter().filter(|(option, _)| *option == name);
        let is_judges = is_judges
            && platforms.all(|(_, values)| value.is_none_or(|value| values.contains(&value)));
        match (name, value) {
            _ if self.options.contains(&option) => Some(true),
            ("true" | "false", None) => Some(name == "true"),
            ("feature", Some(feature)) => Some(self.features.contains(feature)),
            _ => (OFF.contains(&name) || (self.is_published && !is_judges)).then_some(false),
        }
    }
}

/// A condition after everything known has been filled in.
#[derive(Debug, PartialEq)]
pub enum Condition {
    Known(bool),
    /// What is left for the judge's compiler, such as `windows` or `ONLINE_JUDGE`.
    Open(String),
}

impl Condition {
    /// Evaluates a predicate, given as tokens of `source`.
    pub fn of(predicate: &[Token], source: &str, known: &Configuration) -> Self {
        let open = || Condition::Open(source[span(predicate)].to_owned());
        match predicate {
            [] => Condition::Known(false),
            [predicate @ .., comma] if comma.is(",") => Self::of(predicate, source, known),
            [name] if name.is_word() => known.has(name.text, None).map_or_else(open, Self::Known),
            [name, equals, value] if equals.is("=") => {
                let is_set = value.string().and_then(|value| known.has(name.text, Some(&value)));
                is_set.map_or_else(open, Self::Known)
            }
            [not, operand] if not.is("not") => match Self::of(&operand.inner, source, known) {
                Condition::Known(value) => Condition::Known(!value),
                Condition::Open(text) => Condition::Open(format!("not({text})")),
            },
            [operator, list] if operator.is("all") || operator.is("any") => {
                let operands = list.inner.split(|token| token.is(","));
                let operands = operands.filter(|operand| !operand.is_empty());
                Self::combine(operator.text, operands.map(|one| Self::of(one, source, known)))
            }
            _ => open(),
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
        let known = Configuration { features: ["std".to_owned()].into(), ..Default::default() };
        Condition::of(&parse(source).unwrap(), source, &known)
    }

    #[test]
    fn a_published_crate_has_only_the_options_that_its_build_script_sets() {
        let options = ["has_i128", "limb=\"64\""].map(str::to_owned).into();
        let known = Configuration { options, is_published: true, ..Default::default() };
        let source = r#"all(has_i128, limb = "64", not(any(limb = "32", loom, target_os = "haiku")), target_os = "linux")"#;
        let condition = Condition::of(&parse(source).unwrap(), source, &known);
        assert_eq!(condition.text(), r#"target_os = "linux""#);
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
