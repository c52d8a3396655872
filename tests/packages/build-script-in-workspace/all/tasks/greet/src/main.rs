// The manifest lacks maplit.
fn main() {
    println!("{:?}", maplit::btreeset! { env!("WORD"), env!("CARGO_PKG_NAME") });
}
