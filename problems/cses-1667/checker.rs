//! Any route from the first computer to the last through the fewest computers is right.

use itertools::Itertools;
use judge_aids::either;
use std::collections::HashSet;

fn main() -> std::process::ExitCode {
    judge_aids::checker(check)
}

fn check(input: &str, output: &str, answer: &str) -> Result<String, String> {
    let words = output.split_whitespace().collect_vec();
    let (count, route, fewest) = match (&words[..], answer.split_whitespace().next().unwrap()) {
        (["IMPOSSIBLE"], "IMPOSSIBLE") => return Ok("IMPOSSIBLE".into()),
        (_, "IMPOSSIBLE") => {
            let reason = either(
                "there is no route, so the answer is IMPOSSIBLE",
                "不存在路线，应该只输出 IMPOSSIBLE",
            );
            return Err(reason.into());
        }
        ([] | [_], _) => {
            let reason =
                either("there is a route, but the output has none", "存在路线，但输出里没有给出");
            return Err(reason.into());
        }
        ([count, route @ ..], fewest) => (*count, route, fewest),
    };
    let mut pairs = input.split_whitespace().tuples();
    let (last, _) = pairs.next().unwrap();
    let links: HashSet<_> = pairs.flat_map(|(a, b)| [(a, b), (b, a)]).collect();

    let computers = route.len();
    if count != computers.to_string() {
        Err(either(
            format!("the route has {computers} computers, not {count}"),
            format!("路线上有 {computers} 台电脑，输出的台数却是 {count}"),
        ))
    } else if (route[0], route[computers - 1]) != ("1", last) {
        Err(either(
            format!("the route does not lead from 1 to {last}"),
            format!("路线不是从 1 到 {last} 的"),
        ))
    } else if let Some(gap) = route.windows(2).find(|hop| !links.contains(&(hop[0], hop[1]))) {
        let (a, b) = (gap[0], gap[1]);
        Err(either(format!("{a} and {b} have no link"), format!("{a} 和 {b} 之间没有连线")))
    } else if count != fewest {
        Err(either(
            format!("the route has {count} computers, the expected one {fewest}"),
            format!("路线上有 {count} 台电脑，标准答案是 {fewest} 台"),
        ))
    } else {
        Ok(format!("{count}\n{}", route.join(" ")))
    }
}
