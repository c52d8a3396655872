//! One failure in full, in the order that a beginner needs: what the test is about, its input
//! and output, what the tool can find out, and the command that helps next.

use crate::commands::style::{BAD, TITLE, screen_columns};
use crate::common::locale::{either, say};
use crate::common::messages::{NOTICE, warn};
use crate::common::text;
use crate::judging::{
    Context, Diagnosis, Evidence, FailingCase, Mismatch, Part, TestResult, Trial, Verdict,
};
use crate::problem::{Comparison, Purpose, Role, SHOW, Submission};
use anstream::println;
use itertools::Itertools;
use std::io::IsTerminal;

/// An input of at most so many bytes has too few states to use up a limit.
const TINY_INPUT: usize = 32_000;
/// A longer text is shown by its beginning.
const WHOLE_LINES: usize = 32;
const BEGINNING_LINES: usize = 6;

pub struct Explanation<'a> {
    pub trial: &'a Trial<'a>,
    pub failure: &'a TestResult,
    pub diagnosis: &'a Diagnosis,
    /// The user has asked for this test alone.
    pub is_alone: bool,
}

impl Explanation<'_> {
    pub fn print(&self) {
        let Explanation { trial, failure, diagnosis, .. } = *self;
        let (verdict, name, meaning) =
            (failure.verdict, text::printable(&failure.name), failure.verdict.meaning());
        let heading = match failure.part {
            Part::Sanitizers => say!(
                "{verdict} (an index out of bounds) on {name}",
                "{name}：{verdict}（下标越界）"
            ),
            _ => say!("{verdict} ({meaning}) on {name}", "{name}：{verdict}（{meaning}）"),
        };
        println!("\n  {BAD}{heading}{BAD:#}");
        if let Some((number, line)) = &diagnosis.opens_file {
            let (file, line) =
                (text::path(&trial.submission().program.file), text::excerpt(line.as_bytes(), 1));
            return paragraph(&say!(
                "The program reads or writes a file. Here it must use standard input and output, so change or remove this line:\n  {file}:{number}: {line}",
                "程序读写了文件。这里必须用标准输入和标准输出，请修改或删掉这一行：\n  {file}:{number}: {line}",
            ));
        }
        self.note().iter().for_each(|note| prose(note));
        let failing_case = diagnosis.failing_case.as_ref();
        let smallest = failing_case.map_or(failure, |case| &case.result);
        let Some(evidence) = &smallest.evidence else {
            return failure.detail.iter().for_each(|detail| paragraph(detail));
        };
        show_texts(smallest, evidence, failing_case);

        let mismatch = diagnosis.mismatch.as_ref();
        let observations = [
            failing_case.map(|case| on_failing_case(case, mismatch)),
            mismatch.map(on_mismatch),
            on_limit(trial.submission(), smallest, evidence),
            trial.build.advice_on_time.clone().filter(|_| verdict == Verdict::TimeLimit),
            (failure.part == Part::Sanitizers).then(|| say!(
                "The answers were right, but the program uses memory that is not its own. A judge may let that through by luck, or it may not.",
                "答案都是对的，但程序访问了不属于它的内存。评测网站可能碰巧让它通过，也可能不会。",
            )),
        ];
        observations.iter().flatten().for_each(|observation| prose(observation));
        if let Some(report) = &diagnosis.sanitizers {
            block(
                either("with checks on, it stops here", "打开越界和溢出检查后，程序停在"),
                report,
            );
        }

        let hint = failure.hint.filter(|_| diagnosis.sanitizers.is_none()).map(String::from);
        if let Some(next) =
            hint.or_else(|| self.picture_command(evidence)).or_else(|| self.test_command())
        {
            println!("    {NOTICE}{}{NOTICE:#} {next}", either("next:", "下一步："));
        }
    }

    fn note(&self) -> Option<String> {
        let result = self.failure;
        if let Some(file) = &result.saved_as {
            return Some(say!(
                "Stress has saved this test as {file}. If it is not legal or its answer is wrong, delete that and the files of the same name.",
                "这是对拍保存的数据：{file}。如果它不合题意或答案有误，请删掉它和同名的文件。",
            ));
        } else if result.part == Part::Generated {
            return Some(say!("This is a random input.", "这是一组随机数据。"));
        }
        let note = self.trial.submission().problem.note_on(&result.name);
        let note = note.inspect_err(|error| warn(format!("{error:#}")));
        let note = text::printable(&note.ok()??);
        Some(say!(
            "What this test checks, which need not be your mistake: {note}",
            "这个测试点考查的内容（不一定就是你的错误）：{note}",
        ))
    }

    /// The way to the picture of the right search, if the search may be what is wrong.
    fn picture_command(&self, evidence: &Evidence) -> Option<String> {
        let Explanation { failure, diagnosis, .. } = *self;
        let Submission { problem, options, purpose, .. } = self.trial.submission();
        let is_about_search = diagnosis.mismatch.is_none()
            && diagnosis.sanitizers.is_none()
            && failure.part != Part::Sanitizers
            && !matches!(failure.verdict, Verdict::Presentation | Verdict::RuntimeError)
            && !(failure.verdict.is_over_a_limit() && failure.is_sample())
            && evidence.test.input.len() <= TINY_INPUT;
        if !is_about_search || !problem.is_in_checkout() || problem.helper(SHOW).is_none() {
            return None;
        } else if *purpose == Purpose::Lesson && std::io::stdin().is_terminal() {
            return Some(say!(
                "press p to see the right search, or h for a hint",
                "按 p 看正确的搜索过程，或按 h 看提示"
            ));
        }
        // `show` would generate the test as for the home judge.
        let file = failure.evidence.as_ref().and_then(|whole| whole.test.file.as_deref());
        let file = file.filter(|_| failure.part != Part::Pairs && options.judge.is_some());
        let case = text::quoted(&file.map_or(failure.name.clone(), text::path));
        let nth = diagnosis
            .failing_case
            .as_ref()
            .map_or(String::new(), |it| format!(" NTH={}", it.number));
        let command = format!("make show P={} CASE={case}{nth}", text::quoted(&problem.name));
        Some(say!("{command}   draws the right search", "{command}   画出正确的搜索过程"))
    }

    /// The way to run this test alone.
    fn test_command(&self) -> Option<String> {
        let Submission { problem, program, options, purpose, .. } = self.trial.submission();
        let has_own_checker = matches!(options.comparison, Some(Comparison::Checker(_)));
        if self.is_alone
            || has_own_checker
            || *purpose == Purpose::Lesson
            || !problem.is_in_checkout()
        {
            return None;
        }
        let variables = [
            Some(format!("P={}", text::quoted(&problem.name))),
            (program.role != Role::Solution)
                .then(|| format!("VS={}", text::quoted(&text::path(&program.file)))),
            options.judge.map(|judge| format!("JUDGE={}", judge.name)),
            Some(format!("CASE={}", text::quoted(&self.failure.name))),
            (self.failure.part == Part::Sanitizers).then(|| "DEBUG=1".into()),
        ];
        let command = format!("make test {}", variables.into_iter().flatten().join(" "));
        Some(say!("{command}   runs this test alone", "{command}   只运行这个测试点"))
    }
}

