//! The flags that change how a program is judged. Every command that runs a solution has them.

use crate::problem::{Comparison, Layer, Overrides, judges};
use anyhow::Result;
use std::num::NonZeroU32;

#[derive(clap::Args, Clone, Default)]
#[command(next_help_heading = "Conditions")]
pub struct ConditionFlags {
    /// Do as this judge does [default: the first that the problem lists]
    #[arg(long)]
    pub judge: Option<String>,
    /// In place of the problem's time limit [loose files: 2000]
    #[arg(long, value_name = "MS")]
    time_limit_ms: Option<NonZeroU32>,
    /// In place of the problem's memory limit [loose files: 256]
    #[arg(long, value_name = "MB")]
    memory_limit_mb: Option<NonZeroU32>,
    /// In place of the problem's comparison: exact, lines, tokens, or a tolerance such as 1e-6
    #[arg(long, value_name = "RULE")]
    compare: Option<Comparison>,
    /// The edition that a loose file or an attempt is written in [default: 2021]
    #[arg(long, value_parser = ["2021", "2024"])]
    edition: Option<String>,
}

impl ConditionFlags {
    pub fn overrides(&self) -> Result<Overrides> {
        let ConditionFlags { judge, time_limit_ms, memory_limit_mb, compare, edition } =
            self.clone();
        Ok(Overrides {
            judge: judge.as_deref().map(judges::named).transpose()?,
            layer: Layer { time_limit_ms, memory_limit_mb, comparison: compare },
            edition,
            ..Overrides::default()
        })
    }
}
