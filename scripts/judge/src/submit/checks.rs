//! The tests that a compiled bundle must pass before it is handed over.

use crate::common::messages::warn;
use crate::common::text;
use crate::compile::{Build, Compiler};
use crate::judging::{Evidence, Grader, Part, Scope, TestResult, Trial, Verdict};
use crate::problem::Submission;
use crate::process::{Limits, Runner};
use anyhow::Result;
use judge_to_c::UsizeBits;

/// How the checks went, in words for the user.
pub enum Finding {
    Passed(String),
    Failed(String),
}

/// `usize_bits` is given for a C file.
pub fn run(
    compiler: &Compiler,
    submission: &Submission,
    compiled: Build,
    usize_bits: Option<UsizeBits>,
) -> Result<Finding> {
    let runner = &mut Runner::start()?;
    let report = Trial::of_build(compiler, submission, compiled)?.run(
        runner,
        Scope::UntilFailure,
        &mut |_| {},
    )?;
    if let Some(TestResult { name, verdict, detail, saved_as, evidence, .. }) =
        report.first_failure()
    {
        let name = saved_as.clone().unwrap_or(text::printable(name));
        let mut how = format!(
            "it gets {verdict} on {name}:\n{}",
            text::indented(&detail.clone().unwrap_or_default(), 2)
        );
        if let (Some(usize_bits), Some(Evidence { test, .. })) = (usize_bits, evidence) {
            let (native, limits) = (compiler.native(submission)?, submission.conditions.limits);
            match Grader::new(compiler, submission)?
                .grade(runner, &native, test, Limits::GENEROUS.with_time(limits.time_ms))?
                .1
            {
                None => {
                    how += &format!("\nThe native program passes it. {}", how_c_differs(usize_bits))
                }
                // Only the native program names the line.
                Some(crash) if crash.verdict == Verdict::RuntimeError => {
                    how += &format!(
                        "\nThe native program fails too:\n{}",
                        text::indented(&crash.detail, 2)
                    );
                }
                Some(_) => {}
            }
        }
        return Ok(Finding::Failed(how));
    } else if let Some(error) = report.error {
        return Ok(Finding::Failed(format!("{error:#}")));
    }

    let pairs = report.cases.iter().filter(|result| result.part == Part::Pairs).count();
    let mut passed = match pairs {
        0 => {
            warn(format!(
                "no pairs to check it against: {}",
                submission.problem.how_to_add_pairs()
            ));
            "has no pairs".to_string()
        }
        1 => "passes its pair".to_string(),
        _ => format!("passes its {pairs} pairs"),
    };
    if report.cases.len() > pairs {
        passed +=
            &format!("; passes {}", text::counted(report.cases.len() - pairs, "generated input"));
    } else if usize_bits == Some(UsizeBits::Checked32) {
        warn("`usize` has 32 bits here, which small pairs do not test: use u64 for large numbers");
    }
    passed.extend(report.warnings.iter().map(|doubt| format!("\n  but {doubt}")));
    Ok(Finding::Passed(passed))
}

fn how_c_differs(usize_bits: UsizeBits) -> String {
    let narrow = match usize_bits {
        UsizeBits::Wrapping64 => "",
        UsizeBits::Checked32 => {
            "- `usize` and `isize` have 32 bits, so use u64 or i64 for large numbers;\n  \
             - an overflow of any integer type ends the program, where native code wraps;\n  "
        }
    };
    format!(
        "In the C file:\n  {narrow}\
         - a `HashMap` has another order, and a thread runs to its end as soon as it is started."
    )
}
