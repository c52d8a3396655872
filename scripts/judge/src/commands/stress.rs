//! `judge stress`: generated inputs through a solution and its reference.

use super::flags::{ConditionFlags, HelperFlags};
use super::selection::Selection;
use super::style::{BAD, FAINT, GOOD, Score, TITLE, print_hints, print_warnings};
use crate::common::text;
use crate::compile::Compiler;
use crate::judging::{Counterexample, Culprit, Generator, Grader, Origin, Outcome, Stress};
use crate::problem::pairs::NewPair;
use crate::problem::{GENERATOR, Overrides, REFERENCE, Target};
use crate::process::Runner;
use anstream::println;
use anyhow::Result;
use indicatif::{ProgressBar, ProgressStyle};
use std::path::PathBuf;

#[derive(clap::Args, Default)]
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
struct Round<'a> {
    arguments: &'a Arguments,
    overrides: &'a Overrides,
    seed: u64,
    /// Try only what the judge would give, and not all that the solution is meant to take.
    keeps_to_statement: bool,
    /// This is a step of `judge check`: it leaves out the worst cases, and prints only failures.
    is_short: bool,
}

pub fn run(arguments: &Arguments) -> Result<bool> {
    let overrides = &Overrides { debug: arguments.debug, ..arguments.conditions.overrides()? };
    let mut selection = Selection::new(arguments.problem.as_deref(), arguments.vs.as_deref())?
        .replacing(Target::for_each_program)
        .with_generators(&arguments.helpers)?;
    let seed = arguments.seed.unwrap_or_else(|| fastrand::u64(..1_000_000));
    let repeat = format!("SEED={seed} COUNT={}", arguments.count);
    println!("{FAINT}seed {seed}; to repeat this run, add {repeat} (--seed, --count){FAINT:#}");
    // Someone's attempt was written for one judge's statement, and owes nothing beyond it.
    let keeps_to_statement = (selection.targets())
        .any(|target| target.attempt.is_some() || target.chosen_judge(overrides).is_some());
    let round = Round { arguments, overrides, seed, keeps_to_statement, is_short: false };
    Ok(round.run(&mut selection)?.is_clean())
}

/// The same inputs each time.
pub(super) fn short_round(
    selection: &mut Selection,
    overrides: &Overrides,
    count: u64,
    keeps_to_statement: bool,
) -> Result<Score> {
    let arguments = &Arguments { count, ..Arguments::default() };
    Round { arguments, overrides, seed: 1, keeps_to_statement, is_short: true }.run(selection)
}

