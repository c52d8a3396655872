//! What the extension says of a problem, and what the tool makes of that.

use crate::common::text;
use crate::import::Draft;
use crate::problem::addresses::{Page, without_scheme};
use crate::problem::judges;
use itertools::Itertools;
use serde::Deserialize;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Message {
    name: String,
    url: String,
    time_limit: Option<f64>,
    memory_limit: Option<f64>,
    interactive: Option<bool>,
    tests: Vec<Sample>,
    input: Option<InputSource>,
}

#[derive(Deserialize)]
struct Sample {
    input: String,
    output: String,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct InputSource {
    #[serde(rename = "type")]
    kind: String,
    file_name: Option<String>,
}

impl Message {
    /// The problem, and what its solver should be warned of.
    pub fn into_draft(self) -> (Draft, Vec<String>) {
        let address = without_scheme(&self.url);
        let found = judges::showing(&self.url, &self.name);
        let (page, home) = found.map(|(judge, page, id)| (page, (judge, id))).unzip();
        let slug =
            slug(&home.as_ref().map_or(address.into(), |(it, id)| format!("{}-{id}", it.name)));
        let plain = Page::default();
        let page = page.unwrap_or(&plain);
        let (time_limit_ms, memory_limit_mb) = self.limits(page);

        let wants_files = self.input.as_ref().is_some_and(|input| input.kind != "stdin");
        let named = self.input.as_ref().and_then(|it| it.file_name.as_ref()?.strip_suffix(".in"));
        let takes_files = home.as_ref().is_some_and(|(it, _)| it.uses_files || it.may_use_files);
        let files = named.filter(|name| takes_files && text::is_plain_name(name)).map(String::from);
        let is_interactive = self.interactive == Some(true);

        let warnings = [
            (
                home.is_none(),
                "the judge is not in the table, so bundle with JUDGE= one that is like it",
            ),
            (
                page.limits_are_for_java,
                "the limits sent are Java's, so they were halved: check them",
            ),
            (time_limit_ms.is_none(), "no real time limit was sent: set its time-limit-ms"),
            (memory_limit_mb.is_none(), "no real memory limit was sent: set its memory-limit-mb"),
            (
                is_interactive,
                "it is interactive: fill in its interactor, and put what that should know in the \
                 .in files; see docs/judging.md",
            ),
            (
                wants_files && files.is_none(),
                "the judge wants files, and the pairs are run on stdin and stdout",
            ),
        ];
        let warnings = warnings.into_iter().filter(|it| it.0).map(|warning| warning.1.into());
        let warnings = warnings.chain(page.warning.clone()).collect();
        let draft = Draft {
            samples: self.tests.into_iter().map(|sample| (sample.input, sample.output)).collect(),
            title: self.name,
            url: Some(self.url),
            has_checker: false,
            has_generator: false,
            slug,
            time_limit_ms,
            memory_limit_mb,
            home: home.map(|(judge, id)| (judge, Some(id))),
            files,
            is_interactive,
        };
        (draft, warnings)
    }

