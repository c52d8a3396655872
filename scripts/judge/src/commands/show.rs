//! `judge show`: runs a problem's `show.rs` on a pair's input, and draws what it describes.

use super::selection::needed_problem;
use super::style::{screen_columns, screen_rows};
use crate::common::locale::{either, say};
use crate::common::messages::{NOTICE, usage_error};
use crate::common::{files, text};
use crate::compile::Compiler;
use crate::course::Statement;
use crate::judging::{Suite, runtime_verdict};
use crate::picture::{self, Model, Picture, page, svg, terminal};
use crate::problem::{Options, Problem, Purpose, SHOW, Submission};
use crate::process::{End, Limits, Run, Runner};
use anstream::{eprintln, println};
use anyhow::{Context, Result, bail};
use itertools::Itertools;
use std::num::NonZeroUsize;

/// How many of the solution's last lines on stderr are passed on.
const STDERR_LINES: usize = 6;
/// The width of a drawing that goes to a file or a pipe.
const PIPED_COLUMNS: usize = 160;
/// The files' names and a lesson's keys follow a drawing.
const LINES_BELOW: usize = 7;

#[derive(clap::Args)]
pub struct Arguments {
    /// A problem's slug [default: the problem whose folder this is]
    problem: Option<String>,
    /// The pair or input file to draw [default: the first sample]
    #[arg(long, value_name = "NAME")]
    case: Option<String>,
    /// Which of the input's cases to draw, from 1 [default: the first]
    #[arg(long, value_name = "N")]
    nth: Option<NonZeroUsize>,
}

pub fn run(arguments: &Arguments) -> Result<()> {
    draw(
        &mut Runner::start()?,
        &needed_problem(arguments.problem.as_deref())?,
        arguments.case.as_deref(),
        arguments.nth,
    )
}

pub fn draw(
    runner: &mut Runner,
    problem: &Problem,
    case: Option<&str>,
    nth: Option<NonZeroUsize>,
) -> Result<()> {
    let submission =
        &Submission::new(problem, problem.solution(), &Options::default(), Purpose::Test);
    let compiler = &Compiler::default();
    compiler.prepare(&[submission], &[SHOW])?;
    let model = model(Suite { compiler, submission }, runner, case, nth)?;
    let [svg, page] =
        ["svg", "html"].map(|kind| problem.dist().join(format!("{}.{kind}", problem.name)));
    files::generate(&svg, svg::draw(&model))?;
    files::generate(&page, page::write(&model))?;
    let drawing = terminal::draw(&model, screen_columns().unwrap_or(PIPED_COLUMNS));
    println!("{drawing}\n");
    if drawing.lines().count() + LINES_BELOW > screen_rows() {
        let remark = say!("Scroll up for the picture.", "图在上面，向上滚动可以看到。");
        println!("{NOTICE}{remark}{NOTICE:#}");
    }
    let [svg, page] = [svg, page].map(|file| text::path(&file));
    println!("{}", say!("step by step, in a browser: {page}", "用浏览器打开，一步一步看：{page}"));
    println!("{}", say!("animated, for a slide:      {svg}", "动图，可以放进幻灯片：    {svg}"));
    Ok(())
}