impl Round<'_> {
    fn run(&self, selection: &mut Selection) -> Result<Score> {
        selection.prepare(self.overrides, &[GENERATOR, REFERENCE])?;
        selection.score(|compiler, target| self.on_target(compiler, target))
    }

    fn on_target(&self, compiler: &mut Compiler, target: &Target) -> Result<bool> {
        let conditions = target.test_conditions(self.overrides);
        let candidate = compiler.candidate(target, &conditions)?;
        let stress = Stress {
            candidate: candidate.program.clone(),
            generator: Generator::of(compiler, target)?,
            reference: match (target.helper(REFERENCE), &conditions.interactor) {
                (_, Some(_)) => None,
                (Some(_), None) => Some(compiler.helper(target, REFERENCE)?),
                (None, None) => {
                    let plain =
                        target.conditions(&Overrides { debug: false, ..self.overrides.clone() });
                    Some(compiler.solution(target, &plain)?)
                }
            },
            format: if self.keeps_to_statement { conditions.judge_name() } else { "any" },
            grader: Grader::new(compiler, target, conditions)?,
        };
        let passed = self.try_inputs(target, &stress)?;
        print_warnings(&candidate.warnings(passed));
        candidate.compiles_on_judge().map(|()| passed)
    }

    fn try_inputs(&self, target: &Target, stress: &Stress) -> Result<bool> {
        let Arguments { count, .. } = self.arguments;
        let name = format!("{TITLE}{:20}{TITLE:#}", text::printable(&target.label()));

        let look = ProgressStyle::with_template("{prefix:20} {wide_bar} {pos}/{len}")?;
        let bar = ProgressBar::new(*count).with_style(look).with_prefix(target.label());
        let outcome = stress.try_random_inputs(self.seed, *count, || bar.inc(1));
        bar.finish_and_clear();
        let different = match outcome? {
            Outcome::Failed(index, found) => {
                let (headline, number) = (headline(&found), index + 1);
                println!("{name} {headline} on input {number}; looking for a smaller one");
                return self.present(target, stress, &stress.shrink(found)?).map(|()| false);
            }
            Outcome::Passed(_) if self.is_short => return Ok(true),
            Outcome::Passed(different) => different,
        };

        let runner = &mut Runner::start()?;
        let names = stress.generator.worst_case_names_if_any(runner);
        let worst_cases = match stress.try_worst_cases(runner, &names)? {
            Outcome::Failed(index, found) => {
                println!("{name} {} on the worst case {}", headline(&found), names[index as usize]);
                return self.present(target, stress, &found).map(|()| false);
            }
            Outcome::Passed(0) => String::new(),
            Outcome::Passed(count) => format!(" and {}", text::counted(count, "worst case")),
        };
        let inputs = text::counted(different, "input");
        let repeats = match *count as usize - different {
            0 => String::new(),
            repeats => {
                format!(" {FAINT}({} not counted){FAINT:#}", text::counted(repeats, "repeat"))
            }
        };
        println!("{name} {GOOD}no difference{GOOD:#} on {inputs}{worst_cases}{repeats}");
        Ok(true)
    }

    /// Shows a counterexample and saves it.
    fn present(&self, target: &Target, stress: &Stress, found: &Counterexample) -> Result<()> {
        let Counterexample { origin, input, answer, failure, culprit } = found;
        let is_random = matches!(origin, Origin::Random(_));
        let block = |text| text::indented(&text::excerpt(text, if is_random { 30 } else { 5 }), 4);
        println!("  {TITLE}input{TITLE:#}\n{}", block(input));
        if let Some(answer) = answer {
            println!("  {TITLE}the reference's answer{TITLE:#}\n{}", block(answer));
        }
        println!("  {}\n{}", headline(found), text::indented(&failure.detail, 4));

        // A worst case is too large to keep with the pairs, and the generator has it anyway.
        let is_pair = is_random && *culprit == Culprit::Candidate;
        let with_pairs = target.data_folder().filter(|_| is_pair && target.attempt.is_none());
        let folder = self.arguments.save_in.clone().or(with_pairs);
        let folder = folder.unwrap_or_else(|| target.stress_folder());
        let prefix = match origin {
            _ if *culprit == Culprit::Reference => "reference-fails",
            Origin::Random(_) => "stress",
            Origin::WorstCase(name) => name,
        };
        let judges = self.legal_for(target, stress, found)?;
        let pair = NewPair { input, answer: answer.as_deref(), judges: Some(&judges) };
        let saved = pair.add(&folder, prefix)?.canonicalize()?;
        let path = text::path(&saved);
        println!("  saved as {path}{}", if answer.is_some() { " and its .out" } else { "" });
        let name = saved.file_stem().unwrap_or_default().to_string_lossy();
        let case = text::printable(&target.case_name(&name, &saved));
        println!("  test, run and show take it as CASE={case} (--case)");
        print_hints(failure.hint);
        Ok(())
    }

    /// The judges that could give a counterexample's input.
    fn legal_for(
        &self,
        target: &Target,
        stress: &Stress,
        found: &Counterexample,
    ) -> Result<Vec<&'static str>> {
        // It may well be the input that is wrong.
        if found.culprit == Culprit::Reference {
            return Ok(Vec::new());
        }
        let mut judges = stress.judges_that_give(found, &target.settings.statements())?;
        let asked_for = target.settings.statement_on(stress.grader.conditions.judge);
        judges.extend(self.keeps_to_statement.then_some(asked_for));
        Ok(judges)
    }
}

fn headline(Counterexample { culprit, failure, .. }: &Counterexample) -> String {
    match culprit {
        Culprit::Candidate => format!("{BAD}{}{BAD:#}", failure.verdict),
        Culprit::Reference => format!("{BAD}the reference fails{BAD:#} with {}", failure.verdict),
    }
}
