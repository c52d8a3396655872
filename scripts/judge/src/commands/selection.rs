//! The one loop over problems, in which a problem that fails stops no other.

use super::style::{Score, print_error};
use crate::common::locale::{either, say};
use crate::common::messages::{UsageError, usage_error, warn};
use crate::common::text;
use crate::compile::Compiler;
use crate::problem::{GENERATOR, Options, Problem, Purpose, REFERENCE, Submission, current_target};
use crate::process::Cancelled;
use anyhow::{Result, anyhow};
use itertools::Itertools;
use std::path::Path;

/// The program that a command was given, or else each of the problem's own, or of every problem.
pub struct Selection {
    /// Each has its problem's name, since that problem may be broken.
    pub entries: Vec<(String, Result<Submission>)>,
    is_named: bool,
}

impl Selection {
    pub fn new(
        name: Option<&str>,
        attempt: Option<&Path>,
        options: &Options,
        purpose: Purpose,
    ) -> Result<Self> {
        let name = name.map(String::from).or_else(Problem::only_binary);
        if name.is_none() && attempt.is_some() {
            return Err(usage_error(either(
                "say which problem the attempt is for, as in P=elevator",
                "请指明这个程序对应哪道题，例如 P=elevator",
            )));
        } else if name.is_none() && (options.generator.is_some() || options.reference.is_some()) {
            return Err(usage_error(either(
                "say which problem or file that is for, as in P=elevator",
                "请指明它用于哪道题或哪个文件，例如 P=elevator",
            )));
        }
        let mut entries = Vec::new();
        for (name, problem) in Problem::choose(name.as_deref())? {
            match problem {
                Ok(problem) => {
                    entries.extend(problem.programs(attempt)?.into_iter().map(|program| {
                        (name.clone(), Ok(Submission::new(&problem, program, options, purpose)))
                    }))
                }
                Err(error) => entries.push((name, Err(error))),
            }
        }
        Ok(Selection { entries, is_named: name.is_some() })
    }

    pub fn submissions(&self) -> impl Iterator<Item = &Submission> {
        self.entries.iter().flat_map(|(_, submission)| submission)
    }

    /// Leaves out the problems that lack a generator or a reference, and gives their names.
    pub fn keep_those_with_generators(&mut self) -> Result<Vec<String>> {
        // An attempt can be compared with the solution, and an interactor judges by itself.
        let lacks = |it: &Submission| {
            let needs_reference =
                it.program.is_own() && it.conditions.checking.interactor.is_none();
            it.generator().is_none() || needs_reference && it.reference().is_none()
        };
        if let Some(lacking) = self.submissions().find(|it| self.is_named && lacks(it)) {
            return Err(usage_error(how_to_add_generator(&lacking.problem)));
        }
        let left_out = self.entries.extract_if(.., |(_, it)| it.as_ref().is_ok_and(lacks));
        Ok(left_out.map(|(name, _)| name).dedup().collect())
    }

    /// Calls [`Self::keep_those_with_generators`], and warns of each problem that is left out.
    pub fn with_generators(mut self) -> Result<Self> {
        for name in self.keep_those_with_generators()? {
            warn(say!(
                "{name} is skipped: it lacks {GENERATOR} or {REFERENCE}",
                "跳过 {name}：它缺少 {GENERATOR} 或 {REFERENCE}"
            ));
        }
        Ok(self)
    }

    /// Builds several programs and these helpers together, which is quicker.
    pub fn prepare(&self, compiler: &Compiler, helpers: &[&str]) -> Result<()> {
        let is_alone = self.entries.len() == 1;
        compiler.prepare(&self.submissions().filter(|_| !is_alone).collect_vec(), helpers)
    }

    /// Works on each submission when the iterator gets to it, and gives its name with the outcome.
    ///
    /// The outer error is a cancellation or a usage error. With every problem selected, a missing
    /// file is no usage error, but the fault of the one problem that names it.
    pub fn outcomes<T>(
        &self,
        mut work: impl FnMut(&Submission) -> Result<T>,
    ) -> impl Iterator<Item = Result<(&str, Result<T>)>> {
        self.entries.iter().map(move |(name, submission)| {
            let submission = submission.as_ref().map_err(|error| anyhow!("{error:#}"));
            match submission.and_then(&mut work) {
                Err(error) if error.is::<Cancelled>() => Err(error),
                Err(error) if self.is_named && error.is::<UsageError>() => Err(error),
                outcome => Ok((name.as_str(), outcome)),
            }
        })
    }

    /// This is for work that prints its own report and tells whether it passed. An error is a failure.
    pub fn score(&self, work: impl FnMut(&Submission) -> Result<bool>) -> Result<Score> {
        let score = |(name, passed): (&str, Result<bool>)| {
            Score::of_one(passed.inspect_err(|error| print_error(name, error)).unwrap_or(false))
        };
        self.outcomes(work).map_ok(score).sum()
    }
}

/// The problem of a command that works on only one.
pub fn needed_problem(name: Option<&str>) -> Result<Problem> {
    let name = name.map(String::from).or_else(current_target);
    let which =
        either("say which problem or file, as in P=elevator", "请指明题目或文件，例如 P=elevator");
    Problem::named(&name.ok_or_else(|| usage_error(which))?)
}

fn how_to_add_generator(problem: &Problem) -> String {
    let [reference, generator] = [REFERENCE, GENERATOR].map(|it| text::path(&problem.own_file(it)));
    let name = &problem.name;
    say!(
        "{name} needs two more files, and no other edit:\n  \
         {reference}  the plainest solution that you trust\n  \
         {generator}   prints a random input for the arguments SEED SIZE JUDGE\n\
         They may also be .c, .cpp, .java or .py, or any files that GEN= and REF= name, as in \
         --gen gen.py --ref brute.cpp. docs/problems.md has an example.",
        "{name} 还需要两个文件，别处不用改：\n  \
         {reference}  你信得过的最朴素的解法\n  \
         {generator}   根据参数 SEED SIZE JUDGE 输出一组随机数据\n\
         它们也可以是 .c、.cpp、.java 或 .py，或者用 GEN= 和 REF= 指定任意文件，例如 \
         --gen gen.py --ref brute.cpp。docs/problems.md 里有例子。",
    )
}