pub fn paragraph(text: &str) {
    println!("{}", text::indented(text, 4));
}

fn prose(text: &str) {
    paragraph(&textwrap::fill(text, screen_columns().unwrap_or(usize::MAX) - 5));
}

pub fn block(title: &str, text: &str) {
    println!("    {TITLE}{title}{}{TITLE:#}\n{}", either(":", "："), text::indented(text, 6));
}

fn show_texts(result: &TestResult, Evidence { test, run }: &Evidence, case: Option<&FailingCase>) {
    let title = match case.map(|it| (it.number, it.context)) {
        None => say!("input", "输入"),
        Some((number, Context::Alone)) => {
            say!("input, with only case {number}", "输入（只保留第 {number} 组）")
        }
        Some((number, Context::AfterCase(earlier))) => say!(
            "input, with only cases {earlier} and {number}",
            "输入（只保留第 {earlier} 组和第 {number} 组）",
        ),
        Some((number, Context::AfterAll)) => {
            say!("input, up to case {number}", "输入（到第 {number} 组为止）")
        }
    };
    block(&title, &shown(&test.input));
    // A program that is stopped loses what it has not flushed, and a missing answer's reason shows it.
    if result.verdict.is_about_output()
        && let Some(answer) = test.answer.bytes()
    {
        let (printed, right) = (shown(&run.stdout), shown(answer));
        // Long outputs may begin alike, and then only the difference is worth showing.
        if printed != right {
            block(either("it printed", "程序的输出"), &printed);
            block(either("a right answer", "正确的输出"), &right);
        }
    }
    result.detail.iter().for_each(|detail| paragraph(detail));
}

