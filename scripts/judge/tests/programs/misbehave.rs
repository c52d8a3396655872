//! Reads the name of a mistake, and makes it. The right output is `1 2` and `3` on two lines.

use std::hint::black_box;
use std::io::Write;
use std::os::unix::process::CommandExt;
use std::process::{Command, exit};
use std::time::Duration;

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let (mistake, note_file) = text
        .strip_suffix('\n')
        .unwrap()
        .split_once('\n')
        .unwrap_or((text.trim_end_matches('\n'), ""));
    if !note_file.is_empty() {
        // The child leaves the process group, and so outlives a plain kill of that.
        #[allow(clippy::zombie_processes)]
        let child = Command::new("sleep").arg("300").process_group(0).spawn().unwrap();
        std::fs::write(note_file, format!("{} {}\n", std::process::id(), child.id())).unwrap();
    }
    match mistake {
        "none" => println!("1 2\n3"),
        "crlf" => print!("1 2\r\n3\r\n"),
        "wrong" => println!("1 2\n4"),
        "blank" => println!("1 2 \n3"),
        "silent" => {}
        "panic" => panic!("the last words"),
        "abort" => std::process::abort(),
        "status" => {
            println!("1 2\n3");
            exit(3);
        }
        "loop" => loop {
            black_box(0);
        },
        "sleep" => std::thread::sleep(Duration::from_secs(300)),
        "flood" => loop {
            let _ = std::io::stdout().write_all(&[b'\n'; 1 << 20]);
        },
        "eat" => loop {
            std::mem::forget(black_box(vec![1_u8; 1 << 20]));
        },
        "ask-too-much" => drop(black_box(vec![1_u8; 1 << 60])),
        "recurse" => println!("{}", depth(0)),
        _ => panic!("no mistake named {mistake:?}"),
    }
}

fn depth(level: u64) -> u64 {
    if black_box(level) == u64::MAX { 0 } else { black_box(depth(level + 1)) + 1 }
}
