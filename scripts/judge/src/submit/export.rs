//! A solution as the one file that a judge takes. Judges that get the same file share the work.

use super::oversize::{self, ASK_FOR_32_BITS};
use super::trial_build::{self, TrialBuild};
use crate::common::messages::{announce, warn};
use crate::common::text;
use crate::compile::{Build, Cache, Package, crates};
use crate::problem::judges::{ExportLanguage, Judge, Rust};
use crate::problem::{Building, Conditions, Submission};
use anyhow::{Result, anyhow, ensure};
use itertools::Itertools;
use judge_bundle::{Bundle, Minify, Program, TooLarge};
use judge_to_c::{NoWideLibrary, UsizeBits};
use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::sync::Arc;

/// A file aims at this size even where more is allowed, because those limits are not certain.
const SAFE_SIZE: usize = 40_000;

/// One program on its way to one judge.
pub struct Export {
    pub submission: Submission,
    pub judge: &'static Judge,
    /// The file is wanted even if it fails its checks, or seems far too large.
    pub is_forced: bool,
}

/// The file to submit.
pub struct Source {
    pub text: String,
    /// A C file has this, and a Rust file does not.
    pub usize_bits: Option<UsizeBits>,
    /// What it was made from.
    bundle: Arc<Bundle>,
}

impl Source {
    /// A limit that is not certain only gives a warning.
    pub fn ensure_it_fits(&self, judge: &Judge) -> Result<()> {
        if self.text.len() <= judge.source_limit {
            return Ok(());
        }
        let [size, limit] = [self.text.len(), judge.source_limit].map(text::grouped);
        let message = format!("it has {size} bytes, and {} takes {limit}", judge.name);
        let advice = match self.usize_bits {
            None => oversize::on_rust(&self.bundle.shares()?, judge),
            Some(UsizeBits::Wrapping64) => format!("\n{ASK_FOR_32_BITS}"),
            Some(UsizeBits::Checked32) => String::new(),
        };
        ensure!(judge.source_limit_is_unsure, "{message}{advice}");
        warn(format!("{message}, a limit that is not certain{advice}"));
        Ok(())
    }

    /// A report on its runs, with the author's own file and line in each panic.
    pub fn trace(&self, report: &str) -> String {
        match self.usize_bits {
            None => self.bundle.trace(report, Package::OWN_FILE, &self.text),
            // A C file's panic names no line.
            Some(_) => report.into(),
        }
    }

    /// The entry to choose in the judge's list of languages.
    pub fn pick(&self, judge: &Judge) -> String {
        match judge.rust() {
            Some(rust) if rust.editions.len() > 1 => {
                format!("Rust {}, the edition that it was tested in", self.bundle.editions()[0])
            }
            _ => judge.pick.clone(),
        }
    }
}

/// Exports one program, and remembers what it has made.
pub struct Exporter {
    program: Program,
    /// The key is the packages that are left out, and the editions.
    bundles: HashMap<(Vec<String>, Vec<String>), Arc<Bundle>>,
    c_files: Vec<(Needs, String)>,
    builds: HashMap<trial_build::Key, TrialBuild>,
}

/// All that a judge has to say about a C file.
#[derive(PartialEq)]
struct Needs {
    /// The memory limit, the named files, the width of `usize`, and whether `#pragma` is allowed.
    content: (u64, Option<String>, UsizeBits, bool),
    size_goal: usize,
}

impl Needs {
    /// Whether exporting again would give the file that was made for `earlier`. That one is the
    /// fastest within its own goal, and so within any lower goal that it meets.
    fn are_met_by(&self, earlier: &Needs, file: &str) -> bool {
        let meets_goal = (file.len()..=earlier.size_goal).contains(&self.size_goal);
        self == earlier || (self.content == earlier.content && meets_goal)
    }
}

impl Exporter {
    pub fn new(program: Program) -> Self {
        Exporter { program, bundles: HashMap::new(), c_files: Vec::new(), builds: HashMap::new() }
    }

    pub fn source(&mut self, export: &Export) -> Result<Source> {
        match &export.judge.language {
            ExportLanguage::Rust(rust) => self.in_rust(export, rust),
            ExportLanguage::C(_) => self.in_c(export),
        }
    }

    fn bundle(
        &mut self,
        provided: Vec<String>,
        editions: Vec<String>,
        limit: usize,
    ) -> Result<Arc<Bundle>> {
        Ok(match self.bundles.entry((provided, editions)) {
            Entry::Occupied(known) => known.get().clone(),
            Entry::Vacant(place) => {
                let bundle = self.program.reduce_within(&place.key().0, &place.key().1, limit)?;
                place.insert(Arc::new(bundle)).clone()
            }
        })
    }

