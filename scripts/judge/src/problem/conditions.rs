//! How a program is built, limited and checked. [`Conditions::resolve`] decides all of that, once.

use super::binary::Features;
use super::comparison::Comparison;
use super::definition::{Problem, REFERENCE};
use super::judges::Judge;
use super::languages::Language;
use super::manifest::Host;
use super::program::Program;
use crate::process::Limits;
use judge_to_c::UsizeBits;
use std::num::NonZeroU32;
use std::path::PathBuf;

/// What the command line says. It wins over the problem's settings.
#[derive(Clone, Default)]
pub struct Options {
    pub judge: Option<&'static Judge>,
    pub time_limit_ms: Option<NonZeroU32>,
    pub memory_limit_mb: Option<NonZeroU32>,
    pub comparison: Option<Comparison>,
    pub ignore_case: bool,
    pub interactor: Option<PathBuf>,
    pub generator: Option<PathBuf>,
    pub reference: Option<PathBuf>,
    pub edition: Option<String>,
    pub features: Features,
    pub usize_bits: Option<UsizeBits>,
    pub debug: bool,
}

/// Why a program is run.
#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    /// It is to get the judge's verdict.
    Test,
    /// It is tested, and a problem's own solution also gets inputs beyond the statement.
    Stress,
    /// It is judged on its algorithm, and not by a judge's own rules.
    Lesson,
    /// It is timed.
    Bench,
    /// It is timed against the problem's `rival.cpp`, on inputs that are made for that.
    Race,
    /// It is made into a file to submit, and that file is tested.
    Export,
}

#[derive(Clone)]
pub struct Conditions {
    /// The judge that was named, or else the problem's home.
    pub judge: Option<&'static Judge>,
    /// Whose inputs it gets, as a generator is told: a judge of the problem, `none`, `any` or `rival`.
    pub format: &'static str,
    pub limits: Limits,
    pub building: Building,
    pub checking: Checking,
}

/// How the program is built and started.
#[derive(Clone, Default)]
pub struct Building {
    /// The judge whose compilers it must suit.
    pub judge: Option<&'static Judge>,
    /// It is built to stop at an overflow or a bad index.
    pub debug: bool,
    /// It reads `FILES.in` and writes `FILES.out`.
    pub files: Option<String>,
    /// For Java, the memory limit is the size of the heap.
    pub heap_mb: Option<u64>,
    /// A Rust file that has no manifest is of the first of these editions that it compiles as.
    pub editions: Vec<String>,
    /// The features of a Rust program's package that the user has chosen.
    pub features: Features,
    /// The width of `usize` in its C file.
    pub usize_bits: UsizeBits,
    /// Rust is built with overflow checks, because its C file has them.
    pub checks_overflow: bool,
}

/// How its output is checked.
#[derive(Clone)]
pub struct Checking {
    pub comparison: Comparison,
    /// Neither a judge nor the user has said which whitespace counts, so all of it does.
    pub is_a_guess: bool,
    /// A wrong answer may be another right one, for all that is known.
    pub may_need_checker: bool,
    pub ignore_case: bool,
    /// The program that it talks to. The path is from the problem's folder.
    pub interactor: Option<PathBuf>,
}

impl Conditions {
    pub const TIME_LIMIT_MS: u32 = 2000;
    pub const MEMORY_LIMIT_MB: u32 = 256;
    pub const EDITION: &str = "2021";
    pub const NEWEST_EDITION: &str = "2024";
    const OUTPUT_LIMIT_MB: u32 = 64;
    /// What Java's virtual machine takes beside the heap.
    const JVM_MB: u64 = 96;

    pub(super) fn resolve(
        problem: &Problem,
        program: &Program,
        options: &Options,
        purpose: Purpose,
    ) -> Self {
        let judge = options.judge.or(problem.settings.home().map(|home| home.judge));
        let sources = Sources { problem, program, options, purpose, judge };
        let (limits, heap_mb) = sources.limits();
        let format = match purpose {
            Purpose::Race => "rival",
            Purpose::Stress | Purpose::Bench if program.is_own() && options.judge.is_none() => {
                "any"
            }
            _ => problem.settings.statement_on(judge),
        };
        let (building, checking) = (sources.building(heap_mb), sources.checking());
        Conditions { judge, format, limits, building, checking }
    }
}

/// All that the conditions depend on.
struct Sources<'a> {
    problem: &'a Problem,
    program: &'a Program,
    options: &'a Options,
    purpose: Purpose,
    judge: Option<&'static Judge>,
}

