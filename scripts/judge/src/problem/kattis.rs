//! A problem package in Kattis's layout, which a loose file may lie in.

use super::comparison::{Comparison, validator_rule};
use super::judges;
use super::languages::Language;
use super::manifest::{Host, Settings};
use super::pairs::{self, Found, Pair};
use crate::common::locale::{either, say};
use crate::common::{files, text};
use anyhow::{Context, Result, anyhow, bail, ensure};
use itertools::{Itertools, chain};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_norway::Value;
use std::collections::BTreeMap;
use std::num::NonZeroU32;
use std::path::{Path, PathBuf};

/// The words of `type` and `validation` that say nothing against a verdict for each test case.
const KINDS: [&str; 6] = ["pass-fail", "scoring", "interactive", "default", "custom", "score"];
/// What is in these folders would change a program or its verdict.
const UNSUPPORTED_FOLDERS: [&str; 3] = ["include", "graders", "static_validator"];

/// What the tool reads of `problem.yaml`, in the older format and in the newer.
#[derive(Default, Deserialize)]
#[serde(default)]
struct ProblemYaml {
    limits: Option<LimitsYaml>,
    #[serde(rename = "type")]
    kind: Option<Value>,
    validation: Option<Value>,
    validator_flags: Option<Value>,
    constants: Option<BTreeMap<String, Value>>,
}

#[derive(Default, Deserialize)]
struct LimitsYaml {
    /// The limit is in seconds.
    time_limit: Option<f64>,
    memory: Option<NonZeroU32>,
    output: Option<NonZeroU32>,
}

/// The settings of a test case, or of a folder of them.
#[derive(Default, Deserialize)]
struct CaseYaml {
    args: Option<Value>,
    #[serde(alias = "output_validator_args")]
    output_validator_flags: Option<Value>,
}

/// Packages write these as one line, or as a list.
fn words(words: Option<Value>) -> Vec<String> {
    let text = |value| match value {
        Value::String(text) => text,
        other => serde_norway::to_string(&other).unwrap_or_default().trim_end().into(),
    };
    match words {
        Some(Value::Sequence(list)) => list.into_iter().map(text).collect(),
        line => line.map(text).unwrap_or_default().split_whitespace().map(String::from).collect(),
    }
}

/// The package around a folder such as its `submissions/accepted/`.
pub fn package_around(folder: &Path) -> Option<&Path> {
    let is_package = |it: &&Path| it.join("problem.yaml").exists() && it.join("data").is_dir();
    folder.ancestors().take(4).find(is_package)
}

/// The package's test cases. Those in `invalid_input/` and the like are for its validators.
pub fn pairs(package: &Path) -> Result<Found> {
    let mut pairs = pairs::in_folder(&package.join("data"))?.pairs;
    pairs.retain(|it| !it.name.starts_with("invalid_") && !it.name.starts_with("valid_"));
    // A `.out` beside a `.ans` is only for the statement, as are other files that look like a test.
    for pair in pairs.iter_mut().filter(|pair| pair.input.with_extension("ans").exists()) {
        pair.answer = pair.input.with_extension("ans");
    }
    Ok(Found { pairs, warnings: Vec::new() })
}

/// Kattis is its judge, and the rest is as the package says.
pub fn settings(package: &Path) -> Result<Settings> {
    let file = package.join("problem.yaml");
    let problem = read_yaml(&file)?;
    settings_by(problem, package).with_context(|| text::path(&file))
}

fn settings_by(problem: ProblemYaml, package: &Path) -> Result<Settings> {
    let kinds = [words(problem.kind), words(problem.validation)].concat();
    let is = |kind: &str| kinds.iter().any(|word| word == kind);
    if let Some(kind) = kinds.iter().find(|kind| !KINDS.contains(&kind.as_str())) {
        bail!(unsupported(kind, None));
    } else if let Some(name) = UNSUPPORTED_FOLDERS.iter().find(|it| package.join(it).is_dir()) {
        bail!(unsupported(&format!("{name}/"), None));
    }
    ensure_no_use_of(&problem.constants.unwrap_or_default(), package)?;
    let flags = [words(problem.validator_flags), flags_of_cases(package)?].concat();
    let validator = if is("default") { None } else { validator_in(package)? };
    ensure!(
        validator.is_some() || !is("custom") && !is("interactive"),
        either(
            "it asks for a validator, and there is none in output_validators/",
            "题目需要验证器，但 output_validators/ 里没有"
        )
    );
    let compare = match validator.clone() {
        Some(program) => Comparison::Validator { program, flags },
        None => Comparison::Kattis(validator_rule(&flags.join(" "))?),
    };

    let (judge, limits) = (judges::named("kattis")?, problem.limits.unwrap_or_default());
    let in_ms = |seconds: f64| {
        NonZeroU32::new((1000.0 * seconds).round() as u32).with_context(|| {
            say!(
                "the time limit must be above 0, not {seconds}",
                "时间限制必须大于 0，不能是 {seconds}"
            )
        })
    };
    let seconds = limits.time_limit.map(Ok).or_else(|| time_limit_beside(package).transpose());
    Ok(Settings {
        time_limit_ms: seconds.transpose()?.map(in_ms).transpose()?,
        memory_limit_mb: limits.memory,
        output_limit_mb: limits.output,
        compare: Some(compare),
        interactor: validator.filter(|_| is("interactive")),
        hosts: vec![Host::on(judge)],
        ..Settings::default()
    })
}

