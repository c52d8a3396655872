//! Any shortest sequence of operations that measures the wanted amount is right.

fn main() -> std::process::ExitCode {
    judge_aids::checker(check)
}

fn check(input: &str, output: &str, answer: &str) -> Result<String, String> {
    let fewest = answer.split_whitespace().next().unwrap();
    let mut words = output.split_whitespace();
    let (count, rest) = (words.next().unwrap_or("nothing"), words.collect::<String>());
    let operations: Vec<&str> = rest.split_inclusive(')').collect();
    match (count, fewest) {
        ("impossible", "impossible") if rest.is_empty() => return Ok(count.into()),
        (_, "impossible") => return Err("the answer is `impossible`, and nothing more".into()),
        ("impossible", _) => return Err(format!("it can be done in {fewest} operations")),
        _ => carry_out(input, &operations)?,
    }
    if count != operations.len().to_string() {
        Err(format!("there are {} operations, not {count}", operations.len()))
    } else if count != fewest {
        Err(format!("there are {count} operations, and {fewest} in the expected answer"))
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
            _ => return Err(format!("{operation:?} is not an operation")),
        };
    }
    if a != wanted && b != wanted {
        return Err(format!("the pots end with {a} and {b} litres, and neither has {wanted}"));
    }
    Ok(())
}
