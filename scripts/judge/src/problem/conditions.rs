//! How a judge runs a program. Every command asks here, so they cannot disagree.

use super::comparison::Comparison;
use super::judges::{Judge, Language};
use super::languages::{self, LanguageInfo};
use super::manifest::{PairJudges, Settings};
use crate::process::Limits;
use judge_to_c::UsizeBits;
use std::num::NonZeroU32;
use std::path::PathBuf;

/// What one source says. A later layer wins wherever it says anything.
#[derive(Clone, Default)]
pub struct Layer {
    pub time_limit_ms: Option<NonZeroU32>,
    pub memory_limit_mb: Option<NonZeroU32>,
    pub comparison: Option<Comparison>,
}

/// What the command line says.
#[derive(Clone, Default)]
pub struct Overrides {
    /// In place of the problem's home judge.
    pub judge: Option<&'static Judge>,
    pub layer: Layer,
    pub edition: Option<String>,
    pub usize_bits: Option<UsizeBits>,
    pub interactor: Option<PathBuf>,
    pub ignore_case: bool,
    pub debug: bool,
    /// The solution is to be timed, or compared with its C file, so it gets no overflow checks.
    pub plain_release: bool,
    /// It is a learner's program, which is judged on its algorithm and not by a judge's own rules.
    pub is_practice: bool,
}

#[derive(Clone)]
pub struct Conditions {
    /// The one that was named, or else the problem's home.
    pub judge: Option<&'static Judge>,
    /// The judge whose compilers it must suit.
    pub compiles_as: Option<&'static Judge>,
    pub limits: Limits,
    /// For Java, whose memory limit is that of its heap.
    pub heap_mb: Option<u64>,
    pub comparison: Comparison,
    /// Neither a judge nor the user has said which blanks count, so all of them do.
    pub comparison_is_a_guess: bool,
    /// A wrong answer may be another right one, for all that is known.
    pub may_need_checker: bool,
    pub ignore_case: bool,
    /// The program that the solution talks to. The path is from the problem's folder.
    pub interactor: Option<PathBuf>,
    /// The program is built to stop at an overflow or a bad index, and its limits are generous.
    pub debug: bool,
    /// A submission reads `FILES.in` and writes `FILES.out`. A solution never does, as its export
    /// adds that.
    pub files: Option<String>,
    /// A Rust file that has no manifest is of the first of these editions that it compiles as.
    pub editions: Vec<String>,
    /// For rustc, beside those of a release build.
    pub rust_flags: Vec<String>,
    /// What a C file is asked to have.
    pub usize_bits: UsizeBits,
    /// The problem's own solution is built with overflow checks, because its C file has them.
    pub checks_overflow: bool,
    /// Whose statement an attempt was written for: the judge's if it has the problem, or else the home's.
    statement_of: Option<String>,
    pair_judges: PairJudges,
}

impl Layer {
    fn under(self, later: Layer) -> Layer {
        Layer {
            time_limit_ms: later.time_limit_ms.or(self.time_limit_ms),
            memory_limit_mb: later.memory_limit_mb.or(self.memory_limit_mb),
            comparison: later.comparison.or(self.comparison),
        }
    }
}

impl Conditions {
    pub const TIME_LIMIT_MS: u32 = 2000;
    pub const MEMORY_LIMIT_MB: u32 = 256;
    pub const EDITION: &str = "2021";
    pub const NEWEST_EDITION: &str = "2024";
    const OUTPUT_LIMIT_MB: u32 = 64;
    /// What Java's virtual machine takes beside the heap.
    const JVM_MB: u64 = 96;

