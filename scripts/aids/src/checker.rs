//! The command line of a checker, and its verdict on the layout.

use crate::either;
use std::process::ExitCode;

/// Takes the input, a program's output and the expected answer.
///
/// It reads the output whatever its whitespace. If that is right, it returns the same answer in the
/// layout that the statement asks for, and otherwise the reason why it is wrong. [`either`]
/// gives a reason in the reader's language.
pub type Check = fn(input: &str, output: &str, answer: &str) -> Result<String, String>;

/// The `main` of a checker, which is called as `checker INPUT OUTPUT ANSWER`.
///
/// Status 0 accepts, 1 rejects the answer, and 2 only its layout. Spaces at the ends of lines and
/// of the file do not count.
pub fn checker(check: Check) -> ExitCode {
    let (status, reason) = match texts() {
        Ok([input, output, answer]) => verdict(&output, check(&input, &output, &answer)),
        Err(reason) => (3, reason),
    };
    if status != 0 {
        eprintln!("{reason}");
    }
    ExitCode::from(status)
}

fn texts() -> Result<[String; 3], String> {
    let read = |index| {
        let path = std::env::args().nth(index).ok_or(either(
            "usage: checker INPUT OUTPUT ANSWER",
            "用法：checker 输入文件 输出文件 答案文件",
        ))?;
        let bytes = std::fs::read(&path).map_err(|error| {
            either(format!("cannot read {path}: {error}"), format!("无法读取 {path}：{error}"))
        })?;
        Ok::<_, String>(String::from_utf8_lossy(&bytes).into_owned())
    };
    Ok([read(1)?, read(2)?, read(3)?])
}

fn verdict(output: &str, laid_out: Result<String, String>) -> (u8, String) {
    let laid_out = match laid_out {
        Ok(text) => text,
        Err(reason) => return (1, reason),
    };
    let mut lines = output.lines().map(str::trim_end);
    match laid_out.lines().enumerate().find(|&(_, line)| line != lines.next().unwrap_or("")) {
        Some((index, line)) => {
            let number = index + 1;
            let reason = either(
                format!("the answer is right, but line {number} must be {line:?}"),
                format!("答案是对的，但第 {number} 行应该是 {line:?}"),
            );
            (2, reason)
        }
        None if lines.any(|line| !line.is_empty()) => {
            let reason = either(
                "the answer is right, but it has too many lines",
                "答案是对的，但输出的行数太多",
            );
            (2, reason.into())
        }
        None => (0, String::new()),
    }
}

#[cfg(test)]
mod tests {
    use super::verdict;

    #[test]
    fn only_blanks_at_the_ends_of_lines_and_of_the_file_are_free() {
        for (output, status) in [
            ("2\n1 2\n", 0),
            ("2 \r\n1 2 ", 0),
            ("2\n1 2\n\n\n", 0),
            ("2 1 2\n", 2),
            ("2\n1  2\n", 2),
            ("2\n\n1 2\n", 2),
            (" 2\n1 2\n", 2),
            ("2\n1 2\n3\n", 2),
        ] {
            assert_eq!(verdict(output, Ok("2\n1 2\n".into())).0, status, "{output:?}");
        }
    }
}