/// An empty file has the defaults.
fn read_yaml<T: Default + DeserializeOwned>(file: &Path) -> Result<T> {
    let read: Option<T> =
        serde_norway::from_slice(&pairs::read(file)?).with_context(|| text::path(file))?;
    Ok(read.unwrap_or_default())
}

fn unsupported(feature: &str, file: Option<&Path>) -> String {
    let place = file.map_or(String::new(), |file| format!(" ({})", text::path(file)));
    say!("`{feature}` is not supported{place}", "不支持 `{feature}`{place}")
}

/// Constants that only the statement or the input validators use change no verdict.
fn ensure_no_use_of(constants: &BTreeMap<String, Value>, package: &Path) -> Result<()> {
    let folders = ["data", "submissions", "output_validator", "output_validators"];
    for folder in folders.iter().filter(|_| !constants.is_empty()) {
        let files = files::list(&package.join(folder), usize::MAX)?;
        for file in
            files.iter().filter(|it| *folder != "data" || it.extension() == Some("yaml".as_ref()))
        {
            let text = String::from_utf8_lossy(&files::read(file)?).into_owned();
            let is_used =
                |name| ["}}", "."].iter().any(|end| text.contains(&["{{", name, end].concat()));
            ensure!(
                !constants.keys().any(|name| is_used(name)),
                unsupported("constants", Some(file))
            );
        }
    }
    Ok(())
}

/// The validator's flags that are kept with the test cases. All cases must have the same.
fn flags_of_cases(package: &Path) -> Result<Vec<String>> {
    let cases = pairs(package)?.pairs;
    let flags: Vec<_> = cases.iter().map(|case| flags_of(case, package)).try_collect()?;
    if let Some(index) = flags.iter().position(|it| *it != flags[0]) {
        let [one, other] =
            [0, index].map(|it| format!("{} {:?}", text::printable(&cases[it].name), flags[it]));
        bail!(say!(
            "test cases with different validator flags are not supported: {one}, and {other}",
            "不支持各测试点的验证器参数不同：{one} 和 {other}",
        ));
    }
    Ok(flags.into_iter().next().unwrap_or_default())
}

/// A case has its own flags, or else those of the nearest folder around it that sets any.
fn flags_of(case: &Pair, package: &Path) -> Result<Vec<String>> {
    let own_files = case.input.with_extension("files");
    ensure!(!own_files.is_dir(), unsupported("NAME.files/", Some(&own_files)));
    let folders = case.input.ancestors().skip(1).take_while(|folder| *folder != package);
    let of_groups = folders.flat_map(|it| [it.join("test_group.yaml"), it.join("testdata.yaml")]);
    let mut flags = None;
    for file in chain!([case.input.with_extension("yaml")], of_groups).filter(|it| it.exists()) {
        let CaseYaml { args, output_validator_flags } = read_yaml(&file)?;
        ensure!(words(args).is_empty(), unsupported("args", Some(&file)));
        flags = flags.or(output_validator_flags);
    }
    Ok(words(flags))
}

/// Finds the validator, which is one source file or one folder of them.
fn validator_in(package: &Path) -> Result<Option<PathBuf>> {
    let visible = |name| {
        let entries = package.join(name).read_dir().into_iter().flatten().flatten();
        let entries = entries.filter(|it| !it.file_name().to_string_lossy().starts_with('.'));
        entries.map(|entry| entry.path()).sorted().collect_vec()
    };
    let programs = ["output_validator", "output_validators"].into_iter().flat_map(|name| {
        // Sources that are in no folder of their own are one program together.
        let entries = visible(name);
        match entries.iter().any(|entry| {
            pairs::is_source(entry) || entry.ends_with("run") || entry.ends_with("build")
        }) {
            true => vec![package.join(name)],
            false => entries.into_iter().filter(|entry| entry.is_dir()).collect(),
        }
    });
    programs.map(main_file).at_most_one().map_err(|all| {
        let names = all.map(|program| text::path(&program)).join(", ");
        anyhow!(say!("several validators are not supported: {names}", "不支持多个验证器：{names}"))
    })
}

