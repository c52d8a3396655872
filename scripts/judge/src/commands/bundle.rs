//! `judge bundle`: writes a file to submit, and only one that has passed its checks.

use super::clipboard;
use super::flags::ConditionFlags;
use super::selection::Selection;
use super::style::{FAINT, GOOD};
use crate::common::messages::{self, usage_error, warn};
use crate::common::{files, text};
use crate::compile::Compiler;
use crate::problem::judges::{self, Judge};
use crate::problem::{
    GENERATOR, LooseFile, Options, Purpose, REFERENCE, Role, Submission, Workspace,
};
use crate::process::Runner;
use crate::submit::checks::{self, Finding};
use crate::submit::export::{Export, Exporter, Source};
use anstream::println;
use anyhow::{Context, Result, bail};
use itertools::{Itertools, chain};
use judge_to_c::UsizeBits;
use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
#[command(mut_arg("judge", |it| it.help("The judge to bundle for [default: each that the problem lists]")))]
pub struct Arguments {
    /// A problem's slug, a binary of this package, or a .rs file [default: every problem or binary]
    target: Option<String>,
    /// Export this .rs file in the solution's place, as SLUG-NAME
    #[arg(long, value_name = "FILE")]
    vs: Option<PathBuf>,
    /// Write C also for a judge that takes Rust
    #[arg(long = "in", value_name = "LANGUAGE", value_parser = ["c"])]
    language: Option<String>,
    /// Also put the file on the clipboard; of several judges' files, the home judge's
    #[arg(long, requires = "target")]
    copy: bool,
    /// Write the file even if it fails a test
    #[arg(long)]
    force: bool,
    /// The bits of `usize` in a C file; 32 suits a program that keeps only indexes and counts in it [default: the problem's, or 64]
    #[arg(long, value_name = "BITS", value_parser = ["32", "64"])]
    usize_bits: Option<String>,
    #[command(flatten)]
    conditions: ConditionFlags,
}

pub fn run(arguments: &Arguments) -> Result<bool> {
    let usize_bits = arguments.usize_bits.as_deref().map(|bits| match bits {
        "32" => UsizeBits::Checked32,
        _ => UsizeBits::Wrapping64,
    });
    let options = &Options { usize_bits, ..arguments.conditions.options()? };
    let mut selection = Selection::new(
        arguments.target.as_deref(),
        arguments.vs.as_deref(),
        options,
        Purpose::Export,
    )?;
    let is_unasked = |it: &Submission| it.program.role == Role::Fast && arguments.vs.is_none();
    selection.entries.retain(|(_, submission)| !submission.as_ref().is_ok_and(is_unasked));
    let compiler = &Compiler::default();
    selection.prepare(compiler, &[GENERATOR, REFERENCE])?;
    let keeper = Runner::start()?;
    keeper.hold_temporary_files();
    let mut all_written = true;
    for outcome in selection.outcomes(|submission| for_its_judges(compiler, submission, arguments))
    {
        let (name, written) = outcome?;
        if written.is_err() {
            remove_every_stale(name, arguments, options.judge)?;
        }
        let written = written.with_context(|| format!("{} is not bundled", text::printable(name)));
        all_written &= written.inspect_err(messages::error).unwrap_or(false);
    }
    Ok(all_written)
}

fn for_its_judges(
    compiler: &Compiler,
    submission: &Submission,
    arguments: &Arguments,
) -> Result<bool> {
    let Submission { problem, program, options, .. } = submission;
    if !program.is_rust() {
        let file = text::path(&program.file);
        return Err(usage_error(format!("only Rust is bundled: submit {file} as it is")));
    }
    let listed = problem.settings.hosts.iter().map(|host| host.judge).collect();
    let exports = options.judge.map_or(listed, |judge| vec![judge]).into_iter().map(|judge| {
        let judge = match arguments.language {
            Some(_) => judge.taking_c().with_context(|| format!("{} takes no C", judge.name))?,
            None => judge,
        };
        let options = Options { judge: Some(judge), ..options.clone() };
        let submission = Submission::new(problem, program.clone(), &options, Purpose::Export);
        anyhow::Ok(Export { submission, judge, is_forced: arguments.force })
    });
    let exports: Vec<_> = exports.try_collect()?;
    if exports.is_empty() {
        let known = judges::all().iter().map(|judge| &judge.name).join(", ");
        let message = format!("{} lists no judge; name one with JUDGE= or --judge", problem.name);
        if arguments.target.is_some() {
            return Err(usage_error(format!("{message}: {known}")));
        }
        warn(message);
        return Ok(true);
    }
    let (dist, name) = (problem.dist(), export_name(submission));
    exports.iter().try_for_each(|it| remove_stale(&dist, &name, it.judge))?;

    let mut exporters = HashMap::new();
    let mut all_written = true;
    for (index, export) in exports.iter().enumerate() {
        // An attempt has no manifest, so its edition depends on the judge.
        let editions =
            (!program.is_own()).then_some(&export.submission.conditions.building.editions);
        let exporter = match exporters.entry(editions) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(new) => {
                new.insert(Exporter::new(compiler.for_bundler(&export.submission)?))
            }
        };
        match hand_over(compiler, export, exporter) {
            Ok(source) if arguments.copy && index == 0 => {
                all_written &= clipboard::copy(&source).inspect_err(messages::error).is_ok();
                if all_written {
                    println!("  it is on the clipboard");
                }
            }
            Ok(_) => {}
            Err(error) => {
                let path = text::path(&destination(export));
                messages::error(&error.context(format!("{path} is not written")));
                all_written = false;
            }
        }
    }
    Ok(all_written)
}