impl Sources<'_> {
    fn host(&self) -> Option<&Host> {
        self.problem.settings.host(self.judge?)
    }

    /// A problem's Rust reaches a judge only through its export, which adds named files and keeps
    /// recursion off a small stack. So those rules do not hold for the native program.
    fn is_native_solution(&self) -> bool {
        self.program.is_own() && self.program.is_rust() && self.purpose != Purpose::Export
    }

    /// The time limit in milliseconds and the memory limit in megabytes, for a compiled language.
    fn stated_limits(&self) -> (u64, u64) {
        let (settings, host) = (&self.problem.settings, self.host());
        let time_ms = (self.options.time_limit_ms)
            .or(host.and_then(|host| host.time_limit_ms))
            .or(settings.time_limit_ms);
        let usual_memory = self.judge.and_then(|judge| judge.usual_memory_mb);
        // A judge that does not have the problem is not counted on for more than its usual memory.
        let ceiling = usual_memory.filter(|_| host.is_none()).unwrap_or(NonZeroU32::MAX);
        let memory_mb = (self.options.memory_limit_mb)
            .or(host.and_then(|host| host.memory_limit_mb))
            .or(settings.memory_limit_mb.map(|limit| limit.min(ceiling)))
            .or(usual_memory);
        (or(time_ms, Conditions::TIME_LIMIT_MS), or(memory_mb, Conditions::MEMORY_LIMIT_MB))
    }

    /// The limits, and for Java the size of the heap.
    fn limits(&self) -> (Limits, Option<u64>) {
        let (mut time_ms, mut memory_mb) = self.stated_limits();
        let mut stack_mb = self.judge.and_then(|judge| judge.stack_mb).unwrap_or(memory_mb);
        let (language, mut heap_mb) = (self.program.language(), None);
        if let (Purpose::Lesson, Some(language)) = (self.purpose, language) {
            let (times, least_mb) = language.info().practice;
            (time_ms, memory_mb) = (times * time_ms, memory_mb.max(least_mb));
            stack_mb = memory_mb.min(1024);
        } else if let (Some(Language::Java), Some(judge)) = (language, self.judge) {
            let raised = |limit, by: Option<[u64; 2]>| {
                by.map_or(limit, |[times, more]| times * limit + more)
            };
            (time_ms, memory_mb) =
                (raised(time_ms, judge.java.time_ms), raised(memory_mb, judge.java.memory_mb));
        } else if self.is_native_solution() && self.judge.is_some_and(|it| it.rust().is_none()) {
            stack_mb = stack_mb.max(memory_mb.min(1024));
        }
        if self.options.debug {
            // The checks take several times the time, the memory and the stack.
            (time_ms, memory_mb, stack_mb) =
                ((10 * time_ms).max(10_000), (4 * memory_mb).max(2048), 512);
        }
        if language == Some(Language::Java) {
            // The virtual machine sets its threads' stacks itself, from its flags.
            (heap_mb, memory_mb, stack_mb) = (Some(memory_mb), memory_mb + Conditions::JVM_MB, 8);
        }
        let output_mb = or(self.problem.settings.output_limit_mb, Conditions::OUTPUT_LIMIT_MB);
        (Limits::new(time_ms, memory_mb, stack_mb, output_mb), heap_mb)
    }

    fn building(&self, heap_mb: Option<u64>) -> Building {
        let Sources { problem, program, options, purpose, .. } = *self;
        let judge = self.judge.filter(|_| purpose != Purpose::Lesson);
        let usual_files = judge.filter(|judge| judge.uses_files).map(|_| problem.name.clone());
        let files = self.host().and_then(|host| host.files.clone()).or(usual_files);
        // Only the problem's own programs are known to do with fewer bits.
        let own_bits = program.is_own().then_some(problem.settings.usize_bits);
        let usize_bits = options.usize_bits.or(own_bits).unwrap_or_default();
        let is_tested = matches!(purpose, Purpose::Test | Purpose::Stress | Purpose::Lesson);
        Building {
            judge,
            debug: options.debug,
            files: files.filter(|_| judge.is_some() && !self.is_native_solution()),
            heap_mb,
            editions: options
                .edition
                .clone()
                .map_or_else(|| editions_of(self.judge), |it| vec![it]),
            features: options.features.clone(),
            usize_bits,
            checks_overflow: usize_bits == UsizeBits::Checked32 && is_tested,
        }
    }

    fn checking(&self) -> Checking {
        let Sources { problem, options, judge, .. } = *self;
        let stated = (options.comparison.as_ref())
            .or(self.host().and_then(|host| host.compare.as_ref()))
            .or(problem.settings.compare.as_ref())
            .or(judge.and_then(|judge| judge.compare.as_ref()));
        let comparison = match stated.cloned().unwrap_or(Comparison::Exact) {
            Comparison::Exact if self.purpose == Purpose::Lesson => Comparison::Lines,
            other => other,
        };
        // Where a problem's solution agrees with its reference, its comparison has been settled.
        let is_settled = !(self.program.is_own() && self.program.is_rust())
            && options.reference.is_none()
            && problem.helper(REFERENCE).is_some();
        Checking {
            comparison,
            is_a_guess: judge.is_none() && stated.is_none(),
            may_need_checker: problem.settings.lesson.is_none() && !is_settled,
            ignore_case: problem.settings.ignore_case || options.ignore_case,
            interactor: options.interactor.clone().or(problem.settings.interactor.clone()),
        }
    }
}

