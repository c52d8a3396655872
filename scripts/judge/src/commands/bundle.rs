//! `judge bundle`: writes a file to submit, and only one that has passed its checks.

use super::Overrides;
use crate::judges::{self, Judge};
use crate::style::{self, FAINT, GOOD, grouped};
use crate::subject::Subject;
use crate::trial::{self, Finding};
use crate::{clipboard, export, files, usage};
use anstream::println;
use anyhow::{Context, Result, bail, ensure};
use itertools::Itertools;
use std::io::ErrorKind;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Arguments {
    /// A problem's slug or a .rs file [default: every problem]
    target: Option<String>,
    /// The judge to bundle for [default: each that the problem lists]
    #[arg(long)]
    judge: Option<String>,
    /// Also put the file on the clipboard; of several judges' files, the home judge's
    #[arg(long, requires = "target")]
    copy: bool,
    /// Write the file even if it fails a pair
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    overrides: Overrides,
}

pub fn run(arguments: &Arguments) -> Result<bool> {
    let chosen = arguments.judge.as_deref().map(judges::named).transpose()?;
    let mut all_written = true;
    for (name, subject) in Subject::select(arguments.target.as_deref())? {
        let written = subject.and_then(|mut subject| {
            arguments.overrides.apply(&mut subject);
            for_its_judges(&subject, chosen, arguments)
        });
        all_written &= match written {
            Err(error) if error.is::<usage::WrongCall>() => return Err(error),
            written => written.unwrap_or_else(|error| {
                style::error(&error.context(format!("{} is not bundled", style::printable(&name))));
                false
            }),
        };
    }
    Ok(all_written)
}

fn for_its_judges(
    subject: &Subject,
    chosen: Option<&'static Judge>,
    arguments: &Arguments,
) -> Result<bool> {
    let listed = subject.settings.hosts.iter().map(|host| judges::named(&host.judge));
    let judges: Vec<_> = chosen.map_or_else(|| listed.collect(), |judge| Ok(vec![judge]))?;
    if judges.is_empty() {
        let known = judges::all().iter().map(|judge| &judge.name).join(", ");
        let message = format!("{} lists no judge; name one with JUDGE= or --judge", subject.name);
        if arguments.target.is_some() {
            return Err(usage::wrong(format!("{message}: {known}")));
        }
        style::warn(message);
        return Ok(true);
    }
    judges.iter().try_for_each(|judge| remove_stale(subject, judge))?;

    let program = judge_bundle::Program::load(&subject.manifest()?)?;
    let mut all_written = true;
    for (index, judge) in judges.into_iter().enumerate() {
        match hand_over(subject, &program, judge, arguments.force) {
            Ok(source) if arguments.copy && index == 0 => {
                all_written &= clipboard::copy(&source).inspect_err(style::error).is_ok();
                if all_written {
                    println!("  it is on the clipboard");
                }
            }
            Ok(_) => {}
            Err(error) => {
                let path = style::path(&destination(subject, judge));
                style::error(&error.context(format!("{path} is not written")));
                all_written = false;
            }
        }
    }
    Ok(all_written)
}

fn destination(subject: &Subject, judge: &Judge) -> PathBuf {
    subject.dist().join(&judge.name).join(format!("{}.{}", subject.name, judge.extension()))
}

fn remove_stale(subject: &Subject, judge: &Judge) -> Result<()> {
    let path = destination(subject, judge);
    match std::fs::remove_file(&path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
        removed => removed.with_context(|| format!("cannot remove {}", style::path(&path))),
    }
}

/// Exports, checks and writes one file, and returns its text.
fn hand_over(
    subject: &Subject,
    program: &judge_bundle::Program,
    judge: &Judge,
    force: bool,
) -> Result<String> {
    let source = export::source(subject, program, judge)?;
    let (size, limit) = (grouped(source.len()), grouped(judge.source_limit));
    if source.len() > judge.source_limit {
        let message = format!("it has {size} bytes, and {} takes {limit}", judge.name);
        ensure!(judge.source_limit_is_unsure, message);
        style::warn(message + " (?), a limit that is not certain");
    }

    let folder = tempfile::tempdir()?;
    let compiled = export::compile(subject, &source, judge, folder.path())?;
    let checked = match trial::run(subject, &compiled, judge)? {
        Finding::Passed(what) => what,
        Finding::Failed(how) if force => {
            style::warn(format!("written by force, although {how}"));
            "it FAILS its checks".to_string()
        }
        Finding::Failed(how) => bail!("{how}\nFORCE=1 or --force writes it all the same."),
    };

    let path = destination(subject, judge);
    files::generate(&path, &source)?;
    let unsure = if judge.source_limit_is_unsure { " (?)" } else { "" };
    println!("{GOOD}{}{GOOD:#}  {size} of {limit}{unsure} bytes; {checked}", style::path(&path));
    let id = subject.settings.host(judge).and_then(|host| host.id.as_deref());
    println!("  {FAINT}language:{FAINT:#} {}", judge.pick);
    println!("  {FAINT}submit at:{FAINT:#} {}", style::printable(&judge.where_to_submit(id)));
    if let Some(name) = export::file_name(subject, judge).map(style::printable) {
        println!("  {FAINT}files:{FAINT:#} it reads {name}.in and writes {name}.out");
    }
    Ok(source)
}
