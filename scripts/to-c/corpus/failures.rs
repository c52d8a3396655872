//! Prints `before`, and then ends in the way that its input names.

use std::hint::black_box;
use std::io;

/// Each call holds a kilobyte of the program's own stack.
fn recurse_with_frames(depth: u64) -> u64 {
    let frame = black_box([depth; 128]);
    if depth == u64::MAX { 0 } else { recurse_with_frames(depth + 1) ^ black_box(&frame)[0] }
}

/// Each call holds only locals.
fn recurse_without_frames(depth: u64) -> u64 {
    if depth == u64::MAX { 0 } else { recurse_without_frames(depth + 1) / 3 + depth }
}

fn main() -> Result<(), String> {
    let way = io::read_to_string(io::stdin()).map_err(|_| "unreadable input")?;
    let (zero, large) = black_box((0, 100_000_usize));
    println!("before");
    match way.as_str() {
        "panic" => panic!("a message that the C leaves out: {zero}"),
        "unwrap" => println!("{}", way.parse::<u8>().unwrap()),
        "index" => println!("{}", way.as_bytes()[large]),
        "overflow" => println!("{}", i32::MAX - zero + large as i32),
        "usize" => println!("{}", large * large % 1_000_000_007),
        "divide" => println!("{}", 1 / zero),
        "heap" => drop(black_box(Vec::from_iter((0..large).map(|_| vec![0_u8; large])))),
        "huge" => println!("{}", black_box(vec![1_u8; isize::MAX as usize - large]).len()),
        "stack" => println!("{}", recurse_with_frames(0)),
        "calls" => println!("{}", recurse_without_frames(0)),
        "flood" => (0..large * 100).for_each(|line| println!("{line}")),
        "refuse" => {
            eprintln!("line {}: bad input", dbg!(zero) + 1);
            std::process::exit(2);
        }
        "error" => return Err(way),
        _ => println!("after"),
    }
    Ok(())
}
