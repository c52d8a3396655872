//! One module a command: its arguments, its steps and what it prints.
//!
//! A `run` that returns a `bool` tells whether all its checks passed.

pub mod bench;
pub mod bundle;
pub mod check;
pub mod listen;
pub mod new;
pub mod run;
pub mod show;
pub mod stress;
pub mod template;
pub mod test;

use crate::compare::Compare;
use crate::subject::Subject;
use std::num::NonZeroU32;

/// Flags that stand in for a manifest, which a loose file does not have.
#[derive(clap::Args, Default)]
pub struct Overrides {
    /// In place of the problem's time limit [loose files: 2000]
    #[arg(long, value_name = "MS")]
    time_limit_ms: Option<NonZeroU32>,
    /// In place of the problem's memory limit [loose files: 256]
    #[arg(long, value_name = "MB")]
    memory_limit_mb: Option<NonZeroU32>,
    /// In place of the problem's comparison: exact, lines, tokens, or a tolerance such as 1e-6
    #[arg(long, value_name = "RULE", value_parser = parse_rule)]
    compare: Option<Compare>,
    /// The edition that a loose file is written in [default: 2021]
    #[arg(long, value_parser = ["2021", "2024"])]
    edition: Option<String>,
}

impl Overrides {
    fn apply(&self, subject: &mut Subject) {
        subject.loose_edition = self.edition.clone();
        let settings = &mut subject.settings;
        settings.time_limit_ms = self.time_limit_ms.unwrap_or(settings.time_limit_ms);
        settings.memory_limit_mb = self.memory_limit_mb.unwrap_or(settings.memory_limit_mb);
        settings.memory_is_given = self.memory_limit_mb.is_some();
        for host in &mut settings.hosts {
            host.time_limit_ms = self.time_limit_ms.or(host.time_limit_ms);
            host.memory_limit_mb = self.memory_limit_mb.or(host.memory_limit_mb);
        }
        if let Some(rule) = &self.compare {
            settings.compare = rule.clone();
        }
    }
}

fn parse_rule(text: &str) -> Result<Compare, &'static str> {
    match (text, text.parse::<f64>()) {
        ("exact", _) => Ok(Compare::Exact),
        ("lines", _) => Ok(Compare::Lines),
        ("tokens", _) => Ok(Compare::Tokens),
        (_, Ok(tolerance)) if tolerance.is_finite() && tolerance >= 0.0 => {
            Ok(Compare::Float(tolerance))
        }
        _ => Err("expected exact, lines, tokens, or a tolerance of 0 or more"),
    }
}
