//! The ways to decide whether an output is right.

use crate::common::locale::{either, say};
use anyhow::{Context, bail};
use judge_compare::{KattisRule, Rule};
use serde::{Deserialize, Deserializer};
use std::path::PathBuf;
use std::str::FromStr;

/// A manifest's `compare`. Those that name no program are described by [`Rule`].
#[derive(Clone, Debug, Deserialize, PartialEq)]
#[serde(rename_all = "kebab-case")]
pub enum Comparison {
    Exact,
    Lines,
    Tokens,
    Float(f64),
    /// This program decides. The path is from the problem's folder.
    Checker(PathBuf),
    /// Kattis's default validator, written as its flags.
    #[serde(deserialize_with = "rule_by_flags")]
    Kattis(KattisRule),
    /// A Kattis package's own validator: a file, or a folder of sources.
    #[serde(skip)]
    Validator {
        program: PathBuf,
        flags: Vec<String>,
    },
    /// One of cargo-compete's own rules.
    #[serde(skip)]
    Compete(Rule),
    /// Another tool's settings ask for what this one does not do, as the text says.
    #[serde(skip)]
    Unsupported(String),
}

impl Comparison {
    /// A checker has no rule.
    pub fn rule(&self) -> Option<Rule> {
        match *self {
            Comparison::Exact => Some(Rule::Exact),
            Comparison::Lines => Some(Rule::Lines),
            Comparison::Tokens => Some(Rule::Tokens),
            Comparison::Float(tolerance) => Some(Rule::Float(tolerance)),
            Comparison::Kattis(rule) => Some(Rule::Kattis(rule)),
            Comparison::Compete(rule) => Some(rule),
            Comparison::Checker(_) | Comparison::Validator { .. } | Comparison::Unsupported(_) => {
                None
            }
        }
    }
}

/// What flags such as `case_sensitive float_tolerance 1e-6` ask of Kattis's default validator.
pub fn validator_rule(flags: &str) -> anyhow::Result<KattisRule> {
    let (mut rule, mut words) = (KattisRule::default(), flags.split_whitespace());
    while let Some(flag) = words.next() {
        let mut tolerance = || {
            let number = words.next().and_then(|word| word.parse::<f64>().ok());
            let number = number.filter(|number| (0.0..f64::INFINITY).contains(number));
            number.map(Some).with_context(|| {
                say!("{flag} needs a number, 0 or more", "{flag} 后面要有一个不小于 0 的数")
            })
        };
        match flag {
            "case_sensitive" => rule.case_sensitive = true,
            "space_change_sensitive" => rule.space_change_sensitive = true,
            "float_absolute_tolerance" => rule.absolute_tolerance = tolerance()?,
            "float_relative_tolerance" => rule.relative_tolerance = tolerance()?,
            "float_tolerance" => {
                rule.absolute_tolerance = tolerance()?;
                rule.relative_tolerance = rule.absolute_tolerance;
            }
            _ => bail!(say!(
                "Kattis's default validator has no flag {flag:?}",
                "Kattis 的默认验证器没有 {flag:?} 这个参数"
            )),
        }
    }
    Ok(rule)
}

fn rule_by_flags<'de, D: Deserializer<'de>>(flags: D) -> Result<KattisRule, D::Error> {
    validator_rule(&String::deserialize(flags)?).map_err(serde::de::Error::custom)
}

impl FromStr for Comparison {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match (text, text.parse::<f64>()) {
            ("exact", _) => Ok(Comparison::Exact),
            ("lines", _) => Ok(Comparison::Lines),
            ("tokens", _) => Ok(Comparison::Tokens),
            (_, Ok(tolerance @ 0.0..1.0)) => Ok(Comparison::Float(tolerance)),
            (_, Ok(1.0..)) => Err(either(
                "a tolerance must be below 1; a millionth is written 1e-6",
                "允许的误差必须小于 1；百万分之一写作 1e-6",
            )),
            _ => Err(either(
                "expected exact, lines, tokens, or a tolerance such as 1e-6",
                "应当是 exact、lines、tokens，或者 1e-6 这样的误差",
            )),
        }
    }
}