/// Cuts a text short, and writes its trailing spaces as dots.
pub fn shown(bytes: &[u8]) -> String {
    if bytes.is_empty() {
        return say!("(nothing)", "（空）");
    }
    let is_long = bytes.split(|&byte| byte == b'\n').nth(WHOLE_LINES + 1).is_some();
    let excerpt = text::excerpt(bytes, if is_long { BEGINNING_LINES } else { WHOLE_LINES + 1 });
    let marked = |line: &str| {
        let text = line.trim_end_matches(' ');
        let line = text.to_string() + &"·".repeat(line.len() - text.len());
        console::truncate_str(&line, screen_columns().unwrap_or(usize::MAX) - 7, "...").into_owned()
    };
    excerpt.split('\n').map(marked).join("\n")
}

fn on_failing_case(case: &FailingCase, mismatch: Option<&Mismatch>) -> String {
    let FailingCase { number, count, context, result } = case;
    let which = say!("Case {number} of {count} fails", "{count} 组数据中，第 {number} 组出错");
    match context {
        Context::Alone => {
            say!("{which}, and it also fails alone.", "{which}，单独运行这一组也会出错。")
        }
        _ if mismatch == Some(&Mismatch::TooLittle) => say!(
            "{which}, but it passes alone. Does the program go on to the next case?",
            "{which}，但单独运行这一组是对的。程序会接着处理下一组吗？",
        ),
        _ if result.verdict == Verdict::Presentation || mismatch.is_some() => say!(
            "{which}, but it passes alone. Look at what is printed between two cases.",
            "{which}，但单独运行这一组是对的。请检查两组之间输出了什么。",
        ),
        _ => say!(
            "{which}, but it passes alone. So something is left from an earlier case: \
             in the queue, the marks, the map or a counter, or input that was not read.",
            "{which}，但单独运行这一组是对的。可见前面的数据留下了东西：队列、标记、地图或计数器没有清空，或者输入没有读完。",
        ),
    }
}

fn on_mismatch(mismatch: &Mismatch) -> String {
    match mismatch {
        Mismatch::ExtraText(extra) => {
            let extra = text::printable(extra);
            say!(
                "The answer is there, but so is other text: `{extra}`. A judge takes the answer \
                 alone, with no prompt or line for debugging.",
                "答案是对的，但还输出了别的内容：`{extra}`。评测只要答案本身，不能有提示语或调试信息。",
            )
        }
        Mismatch::TooLittle => {
            say!(
                "The output is right as far as it goes, but shorter than the answer.",
                "已输出的部分是对的，但比答案短。"
            )
        }
        Mismatch::Punctuation => say!(
            "The words and numbers are right. Only the punctuation or the letter case differs.",
            "单词和数字都对，只是标点或大小写不同。",
        ),
    }
}

/// A lesson's search is small if its input is, which need not hold for someone's own problem.
fn on_limit(submission: &Submission, result: &TestResult, evidence: &Evidence) -> Option<String> {
    if result.is_sample() && matches!(result.verdict, Verdict::TimeLimit | Verdict::OutputLimit) {
        return Some(say!(
            "It does not even finish the sample, so look first for a loop that never ends: one that goes on reading after the end of the input, or a search that never empties its queue.",
            "连样例都没有运行完，请先找死循环：读到输入末尾还不停的循环，或者队列永远不空的搜索。",
        ));
    }
    let (bytes, is_lesson) =
        (evidence.test.input.len(), submission.problem.settings.lesson.is_some());
    let bytes = text::grouped(Some(bytes).filter(|&bytes| is_lesson && bytes <= TINY_INPUT)?);
    match result.verdict {
        Verdict::MemoryLimit => Some(say!(
            "Memory ran out on an input of only {bytes} bytes. The usual causes are a queue that keeps growing, as states join it again and again, and an array that is far too large.",
            "输入只有 {bytes} 字节，内存却用完了。常见的原因有：同一个状态反复入队，队列越来越长；数组开得太大。",
        )),
        Verdict::TimeLimit => Some(say!(
            "Time ran out on an input of only {bytes} bytes. The usual causes are states that are visited again and again, and a loop that never ends.",
            "输入只有 {bytes} 字节，却超时了。常见的原因有：同一个状态被反复访问；某个循环停不下来。",
        )),
        _ => None,
    }
}
