fn main() {
    print!("{}", reader::input().repeat(2));
}
