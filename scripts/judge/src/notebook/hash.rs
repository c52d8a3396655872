//! The short hash of a template, and the shell command that gives it for what one has typed.

use regex_lite::Regex;

/// Comments and whitespace. Perl and regex-lite read this alike.
const IGNORED: &str = r"//.*|/\*[\s\S]*?\*/|\s";
const DIGITS: usize = 6;

/// It needs only what Debian, Ubuntu and macOS come with.
pub fn command() -> String {
    format!("perl -0pe 's#{IGNORED}##g' a.rs | cksum | cut -c1-{DIGITS}")
}

pub fn of(source: &str) -> String {
    let kept = Regex::new(IGNORED).expect("the pattern is valid").replace_all(source, "");
    format!("{} {}", cksum(kept.as_bytes()), kept.len()).chars().take(DIGITS).collect()
}

/// POSIX's: a CRC of the bytes and then of their number, low byte first.
fn cksum(bytes: &[u8]) -> u32 {
    let rests = std::iter::successors(Some(bytes.len()), |rest| Some(rest >> 8));
    let length = rests.take_while(|&rest| rest > 0).map(|rest| rest as u8);
    let shift = |crc: u32, _| if crc >> 31 == 1 { crc << 1 ^ 0x04c1_1db7 } else { crc << 1 };
    let add = |crc: u32, byte: u8| (0..8).fold(crc ^ u32::from(byte) << 24, shift);
    !bytes.iter().copied().chain(length).fold(0, add)
}