    /// `name` is the problem's slug or the loose file's.
    pub(super) fn resolve(name: &str, settings: &Settings, overrides: &Overrides) -> Self {
        let judge = overrides.judge.or(settings.home().map(|home| home.judge));
        let host = judge.and_then(|judge| settings.host(judge));
        let usual_memory = judge.and_then(|judge| judge.usual_memory_mb);

        let of_judge = Layer {
            time_limit_ms: None,
            memory_limit_mb: usual_memory,
            comparison: judge.and_then(|judge| judge.compare.clone()),
        };
        // A judge that does not have the problem is not counted on for more than its usual memory.
        let ceiling = usual_memory.filter(|_| host.is_none()).unwrap_or(NonZeroU32::MAX);
        let of_manifest = Layer {
            time_limit_ms: settings.time_limit_ms,
            memory_limit_mb: settings.memory_limit_mb.map(|limit| limit.min(ceiling)),
            comparison: settings.compare.clone(),
        };
        let of_host = host.map_or_else(Layer::default, |host| Layer {
            time_limit_ms: host.time_limit_ms,
            memory_limit_mb: host.memory_limit_mb,
            comparison: host.compare.clone(),
        });
        let all = of_judge.under(of_manifest).under(of_host).under(overrides.layer.clone());

        let or = |limit: Option<NonZeroU32>, usual: u32| u64::from(limit.map_or(usual, u32::from));
        let memory_mb = or(all.memory_limit_mb, Self::MEMORY_LIMIT_MB);
        let usual_files = judge.filter(|judge| judge.uses_files).map(|_| name.to_string());
        let mut limits = Limits::new(
            or(all.time_limit_ms, Self::TIME_LIMIT_MS),
            memory_mb,
            judge.and_then(|judge| judge.stack_mb).unwrap_or(memory_mb),
            or(settings.output_limit_mb, Self::OUTPUT_LIMIT_MB),
        );
        if overrides.debug {
            // The checks take several times the time, the memory and the stack.
            limits = Limits::new(
                (10 * limits.time_ms).max(10_000),
                (4 * memory_mb).max(2048),
                512,
                limits.output_mb,
            );
        }
        let compiles_as = judge.filter(|_| !overrides.is_practice);
        let usize_bits = overrides.usize_bits.unwrap_or(settings.usize_bits);
        Conditions {
            judge,
            compiles_as,
            limits,
            heap_mb: None,
            ignore_case: settings.ignore_case || overrides.ignore_case,
            interactor: overrides.interactor.clone().or(settings.interactor.clone()),
            debug: overrides.debug,
            comparison_is_a_guess: judge.is_none() && all.comparison.is_none(),
            may_need_checker: true,
            comparison: all.comparison.unwrap_or(Comparison::Exact),
            files: host.and_then(|host| host.files.clone()).or(usual_files),
            editions: overrides.edition.clone().map_or_else(|| editions_of(judge), |one| vec![one]),
            rust_flags: match compiles_as.map(|judge| &judge.language) {
                Some(Language::Rust(rust)) => rust.flags.clone(),
                _ => Vec::new(),
            },
            usize_bits,
            checks_overflow: usize_bits == UsizeBits::Checked32 && !overrides.plain_release,
            statement_of: host.or(settings.home()).map(|host| host.judge.name.clone()),
            pair_judges: settings.pairs.clone(),
        }
    }

    /// For a Rust solution run natively. Its C file would keep its recursion in ordinary memory, so
    /// a C judge's small stack says nothing about it.
    pub fn for_native_solution(mut self) -> Self {
        if let Some(Language::C(_)) = self.judge.map(|judge| &judge.language) {
            self.limits.stack_mb = self.limits.stack_mb.max(self.limits.memory_mb.min(1024));
        }
        self
    }

    /// For a learner's program: no rule on blanks at line ends or on the stack, and room for a slow language.
    pub(super) fn for_practice(
        mut self,
        LanguageInfo { practice: (times, least_mb), .. }: &LanguageInfo,
    ) -> Self {
        let Limits { time_ms, memory_mb, output_mb, .. } = self.limits;
        let memory_mb = memory_mb.max(*least_mb);
        self.limits = Limits::new(times * time_ms, memory_mb, memory_mb.min(1024), output_mb);
        if self.comparison == Comparison::Exact {
            self.comparison = Comparison::Lines;
        }
        Conditions { files: None, ..self }
    }

    /// With the judge's extra time and memory, if this language gets any.
    pub(super) fn for_language(mut self, language: languages::Language) -> Self {
        if language == languages::Language::Java {
            let java = self.compiles_as.map(|judge| &judge.java);
            let raised = |limit, by: Option<[u64; 2]>| {
                by.map_or(limit, |[times, more]| times * limit + more)
            };
            let Limits { time_ms, memory_mb, output_mb, .. } = self.limits;
            let time_ms = raised(time_ms, java.and_then(|java| java.time_ms));
            let heap_mb = raised(memory_mb, java.and_then(|java| java.memory_mb));
            // The machine sets its threads' stacks itself, from its flags.
            self.limits = Limits::new(time_ms, heap_mb + Self::JVM_MB, 8, output_mb);
            self.heap_mb = Some(heap_mb);
        }
        self
    }

    /// Whether the judge could give this pair to an attempt.
    pub fn allows_pair(&self, name: &str) -> bool {
        self.pair_judges.of(name).is_none_or(|judges| {
            self.statement_of.as_ref().is_some_and(|judge| judges.contains(judge))
        })
    }

    /// The judge's name as a generator is told it.
    pub fn judge_name(&self) -> &'static str {
        self.judge.map_or("none", |judge| &judge.name)
    }
}

