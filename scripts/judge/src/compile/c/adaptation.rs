//! Ways to build a file that a judge's compiler may take, and this machine's has refused as typed.

use super::local::{Flags, LocalCompiler, Outcome};
use super::remarks::Remark;
use super::rewrite::{self, CPP11_NAMES, Members, UNIX_NAMES};
use crate::common::locale::say;
use anyhow::Result;
use itertools::Itertools;

/// The headers that an old C++ library may bring in with others, and what programs use of each.
const IMPLIED_HEADERS: [(&str, &str); 9] = [
    (
        "cstdio",
        "EOF fclose fflush fgets fopen fprintf freopen fscanf getchar gets printf putchar puts scanf sprintf sscanf stderr stdin stdout",
    ),
    ("cstdlib", "abs atof atoi atol calloc exit free labs malloc qsort rand realloc srand system"),
    (
        "cstring",
        "memcmp memcpy memmove memset strcat strchr strcmp strcpy strlen strncmp strncpy strstr",
    ),
    ("cmath", "acos atan atan2 ceil cos exp fabs floor log log10 pow sin sqrt"),
    ("cctype", "isalnum isalpha isdigit islower isspace isupper tolower toupper"),
    ("climits", "INT_MAX INT_MIN LLONG_MAX LLONG_MIN LONG_MAX UINT_MAX"),
    ("ctime", "CLOCKS_PER_SEC clock time"),
    ("stdint.h", "int32_t int64_t uint32_t uint64_t"),
    (
        "algorithm",
        "count fill find lower_bound max_element min_element next_permutation reverse sort unique upper_bound",
    ),
];

/// A program often includes these and uses nothing of them.
const WINDOWS_HEADERS: [&str; 2] = ["conio.h", "windows.h"];
/// Visual Studio puts these in a new project.
const PROJECT_HEADERS: [&str; 3] = ["stdafx.h", "pch.h", "tchar.h"];
/// Programs call these to keep a console window open, or to slow down what it shows.
const CONSOLE_FUNCTIONS: [&str; 6] = ["getch", "_getch", "getche", "kbhit", "_kbhit", "Sleep"];
/// Microsoft's functions, each with the standard one for it.
const MICROSOFT_FUNCTIONS: [(&str, &str); 9] = [
    ("scanf_s", "scanf"),
    ("sscanf_s", "sscanf"),
    ("printf_s", "printf"),
    ("sprintf_s", "sprintf"),
    ("gets_s", "fgets"),
    ("strcpy_s", "strcpy"),
    ("strcat_s", "strcat"),
    ("itoa", "sprintf"),
    ("_itoa", "sprintf"),
];

/// A text, as it was compiled in one standard.
pub struct Try<'a> {
    pub flags: Flags<'a>,
    pub text: Vec<u8>,
    pub outcome: Outcome,
    /// What the user should change, so that the file compiles as typed.
    pub advice: Vec<Remark>,
}

/// A change to a try.
#[derive(Default)]
struct Change {
    text: Vec<u8>,
    headers: Vec<&'static str>,
    advice: Vec<Remark>,
}

/// Gives the changes of one kind that are worth trying, of which at most one is kept.
type Adapter<'a> = &'a dyn Fn(&Try) -> Vec<Change>;

impl From<Vec<u8>> for Change {
    fn from(text: Vec<u8>) -> Self {
        Change { text, ..Change::default() }
    }
}

/// Compiles the text as typed. Only while it fails are changes made, each on top of those before.
/// With `frees_new_names`, the program may use for itself what C++11 added to the library.
pub fn compile<'a>(
    compiler: &LocalCompiler,
    source: &[u8],
    flags: Flags<'a>,
    frees_new_names: bool,
) -> Result<Try<'a>> {
    let adapters: [Adapter; 4] =
        [&without_windows_headers, &with_int64, &with_implied_headers, &|last| {
            with_free_names(last, frees_new_names)
        }];
    let outcome = compiler.compile(source, &flags)?;
    let mut tries = vec![Try { flags, text: source.into(), outcome, advice: Vec::new() }];
    for adapter in adapters {
        let base = tries.len() - 1;
        for Change { text, headers, advice } in adapter(&tries[base]) {
            let last = &tries[tries.len() - 1];
            if last.outcome.executable.is_some() || text == last.text && headers.is_empty() {
                continue;
            }
            let mut flags = tries[base].flags.clone();
            flags.headers.extend(headers);
            let advice = [&tries[base].advice[..], &advice].concat();
            tries.push(Try { outcome: compiler.compile(&text, &flags)?, flags, text, advice });
        }
    }
    let best = tries.into_iter().min_by_key(|it| it.outcome.distance_from_success());
    Ok(best.expect("there is the try as typed"))
}

