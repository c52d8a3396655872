//! Says whether an output is one of the right answers. Called as `checker INPUT OUTPUT ANSWER`.

fn main() {
    let [input, output, answer] =
        [1, 2, 3].map(|index| std::fs::read(std::env::args().nth(index).unwrap()).unwrap());
    let [input, output, answer] = [&input, &output, &answer].map(|it| String::from_utf8_lossy(it));
    if let Err(reason) = check(&words(&input), &words(&output), &words(&answer)) {
        eprintln!("{reason}");
        std::process::exit(1);
    }
}

fn words(text: &str) -> Vec<&str> {
    text.split_whitespace().collect()
}

fn check(_input: &[&str], output: &[&str], answer: &[&str]) -> Result<(), String> {
    // EDIT: accept any output that is legal for the input, and as good as the answer.
    if output != answer {
        return Err("it is not the expected answer, and checker.rs knows no other yet".into());
    }
    Ok(())
}
