//! The one line that bad input gets. It is built without `format!`, which is large as C.

use crate::output;
use std::io::{self, Write};

/// `line 3: expected ..., found ...`, part by part.
pub(super) struct Refusal(Vec<u8>);

impl Refusal {
    #[cold]
    #[inline(never)]
    pub fn new(line: usize, expected: &str) -> Self {
        let mut refusal = Refusal(Vec::new());
        refusal.text("line ").int(line as i64).text(": expected ").text(expected);
        refusal
    }

    #[inline(never)]
    pub fn text(&mut self, text: &str) -> &mut Self {
        self.0.extend_from_slice(text.as_bytes());
        self
    }

    #[inline(never)]
    pub fn int(&mut self, value: i64) -> &mut Self {
        output::push_int(&mut self.0, value);
        self
    }

    /// Adds bytes of the input, cut short and escaped so that the message stays one plain line.
    #[inline(never)]
    pub fn quote(&mut self, bytes: &[u8]) -> &mut Self {
        self.text("`");
        for &byte in bytes.iter().take(24) {
            let hex = |digit: u8| b"0123456789abcdef"[usize::from(digit & 15)];
            let escaped = [b'\\', b'x', hex(byte >> 4), hex(byte), byte];
            self.0.extend_from_slice(if byte.is_ascii_graphic() {
                &escaped[4..]
            } else {
                &escaped[..4]
            });
        }
        self.text(if bytes.len() > 24 { "...`" } else { "`" })
    }

    pub fn found(&mut self, found: &str) -> ! {
        self.text(", found ").text(found).exit()
    }

    #[inline(never)]
    pub fn found_bytes(&mut self, bytes: &[u8]) -> ! {
        match bytes {
            [] => self.found("the end of the input"),
            [0xfe | 0xff, 0xfe | 0xff, ..] | [0, ..] | [_, 0, ..] => {
                self.found("UTF-16 or binary data; save the file as UTF-8")
            }
            _ => self.text(", found ").quote(bytes).exit(),
        }
    }

    #[inline(never)]
    pub fn print(&mut self) {
        output::flush();
        let _ = io::stderr().write_all(&self.text("\n").0);
    }

    pub fn exit(&mut self) -> ! {
        self.print();
        std::process::exit(2)
    }
}
