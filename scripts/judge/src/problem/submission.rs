//! One program for one problem, with the conditions that it is judged under.

use super::conditions::{Conditions, Options, Purpose};
use super::definition::{GENERATOR, Problem, REFERENCE};
use super::program::{Program, Role};
use std::path::{Path, PathBuf};

#[derive(Clone)]
pub struct Submission {
    pub problem: Problem,
    pub program: Program,
    pub options: Options,
    pub purpose: Purpose,
    pub conditions: Conditions,
}

impl Submission {
    pub fn new(problem: &Problem, program: Program, options: &Options, purpose: Purpose) -> Self {
        let options = Options { judge: options.judge.or(problem.named_judge), ..options.clone() };
        let conditions = Conditions::resolve(problem, &program, &options, purpose);
        Submission { problem: problem.clone(), program, options, purpose, conditions }
    }

    pub fn for_lesson(lesson: &Problem, program: Program) -> Self {
        Self::new(lesson, program, &Options::default(), Purpose::Lesson)
    }

    /// The same program, built to stop at a bad index or an overflow.
    pub fn with_debug(&self) -> Self {
        let options = Options { debug: true, ..self.options.clone() };
        Self::new(&self.problem, self.program.clone(), &options, self.purpose)
    }

    /// The problem's solution in the program's place.
    pub fn of_solution(&self) -> Self {
        let options = Options { debug: false, ..self.options.clone() };
        Self::new(&self.problem, self.problem.solution(), &options, self.purpose)
    }

    pub fn generator(&self) -> Option<PathBuf> {
        self.options.generator.clone().or_else(|| self.problem.helper(GENERATOR))
    }

    pub fn reference(&self) -> Option<PathBuf> {
        self.options.reference.clone().or_else(|| self.problem.helper(REFERENCE))
    }

    /// The program's path, from the checkout's root if it is in there.
    pub fn relative_path(&self) -> &Path {
        self.program.file.strip_prefix(self.problem.base()).unwrap_or(&self.program.file)
    }

    /// Whether the program is one that comes with a lesson.
    pub fn is_shipped(&self) -> bool {
        self.problem.settings.lesson.is_some()
            && self.program.file.starts_with(&self.problem.folder)
    }

    /// What a table of several problems calls it.
    pub fn label(&self) -> String {
        match self.program.file.file_name().filter(|_| self.program.role == Role::Fast) {
            Some(file) => format!("{} {}", self.problem.name, file.display()),
            None => self.problem.name.clone(),
        }
    }
}
