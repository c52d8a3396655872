//! One program on one problem, part by part: the one meaning of "passes".

use super::generated::Generated;
use super::grader::{Grader, output_of};
use super::result::CaseResult;
use super::verdict::Verdict;
use crate::common::messages::warn;
use crate::common::{files, text};
use crate::compile::{Candidate, Compiler};
use crate::problem::pairs::{self, Pair};
use crate::problem::{Conditions, Overrides, REFERENCE, Target};
use crate::process::{Executable, Runner, first_find};
use anyhow::Result;
use serde::Serialize;
use std::sync::{Mutex, PoisonError};

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Part {
    Pairs,
    Generated,
    Worst,
}

/// How one part went.
pub struct Results {
    pub part: Part,
    pub cases: Vec<CaseResult>,
    /// How many had no answer, so that only their limits were checked.
    pub unanswered: usize,
}

pub struct Trial<'a> {
    pub target: &'a Target,
    pub overrides: &'a Overrides,
    pub candidate: Candidate,
    pub grader: Grader,
}

impl Results {
    pub fn is_clean(&self) -> bool {
        self.cases.iter().all(|case| case.verdict == Verdict::Right)
    }
}

impl<'a> Trial<'a> {
    pub fn new(
        compiler: &mut Compiler,
        target: &'a Target,
        overrides: &'a Overrides,
    ) -> Result<Self> {
        let conditions = target.test_conditions(overrides);
        let candidate = compiler.candidate(target, &conditions)?;
        Ok(Trial {
            target,
            overrides,
            candidate,
            grader: Grader::new(compiler, target, conditions)?,
        })
    }

    pub fn conditions(&self) -> &Conditions {
        &self.grader.conditions
    }

    /// Those that stress has saved, each under the name by which `CASE=` finds it.
    pub fn counterexamples(&self) -> Result<Vec<Pair>> {
        let mut saved = pairs::in_folder(&self.target.stress_folder())?.pairs;
        // One with no answer is the reference's failure, or beyond it.
        let is_idle =
            |pair: &mut Pair| !pair.answer.exists() && self.conditions().interactor.is_none();
        for pair in saved.extract_if(.., is_idle) {
            warn(format!("{} is skipped: it has no answer", text::path(&pair.input)));
        }
        for pair in &mut saved {
            pair.name = self.target.case_name(&pair.name, &pair.input);
        }
        Ok(saved)
    }

    pub fn on_pair(&self, runner: &mut Runner, pair: &Pair) -> Result<CaseResult> {
        self.grader.on_pair(runner, &self.candidate, pair)
    }

    /// Up to the first that fails.
    pub fn on_random_tests(
        &self,
        compiler: &mut Compiler,
        generated: &Generated,
    ) -> Result<Results> {
        let tests = generated.random_tests()?;
        let solution = self.solution_for(compiler, &tests)?;
        let all = Mutex::new(Vec::new());
        let failed = first_find(tests.len() as u64, |runner, index| {
            let case = self.on_generated(runner, &tests[index as usize], solution.as_ref())?;
            let fails = case.verdict != Verdict::Right;
            all.lock().unwrap_or_else(PoisonError::into_inner).push((index, case));
            Ok(fails.then_some(()))
        })?;
        let mut all = all.into_inner().unwrap_or_else(PoisonError::into_inner);
        all.sort_by_key(|&(index, _)| index);
        all.truncate(failed.map_or(tests.len(), |(index, ())| index as usize + 1));
        let unanswered = tests[..all.len()].iter().filter(|it| self.lacks_answer(it)).count();
        let cases = all.into_iter().map(|(_, case)| case).collect();
        Ok(Results { part: Part::Generated, cases, unanswered })
    }

    /// Up to the first that fails. They may come close to the time limit, so they take turns.
    pub fn on_worst_cases(
        &self,
        compiler: &mut Compiler,
        runner: &mut Runner,
        generated: &Generated,
    ) -> Result<Results> {
        let mut results = Results { part: Part::Worst, cases: Vec::new(), unanswered: 0 };
        for name in generated.worst_case_names(runner) {
            let tests = [generated.worst_case(runner, &name)?];
            let solution = self.solution_for(compiler, &tests)?;
            results.cases.push(self.on_generated(runner, &tests[0], solution.as_ref())?);
            results.unanswered += usize::from(self.lacks_answer(&tests[0]));
            if !results.is_clean() {
                break;
            }
        }
        Ok(results)
    }

    /// As [`Self::on_pair`], for a pair that may be a generated one with no answer.
    pub fn on_chosen(
        &self,
        compiler: &mut Compiler,
        runner: &mut Runner,
        pair: Pair,
    ) -> Result<CaseResult> {
        if self.target.case(&pair.name).is_ok() || self.target.attempt.is_none() {
            return self.on_pair(runner, &pair);
        }
        let tests = [pair];
        let solution = self.solution_for(compiler, &tests)?;
        self.on_generated(runner, &tests[0], solution.as_ref())
    }

    fn on_generated(
        &self,
        runner: &mut Runner,
        test: &Pair,
        solution: Option<&Executable>,
    ) -> Result<CaseResult> {
        let input = files::read(&test.input)?;
        let answer = match solution {
            _ if test.answer.exists() => Some(files::read(&test.answer)?),
            Some(solution) => Some(output_of("the problem's solution", runner, solution, &input)?),
            None => None,
        };
        let (run, failure) =
            self.grader.on_input(runner, &self.candidate, &input, answer.as_deref())?;
        Ok(CaseResult::new(test, Some((input, answer, run)), failure))
    }

    fn lacks_answer(&self, test: &Pair) -> bool {
        !test.answer.exists()
            && self.target.attempt.is_none()
            && self.conditions().interactor.is_none()
    }

    /// For an attempt, the problem's solution gives the answers that the reference has not.
    fn solution_for(&self, compiler: &mut Compiler, tests: &[Pair]) -> Result<Option<Executable>> {
        let is_needed = self.target.attempt.is_some() && tests.iter().any(|it| !it.answer.exists());
        if is_needed { self.oracle(compiler) } else { Ok(None) }
    }

    /// A program that answers any input, and is not the one under test.
    pub fn oracle(&self, compiler: &mut Compiler) -> Result<Option<Executable>> {
        let Trial { target, overrides, .. } = *self;
        if self.conditions().interactor.is_some() {
            Ok(None)
        } else if target.attempt.is_some() && target.is_rust() {
            let plain = target.conditions(&Overrides { debug: false, ..overrides.clone() });
            compiler.solution(target, &plain).map(Some)
        } else {
            target.helper(REFERENCE).map(|file| compiler.file(target, file)).transpose()
        }
    }
}
