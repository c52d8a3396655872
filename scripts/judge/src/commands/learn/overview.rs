//! Which lessons are done, as far as this run of the tool has checked.

use crate::commands::style::{FAINT, GOOD, screen_rows};
use crate::common::locale::{either, say};
use crate::common::messages::NOTICE;
use crate::common::text;
use crate::course::{Course, Progress, Statement};
use crate::problem::Submission;
use crate::process::Runner;
use anstream::{eprintln, println};
use anyhow::Result;
use console::{Alignment, measure_text_width, pad_str, truncate_str};
use itertools::Itertools;

/// The advice and the keys take so many lines below the list.
const LINES_BELOW: usize = 7;

#[derive(Clone, Copy, PartialEq)]
pub enum State {
    NotBegun,
    /// It has a file that has not been checked yet.
    Unchecked,
    Begun,
    Done,
}

pub struct Overview<'a> {
    course: &'a Course,
    /// There is one for each lesson.
    pub states: Vec<State>,
}

/// A lesson is done if one of its files passes.
pub fn check(runner: &mut Runner, progress: &Progress, attempts: &[Submission]) -> Result<State> {
    for attempt in attempts {
        if progress.passes(runner, attempt)? {
            return Ok(State::Done);
        }
    }
    Ok(if attempts.is_empty() { State::NotBegun } else { State::Begun })
}

impl<'a> Overview<'a> {
    pub fn new(course: &'a Course) -> Self {
        let state = |lesson| match course.attempts_at(lesson).is_empty() {
            true => State::NotBegun,
            false => State::Unchecked,
        };
        Overview { course, states: course.lessons.iter().map(state).collect() }
    }

    /// Checks the lessons before `end`, and returns the index of the first that is not done.
    pub fn check_up_to(&mut self, runner: &mut Runner, end: usize) -> Result<Option<usize>> {
        for (index, lesson) in self.course.lessons.iter().enumerate().take(end) {
            if self.states[index] == State::Unchecked {
                eprintln!("{FAINT}{}{FAINT:#}", self.on_checking(index));
                self.states[index] =
                    check(runner, &self.course.progress, &self.course.attempts_at(lesson))?;
            }
            if self.states[index] != State::Done {
                return Ok(Some(index));
            }
        }
        Ok(None)
    }

    pub fn on_checking(&self, index: usize) -> String {
        let number = self.course.lessons[index].lesson_number();
        let left = self.states.iter().filter(|&&state| state == State::Unchecked).count();
        say!(
            "Checking your lesson {number} again ({left} to go)",
            "正在复测你的第 {number} 课（还剩 {left} 课）"
        )
    }

    pub fn print_setback(&self, index: usize) {
        let number = self.course.lessons[index].lesson_number();
        let remark = say!(
            "Your lesson {number} does not pass now. `make learn P={number}` shows why.",
            "你的第 {number} 课现在没有通过。运行 `make learn P={number}` 可以看到原因。",
        );
        println!("{NOTICE}{remark}{NOTICE:#}");
    }

    /// A list that is too long for the screen comes in parts. That with the open lesson is first,
    /// and `turns` says how many to go on from there.
    pub fn print_list(&self, current: usize, turns: usize) {
        let lessons = &self.course.lessons;
        let parts = lessons.len().div_ceil(screen_rows().saturating_sub(LINES_BELOW).max(5));
        let length = lessons.len().div_ceil(parts);
        let start = (current / length + turns) % parts * length;
        let titles =
            lessons.iter().map(|it| Statement::of(it).map_or(it.name.clone(), |it| it.title));
        let titles = titles.map(|title| text::printable(&title)).collect_vec();
        let title_width = titles.iter().map(|title| measure_text_width(title)).max().unwrap_or(0);
        let width = usize::from(console::Term::stdout().size().1) - 1;
        for (index, (lesson, title)) in
            lessons.iter().zip(&titles).enumerate().skip(start).take(length)
        {
            let state = match self.states[index] {
                State::NotBegun => either("     ", "      ").into(),
                State::Unchecked => either("  ?  ", "待复测").into(),
                State::Begun => either("begun", "未完成").into(),
                State::Done => format!("{GOOD}{}{GOOD:#}", either("done ", "已完成")),
            };
            let (arrow, number) =
                (if index == current { '>' } else { ' ' }, lesson.lesson_number());
            let title = pad_str(title, title_width, Alignment::Left, None);
            let summary = self.course.summary_of(lesson).unwrap_or_default();
            let row = format!("{arrow} {number:>2}  {state}  {title}  {FAINT}{summary}{FAINT:#}");
            println!("{}", truncate_str(&row, width, "…"));
        }
        if parts > 1 {
            println!("{}", say!("Press l again for other lessons.", "再按 l 可以看其余的课。"));
        }
        println!(
            "{}",
            say!(
                "To open a lesson, type its number and press Enter.",
                "输入编号再按回车，就能打开那一课。"
            )
        );
    }

    pub fn is_all_done(&self) -> bool {
        self.states.iter().all(|&state| state == State::Done)
    }

    /// Says what is left of the course after its last lesson.
    pub fn print_ending(&self) {
        let open = self.course.lessons.iter().zip(&self.states);
        let open = open.filter(|(_, state)| matches!(state, State::NotBegun | State::Begun));
        let (open, count) =
            (open.map(|(lesson, _)| lesson.lesson_number()).join(", "), self.states.len());
        if self.is_all_done() {
            let praise = say!(
                "Every lesson is done: you have finished the course.",
                "恭喜，{count} 课全部完成了！"
            );
            let next = say!(
                "Each statement names the judges that have its problem, so try them there. `make learn P=1` opens a lesson again.",
                "每课的题面都列出了有这道题的评测网站，可以去那里提交。想再做某一课，运行 `make learn P=1` 这样的命令。",
            );
            println!("{GOOD}{praise}{GOOD:#}\n{next}");
        } else if open.is_empty() {
            println!("{}", say!("This is the last lesson.", "这是最后一课。"));
        } else {
            println!(
                "{}",
                say!(
                    "This is the last lesson. Still to do: {open}",
                    "这是最后一课。还没完成的课：{open}"
                )
            );
        }
    }
}
