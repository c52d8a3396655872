//! `judge stress`: generated inputs through a solution and its reference.

use super::flags::{ConditionFlags, HelperFlags};
use super::report::{Explanation, print_notes};
use super::selection::Selection;
use super::style::{BAD, FAINT, GOOD, Score, TITLE, print_warnings};
use crate::common::locale::say;
use crate::common::text;
use crate::compile::Compiler;
use crate::judging::{Counterexample, Part, ReferenceFailure, Scope, Stress, Trial};
use crate::problem::pairs::NewPair;
use crate::problem::{GENERATOR, Options, Purpose, REFERENCE, Submission};
use crate::process::Runner;
use anstream::println;
use anyhow::Result;
use indicatif::{ProgressBar, ProgressStyle};
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct Arguments {
    /// A problem's slug, or a source file [default: every problem]
    problem: Option<String>,
    /// Put this source file or executable in the solution's place
    #[arg(long, value_name = "FILE")]
    vs: Option<PathBuf>,
    /// How many random inputs a problem
    #[arg(long, default_value_t = 1000, value_parser = clap::value_parser!(u64).range(1..))]
    count: u64,
    /// Repeat the run that printed this seed
    #[arg(long)]
    seed: Option<u64>,
    /// Save a failing pair here [default: judge-data/SLUG, and with --vs, dist/stress/SLUG]
    #[arg(long, value_name = "FOLDER")]
    save_in: Option<PathBuf>,
    /// Stop at an overflow or a bad index, and name its line
    #[arg(long)]
    debug: bool,
    #[command(flatten)]
    helpers: HelperFlags,
    #[command(flatten)]
    conditions: ConditionFlags,
}

/// What is asked of every problem.
pub(super) struct Round<'a> {
    pub seed: u64,
    pub count: u64,
    pub save_in: Option<&'a Path>,
    /// This is a step of `judge check`: it leaves out the worst cases, and prints only failures.
    pub is_short: bool,
}

pub fn run(arguments: &Arguments) -> Result<bool> {
    let Arguments { problem, vs, count, save_in, debug, .. } = arguments;
    let options =
        arguments.helpers.added_to(Options { debug: *debug, ..arguments.conditions.options()? })?;
    let selection = Selection::new(problem.as_deref(), vs.as_deref(), &options, Purpose::Stress)?
        .with_generators()?;
    let seed = arguments.seed.unwrap_or_else(|| fastrand::u64(..1_000_000));
    let repeat = format!("SEED={seed} COUNT={count}");
    let repeat = say!(
        "seed {seed}; to repeat this run, add {repeat} (--seed, --count)",
        "随机种子是 {seed}；想重现这次对拍，请加上 {repeat}（--seed、--count）"
    );
    println!("{FAINT}{repeat}{FAINT:#}");
    let round = Round { seed, count: *count, save_in: save_in.as_deref(), is_short: false };
    Ok(round.run(&Compiler::default(), &selection)?.is_clean())
}

