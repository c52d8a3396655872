//! The loop of a lesson. It waits for keys and saves, and leaves all slow work to a background job.

use super::jobs::{self, Subject};
use super::overview::{self, Overview, State};
use super::page::Page;
use crate::commands::show;
use crate::commands::style::FAINT;
use crate::commands::watch::{POLL, Saves};
use crate::common::locale::say;
use crate::common::{messages, text};
use crate::compile::Cache;
use crate::course::{Course, has_begun};
use crate::problem::pairs;
use crate::process::{Cancellation, Key, Runner, Terminal};
use anstream::{print, println};
use anyhow::Result;
use std::io::Write;
use std::path::PathBuf;
use std::sync::mpsc::{Receiver, Sender, TryRecvError, channel};

pub struct Screen<'a> {
    course: &'a Course,
    page: Page,
    overview: Overview<'a>,
    job: Option<Job>,
    /// What `p` draws in place of the sample.
    subject: Option<Subject>,
    /// The digits of a lesson's number that have been typed so far.
    number: String,
    /// The list was printed with lessons that were still to be checked.
    owes_list: bool,
    /// How often `l` has been pressed in a row.
    listings: usize,
}

/// A thread that is left to end by itself once it is cancelled, as it may be waiting for a compiler.
struct Job {
    kind: JobKind,
    cancellation: Cancellation,
    news: Receiver<News>,
}

#[derive(Clone, Copy, PartialEq)]
enum JobKind {
    /// It tests the open lesson, and has no verdict yet.
    Test,
    /// The open lesson has passed, and is now tested as on its judge.
    Passed,
    /// It checks a lesson, and prints nothing.
    Check {
        index: usize,
        seemed_done: bool,
    },
    Other,
}

enum News {
    Failed(Subject),
    Tested { has_passed: bool },
    Checked(usize, State),
}

impl<'a> Screen<'a> {
    pub fn new(course: &'a Course, page: Page) -> Self {
        let overview = Overview::new(course);
        Screen {
            course,
            page,
            overview,
            job: None,
            subject: None,
            number: String::new(),
            owes_list: false,
            listings: 0,
        }
    }

    /// Handles saves and keys until the learner quits.
    pub fn run(mut self, mut terminal: Terminal) {
        let practice = self.course.practice_folder();
        let files = || pairs::files_that_matter(&practice, true);
        let mut saves = Saves::from_now_on(files());
        self.test_if_begun();
        loop {
            match terminal.key(POLL) {
                Some(Key::Char('q') | Key::End) => return self.cancel_job(),
                Some(key) => {
                    let index = self.page.index;
                    self.on_key(key, &mut terminal).unwrap_or_else(|error| messages::error(&error));
                    // The file of a new lesson is no save.
                    if self.page.index != index {
                        saves = Saves::from_now_on(files());
                    }
                }
                None => match saves.changed(files) {
                    changed if changed.is_empty() => self.follow_job(),
                    changed => self.on_save(&changed),
                },
            }
        }
    }

    fn on_save(&mut self, changed: &[PathBuf]) {
        self.cancel_job();
        (self.owes_list, self.number) = (false, String::new());
        // Any lesson may include another file.
        if changed != [self.page.submission.program.file.clone()] {
            self.overview = Overview::new(self.course);
        }
        println!();
        self.test_if_begun();
    }

