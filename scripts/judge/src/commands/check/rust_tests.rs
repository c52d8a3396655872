//! Runs the Rust tests of a checkout, and counts them.

use crate::commands::environment;
use crate::commands::style::Score;
use crate::common::locale::either;
use crate::compile::cargo;
use crate::problem::Workspace;
use anstream::{eprint, print};
use anyhow::{Context, Result, ensure};
use indicatif::ProgressBar;
use regex_lite::Regex;
use std::fs;
use std::process::Command;
use std::time::Duration;

/// `.config/nextest.toml` asks for this report.
const JUNIT_REPORT: &str = "target/nextest/default/junit.xml";

fn cargo_in_checkout() -> Result<Command> {
    let mut command = cargo::command(&Workspace::here()?.root);
    environment::clear(&mut command);
    Ok(command)
}

/// Runs `cargo test`, and shows its output only for what fails.
pub fn with_cargo(selected: &[String], kind: &str) -> Result<Score> {
    let spinner = ProgressBar::new_spinner().with_message(either(
        "building and running the Rust tests",
        "正在编译并运行 Rust 单元测试",
    ));
    spinner.enable_steady_tick(Duration::from_millis(200));
    let output = cargo_in_checkout()?
        .args(["test", "--quiet", "--no-fail-fast"])
        .args(selected)
        .arg(kind)
        .output();
    spinner.finish_and_clear();
    let output = output.context(either("cannot run cargo", "无法运行 cargo"))?;

    let (stdout, mut start) = (String::from_utf8_lossy(&output.stdout), 0);
    let mut score = Score::default();
    for result in Regex::new(r"(?m)^test result: \w+\. (\d+) passed; (\d+) failed.*\n")?
        .captures_iter(&stdout)
    {
        let suite = Score { passed: result[1].parse()?, failed: result[2].parse()? };
        let end = result.get(0).map_or(start, |line| line.end());
        if !suite.is_clean() {
            print!("{}", &stdout[start..end]);
        }
        (score, start) = (score + suite, end);
    }
    if !output.status.success() {
        eprint!("{}", String::from_utf8_lossy(&output.stderr));
        // A test that does not compile, or that ends its process, is in no count.
        score.failed = score.failed.max(1);
    }
    Ok(score)
}

pub fn ensure_nextest_is_installed() -> Result<()> {
    let output = cargo_in_checkout()?.args(["nextest", "--version"]).output();
    ensure!(
        output.context(either("cannot run cargo", "无法运行 cargo"))?.status.success(),
        either(
            "make test-all needs cargo-nextest: run `cargo install --locked cargo-nextest`",
            "make test-all 需要 cargo-nextest，请运行 `cargo install --locked cargo-nextest`"
        )
    );
    Ok(())
}

/// Runs the slow tests too. nextest shows its progress, and each test's time.
pub fn with_nextest(selected: &[String]) -> Result<Score> {
    let report = Workspace::here()?.root.join(JUNIT_REPORT);
    // An earlier run's report must not count if this run ends before it has one.
    let _ = fs::remove_file(&report);
    let mut nextest = cargo_in_checkout()?;
    nextest.args(["nextest", "run", "--profile=default", "--run-ignored=all", "--tests"]);
    let status =
        nextest.args(selected).status().context(either("cannot run cargo", "无法运行 cargo"))?;
    let mut score = score_in(&fs::read_to_string(report).unwrap_or_default()).unwrap_or_default();
    if !status.success() {
        score.failed = score.failed.max(1);
    }
    Ok(score)
}

/// Reads the totals of a JUnit report. They come before those of any one suite.
fn score_in(report: &str) -> Option<Score> {
    let total = |name: &str| -> Option<usize> {
        let (_, rest) = report.split_once(&format!(" {name}=\""))?;
        rest.split_once('"')?.0.parse().ok()
    };
    let failed = total("failures")? + total("errors")?;
    Some(Score { passed: total("tests")?.checked_sub(failed)?, failed })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_junit_report_gives_the_totals_of_the_whole_run() {
        let report = r#"<testsuites name="nextest-run" tests="9" failures="2" errors="1">
            <testsuite name="a" tests="4" disabled="0" errors="0" failures="0">"#;
        assert_eq!(score_in(report).map(|score| (score.passed, score.failed)), Some((6, 3)));
        assert!(score_in("").is_none());
    }
}