/// The judge's own come first. The usual one is always there, as the export carries code over from
/// it, and C is made from either.
fn editions_of(judge: Option<&Judge>) -> Vec<String> {
    let mut editions = match judge.map(Judge::rust) {
        Some(Some(rust)) => rust.editions.clone(),
        Some(None) => vec![Conditions::EDITION.into(), Conditions::NEWEST_EDITION.into()],
        None => Vec::new(),
    };
    if !editions.iter().any(|edition| edition == Conditions::EDITION) {
        editions.push(Conditions::EDITION.into());
    }
    editions
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::problem::judges;
    use crate::problem::manifest::tests::settings;

    fn on(judge: &str, keys: &str) -> Conditions {
        let overrides = Overrides { judge: judges::named(judge).ok(), ..Overrides::default() };
        Conditions::resolve("slug", &settings(keys).unwrap(), &overrides)
    }

    fn limits(Conditions { limits, .. }: Conditions) -> [u64; 4] {
        [limits.time_ms, limits.memory_mb, limits.stack_mb, limits.output_mb]
    }

    /// Users have stored these keys, so this text must always open, and mean the same.
    #[test]
    fn every_documented_key_keeps_its_meaning() {
        let keys = r#"title = "T"
            lesson = 3
            url = "https://example.com/"
            time-limit-ms = 3000
            memory-limit-mb = 128
            output-limit-mb = 8
            compare = "exact"
            hosts = [
                { judge = "noi", files = "horse" },
                { judge = "poj", id = "1", time-limit-ms = 1000, memory-limit-mb = 96 },
            ]"#;
        assert_eq!(limits(on("noi", keys)), [3000, 128, 128, 8]);
        assert_eq!(limits(on("poj", keys)), [1000, 96, 1, 8]);
        assert_eq!(limits(on("hdu", keys)), [3000, 32, 1, 8]);
        assert_eq!(on("noi", keys).files.as_deref(), Some("horse"));
        assert_eq!(on("noi", "").files.as_deref(), Some("slug"));

        for (text, comparison) in [
            ("'exact'", Comparison::Exact),
            ("'lines'", Comparison::Lines),
            ("'tokens'", Comparison::Tokens),
            ("{ float = 1e-6 }", Comparison::Float(1e-6)),
            ("{ checker = 'check.py' }", Comparison::Checker("check.py".into())),
        ] {
            assert_eq!(on("kattis", &format!("compare = {text}")).comparison, comparison);
        }
    }

    #[test]
    fn with_no_judge_named_the_home_judge_decides() {
        let at_home = on("", "hosts = [{ judge = 'hdu', time-limit-ms = 5 }, { judge = 'luogu' }]");
        assert_eq!(limits(at_home), [5, 32, 1, 64]);
        assert_eq!(on("", "hosts = [{ judge = 'luogu' }]").comparison, Comparison::Lines);
        assert_eq!(limits(on("", "")), [2000, 256, 256, 64]);
    }

    #[test]
    fn judges_that_ignore_blanks_at_line_ends_say_so() {
        for judge in ["luogu", "baekjoon", "noi", "cses"] {
            assert_eq!(on(judge, "").comparison, Comparison::Lines, "{judge}");
        }
        assert_eq!(on("hdu", "").comparison, Comparison::Exact);
    }

    #[test]
    fn the_host_beats_the_manifest_and_the_command_line_beats_both() {
        let keys = "compare = 'exact'\nhosts = [{ judge = 'luogu', compare = 'tokens' }]";
        assert_eq!(on("", keys).comparison, Comparison::Tokens);
        let layer = Layer { comparison: Some(Comparison::Exact), ..Layer::default() };
        let overrides = Overrides { layer, ..Overrides::default() };
        let given = Conditions::resolve("slug", &settings(keys).unwrap(), &overrides);
        assert_eq!(given.comparison, Comparison::Exact);
    }

    #[test]
    fn the_closest_pattern_says_which_judges_a_pair_is_for() {
        let keys = "hosts = [{ judge = 'uva' }, { judge = 'kattis' }]
            pairs = { '*' = ['uva'], 'one-*' = ['kattis'], one-huge = [] }";
        let allowed =
            |judge| ["many", "one-small", "one-huge"].map(|pair| on(judge, keys).allows_pair(pair));
        assert_eq!(allowed("uva"), [true, false, false]);
        assert_eq!(allowed("kattis"), [false, true, false]);
        assert_eq!(allowed("cses"), allowed("uva"));
        assert!(on("uva", "").allows_pair("any"));
    }
}
