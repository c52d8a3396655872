//! How a program is built, limited and checked. [`Conditions::resolve`] decides all of that, once.

use super::binary::Features;
use super::comparison::Comparison;
use super::definition::{Problem, REFERENCE};
use super::judges::{Compilers, Judge, Stack};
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
    /// A program that breaks one of these fails.
    pub limits: Limits,
    pub doubts: Doubts,
    pub building: Building,
    pub checking: Checking,
}

/// What the judge may ask beyond the conditions. A program that falls short of it is only told so.
#[derive(Clone, Default)]
pub struct Doubts {
    /// The CPU time here that may use up the limit on a slow judge.
    pub time_ms: Option<u64>,
    /// Nothing states the time limit.
    pub is_time_a_guess: bool,
    pub memory_mb: Option<u64>,
    pub stack_mb: Option<u64>,
    /// It may want the output's last newline.
    pub last_newline: bool,
}

/// How the program is built and started.
#[derive(Clone, Default)]
pub struct Building {
    /// The judge whose compilers it must suit.
    pub judge: Option<&'static Judge>,
    /// What those take that this machine's do not. A lesson has them too, though it has no judge.
    pub compilers: Option<&'static Compilers>,
    /// It is built to stop at an overflow or a bad index.
    pub debug: bool,
    /// It reads `FILES.in` and writes `FILES.out`.
    pub files: Option<String>,
    pub jvm: Option<Jvm>,
    /// A Rust file that has no manifest is of the first of these editions that it compiles as.
    pub editions: Vec<String>,
    /// The features of a Rust program's package that the user has chosen.
    pub features: Features,
    /// The width of `usize` in its C file.
    pub usize_bits: UsizeBits,
    /// Rust is built with overflow checks, because its C file has them.
    pub checks_overflow: bool,
}

/// The sizes that Java's virtual machine is started with.
#[derive(Clone, Copy)]
pub struct Jvm {
    /// This is the memory limit.
    pub heap_mb: u64,
    pub stack_mb: u64,
    /// The stack that the judge probably has, if that is smaller.
    pub likely_stack_mb: Option<u64>,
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
    /// An output that lacks its last newline is checked as if it had one.
    pub adds_last_newline: bool,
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
    /// What Java's virtual machine gives a thread unless it is told otherwise.
    const JVM_STACK: Stack = Stack { mb: 1, is_unsure: true };