    fn on_key(&mut self, key: Key, terminal: &mut Terminal) -> Result<()> {
        if matches!(key, Key::Char(letter) if !letter.is_ascii_digit() && !"hspilnb".contains(letter))
        {
            return Ok(());
        }
        self.take_news();
        self.owes_list = false;
        self.listings = if key == Key::Char('l') { self.listings + 1 } else { 0 };
        let was_testing = self.job.as_ref().is_some_and(|job| job.kind == JobKind::Test);
        self.cancel_job();
        let mut number = std::mem::take(&mut self.number);
        let index = self.page.index;
        match key {
            Key::Char(digit @ '0'..='9') => number.push(digit),
            Key::Backspace => _ = number.pop(),
            _ => println!(),
        }
        match key {
            Key::Char('0'..='9') | Key::Backspace => {
                status_line(&say!("Go to lesson: {number}", "跳到第几课：{number}"));
                self.number = number;
                return Ok(());
            }
            Key::Enter if number.is_empty() => {
                self.test();
                return Ok(());
            }
            Key::Enter => {
                let mut lessons = self.course.lessons.iter();
                match lessons.position(|lesson| number.parse() == Ok(lesson.lesson_number())) {
                    Some(index) => return self.open(index),
                    None => {
                        println!("{}", say!("There is no lesson {number}.", "没有第 {number} 课。"))
                    }
                }
            }
            Key::Char('n') if index + 1 < self.course.lessons.len() => return self.open(index + 1),
            Key::Char('n') => self.overview.print_ending(),
            Key::Char('b') if index > 0 => return self.open(index - 1),
            Key::Char('b') => println!("{}", say!("This is the first lesson.", "这是第一课。")),
            Key::Char('h') => self.page.print_next_hint(),
            Key::Char('s') => self.page.print_statement(),
            Key::Char('l') => self.print_list(),
            Key::Char('p') => {
                self.draw();
                return Ok(());
            }
            Key::Char('i') => return self.try_input(terminal),
            Key::Char(_) | Key::End => {}
        }
        if was_testing {
            println!(
                "{FAINT}{}{FAINT:#}",
                say!(
                    "The test was stopped. Enter starts it again.",
                    "评测已中止，按回车重新评测。"
                )
            );
        }
        self.print_keys();
        Ok(())
    }

    fn open(&mut self, index: usize) -> Result<()> {
        (self.page, self.subject) = (Page::open(self.course, index, self.page.language)?, None);
        self.test_if_begun();
        Ok(())
    }

    /// A file that has just been made is not tested, which would push the statement off the screen.
    fn test_if_begun(&mut self) {
        if has_begun(&self.page.submission.program.file) { self.test() } else { self.print_keys() }
    }

    fn test(&mut self) {
        let (progress, submission) = (self.course.progress.clone(), self.page.submission.clone());
        (self.subject, self.overview.states[self.page.index]) = (None, State::Unchecked);
        self.start(JobKind::Test, move |runner, news| {
            let on_failure = |subject| _ = news.send(News::Failed(subject));
            let has_passed = jobs::test(runner, &progress, &submission, &on_failure)?;
            let _ = news.send(News::Tested { has_passed });
            if has_passed { jobs::after_pass(runner, &submission) } else { Ok(()) }
        });
    }

    fn draw(&mut self) {
        println!("{FAINT}{}{FAINT:#}", say!("Drawing...", "正在画图……"));
        let (lesson, (case, nth)) =
            (self.page.submission.problem.clone(), self.subject.clone().unzip());
        self.start(JobKind::Other, move |runner, _| {
            show::draw(runner, &lesson, case.as_deref(), nth.flatten())
        });
    }

    fn try_input(&mut self, terminal: &mut Terminal) -> Result<()> {
        println!(
            "{}",
            say!(
                "Type or paste an input. Then press Enter and Ctrl-D.",
                "请输入或粘贴一组数据，然后按回车，再按 Ctrl-D。"
            )
        );
        let (input, submission) = (pairs::decoded(terminal.text()?)?, self.page.submission.clone());
        let file = Cache::of(submission.problem.workspace())?.file("input.txt", &input)?;
        self.subject = Some((file.display().to_string(), None));
        println!("{FAINT}{}{FAINT:#}", say!("Running...", "正在运行……"));
        self.start(JobKind::Other, move |runner, _| jobs::try_input(runner, &submission, input));
        Ok(())
    }

    fn print_list(&mut self) {
        self.overview.print_list(self.page.index, self.listings.saturating_sub(1));
        self.owes_list = self.overview.states.contains(&State::Unchecked);
    }

    fn print_keys(&self) {
        let file = text::path(&self.page.submission.program.file);
        let keys = say!(
            "Every save of {file} is tested.\n[h]int  [s]tatement  [p]icture  own [i]nput  [l]essons  [n]ext  [b]ack  [q]uit",
            "每次保存 {file} 都会自动评测。\n[h]提示 [s]题面 [p]图示 [i]自测 [l]课程列表 [n]下一课 [b]上一课 [q]退出",
        );
        println!("\n{FAINT}{keys}{FAINT:#}");
    }

