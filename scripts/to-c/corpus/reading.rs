//! Every usual way to read and write, one after another on the same input.

use std::error::Error;
use std::fmt::Write as _;
use std::io::{self, BufRead, BufReader, BufWriter, Cursor, Read, Write};

fn main() -> Result<(), Box<dyn Error>> {
    let mut line = String::new();
    io::stdin().read_line(&mut line)?;
    let count: usize = line.trim().parse()?;
    println!("{count} lines follow");

    for line in io::stdin().lines().take(count) {
        let line = line?;
        let numbers = line.split_whitespace().map(str::parse::<i64>);
        println!("{line:?} sums to {:>6}", numbers.sum::<Result<i64, _>>()?);
    }

    let mut input = io::stdin().lock();
    let mut word = Vec::new();
    input.read_until(b';', &mut word)?;
    let mut pair = [0; 2];
    input.read_exact(&mut pair)?;
    let three: Vec<u8> = input.by_ref().bytes().take(3).collect::<Result<_, _>>()?;
    print!("{} {pair:?} {three:02x?}", String::from_utf8(word)?);
    println!();

    let rest = io::read_to_string(BufReader::with_capacity(7, input))?;
    let mut output = BufWriter::new(io::stdout().lock());
    for (index, piece) in Cursor::new(&rest).split(b' ').enumerate() {
        writeln!(output, "{index:04}|{:^9}|", String::from_utf8(piece?)?)?;
    }
    let mut summary = String::new();
    write!(summary, "{} characters", rest.chars().count())?;
    output.write_all(summary.as_bytes())?;

    let not_text = [0xff, b'\n'].as_slice().read_line(&mut summary);
    eprintln!("{:?} after {summary}", not_text.map_err(|error| error.kind()));
    eprintln!("{}", io::Error::other("made by hand"));
    Ok(())
}
