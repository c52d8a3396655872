//! What can be found out about a failure by running the program again.

use super::cases::Cases;
use super::grader::output_of;
use super::result::Evidence;
use super::stderr;
use super::trial::Trial;
use super::verdict::Verdict;
use crate::compile::Compiler;
use crate::problem::{Language, Overrides};
use crate::process::{End, Executable, Runner};
use anyhow::Result;

/// Each run that is over a limit takes all of it, so an input with more cases is not taken apart.
const MOST_SLOW_CASES: usize = 5;
/// So many earlier cases are tried as the one that spoils a later one.
const MOST_SUSPECTS: usize = 20;

/// The case of an input in which a program goes wrong. Cases count from 1.
pub struct Culprit {
    pub number: usize,
    pub count: usize,
    pub company: Company,
    /// Of an input with as few cases as still fail.
    pub evidence: Evidence,
}

/// What that case needs in order to fail.
#[derive(Clone, Copy, PartialEq)]
pub enum Company {
    Alone,
    AfterCase(usize),
    AfterAll,
}

/// Runs a program on some of an input's cases.
struct Retrial<'a> {
    trial: &'a Trial<'a>,
    runner: &'a mut Runner,
    cases: Cases<'a>,
    oracle: Executable,
}

/// None if there is one case, or no way to tell.
pub fn find_culprit(
    compiler: &mut Compiler,
    runner: &mut Runner,
    trial: &Trial,
    evidence: &Evidence,
) -> Result<Option<Culprit>> {
    let cases = Cases::of(compiler, runner, trial.target, &evidence.input)?;
    let Some(cases) = cases.filter(|cases| cases.count() > 1) else { return Ok(None) };
    let Some(oracle) = trial.oracle(compiler)? else { return Ok(None) };
    let mut retrial = Retrial { trial, runner, cases, oracle };
    match evidence.verdict {
        Verdict::Missing | Verdict::Inconclusive => Ok(None),
        // Cases that pass alone may break a limit together, with nothing left over from any.
        Verdict::TimeLimit | Verdict::MemoryLimit | Verdict::OutputLimit => retrial.first_alone(),
        _ => retrial.first_in_its_place(),
    }
}

impl Retrial<'_> {
    fn fails_on(&mut self, cases: impl IntoIterator<Item = usize>) -> Result<Option<Evidence>> {
        let input = self.cases.only(cases);
        let answer =
            output_of("the answer to some of the cases", self.runner, &self.oracle, &input)?;
        let Trial { grader, candidate, .. } = self.trial;
        let (run, failure) = grader.on_input(self.runner, candidate, &input, Some(&answer))?;
        Ok(failure.map(|failure| Evidence::new((input, Some(answer), run), &failure)))
    }

    fn first_alone(&mut self) -> Result<Option<Culprit>> {
        let count = self.cases.count();
        for number in (1..=count).take_while(|_| count <= MOST_SLOW_CASES) {
            if let Some(evidence) = self.fails_on([number])? {
                return Ok(Some(Culprit { number, count, company: Company::Alone, evidence }));
            }
        }
        Ok(None)
    }

    /// The last case of the shortest beginning of the input that fails.
    fn first_in_its_place(&mut self) -> Result<Option<Culprit>> {
        let count = self.cases.count();
        let Some(mut evidence) = self.fails_on(1..=count)? else { return Ok(None) };
        let (mut passing, mut number) = (0, count);
        while number - passing > 1 {
            let middle = passing.midpoint(number);
            match self.fails_on(1..=middle)? {
                Some(shorter) => (number, evidence) = (middle, shorter),
                None => passing = middle,
            }
        }
        let culprit = |company, evidence| Ok(Some(Culprit { number, count, company, evidence }));
        if let Some(evidence) = self.fails_on([number])? {
            return culprit(Company::Alone, evidence);
        }
        for earlier in (1..number).rev().take(MOST_SUSPECTS) {
            if let Some(evidence) = self.fails_on([earlier, number])? {
                return culprit(Company::AfterCase(earlier), evidence);
            }
        }
        culprit(Company::AfterAll, evidence)
    }
}

/// What the sanitizers say of a C or C++ program on this input, if they stop it.
pub fn sanitizers_report(
    compiler: &mut Compiler,
    runner: &mut Runner,
    trial: &Trial,
    input: &[u8],
) -> Option<String> {
    let Trial { target, overrides, .. } = *trial;
    let language = Language::of(target.program_under_test());
    if overrides.debug
        || trial.conditions().interactor.is_some()
        || !matches!(language, Some(Language::C | Language::Cpp))
    {
        return None;
    }
    // A compiler may lack the sanitizers. Then the report says how to ask for them, and that says why not.
    let conditions = target.test_conditions(&Overrides { debug: true, ..overrides.clone() });
    let checked = compiler.candidate(target, &conditions).ok()?;
    let run = runner.run(&checked, input, conditions.limits).ok()?;
    let has_stopped = matches!(run.usage.end, End::Status(1..) | End::Crash(_));
    (has_stopped && stderr::has_crash_report(&run.stderr)).then(|| stderr::summary(&run.stderr))
}