    /// The time limit in milliseconds and the memory limit in megabytes, each only if it is real.
    fn limits(&self, page: &Page) -> (Option<u32>, Option<u32>) {
        let time = self.time_limit.filter(|&sent| Some(sent) != page.placeholder_time_ms);
        let memory = self.memory_limit.filter(|&sent| Some(sent) != page.placeholder_memory_mb);
        let memory = memory.filter(|_| !page.memory_is_made_up);
        let memory = memory.map(|sent| sent * page.memory_unit_kb.unwrap_or(1024.0) / 1024.0);
        // Java gets double on some problems and the same on many, and none has less than `least`.
        let for_others = |sent: Option<f64>, least: f64| {
            let sent = sent?;
            let limit =
                if page.limits_are_for_java { sent.min(least).max(sent / 2.0) } else { sent };
            Some(limit.ceil() as u32).filter(|&limit| limit > 0)
        };
        (for_others(time, 1000.0), for_others(memory, 32.0))
    }
}

/// The text's letters and digits alone. Of a long text it keeps the end, where the id is.
fn slug(text: &str) -> String {
    let words =
        text.split(|letter: char| !letter.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    let slug = { words }.join("-").to_ascii_lowercase();
    let end = slug[slug.len().saturating_sub(56)..].trim_start_matches('-');
    if end.starts_with(|first: char| first.is_ascii_alphabetic()) {
        end.into()
    } else {
        format!("problem-{end}")
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use serde_json::json;

    fn draft(url: &str, time: u32, memory: u32) -> Draft {
        let message = json!({ "name": "../x", "url": url, "timeLimit": time, "memoryLimit": memory, "tests": [] });
        serde_json::from_value::<Message>(message).unwrap().into_draft().0
    }

    #[test]
    fn the_slug_comes_from_the_address() {
        for (url, slug) in [
            ("http://poj.org/problem?id=1324&lang=zh-CN", "poj-1324"),
            ("https://acm.hdu.edu.cn/showproblem.php?pid=1072", "hdu-1072"),
            ("https://acm.hdu.edu.cn/contest/problem?cid=1150&pid=1001", "hdu-1150-1001"),
            ("https://onlinejudge.org/external/5/532.pdf", "uva-532"),
            (
                "https://onlinejudge.org/index.php?Itemid=8&page=show_problem&problem=473",
                "uva-problem-473",
            ),
            ("https://codeforces.com/contest/1520/problem/G#top", "codeforces-1520-g"),
            ("https://codeforces.com/problemset/problem/1520/G", "codeforces-1520-g"),
            ("https://atcoder.jp/contests/abc007/tasks/abc007_3", "atcoder-abc007-3"),
            ("https://www.luogu.com.cn/problem/P1443?contestId=1", "luogu-p1443"),
            ("https://open.kattis.com/problems/fire3", "kattis-fire3"),
            ("https://www.acmicpc.net/problem/4179", "baekjoon-4179"),
            ("https://cses.fi/problemset/task/1193/", "cses-1193"),
            ("http://bailian.openjudge.cn/practice/4127/", "bailian-4127"),
            ("https://vjudge.net/problem/POJ-3278#author=0", "poj-3278"),
            ("https://vjudge.net/problem/Gym-102323L", "codeforces-102323-l"),
            ("https://www.luogu.com.cn/problem/CF1063B", "codeforces-1063-b"),
            ("https://www.luogu.com.cn/problem/AT_abc176_d", "atcoder-abc176-d"),
            (
                "https://codeforces.com/problemsets/acmsguru/problem/99999/100",
                "codeforces-99999-100",
            ),
            ("https://zoj.pintia.cn/problem-sets/91827364500/problems/91827364991", "zoj-1492"),
            ("http://noi.openjudge.cn/ch0205/1792/", "bailian-noi-ch0205-1792"),
            ("https://judge.yosupo.jp/problem/shortest_path", "library-checker-shortest-path"),
            (
                "https://onlinejudge.u-aizu.ac.jp/courses/lesson/1/ALDS1/11/ALDS1_11_C",
                "aoj-alds1-11-c",
            ),
            ("https://usaco.org/index.php?page=viewproblem2&cpid=620", "usaco-620"),
            ("https://vjudge.net/contest/7#problem/B", "vjudge-net-contest-7-problem-b"),
            ("https://example.com/../../tasks/7", "example-com-tasks-7"),
            ("https://example.com/poj.org/problem?id=1", "example-com-poj-org-problem-id-1"),
            ("http://127.0.0.1/a", "problem-127-0-0-1-a"),
        ] {
            assert_eq!(draft(url, 1000, 64).slug, slug);
        }
    }

    #[test]
    fn the_limits_are_corrected_judge_by_judge() {
        let limits = |url, time, memory| {
            let draft = draft(url, time, memory);
            (draft.time_limit_ms(), draft.memory_limit_mb())
        };
        assert_eq!(limits("http://poj.org/problem?id=1", 5000, 65), (5000, 64));
        assert_eq!(limits("https://acm.hdu.edu.cn/showproblem.php?pid=1", 2000, 65), (1000, 32));
        assert_eq!(limits("https://onlinejudge.org/external/1/100.pdf", 3000, 32), (3000, 256));
        assert_eq!(limits("https://vjudge.net/problem/HDU-1072", 1000, 32), (1000, 32));
        assert_eq!(limits("https://vjudge.net/problem/HDU-1072", 1000, 1024), (1000, 32));
        assert_eq!(limits("https://onlinejudge.org/external/1/100.pdf", 1000, 1024), (3000, 256));
        assert_eq!(limits("https://cses.fi/problemset/task/1", 0, 512), (1000, 512));
    }
}