impl Round<'_> {
    pub fn run(&self, compiler: &Compiler, selection: &Selection) -> Result<Score> {
        selection.prepare(compiler, &[GENERATOR, REFERENCE])?;
        let runner = &mut Runner::start()?;
        selection.score(|submission| {
            let trial = Trial::new(compiler, submission)?;
            let passed = self.try_inputs(runner, &trial).or_else(|error| {
                self.present_reference(submission, error.downcast()?).map(|()| false)
            })?;
            trial.build.compiles_on_judge().map(|()| passed)
        })
    }

    fn try_inputs(&self, runner: &mut Runner, trial: &Trial) -> Result<bool> {
        let (stress, label) = (Stress::new(trial)?, trial.submission().label());
        let name = format!("{TITLE}{:20}{TITLE:#}", text::printable(&label));

        let look = ProgressStyle::with_template("{prefix:20} {wide_bar} {pos}/{len}")?;
        let bar = ProgressBar::new(self.count).with_style(look).with_prefix(label);
        let outcome =
            stress.try_random_inputs(runner, self.seed, self.count, |it| bar.set_position(it));
        bar.finish_and_clear();
        let different = match outcome? {
            Ok(_) if self.is_short => return Ok(true),
            Ok(different) => different,
            Err(mut found) => {
                let (verdict, number) = (found.result.verdict, found.index + 1);
                let verdict = format!("{BAD}{verdict}{BAD:#}");
                println!(
                    "{name} {}",
                    say!(
                        "{verdict} on input {number}; looking for a smaller one",
                        "第 {number} 组数据 {verdict}，正在找更小的反例"
                    )
                );
                print_warnings(&trial.build.warnings(false));
                stress.shrink(runner, &mut found)?;
                return self.present(runner, &stress, *found).map(|()| false);
            }
        };

        let mut report = trial.run(runner, Scope::WorstCases, &mut |_| {})?;
        if let Some(result) = report.cases.pop_if(|last| !last.has_passed()) {
            let (verdict, test) = (format!("{BAD}{}{BAD:#}", result.verdict), &result.name);
            println!("{name} {}", say!("{verdict} on {test}", "{test}：{verdict}"));
            print_warnings(&report.warnings);
            return self
                .present(runner, &stress, Counterexample { index: 0, recipe: None, result })
                .map(|()| false);
        }
        // A judge's refusal is reported after the answers, which are worth knowing all the same.
        if let Some(error) = report.error.take().filter(|_| trial.build.refusal.is_none()) {
            return Err(error);
        }
        let answered =
            report.cases.iter().filter(|it| it.part == Part::Worst && it.has_answer).count();
        let (inputs, cases) =
            (text::counted(different, "input"), text::counted(answered, "worst case"));
        let worst_cases = if answered > 0 {
            say!(" and {cases}", "和 {answered} 组极限数据")
        } else {
            String::new()
        };
        let mut line = say!(
            "{GOOD}no difference{GOOD:#} on {inputs}{worst_cases}",
            "{different} 组随机数据{worst_cases}的结果{GOOD}全部一致{GOOD:#}"
        );
        if let count @ 1.. = self.count as usize - different {
            let repeats = text::counted(count, "repeat");
            line += &say!(
                " {FAINT}({repeats} not counted){FAINT:#}",
                "{FAINT}（{count} 组重复的不计）{FAINT:#}"
            );
        }
        println!("{name} {line}");
        print_notes(&report);
        Ok(true)
    }

    /// Saves a counterexample, and explains it as `test` would.
    fn present(
        &self,
        runner: &mut Runner,
        stress: &Stress,
        mut found: Counterexample,
    ) -> Result<()> {
        let (trial, saved) = (stress.trial, stress.save(runner, &found, self.save_in)?);
        let case = case_name(trial.submission(), &saved);
        if found.recipe.is_some() {
            found.result.name = case.clone();
        }
        let (failure, diagnosis) = (&found.result, &trial.diagnose(runner, &found.result)?);
        Explanation { trial, failure, diagnosis, is_alone: false }.print();
        print_saved(&saved, &case);
        Ok(())
    }

    /// It may well be the input that is wrong, so it is saved for no judge.
    fn present_reference(&self, submission: &Submission, found: ReferenceFailure) -> Result<()> {
        println!("{TITLE}{:20}{TITLE:#} {found}", text::printable(&submission.label()));
        let folder = self.save_in.map_or(submission.problem.stress_folder(), PathBuf::from);
        let pair = NewPair { input: &found.input, judges: Some(&[]), ..NewPair::default() };
        let saved = pair.add(&folder, "reference-fails")?.canonicalize()?;
        print_saved(&saved, &case_name(submission, &saved));
        Ok(())
    }
}

fn case_name(submission: &Submission, input: &Path) -> String {
    submission.problem.case_name(&input.file_stem().unwrap_or_default().to_string_lossy(), input)
}

fn print_saved(input: &Path, case: &str) {
    let (file, case) = (text::path(input), text::printable(case));
    println!("  {}", say!("saved as {file}", "已保存为 {file}"));
    println!(
        "  {}",
        say!(
            "test, run and show take it as CASE={case} (--case)",
            "在 test、run 和 show 里用 CASE={case}（--case）指定它"
        )
    );
}