    fn start(
        &mut self,
        kind: JobKind,
        work: impl FnOnce(&mut Runner, &Sender<News>) -> Result<()> + Send + 'static,
    ) {
        let (cancellation, (sender, news)) = (Cancellation::default(), channel());
        self.job = Some(Job { kind, cancellation: cancellation.clone(), news });
        std::thread::spawn(move || {
            let ended = Runner::cancelled_by(cancellation.clone())
                .and_then(|mut runner| work(&mut runner, &sender));
            if let (Err(error), Ok(())) = (ended, cancellation.check()) {
                messages::error(&error);
            }
        });
    }

    /// What the job has found out so far still counts.
    fn cancel_job(&mut self) {
        self.take_news();
        if let Some(job) = self.job.take() {
            job.cancellation.cancel();
            status_line("");
        }
    }

    /// When there is no other work, the lessons that are not known to be done are checked.
    fn follow_job(&mut self) {
        if self.take_news()
            && let Some(job) = self.job.take()
        {
            status_line("");
            self.after(job.kind);
        }
        let unchecked = self.overview.states.iter().rposition(|&state| state == State::Unchecked);
        if let Some(index) = unchecked.filter(|_| self.job.is_none() && self.number.is_empty()) {
            status_line(&format!("{FAINT}{}{FAINT:#}", self.overview.on_checking(index)));
            let (progress, attempts) = (
                self.course.progress.clone(),
                self.course.attempts_at(&self.course.lessons[index]),
            );
            let seemed_done = index != self.page.index
                && attempts.iter().any(|it| progress.seems_to_pass(&it.program.file));
            self.start(JobKind::Check { index, seemed_done }, move |runner, news| {
                let state = overview::check(runner, &progress, &attempts)?;
                let _ = news.send(News::Checked(index, state));
                Ok(())
            });
        }
    }

    fn after(&mut self, kind: JobKind) {
        let is_last = self.page.index + 1 == self.course.lessons.len();
        match kind {
            JobKind::Check { index, seemed_done } => {
                // A check that has ended in an error is not tried again.
                if self.overview.states[index] == State::Unchecked {
                    self.overview.states[index] = State::Begun;
                }
                if seemed_done && self.overview.states[index] != State::Done {
                    self.overview.print_setback(index);
                }
                if self.owes_list && !self.overview.states.contains(&State::Unchecked) {
                    println!();
                    self.print_list();
                }
                if self.overview.is_all_done() {
                    self.overview.print_ending();
                }
                return;
            }
            JobKind::Passed if is_last || self.overview.is_all_done() => {
                self.overview.print_ending()
            }
            JobKind::Passed => {
                println!("{}", say!("Press n for the next lesson.", "按 n 进入下一课。"))
            }
            JobKind::Test | JobKind::Other => {}
        }
        self.print_keys();
    }

    /// Returns whether the job has ended.
    fn take_news(&mut self) -> bool {
        while let Some(job) = &mut self.job {
            match job.news.try_recv() {
                Err(error) => return error == TryRecvError::Disconnected,
                Ok(News::Failed(subject)) => self.subject = Some(subject),
                Ok(News::Tested { has_passed }) => {
                    job.kind = if has_passed { JobKind::Passed } else { JobKind::Other };
                    // Another of the lesson's files may pass.
                    let is_only = self.course.attempts_at(&self.page.submission.problem).len() < 2;
                    self.overview.states[self.page.index] = match (has_passed, is_only) {
                        (true, _) => State::Done,
                        (false, true) => State::Begun,
                        (false, false) => State::Unchecked,
                    };
                }
                Ok(News::Checked(index, state)) => self.overview.states[index] = state,
            }
        }
        false
    }
}

/// Writes over the terminal's last line, which stays open.
fn status_line(text: &str) {
    let _ = console::Term::stdout().clear_line();
    print!("{text}");
    let _ = std::io::stdout().flush();
}
