fn main() {
    println!("{:.3}", 1.0 / 3.0);
}
