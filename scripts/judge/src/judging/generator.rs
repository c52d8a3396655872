//! A problem's `generate.rs`, from the tool's side of its protocol.

use super::grader::output_of;
use crate::common::locale::{either, say};
use crate::common::text;
use crate::process::{Executable, Runner};
use anyhow::{Result, bail, ensure};
use std::fmt;
use std::path::Path;

/// So many pairs of seeds must all give the same input for a generator to be refused.
const SEEDS_TRIED: u64 = 64;

pub struct Generator {
    executable: Executable,
    /// The file's name, for messages.
    name: String,
    /// It is the problem's. One from the command line knows no judges and no `--list`.
    pub is_own: bool,
}

/// What a random input is made from.
#[derive(Clone, Copy)]
pub struct Recipe {
    pub seed: u64,
    /// The size runs from 1 to 100.
    pub size: u32,
}

impl Recipe {
    /// Input `index` of a run of `count`: the sizes rise at first, and are random from then on.
    pub fn of_run(seed: u64, index: u64, count: u64) -> Self {
        let mut rng = fastrand::Rng::with_seed(fastrand::Rng::with_seed(seed).u64(..) ^ index);
        let rising = (count / 2).clamp(1, 400);
        let size =
            if index < rising { 1 + (100 * index / rising) as u32 } else { rng.u32(1..=100) };
        Recipe::new(size, &mut rng)
    }

    /// The seed fits an `int`, since that is what generators in C++ read it into.
    pub fn new(size: u32, rng: &mut fastrand::Rng) -> Self {
        Recipe { seed: rng.u64(..1 << 31), size }
    }
}

impl fmt::Display for Recipe {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{} {}", self.seed, self.size)
    }
}

impl Generator {
    pub fn new(executable: Executable, file: &Path, is_own: bool) -> Self {
        let name = text::path(file.file_name().unwrap_or_default().as_ref());
        Generator { executable, name, is_own }
    }

    pub fn digest(&self) -> String {
        self.executable.digest()
    }

    pub fn random(&self, runner: &mut Runner, recipe: Recipe, format: &str) -> Result<Vec<u8>> {
        self.call(runner, &format!("{recipe} {format}"), format)
    }

    /// A generator that gives one input whatever its seed makes a check that cannot fail.
    pub fn ensure_it_varies(&self, runner: &mut Runner, format: &str) -> Result<()> {
        let mut random = |recipe| self.random(runner, recipe, format);
        let mut has_printed = false;
        for index in 0..SEEDS_TRIED {
            let [one, other] = [1, 2].map(|seed| Recipe::of_run(seed, index, SEEDS_TRIED));
            let other = Recipe { size: one.size, ..other };
            let (first, second) = (random(one)?, random(other)?);
            // The clock may have moved on between two calls, but not between each two of three.
            if first != second && second != random(one)? {
                return Ok(());
            }
            has_printed |= !first.trim_ascii().is_empty();
        }
        let name = &self.name;
        let how = either(
            "begin with `srand(atoi(argv[1]))` in C++, or `random.seed(sys.argv[1])` in Python",
            "C++ 请先写 `srand(atoi(argv[1]))`，Python 请先写 `random.seed(sys.argv[1])`",
        );
        ensure!(
            has_printed,
            say!(
                "{name} prints nothing, so every input is empty. It must print an input on standard \
             output, not into a file, for the seed in its first argument: {how}",
                "{name} 没有输出，所以每组数据都是空的。它要以第一个参数为随机种子，把数据写到标准输出，而不是文件：{how}",
            )
        );
        bail!(say!(
            "{name} ignores its seed, so the inputs repeat. The seed is its first argument: {how}",
            "{name} 没有使用随机种子，所以数据总是重复。种子是它的第一个参数：{how}",
        ))
    }

    pub fn worst_case(&self, runner: &mut Runner, name: &str, format: &str) -> Result<Vec<u8>> {
        let input = self.call(runner, name, format)?;
        let file = &self.name;
        ensure!(
            !input.trim_ascii().is_empty(),
            say!("{file} prints nothing for `{name}`", "{file} 对 `{name}` 没有输出")
        );
        Ok(input)
    }

    fn call(&self, runner: &mut Runner, arguments: &str, format: &str) -> Result<Vec<u8>> {
        let call = self.executable.with(arguments.split(' ')).with_variable("GENERATE_FOR", format);
        // The protocol has this variable, so a generator may count on its being set.
        let call = call.with_variable("GENERATE_ONLY_CASE", "");
        let file = &self.name;
        output_of(
            &say!("{file}, called with `{arguments}`,", "{file}（参数是 `{arguments}`）"),
            runner,
            &call,
            b"",
        )
    }

    pub fn worst_case_names(&self, runner: &mut Runner) -> Result<Vec<String>> {
        if !self.is_own {
            return Ok(Vec::new());
        }
        let file = &self.name;
        let list = self.call(runner, "--list", "any")?;
        let names: Vec<_> = String::from_utf8_lossy(&list).lines().map(str::to_string).collect();
        // A generator that knows nothing of `--list` may well print an input.
        let is_name = |name: &String| {
            name.starts_with(char::is_alphabetic)
                && name.chars().all(|letter| letter.is_alphanumeric() || "-_".contains(letter))
        };
        ensure!(
            !names.is_empty() && names.iter().all(is_name),
            say!(
                "`{file} --list` must print the worst cases' names, one a line; see docs/problems.md",
                "`{file} --list` 必须输出各组极限数据的名字，每行一个"
            )
        );
        Ok(names)
    }
}