    fn in_rust(&mut self, export: &Export, rust: &Rust) -> Result<Source> {
        let Export { judge, is_forced, .. } = *export;
        let limit =
            if is_forced || judge.source_limit_is_unsure { usize::MAX } else { judge.source_limit };
        let bundle = self.bundle(
            crates::left_to_judge(&rust.crates, &self.program),
            rust.editions.clone(),
            limit,
        );
        let bundle = bundle.map_err(|error| match error.downcast() {
            Ok(TooLarge(shares)) => anyhow!(
                "it has about {} kB, and {} takes {} bytes{}",
                text::grouped(shares.iter().map(|share| share.bytes).sum::<usize>() / 1000),
                judge.name,
                text::grouped(limit),
                oversize::on_rust(&shares, judge)
            ),
            Err(error) => error,
        })?;
        let (first, goal) = match rust.bars_obfuscation {
            true => (Minify::Nothing, judge.source_limit),
            false => (Minify::Registry, judge.source_limit.min(SAFE_SIZE)),
        };
        let mut text = bundle.text(first)?;
        let is_too_long = text.len() > goal;
        for minify in [Minify::Registry, Minify::All] {
            if text.len() > goal {
                text = bundle.text(minify)?;
            }
        }
        if rust.bars_obfuscation && is_too_long && text.len() <= goal {
            warn(format!(
                "library code is minified, or the file would not fit; \
                 {} bars obfuscated code in contests",
                judge.name
            ));
        }
        Ok(Source { text, usize_bits: None, bundle })
    }

    fn in_c(&mut self, export: &Export) -> Result<Source> {
        let Export { judge, submission: Submission { conditions, .. }, .. } = export;
        let edition = self.program.edition().max(Conditions::EDITION);
        let bundle = self.bundle(Vec::new(), vec![edition.to_string()], usize::MAX)?;
        let Conditions { limits, building: Building { files, usize_bits, .. }, .. } = conditions;
        let needs = Needs {
            content: (
                limits.memory_mb,
                files.clone(),
                *usize_bits,
                judge.compilers.allows_pragma(),
            ),
            size_goal: judge.source_limit.min(SAFE_SIZE),
        };
        let known = self.c_files.iter().position(|(earlier, file)| needs.are_met_by(earlier, file));
        let index = known.unwrap_or(self.c_files.len());
        if known.is_none() {
            let file = translate(&bundle, export, &needs)?;
            self.c_files.push((needs, file));
        }
        Ok(Source { text: self.c_files[index].1.clone(), usize_bits: Some(*usize_bits), bundle })
    }

    /// Compiles the file as the judge would, and asks whether its compiler is too old for that.
    pub fn compile(&mut self, export: &Export, source: &Source) -> Result<Build> {
        let Export { judge, submission: Submission { problem, conditions, .. }, .. } = export;
        let (Source { text, bundle, .. }, builds) = (source, &mut self.builds);
        let (refusal, executable) = std::thread::scope(|scope| {
            let refusal = scope.spawn(|| on_version(bundle, &judge.name, judge.rust()?));
            let executable = match builds.entry(trial_build::key(judge, text)) {
                Entry::Occupied(known) => Ok(known.get().executable.clone()),
                Entry::Vacant(place) => TrialBuild::of(text, bundle, judge, problem.workspace())
                    .map(|built| place.insert(built).executable.clone()),
            };
            (refusal.join().expect("the check of versions does not panic"), executable)
        });
        let mut compiled = Build::from(executable?.with_files(conditions.building.files.clone()));
        compiled.refusal = refusal;
        Ok(compiled)
    }
}

fn translate(bundle: &Bundle, export: &Export, needs: &Needs) -> Result<String> {
    let Export { judge, submission: Submission { problem, conditions, .. }, .. } = export;
    let origin = export.submission.relative_path();
    let rust = bundle.text(Minify::Registry)?;
    let request = judge_to_c::Request {
        rust: &rust,
        edition: &bundle.editions()[0],
        origin: &origin.to_string_lossy(),
        memory_limit_mb: conditions.limits.memory_mb,
        size_goal: needs.size_goal,
        files: conditions.building.files.as_deref(),
        cache: &Cache::of(problem.workspace())?.path("to-c"),
        usize_bits: conditions.building.usize_bits,
        allows_pragma: judge.compilers.allows_pragma(),
        announce,
    };
    judge_to_c::export(&request).map_err(|error| {
        let message = bundle.trace(&format!("{error:#}"), judge_to_c::SOURCE_NAME, &rust);
        let other_way = error.is::<NoWideLibrary>().then(|| format!("\n{ASK_FOR_32_BITS}"));
        anyhow!(message + &other_way.unwrap_or_default())
    })
}

/// Why the judge's version of Rust would not compile the file. What is not certain is a warning.
fn on_version(bundle: &Bundle, judge: &str, rust: &Rust) -> Option<String> {
    let version = rust.version.as_deref()?;
    let unchecked =
        |error: &_| warn(format!("it is not checked against Rust {version}: {error:#}"));
    let found = bundle.too_new_for(version).inspect_err(unchecked).ok();
    let lines = found.filter(|found| !found.is_empty())?.into_iter().map(|one| {
        text::printable(&format!("{}: {} needs Rust {}", one.place, one.what, one.since))
    });
    let lines = lines.format("\n  ");
    if rust.version_is_unsure {
        warn(format!(
            "unless it has a later one, {judge} has Rust {version}, which will not compile this:\n  {lines}"
        ));
        return None;
    }
    Some(format!("{judge} has Rust {version}, which will not compile this:\n  {lines}"))
}
