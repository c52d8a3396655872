// Edition 2024 only, which is AtCoder's.
fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    if let Ok(number) = text.trim().parse::<u32>()
        && number % 2 == 0
    {
        println!("{}", number / 2);
    }
}
