//! What contestants' standing headers do: unused imports, raw descriptors, and the clock.

#[allow(unused_imports)]
use std::{collections::hash_map::Drain, fs::OpenOptions, path::PathBuf, sync::mpsc};

use std::fs::File;
use std::io::{BufWriter, Write};
use std::os::unix::io::FromRawFd;
use std::time::{Duration, Instant, SystemTime, UNIX_EPOCH};

fn main() {
    // SAFETY: nothing else uses the two streams.
    let (input, output) = unsafe { (File::from_raw_fd(0), File::from_raw_fd(1)) };
    let mut out = BufWriter::new(output);
    writeln!(out, "{}", std::io::read_to_string(input).unwrap().len()).unwrap();

    let (start, budget) = (Instant::now(), Duration::from_millis(2));
    while start.elapsed() < budget {}
    let years = SystemTime::now().duration_since(UNIX_EPOCH).unwrap().as_secs() / 31_557_600;
    writeln!(out, "{} {}", Instant::now() >= start + budget, (50..500).contains(&years)).unwrap();
}
