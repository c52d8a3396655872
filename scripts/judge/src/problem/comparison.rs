//! The ways to decide whether an output is right.

use judge_compare::Rule;
use serde::Deserialize;
use std::path::PathBuf;
use std::str::FromStr;

/// A manifest's `compare`. All but the last are described by [`Rule`].
#[derive(Clone, Debug, Deserialize, PartialEq)]
#[serde(rename_all = "kebab-case")]
pub enum Comparison {
    Exact,
    Lines,
    Tokens,
    Float(f64),
    /// This program decides. The path is from the problem's folder.
    Checker(PathBuf),
}

impl Comparison {
    /// A checker has no rule.
    pub fn rule(&self) -> Option<Rule> {
        match *self {
            Comparison::Exact => Some(Rule::Exact),
            Comparison::Lines => Some(Rule::Lines),
            Comparison::Tokens => Some(Rule::Tokens),
            Comparison::Float(tolerance) => Some(Rule::Float(tolerance)),
            Comparison::Checker(_) => None,
        }
    }
}

impl FromStr for Comparison {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match (text, text.parse::<f64>()) {
            ("exact", _) => Ok(Comparison::Exact),
            ("lines", _) => Ok(Comparison::Lines),
            ("tokens", _) => Ok(Comparison::Tokens),
            (_, Ok(tolerance @ 0.0..1.0)) => Ok(Comparison::Float(tolerance)),
            (_, Ok(1.0..)) => Err("a tolerance must be below 1; a millionth is written 1e-6"),
            _ => Err("expected exact, lines, tokens, or a tolerance such as 1e-6"),
        }
    }
}
