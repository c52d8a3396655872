//! Turns functions into libtest-mimic's tests, named as `module::function::case`.

use super::entries;
use libtest_mimic::Trial;
use std::any::type_name_of_val;
use std::fs;

/// A list of tests. A slow one compiles programs, and is ignored by plain `cargo test`.
#[derive(Default)]
pub struct Tests(Vec<Trial>);

impl Tests {
    pub fn quick(self, test: impl Fn() + Send + 'static) -> Self {
        self.with(trial(name_of(&test), test))
    }

    pub fn slow(self, test: impl Fn() + Send + 'static) -> Self {
        self.with(trial(name_of(&test), test).with_ignored_flag(true))
    }

    /// Adds a quick test for each case, such as a problem's slug.
    pub fn quick_for_each(
        self,
        cases: impl IntoIterator<Item: Into<String>>,
        test: impl Fn(&str) + Copy + Send + 'static,
    ) -> Self {
        trials(cases, test).fold(self, Self::with)
    }

    /// Adds a slow test for each case.
    pub fn slow_for_each(
        self,
        cases: impl IntoIterator<Item: Into<String>>,
        test: impl Fn(&str) + Copy + Send + 'static,
    ) -> Self {
        trials(cases, test).map(|trial| trial.with_ignored_flag(true)).fold(self, Self::with)
    }

    pub fn and(self, others: Tests) -> Self {
        others.0.into_iter().fold(self, Self::with)
    }

    pub fn into_trials(self) -> Vec<Trial> {
        self.0
    }

    fn with(mut self, trial: Trial) -> Self {
        self.0.push(trial);
        self
    }
}

/// A function's path without the crate.
fn name_of<F>(function: &F) -> String {
    let path = type_name_of_val(function);
    path.split_once("::").map_or(path, |(_, rest)| rest).into()
}

fn trial(name: String, test: impl Fn() + Send + 'static) -> Trial {
    Trial::test(name, move || {
        test();
        Ok(())
    })
}

/// With no case at all there is one test, which fails, so that a check cannot vanish unseen.
fn trials(
    cases: impl IntoIterator<Item: Into<String>>,
    test: impl Fn(&str) + Copy + Send + 'static,
) -> impl Iterator<Item = Trial> {
    let (name, cases) = (name_of(&test), Vec::from_iter(cases.into_iter().map(Into::into)));
    let failing = cases.is_empty().then(|| Trial::test(&name, || Err("it has no cases".into())));
    let for_case = move |case: String| {
        trial(format!("{name}::{}", case.replace(' ', "_")), move || test(&case))
    };
    cases.into_iter().map(for_case).chain(failing)
}

pub fn tests() -> Tests {
    Tests::default().quick(no_function_has_the_test_attribute)
}

/// Without the built-in harness, the compiler drops such a function in silence.
fn no_function_has_the_test_attribute() {
    let mut paths = entries("tests/src");
    while let Some(path) = paths.pop() {
        if path.is_dir() {
            paths.extend(entries(path.to_str().unwrap()));
        } else if path.extension() == Some("rs".as_ref()) {
            let text = fs::read_to_string(&path).unwrap();
            let has_it = text.lines().any(|line| line.trim() == "#[test]");
            assert!(!has_it, "list the tests of {} in its `tests()`", path.display());
        }
    }
}