/// The one file to build or run, if a program's folder has such a file, and else the folder.
fn main_file(folder: PathBuf) -> PathBuf {
    let files = folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path());
    let sources = files.filter(|file| pairs::is_source(file)).collect_vec();
    let texts = sources.iter().map(|file| pairs::read(file).unwrap_or_default()).concat();
    let texts = String::from_utf8_lossy(&texts);
    let imports = texts.lines().filter(|line| line.contains("import "));
    let imported = imports.flat_map(|line| line.split([' ', '\t', ',', '.'])).collect_vec();
    let has_c =
        sources.iter().any(|it| matches!(Language::of(it), Some(Language::C | Language::Cpp)));
    // In Python and in Rust, the main file finds the others.
    let is_main = |file: &&PathBuf| match Language::of(file) {
        _ if sources.len() == 1 => true,
        _ if has_c => false,
        Some(Language::Python) => !imported.iter().any(|it| file.file_stem() == Some(it.as_ref())),
        _ => file.ends_with("main.rs"),
    };
    let named = |name| sources.iter().find(|file| file.ends_with(name));
    let main = named("__main__.py").or(named("main.py"));
    let main = main.or_else(|| sources.iter().filter(is_main).exactly_one().ok());
    let has_scripts = ["build", "run"].iter().any(|script| folder.join(script).is_file());
    main.filter(|_| !has_scripts).cloned().unwrap_or(folder)
}

/// The time limit in seconds, which older packages have in DOMjudge's files if anywhere.
fn time_limit_beside(package: &Path) -> Result<Option<f64>> {
    let [ini, bare] = ["domjudge-problem.ini", ".timelimit"].map(|name| package.join(name));
    let read = |file: &Path| -> Result<_> {
        let bytes = if file.exists() { pairs::read(file)? } else { Vec::new() };
        Ok(String::from_utf8_lossy(&bytes).into_owned())
    };
    let (in_ini, in_bare) = (read(&ini)?, read(&bare)?);
    let keys = in_ini.lines().filter_map(|line| line.split_once('='));
    let of_ini = keys.filter(|(key, _)| key.trim() == "timelimit").map(|(_, value)| (&ini, value));
    let of_bare = in_bare.split_whitespace().map(|value| (&bare, value));
    let seconds = chain!(of_ini, of_bare).next().map(|(file, value)| {
        let (file, value) = (text::path(file), value.trim().trim_matches(['\'', '"']));
        value.parse().with_context(|| {
            say!("{file}: {value:?} is no time limit", "{file}：{value:?} 不是时间限制")
        })
    });
    seconds.transpose()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn package(files: &[(&str, &str)]) -> Result<Settings> {
        let folder = tempfile::tempdir()?;
        for (name, content) in chain!(&[("problem.yaml", "")], files) {
            files::generate(&folder.path().join(name), content)?;
        }
        settings(folder.path())
    }

    #[test]
    fn the_limits_are_found_wherever_a_package_keeps_them() {
        let yaml = "\u{feff}limits:\r\n  time_limit: 1.5 # s\r\n  memory: 64\r\n  output: 8\r\n";
        for (file, expected) in [
            (("problem.yaml", yaml), [1500, 64, 8]),
            (("problem.yaml", "# nothing\nlimits:\n"), [0, 0, 0]),
            (("domjudge-problem.ini", "name = a\ntimelimit='3'\n"), [3000, 0, 0]),
            ((".timelimit", "0.5\n"), [500, 0, 0]),
        ] {
            let it = package(&[file]).unwrap();
            let limits = [it.time_limit_ms, it.memory_limit_mb, it.output_limit_mb];
            assert_eq!(limits.map(|limit| limit.map_or(0, u32::from)), expected, "{file:?}");
        }
    }

    #[test]
    fn the_flags_of_the_problem_and_of_its_test_cases_add_up() {
        let found = package(&[
            ("problem.yaml", "validator_flags: case_sensitive"),
            ("data/secret/group/1.in", ""),
            ("data/secret/test_group.yaml", "output_validator_args: [float_tolerance, 1.0e-3]"),
        ]);
        let rule = validator_rule("case_sensitive float_tolerance 0.001").unwrap();
        assert_eq!(found.unwrap().compare, Some(Comparison::Kattis(rule)));
    }

    #[test]
    fn what_cannot_be_judged_as_the_package_says_is_an_error() {
        for (yaml, cause) in [
            ("limits: { memory: lots }", "limits.memory"),
            ("limits: { time_limit: -1 }", "above 0"),
            ("validator_flags: float_tolerence 1e-6", "float_tolerence"),
            ("validator_flags: float_tolerance", "needs a number"),
            ("validation: custom", "none in output_validators/"),
            ("type: [pass-fail, multi-pass]", "multi-pass"),
        ] {
            let message = format!("{:#}", package(&[("problem.yaml", yaml)]).unwrap_err());
            assert!(message.contains("problem.yaml") && message.contains(cause), "{message}");
        }
    }
}
