//! The first failure in full, in the order that a beginner needs: what the test is about, its input
//! and output, what the tool can find out, and the command that helps next.

use crate::commands::style::{BAD, TITLE};
use crate::common::locale::{either, say};
use crate::common::messages::{NOTICE, warn};
use crate::common::{files, text};
use crate::compile::Compiler;
use crate::judging::diagnosis::{Company, Culprit, find_culprit, sanitizers_report};
use crate::judging::surplus::{self, Surplus};
use crate::judging::{CaseResult, Evidence, Part, Trial, Verdict};
use crate::problem::{Comparison, SHOW};
use crate::process::Runner;
use anstream::println;
use itertools::Itertools;
use std::io::IsTerminal;

/// An input of at most so many bytes has too few states to use up a limit.
const TINY_INPUT: usize = 32_000;
/// A longer text is shown by its beginning.
const WHOLE_LINES: usize = 32;
const BEGINNING_LINES: usize = 6;
const MOST_OTHER_NOTES: usize = 3;

/// `was_chosen` if the user has already asked for this test alone. It returns the case that fails.
pub fn explain(
    compiler: &mut Compiler,
    runner: &mut Runner,
    trial: &Trial,
    failures: &[&CaseResult],
    was_chosen: bool,
) -> Option<usize> {
    let (case, others) = failures.split_first()?;
    let (verdict, name, meaning) =
        (case.verdict, text::printable(&case.name), case.verdict.meaning());
    let heading = say!("{verdict} ({meaning}) on {name}", "{name}：{verdict}（{meaning}）");
    println!("\n  {BAD}{heading}{BAD:#}");
    note_on(trial, case).iter().for_each(|note| paragraph(note));
    let Some(whole) = &case.evidence else {
        case.detail.iter().for_each(|detail| paragraph(detail));
        return None;
    };

    let culprit = find_culprit(compiler, runner, trial, whole)
        .inspect_err(|error| warn(format!("the case that fails is not known: {error:#}")))
        .unwrap_or_default();
    let evidence = culprit.as_ref().map_or(whole, |culprit| &culprit.evidence);
    show_texts(evidence, culprit.as_ref());

    let has_checker = trial.conditions().comparison.rule().is_none();
    let answer = evidence.answer.as_ref().filter(|_| evidence.verdict == Verdict::WrongAnswer);
    let surplus = answer.and_then(|answer| surplus::find(&evidence.output, answer, !has_checker));
    let observations = [
        culprit.as_ref().map(|culprit| on_culprit(culprit, surplus.as_ref())),
        surplus.as_ref().map(on_surplus),
        on_limit(trial, evidence),
        trial.candidate.advice_on_time.clone().filter(|_| verdict == Verdict::TimeLimit),
    ];
    observations.iter().flatten().for_each(|observation| paragraph(observation));

    // Wrong answers that begin only with larger inputs often come from an array that is too small.
    let is_suspect = verdict == Verdict::RuntimeError
        || verdict == Verdict::WrongAnswer && case.part != Part::Pairs;
    let crash = is_suspect.then(|| sanitizers_report(compiler, runner, trial, &evidence.input));
    let crash = crash.flatten();
    if let Some(crash) = &crash {
        block(either("with checks on, it stops here", "打开越界和溢出检查后，程序停在"), crash);
    }

    // A few failures have something in common, which their notes may show. Many have not.
    for other in others.iter().filter(|_| others.len() <= MOST_OTHER_NOTES) {
        if let Some(note) = note_on(trial, other) {
            let name = text::printable(&other.name);
            paragraph(&say!("It also fails {name}: {note}", "{name} 也没有通过：{note}"));
        }
    }

    let is_about_search =
        surplus.is_none() && crash.is_none() && evidence.input.len() <= TINY_INPUT;
    let nth = culprit.map(|culprit| culprit.number);
    let next = match case.hint.filter(|_| crash.is_none()) {
        Some(hint) => Some(hint.to_string()),
        None => next_command(trial, case, nth, is_about_search, was_chosen),
    };
    next.iter()
        .for_each(|next| println!("    {NOTICE}{}{NOTICE:#} {next}", either("next:", "下一步：")));
    nth
}

