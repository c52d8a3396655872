//! Any teams are right in which no two friends are together.

use itertools::Itertools;
use judge_aids::{either, say};

fn main() -> std::process::ExitCode {
    judge_aids::checker(check)
}

fn check(input: &str, output: &str, answer: &str) -> Result<String, String> {
    let teams = output.split_whitespace().collect_vec();
    let numbers = input.split_whitespace().map_while(|word| word.parse::<usize>().ok());
    let mut pairs = numbers.tuples();
    let (pupils, friendships) = pairs.next().unwrap();

    match (teams == ["IMPOSSIBLE"], answer.trim() == "IMPOSSIBLE") {
        (true, true) => return Ok("IMPOSSIBLE".into()),
        (false, true) => {
            let reason = either(
                "no two teams keep all friends apart, so the answer is IMPOSSIBLE",
                "不存在合法的分组，应该只输出 IMPOSSIBLE",
            );
            return Err(reason.into());
        }
        (true, false) => {
            let reason = either(
                "two teams can keep all friends apart, but the output is IMPOSSIBLE",
                "存在合法的分组，输出的却是 IMPOSSIBLE",
            );
            return Err(reason.into());
        }
        (false, false) => {}
    }

    let count = teams.len();
    if let Some((pupil, word)) = (1..).zip(&teams).find(|(_, word)| !["1", "2"].contains(word)) {
        Err(say!(
            "pupil {pupil} has the team `{word:.20}`, which is not 1 or 2",
            "{pupil} 号的组号是 `{word:.20}`，不是 1 或 2"
        ))
    } else if count != pupils {
        Err(say!(
            "the output must have {pupils} numbers, one for each pupil, but it has {count}",
            "应该输出 {pupils} 个组号，每人一个，实际输出了 {count} 个"
        ))
    } else if let Some((a, b)) =
        pairs.take(friendships).find(|&(a, b)| teams[a - 1] == teams[b - 1])
    {
        let team = teams[a - 1];
        Err(say!(
            "pupils {a} and {b} are friends, but both are in team {team}",
            "{a} 号和 {b} 号是朋友，却都在 {team} 组"
        ))
    } else {
        Ok(teams.join(" "))
    }
}
