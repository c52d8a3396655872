//! What the extension says of a problem, and what the tool makes of that.

use crate::import::draft::Draft;
use crate::problem::judges::{self, Judge, Quirks};
use itertools::Itertools;
use regex_lite::Regex;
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
    input: Option<Stream>,
}

#[derive(Deserialize)]
struct Sample {
    input: String,
    output: String,
}

#[derive(Deserialize)]
struct Stream {
    #[serde(rename = "type")]
    kind: String,
}

impl Message {
    /// The problem, and what its solver should be warned of.
    pub fn into_draft(self) -> (Draft, Vec<String>) {
        let address = self.url.split_once("://").map_or(&*self.url, |(_, rest)| rest);
        let address = address.trim_start_matches("www.");
        let own_page = recognise(address, |judge| &judge.problem_urls);
        let home = own_page.clone().or_else(|| recognise(address, |judge| &judge.mirror_urls));
        let slug = slug(
            &home.as_ref().map_or(address.into(), |(judge, id)| format!("{}-{id}", judge.name)),
        );

        let none = Quirks::default();
        let quirks = own_page.as_ref().map_or(&none, |(judge, _)| &judge.companion);
        let share = if quirks.limits_are_doubled { 0.5 } else { 1.0 };
        let unit = if quirks.memory_in_thousands { 1000.0 / 1024.0 } else { 1.0 };
        let memory = self.memory_limit.filter(|_| !quirks.memory_is_made_up);
        let whole = |limit: Option<f64>| Some((limit? * share).ceil() as u32).filter(|&it| it > 0);
        let time_limit_ms = whole(self.time_limit);
        let memory_limit_mb = whole(memory.map(|limit| limit * unit));

        let uses_files = self.input.is_some_and(|input| input.kind != "stdin");
        let warnings = [
            (
                home.is_none(),
                "the judge is not in the table, so bundle with JUDGE= one that is like it",
            ),
            (
                quirks.limits_are_doubled,
                "the limits sent are Java's, so they were halved: check them",
            ),
            (quirks.memory_is_made_up, "no real memory limit was sent: set it in Cargo.toml"),
            (self.interactive == Some(true), "it is interactive, which pairs cannot test"),
            (uses_files, "the judge wants files, and the pairs are run on stdin and stdout"),
        ];
        let warnings =
            warnings.into_iter().filter(|warning| warning.0).map(|warning| warning.1.into());
        let warnings = warnings.chain(quirks.warning.clone()).collect();
        let samples = self.tests.into_iter().map(|sample| (sample.input, sample.output)).collect();
        let (title, url) = (self.name, Some(self.url));
        (Draft { slug, title, url, time_limit_ms, memory_limit_mb, home, samples }, warnings)
    }
}

/// The judge that an address belongs to, and the problem's id there.
fn recognise(
    address: &str,
    patterns: fn(&Judge) -> &Vec<String>,
) -> Option<(&'static Judge, String)> {
    let id = |pattern: &String| {
        let groups =
            Regex::new(pattern).expect("the table's patterns are valid").captures(address)?;
        Some(groups.iter().skip(1).flatten().map(|group| group.as_str()).join("-"))
    };
    judges::all().iter().find_map(|judge| Some((judge, patterns(judge).iter().find_map(id)?)))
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
        assert_eq!(limits("https://cses.fi/problemset/task/1", 0, 512), (2000, 512));
    }
}