fn without_windows_headers(last: &Try) -> Vec<Change> {
    let found = last.outcome.missing_header(&WINDOWS_HEADERS).filter(|_| last.flags.rules.windows);
    let change = |(error, header): (&Remark, _)| {
        let advice = error.saying(on_windows_header(header));
        Change {
            advice: vec![advice],
            ..rewrite::without_includes(&last.text, &WINDOWS_HEADERS).into()
        }
    };
    found.map(change).into_iter().collect()
}

fn with_int64(last: &Try) -> Vec<Change> {
    Vec::from_iter(last.flags.rules.windows.then(|| rewrite::with_int64(&last.text).into()))
}

fn with_implied_headers(Try { flags, text, outcome, .. }: &Try) -> Vec<Change> {
    let is_old_cpp = flags.standard.contains("++") && flags.rules.gcc.is_some();
    let needs = IMPLIED_HEADERS.iter().filter(|_| is_old_cpp).filter_map(|(header, names)| {
        let (error, name) = outcome.undeclared(names.split(' '))?;
        let advice = say!(
            "`{name}` needs `#include <{header}>`, which only some compilers add by themselves",
            "`{name}` 需要 `#include <{header}>`，只有一部分编译器会自动包含它",
        );
        Some((*header, error.saying(advice)))
    });
    let (headers, advice) = needs.unzip();
    vec![Change { text: text.clone(), headers, advice }]
}

fn with_free_names(Try { flags, text, outcome, .. }: &Try, frees_new_names: bool) -> Vec<Change> {
    let lists = [(flags.rules.windows, UNIX_NAMES), (frees_new_names, CPP11_NAMES)];
    let free = lists.into_iter().filter(|(applies, _)| *applies).flat_map(|it| it.1.split(' '));
    let words = outcome.said.split(|it: char| !it.is_alphanumeric() && it != '_').collect_vec();
    let clashing = free.filter(|name| words.contains(name)).collect_vec();
    let renamed = |members| rewrite::with_free_names(text, &clashing, members).into();
    [Members::Rename, Members::Keep].map(renamed).into()
}

fn on_windows_header(header: &str) -> String {
    say!(
        "only Windows has <{header}>; delete this line",
        "只有 Windows 上才有 <{header}>，请删掉这一行"
    )
}

/// The error that a habit from Windows has caused, and what to change.
pub fn on_windows_habit(outcome: &Outcome) -> Option<(Remark, String)> {
    let (error, advice) = if let Some((error, header)) = outcome.missing_header(&WINDOWS_HEADERS) {
        (error, on_windows_header(header))
    } else if let Some((error, header)) = outcome.missing_header(&PROJECT_HEADERS) {
        (
            error,
            say!(
                "{header} is Visual Studio's; delete this line",
                "{header} 是 Visual Studio 专用的，请删掉这一行"
            ),
        )
    } else if let Some((error, name)) = outcome.undeclared(CONSOLE_FUNCTIONS) {
        (
            error,
            say!(
                "only Windows has `{name}`, and a judge needs no pause; delete this call",
                "只有 Windows 上才有 `{name}`，评测时也不需要暂停，请删掉这个调用"
            ),
        )
    } else {
        let (error, name, standard) = MICROSOFT_FUNCTIONS
            .iter()
            .find_map(|(name, standard)| Some((outcome.undeclared([*name])?.0, name, standard)))?;
        (
            error,
            say!(
                "`{name}` is Microsoft's; write `{standard}`, and mind that its arguments differ",
                "`{name}` 是微软专用的，请改用标准的 `{standard}`（注意参数不同）"
            ),
        )
    };
    Some((error.clone(), advice))
}
