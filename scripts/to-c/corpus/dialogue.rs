//! Answers each line as it comes, through another kind of reader and writer each time.

use std::io::{BufRead, BufReader, BufWriter, Read, Write, stdin, stdout};

fn main() {
    let mut line = String::new();
    stdin().read_line(&mut line).unwrap();
    // Natively a whole line needs no flush.
    println!("line {}", line.trim());

    let mut bytes = [0; 2];
    stdin().read_exact(&mut bytes).unwrap();
    let mut out = BufWriter::new(stdout());
    writeln!(out, "byte {}", bytes[0]).unwrap();
    out.flush().unwrap();

    let line = BufReader::new(stdin()).lines().next().unwrap().unwrap();
    println!("last {line}");
    out.flush().unwrap();
    // Only the flush can show that line, as the program neither reads again nor ends.
    loop {
        std::hint::black_box(());
    }
}
