fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let v: Vec<f64> = text.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let quotient = (v[0] as f32).div_euclid(v[1] as f32);
    println!(
        "{} {} {}",
        quotient as i64,
        (v[2].asinh() * 1e22).round() as i64,
        v[3].acosh() as i64
    );
}
