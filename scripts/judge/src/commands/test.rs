//! `judge test`: the verdict on each pair.

use super::Overrides;
use crate::build::does_not_compile;
use crate::examiner::{Examiner, Mark};
use crate::judges::{self, Judge};
use crate::runner::{Program, Runner};
use crate::style::{self, BAD, FAINT, GOOD, TITLE};
use crate::subject::Subject;
use crate::usage;
use crate::verdict::Verdict;
use anstream::{print, println};
use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use serde::Serialize;
use std::path::PathBuf;

#[derive(clap::Args, Default)]
pub struct Arguments {
    /// A problem's slug or a .rs file [default: every problem]
    pub target: Option<String>,
    /// Use this judge's limits and whitespace rule
    #[arg(long)]
    pub judge: Option<String>,
    /// Test this .rs, .c, .cpp, .py or executable file in the solution's place
    #[arg(long, value_name = "FILE")]
    pub vs: Option<PathBuf>,
    /// Print the verdicts as JSON
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub overrides: Overrides,
}

/// One problem's results. This is also a problem of `--json`.
#[derive(Default, Serialize)]
struct Report {
    name: String,
    title: String,
    time_limit_ms: u64,
    memory_limit_mb: u64,
    /// Why it could not be tested.
    error: Option<String>,
    cases: Vec<Mark>,
}

pub fn run(arguments: &Arguments) -> Result<bool> {
    let judge = arguments.judge.as_deref().map(judges::named).transpose()?;
    usage::attempt_needs_problem(arguments.vs.as_deref(), arguments.target.as_deref())?;
    let subjects = Subject::select(arguments.target.as_deref())?;
    let built_together = match arguments.target {
        None => Some(Subject::build_together(
            &subjects.iter().flat_map(|(_, subject)| subject).collect_vec(),
        )?),
        Some(_) => None,
    };
    let build = |subject: &Subject| match &built_together {
        Some(built) => {
            built.get(&subject.name).cloned().with_context(|| does_not_compile(&subject.source))
        }
        None => subject.build(arguments.vs.as_deref()),
    };

    let mut runner = Runner::start()?;
    let mut reports = Vec::new();
    for (name, subject) in subjects {
        let mut report = Report { name, ..Report::default() };
        let tested = subject.and_then(|mut subject| {
            arguments.overrides.apply(&mut subject);
            report.fill(&subject, &build(&subject)?, judge, &mut runner)
        });
        match tested {
            Err(error) if error.is::<usage::WrongCall>() && arguments.vs.is_some() => {
                return Err(error);
            }
            tested => report.error = tested.err().map(|error| format!("{error:#}")),
        }
        if !arguments.json {
            report.print(arguments.target.is_some());
        }
        reports.push(report);
    }

    let (passed, failed) =
        reports.iter().map(Report::score).fold((0, 0), |sum, one| (sum.0 + one.0, sum.1 + one.1));
    if arguments.json {
        println!(
            "{:#}",
            serde_json::json!({ "passed": passed, "failed": failed, "problems": reports })
        );
    } else {
        let colour = if failed == 0 { GOOD } else { BAD };
        println!("{colour}{passed} passed, {failed} failed{colour:#}");
    }
    Ok(failed == 0)
}

impl Report {
    fn fill(
        &mut self,
        subject: &Subject,
        program: &Program,
        judge: Option<&Judge>,
        runner: &mut Runner,
    ) -> Result<()> {
        let examiner = Examiner::new(subject, judge)?;
        self.title = subject.settings.title.clone();
        (self.time_limit_ms, self.memory_limit_mb) =
            (examiner.limits.time_ms, examiner.limits.memory_mb);
        let pairs = subject.pairs()?;
        ensure!(!pairs.is_empty(), "no pairs to test: {}", subject.how_to_add_pairs());
        for pair in &pairs {
            self.cases.push(examiner.mark(runner, program, pair)?);
        }
        Ok(())
    }

    /// How many passed and failed. A problem that could not be tested is one failure.
    fn score(&self) -> (usize, usize) {
        let passed = self.cases.iter().filter(|mark| mark.verdict == Verdict::Right).count();
        (passed, self.cases.len() - passed + usize::from(self.error.is_some()))
    }

    /// A line for the problem, and one for each pair if it is `alone`, or else for each that failed.
    fn print(&self, alone: bool) {
        let (passed, failed) = self.score();
        let name = style::printable(&self.name);
        let colour = if failed == 0 { GOOD } else { BAD };
        if self.cases.is_empty() {
            println!("{TITLE}{name}{TITLE:#}");
        } else {
            let most =
                |measure: fn(&Mark) -> u64| self.cases.iter().map(measure).max().unwrap_or(0);
            let score = format!("{passed:>2}/{:<2} passed", self.cases.len());
            let time = format!("{:>5} of {:>4} ms", most(|mark| mark.cpu_ms), self.time_limit_ms);
            let peak = style::megabytes(1024 * most(|mark| mark.memory_kb));
            let memory = format!("{peak:>9} of {:>3} MB", self.memory_limit_mb);
            let title = style::printable(&self.title);
            print!("{TITLE}{name:20}{TITLE:#} {colour}{score}{colour:#}");
            println!(" {time} {memory}  {FAINT}{title}{FAINT:#}");
        }
        for mark in self.cases.iter().filter(|mark| alone || mark.verdict != Verdict::Right) {
            println!("{}", style::indented(&mark.to_string(), 2));
        }
        if let Some(error) = &self.error {
            println!("  {BAD}error:{BAD:#} {}", style::indented(error, 4).trim_start());
        }
    }
}