/// An array that is one too short often does no harm here, and then some on the judge. Only the
/// largest inputs show it. It is no failure, since a judge may well accept the program.
pub fn warn_of_luck(
    compiler: &mut Compiler,
    runner: &mut Runner,
    trial: &Trial,
    passed: &[CaseResult],
) {
    let mut worst_cases = passed.iter().filter(|case| case.part == Part::Worst);
    let found = worst_cases.find_map(|case| {
        let input = files::read(&case.file).ok()?;
        Some((text::printable(&case.name), sanitizers_report(compiler, runner, trial, &input)?))
    });
    if let Some((name, crash)) = found {
        let title = say!(
            "It passes {name} only by luck. With checks on, it stops here",
            "{name} 只是碰巧通过。打开越界和溢出检查后，程序停在",
        );
        block(&title, &crash);
    }
}

fn note_on(trial: &Trial, case: &CaseResult) -> Option<String> {
    if case.part == Part::Generated {
        return Some(say!("This is a random input.", "这是一组随机数据。"));
    }
    let note = trial.target.note_on(&case.name).inspect_err(|error| warn(format!("{error:#}")));
    note.ok().flatten().map(|note| text::printable(&note))
}

fn paragraph(text: &str) {
    println!("{}", text::indented(text, 4));
}

fn block(title: &str, text: &str) {
    println!("    {TITLE}{title}{}{TITLE:#}\n{}", either(":", "："), text::indented(text, 6));
}

fn show_texts(evidence: &Evidence, culprit: Option<&Culprit>) {
    let title = match culprit.map(|it| (it.number, it.company)) {
        None => say!("input", "输入"),
        Some((number, Company::Alone)) => {
            say!("input, with only case {number}", "输入（只保留第 {number} 组）")
        }
        Some((number, Company::AfterCase(earlier))) => say!(
            "input, with only cases {earlier} and {number}",
            "输入（只保留第 {earlier} 组和第 {number} 组）",
        ),
        Some((number, Company::AfterAll)) => {
            say!("input, up to case {number}", "输入（到第 {number} 组为止）")
        }
    };
    block(&title, &shown(&evidence.input));
    // A program that is stopped loses what it has not flushed, and a missing answer's reason shows it.
    if matches!(evidence.verdict, Verdict::WrongAnswer | Verdict::Presentation | Verdict::Partial)
        && let Some(answer) = &evidence.answer
    {
        block(either("it printed", "程序的输出"), &shown(&evidence.output));
        block(either("a right answer", "正确的输出"), &shown(answer));
    }
    paragraph(&evidence.detail);
}

/// With the blanks at the ends of its lines as dots.
fn shown(bytes: &[u8]) -> String {
    if bytes.is_empty() {
        return say!("(nothing)", "（空）");
    }
    let is_long = bytes.split(|&byte| byte == b'\n').nth(WHOLE_LINES + 1).is_some();
    let excerpt = text::excerpt(bytes, if is_long { BEGINNING_LINES } else { WHOLE_LINES + 1 });
    let marked = |line: &str| {
        let text = line.trim_end_matches(' ');
        text.to_string() + &"·".repeat(line.len() - text.len())
    };
    excerpt.split('\n').map(marked).join("\n")
}

fn on_culprit(culprit: &Culprit, surplus: Option<&Surplus>) -> String {
    let Culprit { number, count, company, evidence } = culprit;
    let which = say!("Case {number} of {count} fails", "{count} 组数据中，第 {number} 组出错");
    match company {
        Company::Alone => {
            say!("{which}, and it also fails alone.", "{which}，单独运行这一组也会出错。")
        }
        _ if surplus == Some(&Surplus::EndsEarly) => say!(
            "{which}, but it passes alone. Does the program go on to the next case?",
            "{which}，但单独运行这一组是对的。程序会接着处理下一组吗？",
        ),
        _ if evidence.verdict == Verdict::Presentation || surplus.is_some() => say!(
            "{which}, but it passes alone. Look at what is printed between two cases.",
            "{which}，但单独运行这一组是对的。请检查两组之间输出了什么。",
        ),
        _ => say!(
            "{which}, but it passes alone. So something is left from an earlier case: \
             in the queue, the marks, the map or a counter.",
            "{which}，但单独运行这一组是对的。可见前面的数据留下了东西：队列、标记、地图或计数器没有清空。",
        ),
    }
}

