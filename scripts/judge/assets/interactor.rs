//! The judge's side of the dialogue. Its first argument is a pair's `.in`, which only it may see.

fn main() {
    let secret = std::fs::read_to_string(std::env::args().nth(1).unwrap()).unwrap();
    if let Err(reason) = talk(&secret) {
        eprintln!("{reason}");
        std::process::exit(1);
    }
}

/// The solution's next line. `println!` answers it, and needs no flush.
fn hear() -> Result<String, String> {
    let line = std::io::stdin().lines().next().and_then(Result::ok);
    line.ok_or("the solution has stopped talking".into())
}

fn talk(secret: &str) -> Result<(), String> {
    // EDIT: in this game the solution has 20 guesses at a number.
    let secret: i64 = secret.trim().parse().expect("the interactor is still the example game");
    for _ in 0..20 {
        let line = hear()?;
        let guess: i64 = line.trim().parse().map_err(|_| format!("{line:?} is no number"))?;
        if guess == secret {
            println!("=");
            return Ok(());
        }
        println!("{}", if secret < guess { "<" } else { ">" });
    }
    Err("too many guesses".into())
}
