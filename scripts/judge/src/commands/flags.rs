//! The flags that several commands share.

use crate::common::files;
use crate::problem::{Comparison, Features, Options, judges};
use anyhow::Result;
use std::num::NonZeroU32;
use std::path::PathBuf;

// Every command that runs a solution has these. A doc comment would become the command's help.
#[derive(clap::Args, Clone, Default)]
#[command(next_help_heading = "Conditions")]
pub struct ConditionFlags {
    /// Do as this judge does [default: the first that the problem lists]
    #[arg(long)]
    pub judge: Option<String>,
    /// In place of the problem's time limit [where none is set: 2000]
    #[arg(long, value_name = "MS")]
    time_limit_ms: Option<NonZeroU32>,
    /// In place of the problem's memory limit [where none is set: the judge's usual one, such as 64 on poj, or else 256]
    #[arg(long, value_name = "MB")]
    memory_limit_mb: Option<NonZeroU32>,
    /// In place of the problem's comparison: exact, lines, tokens, or a tolerance such as 1e-6
    #[arg(long, value_name = "RULE")]
    compare: Option<Comparison>,
    /// In place of the problem's comparison: a testlib checker or a Kattis validator
    #[arg(long, value_name = "FILE", conflicts_with = "compare")]
    checker: Option<PathBuf>,
    /// Take YES for Yes
    #[arg(long)]
    ignore_case: bool,
    /// The judge's side of an interactive problem, called as testlib's interactors are
    #[arg(long, value_name = "FILE")]
    interactor: Option<PathBuf>,
    /// The edition that a loose file or an attempt is written in [default: the judge's, or 2021]
    #[arg(long, value_parser = ["2021", "2024"])]
    edition: Option<String>,
    /// Turn on these features of the program's package; `default` stands for its default ones
    #[arg(long, short = 'F', value_name = "FEATURES")]
    features: Vec<String>,
    /// Leave the package's default features off, even if the program does not compile without them
    #[arg(long)]
    no_default_features: bool,
}

/// The flags of the commands that generate their inputs.
#[derive(clap::Args, Default)]
pub struct HelperFlags {
    /// A program that prints a random input for the seed in its first argument [default: the problem's]
    #[arg(long = "gen", value_name = "FILE")]
    pub generator: Option<PathBuf>,
    /// A program whose answers you trust [default: the problem's]
    #[arg(long = "ref", value_name = "FILE")]
    pub reference: Option<PathBuf>,
}

/// The flags of the commands that start problems.
#[derive(clap::Args)]
pub struct StartFlags {
    /// Start from this template, or from this file of your own [default: a short skeleton]
    #[arg(long, value_name = "NAME|FILE")]
    pub template: Option<String>,
    /// Outside a checkout, the language to write in: c, cpp, java, py or rs [default: rs]
    #[arg(long = "in", value_name = "LANGUAGE")]
    pub language: Option<String>,
}

impl ConditionFlags {
    pub fn options(&self) -> Result<Options> {
        let comparison =
            whole_path(&self.checker)?.map(Comparison::Checker).or(self.compare.clone());
        let ConditionFlags { time_limit_ms, memory_limit_mb, ignore_case, .. } = *self;
        let named = self.features.iter().flat_map(|list| list.split([',', ' ']));
        let named = named.filter(|name| !name.is_empty()).map(String::from).collect();
        Ok(Options {
            features: Features { named, no_default: self.no_default_features },
            judge: self.judge.as_deref().map(judges::named).transpose()?,
            time_limit_ms,
            memory_limit_mb,
            comparison,
            edition: self.edition.clone(),
            interactor: whole_path(&self.interactor)?,
            ignore_case,
            ..Options::default()
        })
    }
}

impl HelperFlags {
    pub fn added_to(&self, options: Options) -> Result<Options> {
        let (generator, reference) = (whole_path(&self.generator)?, whole_path(&self.reference)?);
        Ok(Options { generator, reference, ..options })
    }
}

pub fn whole_path(file: &Option<PathBuf>) -> Result<Option<PathBuf>> {
    file.as_deref().map(files::existing).transpose()
}