/// The name of its file in `dist/`, without the extension.
fn export_name(Submission { problem, program, .. }: &Submission) -> String {
    match program.file.file_stem().filter(|_| program.role != Role::Solution) {
        Some(stem) => format!("{}-{}", problem.name, stem.display()),
        None => problem.name.clone(),
    }
}

fn destination(Export { submission, judge, .. }: &Export) -> PathBuf {
    file_in(&submission.problem.dist(), &export_name(submission), judge)
}

fn file_in(dist: &Path, name: &str, judge: &Judge) -> PathBuf {
    dist.join(&judge.name).join(format!("{name}.{}", judge.extension()))
}

/// Goes by the arguments alone, because a target whose settings are broken cannot say where its
/// files are or which judges it has.
fn remove_every_stale(name: &str, arguments: &Arguments, only: Option<&Judge>) -> Result<()> {
    let target = arguments.target.as_deref().unwrap_or(name);
    let (base, name) = match LooseFile::named(target)? {
        Some(file) => {
            let file = file.in_its_package().unwrap_or_else(|_| file.clone());
            (file.base().to_path_buf(), file.name())
        }
        None => (Workspace::here()?.root, name.into()),
    };
    let dist = base.join("dist");
    let name = match arguments.vs.as_deref().and_then(Path::file_stem) {
        Some(stem) => format!("{name}-{}", stem.display()),
        None => name,
    };
    let judges = only.map_or(judges::all(), std::slice::from_ref);
    judges.iter().try_for_each(|judge| remove_stale(&dist, &name, judge))
}

/// Removes an older file for this judge, in Rust or in C.
fn remove_stale(dist: &Path, name: &str, judge: &Judge) -> Result<()> {
    let usual = file_in(dist, name, judges::named(&judge.name)?);
    let in_c = judge.pick_c.as_ref().map(|_| usual.with_extension("c"));
    chain!([usual], in_c).try_for_each(|path| match std::fs::remove_file(&path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
        removed => removed.with_context(|| format!("cannot remove {}", text::path(&path))),
    })
}

/// Exports, checks and writes one file, and returns its text.
fn hand_over(compiler: &Compiler, export: &Export, exporter: &mut Exporter) -> Result<String> {
    let Export { submission, judge, is_forced } = export;
    let Submission { problem, conditions, .. } = submission;
    let source = exporter.source(export)?;
    let Source { text: file, usize_bits, .. } = &source;
    source.ensure_it_fits(judge)?;

    let compiled = exporter.compile(export, &source)?;
    let checked = match checks::run(compiler, submission, compiled, *usize_bits)? {
        Finding::Passed(what) => what,
        Finding::Failed(how) if *is_forced => {
            warn(format!("written by force, although {}", source.trace(&how)));
            "it FAILS its checks".to_string()
        }
        Finding::Failed(how) => {
            bail!("{}\nFORCE=1 or --force writes it all the same.", source.trace(&how))
        }
    };

    let path = destination(export);
    files::generate(&path, file)?;
    let [size, limit] = [file.len(), judge.source_limit].map(text::grouped);
    let unsure = if judge.source_limit_is_unsure { "probably " } else { "" };
    println!("{GOOD}{}{GOOD:#}  {size} of {unsure}{limit} bytes; {checked}", text::path(&path));
    let id = problem.settings.host(judge).and_then(|host| host.id.as_deref());
    println!("  {FAINT}language:{FAINT:#} {}", source.pick(judge));
    let address = problem.settings.where_to_submit(judge);
    // Some judges have one form for all their problems.
    let id = id
        .filter(|id| !address.contains(id))
        .map_or(String::new(), |id| format!(" (problem {id})"));
    println!("  {FAINT}submit at:{FAINT:#} {}", text::printable(&(address + &id)));
    if usize_bits.is_some() {
        let memory_mb = conditions.limits.memory_mb;
        println!(
            "  {FAINT}memory:{FAINT:#} built for a limit of {memory_mb} MB (--memory-limit-mb)"
        );
    }
    if let Some(name) = conditions.building.files.as_deref().map(text::printable) {
        println!("  {FAINT}files:{FAINT:#} it reads {name}.in and writes {name}.out");
    }
    Ok(source.text)
}
