//! `judge check` and `judge lint`: the checks of a whole checkout.

mod rust_tests;

use super::flags::ConditionFlags;
use super::selection::Selection;
use super::style::{FAINT, Score, TITLE, colour_of};
use super::{stress, test};
use crate::common::locale::{either, say};
use crate::common::text;
use crate::compile::{Compiler, cargo};
use crate::problem::manifest::Manifest;
use crate::problem::{Problem, Purpose, Workspace};
use crate::process::Runner;
use anstream::println;
use anyhow::{Context, Result};
use walkdir::WalkDir;

#[derive(clap::Args)]
pub struct Arguments {
    /// Also run the slow tests, which compile programs and need cargo-nextest and more compilers
    #[arg(long)]
    all: bool,
    #[command(flatten)]
    conditions: ConditionFlags,
}

/// Each step runs whatever became of the one before.
pub fn run(Arguments { all, conditions }: &Arguments) -> Result<bool> {
    // Elsewhere, no name would stand for a package's binaries.
    Workspace::here()?;
    if *all {
        rust_tests::ensure_nextest_is_installed()?;
    }
    let compiler = &Compiler::default();
    let on_pairs = test::Arguments { conditions: conditions.clone(), ..Default::default() };
    let reports = test::on_selection(compiler, &mut Runner::start()?, &on_pairs)?;
    let mut total = step(either("pairs", "测试点"), reports.iter().map(Score::of_tests).sum(), "");

    // A problem with no tests of its own is left out, so that a half-written one stops no test.
    let problems = Problem::select(None)?.into_iter();
    let without_tests =
        problems.filter(|(_, it)| !it.as_ref().is_ok_and(has_rust_tests)).map(|it| it.0);
    let without_tests = Vec::from_iter(without_tests);
    let (count, purpose) = if *all { (100, Purpose::Stress) } else { (10, Purpose::Test) };
    let mut selection = Selection::new(None, None, &conditions.options()?, purpose)?;
    let skipped = selection.keep_those_with_generators()?.len();
    let stress = stress::Round { seed: 1, count, save_in: None, is_short: true }
        .run(compiler, &selection)?;
    let mut note = say!("{count} seeded inputs a problem", "每道题 {count} 组固定种子的随机数据");
    if skipped > 0 {
        let problems = text::counted(skipped, "problem");
        note += &say!(
            "; {problems} without a generator and a reference",
            "；有 {skipped} 道题缺少数据生成器或参考程序"
        );
    }
    total = total + step(either("stress", "对拍"), stress, &note);

    let in_rust = either("Rust tests", "Rust 单元测试");
    let mut selected = vec!["--workspace".to_string()];
    selected.extend(without_tests.iter().map(|name| format!("--exclude={name}")));
    if *all {
        total = total + step(in_rust, rust_tests::with_nextest(&selected)?, "");
        total = total
            + step(
                either("examples in docs", "文档里的示例"),
                rust_tests::with_cargo(&selected, "--doc")?,
                "",
            );
    } else {
        selected.extend(tooling()?.iter().map(|name| format!("--exclude={name}")));
        let note = either(
            "the library's and your own; make test-all adds the tooling's",
            "库的和你自己的；make test-all 还会测试工具本身",
        );
        total = total + step(in_rust, rust_tests::with_cargo(&selected, "--tests")?, note);
    }
    println!("{total}");
    Ok(total.is_clean())
}

fn step(name: &str, score: Score, note: &str) -> Score {
    let (Score { passed, failed }, colour) = (score, colour_of(score.is_clean()));
    let all = passed + failed;
    let line = say!(
        "{TITLE}{name}:{TITLE:#} {colour}{passed} of {all} passed{colour:#}",
        "{TITLE}{name}：{TITLE:#}{colour}共 {all} 个，通过 {passed} 个{colour:#}"
    );
    match note {
        "" => println!("{line}"),
        _ => println!("{line}  {FAINT}{note}{FAINT:#}"),
    }
    score
}

/// The packages in `scripts/` and `tests/`, whose tests take long to build.
fn tooling() -> Result<Vec<String>> {
    let root = Workspace::here()?.root;
    let scripts = root.join("scripts").read_dir().into_iter().flatten().flatten();
    let folders = scripts.map(|entry| entry.path()).chain([root.join("tests")]);
    let manifests = folders.filter_map(|it| std::fs::read_to_string(it.join("Cargo.toml")).ok());
    manifests.map(|text| Ok(Manifest::parse(&text)?.package.name)).collect()
}

fn has_rust_tests(problem: &Problem) -> bool {
    let mut files = WalkDir::new(&problem.folder).into_iter().flatten();
    files
        .any(|file| std::fs::read_to_string(file.path()).is_ok_and(|text| text.contains("#[test]")))
}

pub fn lint() -> Result<bool> {
    let passes = |arguments: &str| -> Result<bool> {
        let status = cargo::command(&Workspace::here()?.root).args(arguments.split(' ')).status();
        Ok(status.context(either("cannot run cargo", "无法运行 cargo"))?.success())
    };
    let formatted = passes("fmt --all --check")?;
    Ok(passes("clippy --workspace --all-targets --all-features --quiet -- -Dwarnings")?
        && formatted)
}
