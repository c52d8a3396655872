//! The lesson that is open: its statement, its hints and the learner's file.

use crate::commands::style::{TITLE, screen_rows};
use crate::common::locale::{either, say};
use crate::common::messages::NOTICE;
use crate::common::text;
use crate::course::{Course, Statement, rendered};
use crate::problem::{Language, Program, Role, Submission};
use anstream::println;
use anyhow::Result;

const WIDEST_TEXT: u16 = 100;
/// The heading, the file's name and the keys take so many lines beside a statement.
const LINES_AROUND: usize = 9;

pub struct Page {
    /// The lesson's place in the course, from 0.
    pub index: usize,
    pub language: Language,
    /// The learner's file, under the lesson's rules.
    pub submission: Submission,
    heading: String,
    statement: Statement,
    hints_given: usize,
}

impl Page {
    /// Creates the learner's file if there is none, and prints the statement.
    pub fn open(course: &Course, index: usize, language: Language) -> Result<Self> {
        let (lesson, is_first_time) = (&course.lessons[index], course.last_language().is_none());
        let (statement, file) = (Statement::of(lesson)?, course.file_for(lesson, language)?);
        let (number, count, title) =
            (lesson.lesson_number(), course.lessons.len(), text::printable(&statement.title));
        let heading =
            say!("Lesson {number} of {count}: {title}", "第 {number} 课（共 {count} 课）：{title}");
        let submission = Submission::for_lesson(lesson, Program { file, role: Role::Attempt });
        let page = Page { index, language, submission, heading, statement, hints_given: 0 };
        page.print_statement();

        let tour = course.root.join(either("docs/bfs.md", "docs/bfs.zh-CN.md"));
        if is_first_time && tour.exists() {
            let tour = text::path(&tour);
            let advice = say!(
                "New to breadth-first search? Read the tour first: {tour}",
                "还没学过广度优先搜索？请先读入门导览：{tour}"
            );
            println!("{NOTICE}{advice}{NOTICE:#}");
        }
        Ok(page)
    }

    pub fn print_statement(&self) {
        let heading = &self.heading;
        println!("{TITLE}{heading}{TITLE:#}\n");
        let lines = print_markdown(&self.statement.task());
        if lines + LINES_AROUND > screen_rows() {
            let remark = say!(
                "Scroll up for the beginning of {heading}",
                "以上是{heading}（题面较长，向上滚动可以看到开头）"
            );
            println!("\n{NOTICE}{remark}{NOTICE:#}");
        }
        let file = format!("{TITLE}{}{TITLE:#}", text::path(&self.submission.program.file));
        println!("\n{}", say!("Write your program in {file}", "请把程序写在 {file}"));
    }

    pub fn print_next_hint(&mut self) {
        let solution = nearest_solution(&self.submission);
        match self.statement.hints.get(self.hints_given) {
            Some(hint) => _ = print_markdown(hint),
            None => println!(
                "{}",
                say!(
                    "There are no more hints. The solution is {solution}",
                    "没有更多提示了。题解在 {solution}"
                )
            ),
        }
        self.hints_given += 1;
    }
}

/// The path of the lesson's solution in Rust for one who writes Rust, and else of that in C++.
pub fn nearest_solution(Submission { problem, program, .. }: &Submission) -> String {
    let in_cpp = problem.folder.join("solution.cpp");
    text::path(if in_cpp.exists() && !program.is_rust() { &in_cpp } else { &problem.source })
}

/// Returns the number of lines.
pub fn print_markdown(markdown: &str) -> usize {
    let width = console::Term::stdout().size().1.clamp(20, WIDEST_TEXT);
    let text = rendered(markdown, usize::from(width) - 1);
    println!("{text}");
    text.lines().count()
}
