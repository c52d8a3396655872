//! Reads a pair's files however they were saved, and adds a pair.

use super::finding::in_folder;
use crate::common::{files, text};
use anyhow::{Context, Result};
use judge_compare::with_plain_line_ends;
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

pub fn read(path: &Path) -> Result<Vec<u8>> {
    files::read(path).map(decoded)
}

/// A file as a judge would have it: no byte-order mark, no UTF-16, and LF for CRLF.
pub fn decoded(mut bytes: Vec<u8>) -> Vec<u8> {
    use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};
    let (encoding, mark) = Encoding::for_bom(&bytes).unwrap_or(match bytes[..] {
        [1..=255, 0, ..] if bytes.len().is_multiple_of(2) => (UTF_16LE, 0),
        [0, 1..=255, ..] if bytes.len().is_multiple_of(2) => (UTF_16BE, 0),
        _ => (UTF_8, 0),
    });
    bytes.drain(..mark);
    if encoding != UTF_8 {
        bytes = encoding.decode_without_bom_handling(&bytes).0.into_owned().into();
    }
    with_plain_line_ends(bytes)
}

/// Saves a pair as the first free `PREFIX-N`, unless it is there already, and returns its `.in`.
pub fn add(folder: &Path, prefix: &str, input: &[u8], answer: Option<&[u8]>) -> Result<PathBuf> {
    let holds = |path: &Path, content| fs::read(path).ok().as_deref() == content;
    let existing = in_folder(folder)?.pairs;
    if let Some(same) =
        existing.iter().find(|old| holds(&old.input, Some(input)) && holds(&old.answer, answer))
    {
        return Ok(same.input.clone());
    }
    let names = (1..).map(|number| format!("{prefix}-{number}"));
    let free = names.into_iter().find(|name| existing.iter().all(|pair| pair.name != *name));
    create(folder, &free.unwrap_or_default(), input, answer)
}

/// Saves a pair under a name that must be free, and returns its `.in`.
pub fn create(folder: &Path, name: &str, input: &[u8], answer: Option<&[u8]>) -> Result<PathBuf> {
    let path = folder.join(format!("{name}.in"));
    let write = |path: &Path, content| fs::File::create_new(path)?.write_all(content);
    fs::create_dir_all(folder)
        .and_then(|()| write(&path, input))
        .and_then(|()| answer.map_or(Ok(()), |answer| write(&path.with_extension("out"), answer)))
        .with_context(|| format!("cannot save {}", text::path(&path)))?;
    Ok(path)
}

#[cfg(test)]
mod tests {
    use super::*;
    use itertools::Itertools;

    #[test]
    fn every_way_of_saving_reads_the_same() {
        let windows = "3 é\r\n4\r\n";
        let marked = format!("\u{feff}{windows}");
        for text in [windows, &marked] {
            let units = text.encode_utf16();
            let little = units.clone().flat_map(u16::to_le_bytes).collect_vec();
            let big = units.flat_map(u16::to_be_bytes).collect_vec();
            for saved in [text.as_bytes(), &little, &big] {
                assert_eq!(decoded(saved.to_vec()), "3 é\n4\n".as_bytes());
            }
        }
        assert_eq!(decoded(b"\xe9\r1".to_vec()), b"\xe9\r1");
    }

    #[test]
    fn adding_never_overwrites_even_half_a_pair_and_never_repeats() {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("stress-1.out"), "mine").unwrap();
        let name = |input| add(folder.path(), "stress", input, Some(b"answer")).unwrap();
        assert!(name(b"one").ends_with("stress-2.in"));
        assert!(name(b"two").ends_with("stress-3.in"));
        assert!(name(b"one").ends_with("stress-2.in"));
        assert_eq!(fs::read(folder.path().join("stress-1.out")).unwrap(), b"mine");
    }
}
