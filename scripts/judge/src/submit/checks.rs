//! The runs that a compiled bundle must pass before it is handed over.

use super::export::Submission;
use crate::common::messages::warn;
use crate::common::{files, text};
use crate::compile::Compiler;
use crate::judging::{Generator, Grader, Recipe, Verdict, output_of};
use crate::problem::GENERATOR;
use crate::process::{Executable, Limits, Runner, first_find};
use anyhow::Result;
use judge_to_c::UsizeBits;
use std::collections::HashSet;
use std::sync::{Mutex, PoisonError};

/// How many random inputs a C file and the native program must agree on, beside the worst cases.
const RANDOM_INPUTS: u64 = 40;

/// How the checks went, in words for the user.
pub enum Finding {
    Passed(String),
    Failed(String),
}

pub fn run(
    compiler: &mut Compiler,
    submission: &Submission,
    compiled: &Executable,
    usize_bits: Option<UsizeBits>,
) -> Result<Finding> {
    let Submission { target, conditions, .. } = submission;
    let grader = Grader::new(compiler, target, conditions.clone())?;
    let runner = &mut Runner::start()?;

    let mut pairs = target.pairs()?;
    pairs.retain(|pair| target.gets_pair(pair, conditions));
    for pair in &pairs {
        let result = grader.on_pair(runner, compiled, pair)?;
        if result.verdict != Verdict::Right {
            let (name, detail) = (text::printable(&pair.name), result.detail.unwrap_or_default());
            let mut report =
                format!("it gets {} on {name}:\n{}", result.verdict, text::indented(&detail, 2));
            if let Some(usize_bits) = usize_bits {
                let mut unlimited = grader.clone();
                unlimited.conditions.limits = Limits::GENEROUS.with_time(conditions.limits.time_ms);
                let native = compiler.solution(target, conditions)?;
                let native = unlimited.on_pair(runner, &native, pair)?;
                if native.verdict == Verdict::Right {
                    report += "\nThe native program passes it. ";
                    report += &how_c_differs(usize_bits);
                } else if native.verdict == Verdict::RuntimeError {
                    // Only this one names the line.
                    let detail = text::indented(&native.detail.unwrap_or_default(), 2);
                    report += &format!("\nThe native program fails too:\n{detail}");
                }
            }
            return Ok(Finding::Failed(report));
        }
    }
    let passed = match pairs.len() {
        0 => {
            warn(format!("no pairs to check it against: {}", target.how_to_add_pairs()));
            "has no pairs".to_string()
        }
        1 => "passes its pair".to_string(),
        count => format!("passes its {count} pairs"),
    };

    let Some(usize_bits) = usize_bits else {
        return Ok(Finding::Passed(passed));
    };
    if target.helper(GENERATOR).is_none() {
        if usize_bits == UsizeBits::Checked32 {
            warn(
                "`usize` has 32 bits here, which small pairs do not test: use u64 for large numbers",
            );
        }
        return Ok(Finding::Passed(passed));
    }
    let (generator, native) =
        (Generator::of(compiler, target)?, compiler.solution(target, conditions)?);
    Ok(match against_native(&generator, [compiled, &native], &grader, runner)? {
        Finding::Passed(what) => Finding::Passed(format!("{passed}; {what}")),
        Finding::Failed(how) => Finding::Failed(format!("{how}\n{}", how_c_differs(usize_bits))),
    })
}

/// Compares a C file with the native program on random inputs, then on the judge's worst cases.
fn against_native(
    generator: &Generator,
    [compiled, native]: [&Executable; 2],
    grader: &Grader,
    runner: &mut Runner,
) -> Result<Finding> {
    let judge = grader.conditions.judge_name();
    let tried = Mutex::new(HashSet::new());
    let tried = || tried.lock().unwrap_or_else(PoisonError::into_inner);
    let difference = |runner: &mut Runner, call: &str| {
        let input = generator.call(runner, call, judge)?;
        tried().insert(files::digest(&input));
        let what = format!("the native program, on `{GENERATOR} {call}`,");
        // An interactor has no use for an answer.
        let is_interactive = grader.conditions.interactor.is_some();
        let answer =
            (!is_interactive).then(|| output_of(&what, runner, native, &input)).transpose()?;
        let (_, failure) = grader.on_input(runner, compiled, &input, answer.as_deref())?;
        Ok(failure.map(|failure| {
            Finding::Failed(format!(
                "it differs from the native program on `{GENERATOR} {call}`:\n{}\n{failure}",
                text::indented(&text::excerpt(&input, 12), 2),
            ))
        }))
    };
    let on_random = first_find(RANDOM_INPUTS, |runner, index| {
        difference(runner, &Recipe::of_run(1, index, RANDOM_INPUTS, judge).to_string())
    })?;
    if let Some((_, failed)) = on_random {
        return Ok(failed);
    }
    // These may come close to the time limit, so each has the machine to itself.
    let worst_cases = generator.worst_case_names_if_any(runner);
    for name in &worst_cases {
        if let Some(failed) = difference(runner, name)? {
            return Ok(failed);
        }
    }
    let inputs = text::counted(tried().len(), "generated input");
    Ok(Finding::Passed(format!("agrees with the Rust on {inputs}")))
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