    pub(super) fn resolve(
        problem: &Problem,
        program: &Program,
        options: &Options,
        purpose: Purpose,
    ) -> Self {
        let judge = options.judge.or(problem.settings.home().map(|home| home.judge));
        let sources = Sources { problem, program, options, purpose, judge };
        let (limits, mut doubts, jvm) = sources.limits();
        let format = match purpose {
            Purpose::Race => "rival",
            Purpose::Stress | Purpose::Bench if program.is_own() && options.judge.is_none() => {
                "any"
            }
            _ => problem.settings.statement_on(judge),
        };
        let (building, checking) = (sources.building(jvm), sources.checking());
        doubts.last_newline = checking.adds_last_newline
            && judge.is_some_and(|it| it.compare.is_none() && !it.forgives_last_newline);
        Conditions { judge, format, limits, doubts, building, checking }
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

    /// The memory limit for a compiled language, and a smaller one that the judge may have instead.
    fn memory_mb(&self) -> (u64, Option<u64>) {
        let (settings, host) = (&self.problem.settings, self.host());
        let is_home = host.zip(settings.home()).is_some_and(|(a, b)| a.judge.name == b.judge.name);
        let known = (self.options.memory_limit_mb)
            .or(host.and_then(|host| host.memory_limit_mb))
            .or(settings.memory_limit_mb.filter(|_| is_home));
        let Some(judge) = self.judge.filter(|_| known.is_none()) else {
            return (or(known.or(settings.memory_limit_mb), Conditions::MEMORY_LIMIT_MB), None);
        };
        let stated = or(settings.memory_limit_mb, Conditions::MEMORY_LIMIT_MB);
        let small = judge.usual_memory_mb.map(|mb| u64::from(mb.get()));
        let usual = small.or(judge.new_problem.memory_limit_mb.map(u64::from));
        // A C file reserves its memory up front, so it counts on no more than is likely.
        let is_c_file = self.purpose == Purpose::Export && judge.rust().is_none();
        let limit = match (host, settings.memory_limit_mb) {
            (Some(_), Some(_)) if is_c_file => stated,
            _ if is_c_file => stated.min(small.unwrap_or(stated)),
            // The manifest's limit is meant for whichever judge is named.
            (None, Some(_)) => stated,
            _ => stated.max(usual.unwrap_or(Conditions::MEMORY_LIMIT_MB.into())),
        };
        (limit, small.filter(|&small| small < limit))
    }

    /// The size of the stack, and a smaller one that the judge may have instead.
    fn stack_mb(&self, memory_mb: u64) -> (u64, Option<u64>) {
        let judge = self.judge.filter(|_| self.purpose != Purpose::Lesson);
        let stack = match self.program.language() {
            Some(Language::Java) => {
                judge.and_then(|it| it.java.stack).or(Some(Conditions::JVM_STACK))
            }
            _ => judge.and_then(|judge| judge.stack),
        };
        let large = memory_mb.min(1024);
        match stack {
            None => (large, None),
            Some(Stack { mb, is_unsure })
                if !is_unsure || mb >= large || self.purpose == Purpose::Export =>
            {
                (mb, None)
            }
            Some(Stack { mb, .. }) => (large, Some(mb).filter(|_| !self.is_native_solution())),
        }
    }

    fn limits(&self) -> (Limits, Doubts, Option<Jvm>) {
        let Sources { problem, program, options, purpose, judge } = *self;
        let stated_time = (options.time_limit_ms)
            .or(self.host().and_then(|host| host.time_limit_ms))
            .or(problem.settings.time_limit_ms);
        let mut time_ms = or(stated_time, Conditions::TIME_LIMIT_MS);
        let (mut memory_mb, mut likely_memory_mb) = self.memory_mb();
        let language = program.language();
        if let (Purpose::Lesson, Some(language)) = (purpose, language) {
            let (times, least_mb) = language.info().practice;
            (time_ms, memory_mb) = (times * time_ms, memory_mb.max(least_mb));
        } else if let Some(more) = language.and_then(|it| judge?.allowances.get(it.info().name)) {
            let raised = |limit, by: Option<[u64; 2]>| {
                by.map_or(limit, |[times, more]| times * limit + more)
            };
            (time_ms, memory_mb) =
                (raised(time_ms, more.time_ms), raised(memory_mb, more.memory_mb));
            likely_memory_mb = likely_memory_mb.map(|limit| raised(limit, more.memory_mb));
        }
        let (mut stack_mb, likely_stack_mb) = self.stack_mb(memory_mb);
        let mut doubts = Doubts {
            time_ms: judge.and_then(|judge| Some(time_ms / judge.slowdown?)),
            is_time_a_guess: stated_time.is_none(),
            memory_mb: likely_memory_mb,
            stack_mb: likely_stack_mb,
            last_newline: false,
        };
        let mut jvm = None;
        if language == Some(Language::Java) {
            // The virtual machine sets its threads' stacks itself, and its peak says little of the heap.
            jvm = Some(Jvm { heap_mb: memory_mb, stack_mb, likely_stack_mb });
            (memory_mb, stack_mb, doubts.memory_mb) = (memory_mb + Conditions::JVM_MB, 8, None);
        }
        if options.debug {
            // The checks take several times the time, the memory and the stack.
            (time_ms, memory_mb, stack_mb) =
                ((10 * time_ms).max(10_000), (4 * memory_mb).max(2048), 512);
            doubts = Doubts::default();
        }
        let output_mb = or(problem.settings.output_limit_mb, Conditions::OUTPUT_LIMIT_MB);
        (Limits::new(time_ms, memory_mb, stack_mb, output_mb), doubts, jvm)
    }

    fn building(&self, jvm: Option<Jvm>) -> Building {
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
            compilers: self.judge.map(|judge| &judge.compilers),
            debug: options.debug,
            files: files.filter(|_| judge.is_some() && !self.is_native_solution()),
            jvm,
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
        // A checker stands in for the judge's own, which is no stricter about this.
        let is_judges_rule = matches!(stated, None | Some(Comparison::Checker(_)));
        let interactor = options.interactor.clone().or(problem.settings.interactor.clone());
        Checking {
            comparison,
            adds_last_newline: judge.is_some() && is_judges_rule && interactor.is_none(),
            is_a_guess: judge.is_none() && stated.is_none(),
            may_need_checker: problem.settings.lesson.is_none() && !is_settled,
            ignore_case: problem.settings.ignore_case || options.ignore_case,
            interactor,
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
        assert_eq!(limits(on("poj", keys)), [1000, 96, 96, 8]);
        assert_eq!(limits(on("hdu", keys)), [3000, 128, 128, 8]);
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
        assert_eq!(limits(at_home), [5, 256, 256, 64]);
        assert_eq!(on("", "hosts = [{ judge = 'luogu' }]").checking.comparison, Comparison::Lines);
        assert_eq!(limits(on("", "")), [2000, 256, 256, 64]);
    }

    #[test]
    fn a_memory_limit_that_is_not_known_is_never_below_the_problems() {
        let keys = "memory-limit-mb = 48
            hosts = [{ judge = 'zoj' }, { judge = 'kattis' }, { judge = 'poj' }, { judge = 'hdu' }, { judge = 'uva' }]";
        for (judge, limit, doubt) in [
            ("zoj", 48, None),
            ("kattis", 1024, None),
            ("poj", 64, None),
            ("hdu", 48, Some(32)),
            ("uva", 256, None),
            ("atcoder", 48, None),
        ] {
            let Conditions { limits, doubts, .. } = on(judge, keys);
            assert_eq!((limits.memory_mb, doubts.memory_mb), (limit, doubt), "{judge}");
        }
        assert_eq!(on("kattis", "").limits.memory_mb, 1024);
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
