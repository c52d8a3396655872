//! Reads a pair's files however they were saved.

use super::finding::Pair;
use crate::common::locale::say;
use crate::common::{files, text};
use anyhow::{Context, Result, ensure};
use encoding_rs::{Encoding, UTF_8};
use judge_compare::with_plain_line_ends;
use std::path::Path;

impl Pair {
    pub fn read_input(&self) -> Result<Vec<u8>> {
        self.read_half(&self.input, "in")
    }

    pub fn read_answer(&self) -> Result<Vec<u8>> {
        self.read_half(&self.answer, "out")
    }

    fn read_half(&self, file: &Path, key: &str) -> Result<Vec<u8>> {
        if let Some(list) = &self.listed_in {
            let list = text::path(list);
            ensure!(
                file.exists(),
                say!("{list} has no `{key}` for it", "{list} 里没有它的 `{key}`")
            );
        }
        read(file)
    }
}

pub fn read(path: &Path) -> Result<Vec<u8>> {
    decoded(files::read(path)?).with_context(|| files::cannot_read(path))
}

/// A file as a judge would have it: no byte-order mark, no UTF-16, and LF for CRLF.
pub fn decoded(mut bytes: Vec<u8>) -> Result<Vec<u8>> {
    match Encoding::for_bom(&bytes) {
        Some((encoding, mark)) if encoding == UTF_8 => drop(bytes.drain(..mark)),
        Some((encoding, _)) => bytes = encoding.decode(&bytes).0.into_owned().into(),
        None => {}
    }
    ensure!(
        !bytes.contains(&0),
        say!(
            "it has zero bytes, as UTF-16 without a byte-order mark does; save it as UTF-8",
            "文件里有零字节，可能是没有字节顺序标记的 UTF-16；请另存为 UTF-8"
        )
    );
    Ok(with_plain_line_ends(bytes))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn in_utf16(text: &str) -> [Vec<u8>; 2] {
        [u16::to_le_bytes, u16::to_be_bytes].map(|it| text.encode_utf16().flat_map(it).collect())
    }

    #[test]
    fn every_way_of_saving_reads_the_same() {
        let marked = "\u{feff}3 é\r\n4\r\n";
        for saved in [["3 é\r\n4\r\n".into(), marked.into()], in_utf16(marked)].concat() {
            assert_eq!(decoded(saved).unwrap(), "3 é\n4\n".as_bytes());
        }
        assert_eq!(decoded(b"\xe9\r1".to_vec()).unwrap(), b"\xe9\r1");
    }

    #[test]
    fn utf16_without_its_mark_is_refused() {
        for saved in [in_utf16("3 4\n"), in_utf16("迷宫\n")].concat() {
            assert!(decoded(saved).unwrap_err().to_string().contains("save it as UTF-8"));
        }
    }
}
