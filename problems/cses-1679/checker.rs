//! Any order is right that has each course once and keeps every rule.

use itertools::Itertools;
use judge_aids::{either, say};

fn main() -> std::process::ExitCode {
    judge_aids::checker(check)
}

fn check(input: &str, output: &str, answer: &str) -> Result<String, String> {
    let order = output.split_whitespace().collect_vec();
    let numbers = input.split_whitespace().map_while(|word| word.parse::<usize>().ok());
    let mut pairs = numbers.tuples();
    let (courses, rules) = pairs.next().unwrap();

    match (order == ["IMPOSSIBLE"], answer.trim() == "IMPOSSIBLE") {
        (true, true) => return Ok("IMPOSSIBLE".into()),
        (false, true) => {
            let reason = either(
                "no order keeps every rule, so the answer is IMPOSSIBLE",
                "不存在符合所有规则的顺序，应该只输出 IMPOSSIBLE",
            );
            return Err(reason.into());
        }
        (true, false) => {
            let reason = either(
                "some order keeps every rule, but the output is IMPOSSIBLE",
                "存在符合所有规则的顺序，输出的却是 IMPOSSIBLE",
            );
            return Err(reason.into());
        }
        (false, false) => {}
    }

    let places = places(&order, courses)?;
    match pairs.take(rules).find(|&(a, b)| places[a] >= places[b]) {
        Some((a, b)) => Err(say!(
            "course {a} must come before course {b}, but it does not",
            "课程 {a} 必须排在课程 {b} 之前，输出中却不是这样"
        )),
        None => Ok(order.join(" ")),
    }
}

/// Where each course stands in the order, which must have each exactly once.
fn places(order: &[&str], courses: usize) -> Result<Vec<Option<usize>>, String> {
    let mut places = vec![None; courses + 1];
    for (place, word) in order.iter().enumerate() {
        let is_course =
            |course: &usize| (1..=courses).contains(course) && course.to_string() == *word;
        let Some(course) = word.parse().ok().filter(is_course) else {
            return Err(say!(
                "`{word:.20}` is not a course from 1 to {courses}",
                "`{word:.20}` 不是 1 到 {courses} 的课程编号"
            ));
        };
        if places[course].replace(place).is_some() {
            return Err(say!("course {course} comes twice", "课程 {course} 出现了两次"));
        }
    }
    match (1..=courses).find(|&course| places[course].is_none()) {
        Some(course) => Err(say!(
            "the order must have every course, but course {course} is missing",
            "每门课都要输出，但缺少课程 {course}"
        )),
        None => Ok(places),
    }
}
