pub fn input() -> String {
    if cfg!(feature = "file") {
        return std::fs::read_to_string("input.txt").expect("input.txt is there");
    }
    std::io::read_to_string(std::io::stdin()).unwrap()
}
