//! An input that has several cases, cut up by the problem's `split.rs`.

use super::grader::output_of;
use super::suite::Suite;
use crate::common::locale::say;
use crate::process::Runner;
use anyhow::{Context, Result, ensure};
use itertools::Itertools;

const SPLIT: &str = "split.rs";

pub struct Cases<'a> {
    input: &'a [u8],
    /// Where each case begins, and then where the last one ends.
    bounds: Vec<usize>,
}

impl<'a> Cases<'a> {
    /// Returns `None` if the problem does not say where its cases begin.
    pub fn of(suite: Suite, runner: &mut Runner, input: &'a [u8]) -> Result<Option<Self>> {
        let problem = &suite.submission.problem;
        let Some(file) = problem.helper(SPLIT) else { return Ok(None) };
        let printed = output_of(SPLIT, runner, &suite.compiler.helper(problem, file)?, input)?;
        let printed = String::from_utf8_lossy(&printed);
        let bounds: Result<Vec<usize>, _> = printed.split_whitespace().map(str::parse).collect();
        let bounds =
            bounds.with_context(|| say!("{SPLIT} must print offsets", "{SPLIT} 必须输出偏移量"))?;
        let are_inside = bounds.last().is_some_and(|&end| end <= input.len());
        ensure!(
            are_inside && bounds.is_sorted(),
            say!(
                "{SPLIT} must print rising offsets into the input",
                "{SPLIT} 输出的偏移量必须递增，并且不超出输入"
            )
        );
        Ok(Some(Cases { input, bounds }))
    }

    pub fn count(&self) -> usize {
        self.bounds.len() - 1
    }

    /// The input with only these cases, which count from 1. Its count is corrected, if it has one.
    pub fn only(&self, numbers: impl IntoIterator<Item = usize>) -> Vec<u8> {
        let case = |number: usize| &self.input[self.bounds[number - 1]..self.bounds[number]];
        let cases = numbers.into_iter().map(case).collect_vec();
        let (head, tail) =
            (&self.input[..self.bounds[0]], &self.input[self.bounds[self.count()]..]);
        let count = match head.trim_ascii_end() {
            [] => Vec::new(),
            count => [cases.len().to_string().as_bytes(), &head[count.len()..]].concat(),
        };
        [&count[..], &cases.concat(), tail].concat()
    }
}

#[cfg(test)]
mod tests {
    use super::Cases;

    #[test]
    fn some_cases_keep_the_count_and_the_terminator_right() {
        let counted = Cases { input: b"3\n\na\nb\nc\n", bounds: vec![3, 5, 7, 9] };
        assert_eq!(counted.only([1, 3]), b"2\n\na\nc\n");
        let ended = Cases { input: b"a\nb\n0 0\n", bounds: vec![0, 2, 4] };
        assert_eq!(ended.only([2]), b"b\n0 0\n");
    }
}
