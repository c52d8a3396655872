fn main() {
    let file = format!("../../../words/{}.txt", std::env::var("CARGO_PKG_NAME").unwrap());
    println!("cargo:rustc-env=WORD={}", std::fs::read_to_string(file).unwrap().trim());
}
