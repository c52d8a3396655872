//! What is worth showing of a program's stderr.

use crate::common::locale::{either, say};
use crate::common::text;
use crate::problem::Language;
use itertools::{Itertools, chain};
use regex_lite::Regex;
use std::sync::LazyLock;

const LINES: usize = 6;

/// The first line of a crash report: Rust's, the two sanitizers', a failed assertion's and Java's.
/// Python's is the last line.
static HEADLINE: LazyLock<Regex> = LazyLock::new(|| {
    let words = "panicked at |: runtime error: |ERROR: AddressSanitizer|Assertion .* failed|Exception in thread|(?m)^[\\w.]+(Error|Exception)\\b";
    Regex::new(words).expect("the pattern is valid")
});
/// A frame of a stack trace, with its file and line. Apple's sanitizer leaves out the folder.
static FRAME: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"^(?: +at | +#\d+ 0x\w+ in .*? |\tat [^/(]+\()([./].*:\d+|[^ /]+:\d+)\)?$")
        .expect("the pattern is valid")
});
/// The frames in these are not the user's.
const LIBRARIES: [&str; 7] =
    ["/rustc/", "/rustlib/", "/.cargo/", "/usr/", "/include/c++/", "sanitizer", "../"];

/// What the first line of a report means, by a pattern for it.
const IN_CHINESE: [(&str, &str); 6] = [
    ("out of (bounds|range)|OutOfBounds|insufficient space", "下标越界了"),
    ("stack-overflow|StackOverflow", "栈溢出了，递归太深或者局部数组太大"),
    ("integer overflow|with overflow", "整数溢出了"),
    ("by zero", "除数是 0"),
    ("use-after", "用了已经失效的引用或指针"),
    ("SEGV|[Nn]ull ?[Pp]ointer", "访问了无效的地址"),
];

pub fn has_crash_report(stderr: &[u8]) -> bool {
    HEADLINE.is_match(&String::from_utf8_lossy(&stderr[stderr.len().saturating_sub(1 << 16)..]))
}

/// Returns the last lines. A stack trace, which would push out the cause, is cut to the user's lines.
pub fn summary(stderr: &[u8]) -> String {
    let tail = String::from_utf8_lossy(&stderr[stderr.len().saturating_sub(1 << 16)..]);
    let lines = tail.lines().collect_vec();
    let has_trace = |&start: &usize| lines[start..].iter().any(|line| FRAME.is_match(line));
    let Some(start) = lines.iter().position(|line| HEADLINE.is_match(line)).filter(has_trace)
    else {
        return text::tail(text::without_current_folder(&tail).as_bytes(), LINES);
    };
    // A panic's message has a line of its own.
    let end = lines.len().min(start + 1 + usize::from(lines[start].contains("panicked at")));
    let said = lines[..end].iter().filter(|line| !line.trim_matches('=').is_empty());
    let said = said.map(|line| without_detail(line)).join("\n");

    let frames = lines[end..].iter().map(|line| FRAME.captures(line)).skip_while(Option::is_none);
    // A sanitizer goes on, after a blank line, to where the memory came from.
    let first_trace = frames.zip(lines[end..].iter().skip_while(|line| !FRAME.is_match(line)));
    let frames =
        first_trace.take_while(|(_, line)| !line.is_empty()).filter_map(|(frame, _)| frame);
    let places = frames.map(|frame| frame[1].to_string());
    let own = places.filter(|place| is_own(place));
    let own = own
        .dedup()
        .take(3)
        .map(|place| format!("  {} {}", either("at", "位于"), text::path(place.as_ref())));
    let said = text::tail(text::without_current_folder(&said).as_bytes(), LINES);
    chain!([said], meaning_of(lines[start]), own).join("\n")
}

/// Leaves out an address, and the name of the library's template in which an assertion has failed.
fn without_detail(line: &str) -> &str {
    match line.find("Assertion ").filter(|_| line.contains("/include/c++/")) {
        Some(start) => &line[start..],
        None => line.split_once(" on address ").map_or(line, |it| it.0),
    }
}

/// The first line of a crash report in plain words, where it is not plain to its reader already.
fn meaning_of(headline: &str) -> Option<String> {
    let has = |pattern: &str| Regex::new(pattern).expect("the pattern is valid").is_match(headline);
    if has(r"Assertion '__n <|Assertion '__pos <|(buffer|container)-(over|under)flow") {
        Some(say!("That is an index out of bounds.", "意思是：下标越界了。"))
    } else if has(r"Assertion '!(this->)?empty") {
        Some(say!(
            "That takes an item from a queue or container that is empty.",
            "意思是：从空的队列或容器里取了元素。"
        ))
    } else {
        let (_, meaning) = IN_CHINESE.iter().find(|(pattern, _)| has(pattern))?;
        either(None, Some(format!("意思是：{meaning}。")))
    }
}

/// Without its folder, only a file's extension tells a program from a header of the library.
fn is_own(place: &str) -> bool {
    let file = place.trim_end_matches(|it: char| it == ':' || it.is_ascii_digit());
    (file.contains('/') || Language::of(file.as_ref()).is_some())
        && !LIBRARIES.iter().any(|library| file.contains(library))
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_trace_is_cut_to_its_cause_and_the_users_lines() {
        let rust = "my note\n\nthread 'main' panicked at /rustc/1/accum.rs:1:1:\nattempt to add\n\
                    stack backtrace:\n   0: sum\n      at /rustc/1/accum.rs:1:1\n\
                    \x20  1: main\n      at /my folder/a.rs:7:5\n";
        let said = "my note\nthread 'main' panicked at /rustc/1/accum.rs:1:1:\nattempt to add";
        assert_eq!(super::summary(rust.as_bytes()), format!("{said}\n  at /my folder/a.rs:7:5"));

        let c = "====\n==1==ERROR: AddressSanitizer: heap-buffer-overflow on address 0x1\nREAD\n\
                 \x20   #0 0x5 in f(int, int) /a.cpp:4\n    #1 0x7 in start ../csu/start.c:3\n\n\
                 allocated here:\n    #0 0x5 in main /a.cpp:2\n";
        let said =
            "==1==ERROR: AddressSanitizer: heap-buffer-overflow\nThat is an index out of bounds.";
        assert_eq!(super::summary(c.as_bytes()), format!("{said}\n  at /a.cpp:4"));

        let apple = "==1==ERROR: AddressSanitizer: heap-buffer-overflow on address 0x1\n\
                     \x20   #0 0x5 in std::vector<int, A>::back() vector:9\n    #1 0x7 in main a.c:22\n";
        assert_eq!(super::summary(apple.as_bytes()), format!("{said}\n  at a.c:22"));
    }
}