fn on_surplus(surplus: &Surplus) -> String {
    match surplus {
        Surplus::Extra(extra) => {
            let extra = text::printable(extra);
            say!(
                "The answer is there, but so is other text: `{extra}`. A judge takes the answer \
                 alone, with no prompt or line for debugging.",
                "答案是对的，但还输出了别的内容：`{extra}`。评测只要答案本身，不能有提示语或调试信息。",
            )
        }
        Surplus::EndsEarly => {
            say!("The output ends before the answer does.", "答案还没输出完，程序就结束了。")
        }
    }
}

/// A lesson's search is small if its input is, which need not hold for someone's own problem.
fn on_limit(trial: &Trial, evidence: &Evidence) -> Option<String> {
    let (bytes, is_lesson) = (evidence.input.len(), trial.target.settings.lesson.is_some());
    let bytes = text::grouped(Some(bytes).filter(|&bytes| is_lesson && bytes <= TINY_INPUT)?);
    match evidence.verdict {
        Verdict::MemoryLimit => Some(say!(
            "Memory ran out on an input of only {bytes} bytes. The usual cause is a queue that \
             keeps growing, because states join it again and again: mark each as it joins.",
            "输入只有 {bytes} 字节，内存却用完了。常见的原因是同一个状态反复入队，队列越来越长：应当在入队时就标记。",
        )),
        Verdict::TimeLimit => Some(say!(
            "Time ran out on an input of only {bytes} bytes. The usual cause is that states are \
             visited again and again: mark each as it joins the queue. Or a loop never ends.",
            "输入只有 {bytes} 字节，却超时了。常见的原因是同一个状态被反复访问：应当在入队时就标记。也可能是某个循环停不下来。",
        )),
        _ => None,
    }
}

/// The picture of the right search if that may help, and else the way to run this test alone.
fn next_command(
    trial: &Trial,
    case: &CaseResult,
    nth: Option<usize>,
    is_about_search: bool,
    was_chosen: bool,
) -> Option<String> {
    let Trial { target, overrides, .. } = *trial;
    let (slug, name) = (text::quoted(&target.name), text::quoted(&case.name));
    target.data_folder()?;
    if is_about_search && case.verdict != Verdict::Presentation && target.helper(SHOW).is_some() {
        if overrides.is_practice && std::io::stdin().is_terminal() {
            return Some(say!(
                "press p to see the right search, or h for a hint",
                "按 p 看正确的搜索过程，或按 h 看提示"
            ));
        }
        // `show` would generate the test as for the home judge.
        let is_by_name = case.part == Part::Pairs || target.chosen_judge(overrides).is_none();
        let input = if is_by_name { name } else { text::quoted(&text::path(&case.file)) };
        let nth = nth.map_or(String::new(), |nth| format!(" NTH={nth}"));
        let command = format!("make show P={slug} CASE={input}{nth}");
        return Some(say!("{command}   draws the right search", "{command}   画出正确的搜索过程"));
    }
    let is_other_file = target.attempt.is_some() || target.has_other_source;
    let file = is_other_file.then(|| text::quoted(&text::path(target.program_under_test())));
    let variables = [
        file.map(|file| format!("VS={file}")),
        target.chosen_judge(overrides).map(|judge| format!("JUDGE={}", judge.name)),
        Some(format!("CASE={name}")),
    ];
    let command = format!("make test P={slug} {}", variables.into_iter().flatten().join(" "));
    let has_own_rules = matches!(overrides.layer.comparison, Some(Comparison::Checker(_)));
    (!was_chosen && !has_own_rules && !overrides.is_practice)
        .then(|| say!("{command}   runs this test alone", "{command}   只运行这个测试点"))
}