/// The search on the test that `case` names, or else on the first sample.
pub fn model(
    suite: Suite,
    runner: &mut Runner,
    case: Option<&str>,
    nth: Option<NonZeroUsize>,
) -> Result<Model> {
    let problem = &suite.submission.problem;
    if problem.helper(SHOW).is_none() {
        let all =
            Problem::select(None).unwrap_or_default().into_iter().flat_map(|(_, other)| other);
        let drawn =
            all.filter(|other| other.helper(SHOW).is_some()).map(|other| other.name).join(", ");
        let name = &problem.name;
        return Err(usage_error(say!(
            "{name} has no {SHOW} to describe its search (see docs/pictures.md); these have: {drawn}",
            "{name} 没有描述搜索过程的 {SHOW}（见 docs/pictures.md）；这些题目有：{drawn}"
        )));
    }
    let pair = match case {
        Some(name) => suite.named(runner, name)?,
        None => {
            let advice = problem.how_to_add_pairs();
            let nothing = || say!("nothing to draw: {advice}", "没有可以画的输入：{advice}");
            suite.read(problem.pairs()?.first().with_context(nothing)?)
        }
    };
    let picture = described(suite, runner, pair.readable_input()?, nth)?;

    let case = case_in_title(&picture, nth, &pair.name)?;
    // The manifest's title is English. A lesson's Chinese one heads its statement.
    let translated = either(None, Statement::of(problem).ok()).map(|statement| statement.title);
    let (title, slug, pair) =
        (translated.as_ref().unwrap_or(&problem.settings.title), &problem.name, &pair.name);
    let title = say!("{title} ({slug}, {pair}{case})", "{title}（{slug}，{pair}{case}）");
    Ok(Model::new(picture, title))
}

/// The solution sees the input first, so that a `show.rs` need not repeat its checks.
fn described(
    Suite { compiler, submission }: Suite,
    runner: &mut Runner,
    input: &[u8],
    nth: Option<NonZeroUsize>,
) -> Result<Picture> {
    let Submission { problem, conditions, .. } = submission;
    // A solution that talks to an interactor cannot read the pair's input.
    if conditions.checking.interactor.is_none() {
        let solution = compiler.build(submission)?.executable;
        // Any other failure may be the very reason for asking to see the search.
        let run = unless_refused(runner.run(&solution, input, conditions.limits)?)?;
        if !run.stderr.trim_ascii().is_empty() {
            eprintln!("{}", text::tail(&run.stderr, STDERR_LINES));
        }
    }
    let nth = nth.map_or(String::new(), |nth| nth.to_string());
    let show = compiler
        .helper(problem, problem.helper(SHOW).unwrap_or_default())?
        .with_variable("SHOW_NTH", &nth)
        .with_variable("JUDGE_LANGUAGE", either("en", "zh"));
    let run = unless_refused(runner.run(&show, input, Limits::GENEROUS)?)?;
    if let Some(failure) = runtime_verdict(&run, Limits::GENEROUS) {
        bail!(say!("{SHOW} failed: {failure}", "{SHOW} 运行失败：{failure}"));
    }
    picture::parse(&String::from_utf8_lossy(&run.stdout))
}

/// bfs-kit refuses an input with status 2 and one line, which becomes the tool's own error.
fn unless_refused(run: Run) -> Result<Run> {
    match text::tail(&run.stderr, 1) {
        words if run.usage.end == End::Status(2) && !words.is_empty() => Err(usage_error(words)),
        _ => Ok(run),
    }
}

/// `, case 2 of 3`, or nothing if there is only one. A case that was not drawn is an error.
fn case_in_title(picture: &Picture, nth: Option<NonZeroUsize>, pair: &str) -> Result<String> {
    let (pair, wanted) = (text::printable(pair), nth.map_or(1, NonZeroUsize::get));
    match picture.case {
        Some((_, 0)) => Err(usage_error(say!(
            "nothing to draw: {pair} has no case",
            "没有可以画的输入：{pair} 里一组数据也没有"
        ))),
        Some((drawn, count)) if drawn > count => {
            let cases = text::counted(count, "case");
            Err(usage_error(say!(
                "no case {drawn}: {pair} has {cases}",
                "没有第 {drawn} 组数据：{pair} 只有 {count} 组"
            )))
        }
        Some((_, 1)) => Ok(String::new()),
        Some((drawn, count)) => {
            Ok(say!(", case {drawn} of {count}", "，第 {drawn} 组，共 {count} 组"))
        }
        None if wanted == 1 => Ok(String::new()),
        None => Err(usage_error(say!(
            "no case {wanted}: this problem's {SHOW} reads only one (see docs/pictures.md)",
            "没有第 {wanted} 组数据：这道题的 {SHOW} 只读一组（见 docs/pictures.md）"
        ))),
    }
}
