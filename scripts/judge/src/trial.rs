//! The runs that a compiled bundle must pass before it is handed over.

use crate::examiner::{Examiner, output_of};
use crate::generator::{GENERATOR, Generator, Recipe};
use crate::judges::{Judge, Language};
use crate::runner::{Limits, Program, Runner};
use crate::style;
use crate::subject::Subject;
use crate::verdict::Verdict;
use anyhow::Result;

/// How many random inputs a C file and the native program must agree on, beside the worst cases.
const RANDOM_INPUTS: u64 = 40;

/// How a trial went, in words for the user.
pub enum Finding {
    Passed(String),
    Failed(String),
}

pub fn run(subject: &Subject, compiled: &Program, judge: &Judge) -> Result<Finding> {
    let examiner = Examiner::new(subject, Some(judge))?;
    let runner = &mut Runner::start()?;
    let is_c = matches!(judge.language, Language::C(_));

    let pairs = subject.pairs()?;
    for pair in &pairs {
        let mark = examiner.mark(runner, compiled, pair)?;
        if mark.verdict != Verdict::Right {
            let mut report = format!("it fails a pair:\n{}", style::indented(&mark.to_string(), 2));
            if is_c {
                let native =
                    Examiner::new(subject, None)?.mark(runner, &subject.build(None)?, pair)?;
                if native.verdict == Verdict::Right {
                    report += &format!(
                        "\nThe native program passes it. {}",
                        how_c_differs(examiner.limits)
                    );
                }
            }
            return Ok(Finding::Failed(report));
        }
    }
    let passed = match pairs.len() {
        0 => {
            style::warn(format!("no pairs to check it against: {}", subject.how_to_add_pairs()));
            "has no pairs".to_string()
        }
        1 => "passes its pair".to_string(),
        count => format!("passes its {count} pairs"),
    };

    if !is_c {
        return Ok(Finding::Passed(passed));
    } else if !subject.has_aid(GENERATOR) {
        style::warn(
            "in C `usize` has 32 bits, which small pairs do not test: use u64 for large numbers",
        );
        return Ok(Finding::Passed(passed));
    }
    Ok(match against_native(subject, compiled, judge, &examiner, runner)? {
        Finding::Passed(what) => Finding::Passed(format!("{passed}; {what}")),
        failed => failed,
    })
}

/// Compares a C file with the native program on random inputs, then on the worst cases.
fn against_native(
    subject: &Subject,
    compiled: &Program,
    judge: &Judge,
    examiner: &Examiner,
    runner: &mut Runner,
) -> Result<Finding> {
    let (generator, native) = (Generator::of(subject)?, subject.build(None)?);
    let random =
        (0..RANDOM_INPUTS).map(|index| Recipe::of_run(1, index, RANDOM_INPUTS, &judge.name));
    // Only bench needs worst cases, so a generator may well have none.
    let worst = generator.worst_case_names(runner).unwrap_or_default();
    let calls: Vec<String> = random.map(|recipe| recipe.to_string()).chain(worst).collect();
    for call in &calls {
        let input = generator.call(runner, call)?;
        let what = format!("the native program, on `{GENERATOR} {call}`,");
        let answer = output_of(&what, runner, &native, &input)?;
        if let (_, Some(failure)) = examiner.examine(runner, compiled, &input, &answer)? {
            return Ok(Finding::Failed(format!(
                "it differs from the native program on `{GENERATOR} {call}`:\n{}\n{failure}\n{}",
                style::indented(&style::excerpt(&input, 12), 2),
                how_c_differs(examiner.limits),
            )));
        }
    }
    Ok(Finding::Passed(format!("agrees with the Rust on {} generated inputs", calls.len())))
}

fn how_c_differs(Limits { memory_mb, stack_mb, .. }: Limits) -> String {
    format!(
        "In the C file:\n  \
         - `usize` and `isize` have 32 bits, so use u64 or i64 for large numbers;\n  \
         - an overflow of any integer type ends the program, where native code wraps;\n  \
         - memory ends a little below {memory_mb} MB; --memory-limit-mb or `hosts` changes that;\n  \
         - the stack has {stack_mb} MB, so write deep recursion as a loop."
    )
}
