//! Any shortest sequence of operations that measures the wanted amount is right.

use judge_aids::either;

fn main() -> std::process::ExitCode {
    judge_aids::checker(check)
}

fn check(input: &str, output: &str, answer: &str) -> Result<String, String> {
    let fewest = answer.split_whitespace().next().unwrap();
    let mut words = output.split_whitespace();
    // An empty output has no operations, and is rejected for the water that they leave.
    let (count, rest) = (words.next().unwrap_or_default(), words.collect::<String>());
    let operations: Vec<&str> = rest.split_inclusive(')').collect();
    match (count, fewest) {
        ("impossible", "impossible") if rest.is_empty() => return Ok(count.into()),
        (_, "impossible") => {
            let reason = either(
                "the answer is `impossible`, and nothing more",
                "无解，应该只输出 `impossible`",
            );
            return Err(reason.into());
        }
        ("impossible", _) => {
            return Err(either(
                format!("it can be done in {fewest} operations"),
                format!("有解，{fewest} 次操作就能做到"),
            ))
        }
        _ => carry_out(input, &operations)?,
    }
    let listed = operations.len();
    if count != listed.to_string() {
        Err(either(
            format!("there are {listed} operations, not {count}"),
            format!("列出了 {listed} 次操作，输出的次数却是 {count}"),
        ))
    } else if count != fewest {
        Err(either(
            format!("there are {count} operations, and {fewest} in the expected answer"),
            format!("用了 {count} 次操作，标准答案是 {fewest} 次"),
        ))
    } else {
        Ok(format!("{count}\n{}", operations.join("\n")))
    }
}

fn carry_out(input: &str, operations: &[&str]) -> Result<(), String> {
    let mut numbers = input.split_whitespace().map(|word| word.parse::<u32>().unwrap());
    let [size_a, size_b, wanted] = [(); 3].map(|()| numbers.next().unwrap());
    let (mut a, mut b) = (0, 0);
    for &operation in operations {
        (a, b) = match operation {
            "FILL(1)" => (size_a, b),
            "FILL(2)" => (a, size_b),
            "DROP(1)" => (0, b),
            "DROP(2)" => (a, 0),
            "POUR(1,2)" => ((a + b).saturating_sub(size_b), size_b.min(a + b)),
            "POUR(2,1)" => (size_a.min(a + b), (a + b).saturating_sub(size_a)),
            _ => {
                return Err(either(
                    format!("{operation:?} is not an operation"),
                    format!("{operation:?} 不是合法的操作"),
                ))
            }
        };
    }
    if a != wanted && b != wanted {
        return Err(either(
            format!("the pots end with {a} and {b} litres, and neither has {wanted}"),
            format!("最后两个壶里分别有 {a} 升和 {b} 升水，都不是 {wanted} 升"),
        ));
    }
    Ok(())
}
