use proconio::input;

fn main() {
    input! { first: String }
    println!("{first}");
}