fn or(limit: Option<NonZeroU32>, usual: u32) -> u64 {
    limit.map_or(usual, u32::from).into()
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
    use crate::problem::definition::Location;
    use crate::problem::manifest::tests::settings;
    use crate::problem::{Role, Workspace, judges};

    fn resolved(keys: &str, options: &Options) -> Conditions {
        let problem = Problem {
            name: "slug".into(),
            settings: settings(keys).unwrap(),
            source: "src/main.rs".into(),
            named_judge: None,
            folder: PathBuf::new(),
            location: Location::Checkout { workspace: Workspace { root: "".into() } },
        };
        let program = Program { file: "a.cpp".into(), role: Role::Attempt };
        Conditions::resolve(&problem, &program, options, Purpose::Test)
    }

    fn on(judge: &str, keys: &str) -> Conditions {
        resolved(keys, &Options { judge: judges::named(judge).ok(), ..Options::default() })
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
        assert_eq!(on("noi", keys).building.files.as_deref(), Some("horse"));
        assert_eq!(on("noi", "").building.files.as_deref(), Some("slug"));

        for (text, comparison) in [
            ("'exact'", Comparison::Exact),
            ("'lines'", Comparison::Lines),
            ("'tokens'", Comparison::Tokens),
            ("{ float = 1e-6 }", Comparison::Float(1e-6)),
            ("{ checker = 'check.py' }", Comparison::Checker("check.py".into())),
        ] {
            assert_eq!(on("kattis", &format!("compare = {text}")).checking.comparison, comparison);
        }
    }

    #[test]
    fn with_no_judge_named_the_home_judge_decides() {
        let at_home = on("", "hosts = [{ judge = 'hdu', time-limit-ms = 5 }, { judge = 'luogu' }]");
        assert_eq!(limits(at_home), [5, 32, 1, 64]);
        assert_eq!(on("", "hosts = [{ judge = 'luogu' }]").checking.comparison, Comparison::Lines);
        assert_eq!(limits(on("", "")), [2000, 256, 256, 64]);
    }

    #[test]
    fn judges_that_ignore_blanks_at_line_ends_say_so() {
        for judge in ["luogu", "baekjoon", "noi", "cses"] {
            assert_eq!(on(judge, "").checking.comparison, Comparison::Lines, "{judge}");
        }
        assert_eq!(on("hdu", "").checking.comparison, Comparison::Exact);
    }

    #[test]
    fn the_host_beats_the_manifest_and_the_command_line_beats_both() {
        let keys = "compare = 'exact'\nhosts = [{ judge = 'luogu', compare = 'tokens' }]";
        assert_eq!(on("", keys).checking.comparison, Comparison::Tokens);
        let given =
            resolved(keys, &Options { comparison: Some(Comparison::Exact), ..Options::default() });
        assert_eq!(given.checking.comparison, Comparison::Exact);
    }

    #[test]
    fn the_closest_pattern_says_which_judges_a_pair_is_for() {
        let keys = "hosts = [{ judge = 'uva' }, { judge = 'kattis' }]
            pairs = { '*' = ['uva'], 'one-*' = ['kattis'], one-huge = [] }";
        let pairs = settings(keys).unwrap().pairs;
        let allowed = |judge| {
            ["many", "one-small", "one-huge"].map(|pair| pairs.allows(pair, on(judge, keys).format))
        };
        assert_eq!(allowed("uva"), [true, false, false]);
        assert_eq!(allowed("kattis"), [false, true, false]);
        assert_eq!(allowed("cses"), allowed("uva"));
        assert!(settings("").unwrap().pairs.allows("any", "uva"));
    }
}
