//! Any route from the first computer to the last through the fewest computers is right.

use itertools::Itertools;
use std::collections::HashSet;

fn main() -> std::process::ExitCode {
    judge_aids::checker(check)
}

fn check(input: &str, output: &str, answer: &str) -> Result<String, String> {
    let words = output.split_whitespace().collect_vec();
    let (count, route, fewest) = match (&words[..], answer.split_whitespace().next().unwrap()) {
        (["IMPOSSIBLE"], "IMPOSSIBLE") => return Ok("IMPOSSIBLE".into()),
        (_, "IMPOSSIBLE") => return Err("there is no route, so the answer is IMPOSSIBLE".into()),
        ([] | [_], _) => return Err("there is a route, but the output has none".into()),
        ([count, route @ ..], fewest) => (*count, route, fewest),
    };
    let mut pairs = input.split_whitespace().tuples();
    let (last, _) = pairs.next().unwrap();
    let links: HashSet<_> = pairs.flat_map(|(a, b)| [(a, b), (b, a)]).collect();

    if count != route.len().to_string() {
        Err(format!("the route has {} computers, not {count}", route.len()))
    } else if (route[0], route[route.len() - 1]) != ("1", last) {
        Err(format!("the route does not lead from 1 to {last}"))
    } else if let Some(gap) = route.windows(2).find(|hop| !links.contains(&(hop[0], hop[1]))) {
        Err(format!("{} and {} have no link", gap[0], gap[1]))
    } else if count != fewest {
        Err(format!("the route has {count} computers, the expected one {fewest}"))
    } else {
        Ok(format!("{count}\n{}", route.join(" ")))
    }
}
