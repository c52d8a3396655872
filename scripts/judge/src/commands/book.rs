//! `judge book`: the course as a static site.

use super::show;
use crate::book;
use crate::common::locale::say;
use crate::common::text;
use crate::compile::Compiler;
use crate::course::Course;
use crate::judging::Suite;
use crate::picture::page;
use crate::problem::{Options, Problem, Purpose, SHOW, Submission};
use crate::process::Runner;
use anstream::println;
use anyhow::Result;
use itertools::Itertools;

pub fn run() -> Result<()> {
    book::ensure_mdbook()?;
    let (course, compiler, runner) =
        (&Course::here()?, &Compiler::default(), &mut Runner::start()?);
    let solution_of = |lesson: &Problem| {
        Submission::new(lesson, lesson.solution(), &Options::default(), Purpose::Test)
    };
    let solutions = course.lessons.iter().map(solution_of).collect_vec();
    let count = solutions.len();
    println!(
        "{}",
        say!("Drawing the searches of {count} lessons...", "正在画 {count} 课的搜索过程……")
    );
    compiler.prepare(&solutions.iter().collect_vec(), &[SHOW])?;

    let site = course.root.join("dist/book");
    book::write(course, &site, |lesson| {
        let suite = Suite { compiler, submission: &solution_of(lesson) };
        lesson
            .helper(SHOW)
            .map(|_| Ok(page::write(&show::model(suite, runner, None, None)?)))
            .transpose()
    })?;
    let first = text::path(&site.join("index.html"));
    println!("{}", say!("Open {first} in a browser.", "请用浏览器打开 {first}"));
    Ok(())
}
